-- Harm, healing and death. Everything that hurts goes through `hurt`, so that death has one rule.
--
--   local health = require("std:health").setup { family = "creature" }
--   define.monster("creature", { abstract = true, fields = { health = 4 } })
--   health.hurt(game.hero, 2, "Fell into a pit")
local guards = require "std:internal.guards"
local options = require "std:internal.options"
local parts = require "std:internal.parts"

local module = {}

---@alias std.Source Entity|string|nil Who did it, or the words for the last screen.

---@class std.HealthOptions: std.Naming
---@field family string The monsters that can be hurt, the hero among them. They need a field `health`.
---@field maximum? fun(creature: Entity): number Default: the `health` that its type starts with.
---@field remains? fun(creature: Entity) Called just before a dead monster is removed, as `pack.spill` can be.
---@field finish? fun(source: std.Source) Ends the run when the hero dies. Default: as "died", naming the killer.

---What an `on_damage` hook is told.
---@class std.Harm
---@field target Entity
---@field attacker Entity?
---@field kind string? Such as "blow" or "missile", if the caller of `hurt` gave one.

---@class std.HurtDetails
---@field kind? string For `on_damage` hooks.
---@field announce? fun(amount: number) Called with what the hooks have left of it, if anything, before it is taken.

---@type std.Parts
local PARTS = {
  keys = {
    on_damage = {
      of = { "item", "monster", "feature", "status" },
      type = "function",
      switchable = true,
      yields = true,
      signature = "fun(self: Entity, amount: number, "
        .. "harm: { target: Entity, attacker: Entity?, kind: string? }): number?",
      description = "Called before damage is dealt to it, to its wearer or holder, or to a creature that stands "
        .. "on it. Return a number to replace the amount.",
    },
    on_hurt = {
      of = "monster",
      type = "function",
      switchable = true,
      signature = "fun(self: Entity, attacker: Entity?, amount: number)",
      description = "Called when it has been hurt and lives.",
    },
    on_death = {
      of = "monster",
      type = "function",
      switchable = true,
      signature = "fun(self: Entity)",
      description = "Called when its death is certain, before it drops what it carries.",
    },
  },
  events = {
    slain = {
      description = "The monster `target` has died, and no listener prevented it. `actor` is its killer, if any.",
    },
    hurt = { description = "`target` has lost `amount` health, to `actor` if anyone." },
    healed = { description = "`target` has regained `amount` health." },
  },
  messages = { dies = "{target} die[s].", unharmed = "{target} [are|is] unharmed." },
}

---@param source std.Source
---@return Entity?
local function culprit(source)
  if type(source) ~= "string" and source and source.exists then return source end
  return nil
end

---@param source std.Source
---@return string
local function cause_of_death(source)
  if type(source) == "string" then return source end
  if not source or not source.exists then return "Killed by something unseen" end
  if source == game.hero then return "Killed by your own hand" end

  local look = source.appearance and source.appearance(source) or {}
  local kind = game.type(look.like or source.type)
  local name = look.name or kind.name
  local article = look.article or kind.article or (name:match("^[aeiouAEIOU]") and "an" or "a")
  if kind.proper or article == "" then return "Killed by " .. name end
  return ("Killed by %s %s"):format(article, name)
end

---@param hook string
---@param amount number
---@param harm std.Harm
---@return number
local function after_hooks(hook, amount, harm)
  local target = harm.target
  for _, guard in ipairs(target.x and guards(target.level, target, target, hook) or {}) do
    local changed = amount > 0 and guard.exists and target.exists and guard[hook](guard, amount, harm)
    if changed then
      if type(changed) ~= "number" then error(hook .. " must return a number or nothing, not a " .. type(changed)) end
      amount = math.max(0, changed)
    end
  end
  return amount
end

---Defines the keys `on_damage`, `on_hurt` and `on_death`, and gives the family the field `dying`.
---@param given std.HealthOptions
---@return std.Health
function module.setup(given)
  local chosen = options.read(given, {
    ids = {},
    words = {},
    family = options.required "string",
    maximum = function(creature) return game.type(creature.type).fields.health end,
    remains = function() end,
    finish = function(source) game.finish("died", cause_of_death(source)) end,
  })
  local id, family = parts.define(chosen, PARTS), chosen.family
  patch.monster(family, { fields = { dying = false } })

  ---@class std.Health
  ---@field maximum fun(creature: Entity): number
  local health = { ids = id, family = family, maximum = chosen.maximum }

  ---Any listener may have removed a creature, and one that answers a death with harm, as an explosion does,
  ---must not kill the same creature twice. So the functions below pass over those that are gone or going.
  ---@param target Entity
  ---@return boolean
  function health.is_alive(target) return target.exists and not target.dying end

  ---Kills a creature. A monster is removed; the hero's run ends.
  ---@param target Entity
  ---@param source std.Source
  function health.kill(target, source)
    if not health.is_alive(target) then return end
    target.health, target.dying = math.min(target.health, 0), true
    emit(id.dies, { actor = culprit(source), target = target })
    if not target.exists then return end
    if target.health > 0 then -- a listener has saved it
      target.dying = false
      return
    end

    if target == game.hero then return chosen.finish(source) end
    emit(id.slain, { actor = culprit(source), target = target })
    if target.exists and target[id.on_death] then target[id.on_death](target) end
    if target.exists then chosen.remains(target) end
    if target.exists then target:remove() end
  end

  ---Takes health away, as much as the `on_damage` hooks leave, and kills at none.
  ---@param target Entity
  ---@param amount number
  ---@param source std.Source
  ---@param details? std.HurtDetails
  function health.hurt(target, amount, source, details)
    if type(amount) ~= "number" or amount < 0 then error("hurt: amount must be a number, 0 or more", 2) end
    if not health.is_alive(target) then return end
    if not target:is(family) then error("hurt: target must be a " .. family, 2) end
    details = type(details) == "table" and details or {}

    local taken =
      after_hooks(id.on_damage, amount, { target = target, attacker = culprit(source), kind = details.kind })
    if not health.is_alive(target) then return end
    if taken == 0 and amount > 0 then return emit(id.unharmed, { actor = culprit(source), target = target }) end
    if details.announce then details.announce(taken) end
    if not health.is_alive(target) then return end

    target.health = target.health - taken
    emit(id.hurt, { actor = culprit(source), target = target, amount = taken })
    if not target.exists then return end
    if target.health <= 0 then return health.kill(target, source) end
    if target[id.on_hurt] then target[id.on_hurt](target, culprit(source), taken) end
  end

  ---Gives health back, up to the maximum. From a listener to "dies", this saves a life.
  ---@param target Entity
  ---@param amount number
  ---@return number healed
  function health.heal(target, amount)
    if type(amount) ~= "number" or amount < 0 then error("heal: amount must be a number, 0 or more", 2) end
    if not target.exists then return 0 end
    if not target:is(family) then error("heal: target must be a " .. family, 2) end
    local left = math.max(target.health, 0)
    local healed = math.max(0, math.min(amount, health.maximum(target) - left))
    if healed > 0 then
      target.health = left + healed
      emit(id.healed, { target = target, amount = healed })
    end
    return healed
  end

  return health
end

return module
