-- Health and melee from the standard library, with this game's odds, sneak attacks and sweeping weapons.
local blows = require "combat.blows"
local identity = require "identity"
local inventory = require "inventory.rules"
local movement = require "movement.rules"
local sides = require "sides"

define.key("sneak_factor", { of = "item", type = "integer", description = "Multiplies a sneak attack. Default 2." })
define.key("also_strikes", {
  of = "item",
  type = "function",
  switchable = true,
  signature = "fun(self: Entity, wielder: Entity, direction: Direction): Direction[], integer?",
  description = "The directions in which a weapon strikes at other monsters too, and how many cells away (default 1).",
})

define.message("surprises", { text = "{actor} catch[es] {target} asleep!", color = "#ffd98a" })
define.message("ambushes", { text = "{actor} strike[s] {target} from the dark!", color = "#ffd98a" })
define.message("slips_past", { text = "{actor} slip[s] past {target}.", color = "#9a9aa6" })

local health = require("std:health").setup {
  family = "creature",
  maximum = function(creature) return creature:stat("max_health") end,
  remains = inventory.pack.spill,
  words = { dies = { color = "#e0a35c" }, unharmed = { color = "#9a9aa6" } },
}

---@param attacker Entity
---@param defender Entity
---@return boolean
local function lands(attacker, defender)
  -- Feeling about for the invisible costs turns, so one that strikes gives its side away.
  if defender == game.hero and not identity.is_shown(attacker) then
    defender.struck_from = grid.toward(defender.x, defender.y, attacker.x, attacker.y) or false
  end
  return blows.is_sneak(attacker, defender) or math.random(100) <= blows.hit_chance(attacker, defender)
end

---@param rolled integer
---@param attacker Entity
---@param defender Entity
---@return number
local function adjust(rolled, attacker, defender)
  local amount = math.max(1, rolled + math.floor(attacker:stat("damage", defender)))
  if not blows.is_sneak(attacker, defender) then return amount end
  amount = amount * blows.sneak_factor(attacker)
  local blindness = defender:status("blinded")
  if blindness then blindness:remove() end -- or one flare would buy a sneak attack in each of its turns
  emit(defender.state == "asleep" and "surprises" or "ambushes", { actor = attacker, target = defender })
  return amount
end

---Whether a blow that is meant for another may fall on a creature. The hero's side spares all but its foes.
---@param attacker Entity
---@param other Entity
---@return boolean
local function is_fair_game(attacker, other) return sides.of(attacker) ~= "hero" or sides.is_foe(other) end

---Whoever a weapon's blow takes in besides the defender.
---@param attacker Entity
---@param direction Direction
---@return Entity[]
local function other_targets(attacker, direction)
  local weapon, level, found = attacker:in_slot("weapon"), attacker.level, {}
  if not (weapon and weapon.also_strikes) then return found end
  local directions, cells = weapon.also_strikes(weapon, attacker, direction)
  for _, way in ipairs(directions or {}) do
    local x, y, clear = attacker.x, attacker.y, true
    for _ = 1, cells or 1 do
      local next_x, next_y = grid.step(x, y, way)
      clear = clear and not movement.cuts_corner(level, x, y, next_x, next_y)
      x, y = next_x, next_y
    end
    local other = clear and level:blocker(x, y)
    if other and other:is("creature") and not identity.is_disguised(other) and is_fair_game(attacker, other) then
      table.insert(found, other)
    end
  end
  return found
end

---The two change places, unless one is held fast.
---@param other Entity
---@param hero Entity
local function make_way(other, hero)
  if hero:status("held") then return emit("struggles", { actor = hero }) end
  if other:status("held") then refuse("in_the_way", other) end
  local x, y = other.x, other.y
  emit("slips_past", { actor = hero, target = other })
  if not (other.exists and hero.exists) then return end
  movement.swap(hero, other)
  if hero.exists then emit("steps", { actor = hero, x = x, y = y }) end
end

local melee = require("std:melee").setup {
  actions = false,
  movement = movement,
  health = health,
  sides = sides,
  weapon = inventory.equipment.held,
  lands = lands,
  adjust = adjust,
  verbs = { "hit[s]", "strike[s]" },
  is_hiding = identity.is_disguised,
  other_targets = other_targets,
  make_way = make_way,
  words = {
    misses = {
      text = { "{actor} miss[es] {target}.", "{target} dodge[s] {actor}.", "{actor's} blow goes wide." },
      color = "#9a9aa6",
    },
    swings = { color = "#9a9aa6" },
  },
}

return { health = health, melee = melee }
