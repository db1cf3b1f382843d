-- Harm and healing. Everything that hurts goes through `hurt`, so that death has one rule.
local inventory = require "inventory"

local combat = {}

define.event("hurt", { description = "`target` has lost `amount` health, to `actor` if anyone." })
define.event("healed", { description = "`target` has regained `amount` health." })
define.message("dies", { text = "{target} die[s].", color = "#e0a35c" })
define.message("drained", { text = "{target} feel[s] weaker.", color = "#c98bdb" })
define.message("restored", { text = "{target's} strength returns.", color = "#8fd694" })

---@param source Entity|string|nil
---@return string
local function cause_of_death(source)
  if type(source) == "string" then return source end
  if not source or not source.exists then return "Killed by something unseen" end
  return ("Killed by %s %s"):format(source.name:match("^[aeiou]") and "an" or "a", source.name)
end

---@param source Entity|string|nil
---@return Entity?
local function culprit(source)
  if type(source) ~= "string" and source and source.exists then return source end
  return nil
end

---Kills a creature. A monster drops what it carries; the hero's run ends.
---@param target Entity
---@param source Entity|string|nil who did it, or the words for the last screen
function combat.kill(target, source)
  if target == game.hero and game.outcome then return end
  target.health = math.min(target.health, 0)
  emit("dies", { actor = culprit(source), target = target })
  -- A listener may have saved it, or removed it already.
  if not target.exists or target.health > 0 then return end

  if target == game.hero then return game.finish("died", cause_of_death(source)) end
  if source == game.hero then game.hero.kills = game.hero.kills + 1 end
  inventory.spill(target)
  target:remove()
end

---Takes health away, and kills at none.
---@param target Entity
---@param amount number
---@param source Entity|string|nil who did it, or the words for the last screen
function combat.hurt(target, amount, source)
  assert(type(amount) == "number" and amount >= 0, "combat.hurt: amount must be a number, 0 or more")
  assert(target.health, "combat.hurt: target must be a creature")
  target.health = target.health - amount
  emit("hurt", { actor = culprit(source), target = target, amount = amount })
  if target.exists and target.health <= 0 then combat.kill(target, source) end
end

---Gives health back, up to the maximum.
---@param target Entity
---@param amount number
---@return number healed
function combat.heal(target, amount)
  local healed = math.max(0, math.min(amount, target:stat("max_health") - target.health))
  if healed > 0 then
    target.health = target.health + healed
    emit("healed", { target = target, amount = healed })
  end
  return healed
end

---Lowers strength until it is restored.
---@param target Entity
---@param amount integer
function combat.drain_strength(target, amount)
  target.strength_lost = target.strength_lost + amount
  emit("drained", { target = target, amount = amount })
end

---Gives drained strength back: so much of it, or all.
---@param target Entity
---@param amount integer?
function combat.restore_strength(target, amount)
  local restored = math.min(amount or math.huge, target.strength_lost)
  if restored == 0 then return end
  target.strength_lost = target.strength_lost - restored
  emit("restored", { target = target, amount = restored })
end

---The chance in a hundred that a blow lands. It is never certain, and never hopeless.
---@param attacker Entity
---@param defender Entity
---@return number
function combat.hit_chance(attacker, defender)
  local chance = attacker:stat("accuracy", defender) - 5 * defender:stat("defense", attacker)
  return math.max(10, math.min(95, chance))
end

---For `met_by`: moving into it is an attack.
---@param defender Entity
---@param attacker Entity
function combat.bump(defender, attacker)
  attacker:act("attack", grid.toward(attacker.x, attacker.y, defender.x, defender.y))
end

return combat
