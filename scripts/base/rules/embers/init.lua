-- The lamp's powers. An ember is a status that never ends, so it has modifiers and hooks like anything worn.
local identity = require "identity"
local lamp = require "lamp"
local sides = require "sides"

local embers = {}

define.key("oil_cost", {
  of = "status",
  type = "integer",
  yields = true,
  description = "Makes this ember a power that costs this much oil. Its action has the same id.",
})
define.stat("oil_discount", { default = 0 })

define.message("no_ember", { text = "Your lamp does not hold that ember." })
define.message("needs_flame", { text = "That needs an open lamp. Press {key open_lamp}." })
define.message("takes_ember", { text = "Your lamp takes the ember of {text}.", color = "#ffb060" })
define.event("takes_ember", { description = "The hero (`actor`) has gained the ember `target`.", details = { "text" } })

define.status("ember", { abstract = true, glyph = "*", article = "" })

---@param id string
---@return boolean
function embers.has(id) return game.hero:status(id) ~= nil end

---The hero's embers, oldest first.
---@return Type[]
function embers.owned()
  local owned = {}
  for _, status in ipairs(game.hero:statuses()) do
    if status:is("ember") then table.insert(owned, game.type(status.type)) end
  end
  return owned
end

---Gives the hero an ember without a choice, unless the hero has it already.
---@param id string
function embers.grant(id)
  local hero, kind = game.hero, game.type(id)
  if not kind:is("ember") then error(('grant: %q is not like "ember"'):format(id), 2) end
  if embers.has(id) then return end
  local ember = hero:add_status(id)
  if ember.exists then emit("takes_ember", { actor = hero, target = ember, text = kind.name }) end
  lamp.refresh()
end

---How many the hero has yet to choose. A run from before there were embers is owed one for each level behind it.
---@return integer
function embers.due() return storage.embers_due or game.hero.deepest - 1 end

---Gives the hero one more to choose.
function embers.offer() storage.embers_due = embers.due() + 1 end

---What a power costs now.
---@param id string
---@return integer
function embers.cost(id) return math.max(1, game.type(id).oil_cost - math.floor(game.hero:stat("oil_discount"))) end

---The foes that the hero can make out, within so many steps.
---@param steps integer
---@return Entity[]
function embers.foes(steps)
  local hero, foes = game.hero, {}
  for _, thing in ipairs(hero.level:near(hero.x, hero.y, steps)) do
    local is_creature = thing ~= hero and thing:is("creature")
    if is_creature and sides.is_foe(thing) and identity.is_shown(thing) then table.insert(foes, thing) end
  end
  return foes
end

---@class Power
---@field oil integer
---@field needs_flame boolean? the lamp must not be shuttered
---@field targets table[]? as for an action
---@field perform fun(hero: Entity, ...: any)

---Defines an ember that the hero calls on, and its action.
---@param id string
---@param spec table as for `define.status`
---@param power Power
function embers.define_power(id, spec, power)
  spec.oil_cost = power.oil
  define.status(id, spec)
  define.action(id, {
    name = spec.name,
    hidden = true,
    targets = power.targets,
    ready = function(actor)
      if not actor:status(id) then refuse("no_ember") end
      if power.needs_flame and lamp.mode() == "shuttered" then refuse("needs_flame") end
      if lamp.oil() < embers.cost(id) then refuse("no_oil") end
    end,
    perform = function(actor, ...)
      lamp.spend(embers.cost(id))
      power.perform(actor, ...)
    end,
  })
end

return embers
