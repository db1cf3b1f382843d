-- The behaviours of the standard library, with this game's stealth, doors and fire.
local combat = require "combat.rules"
local identity = require "identity"
local inventory = require "inventory"
local lamp = require "lamp"
local sides = require "sides"

local RESTLESS_AFTER = 250 -- turns of the hero's on the level
local DOORS = { "door_closed" }

define.key("eyesight", { of = "monster", type = "integer", description = "How many steps it sees, if fewer than 8." })

---Only the hero hides in the dark. Monsters live in it, and find each other.
---@param monster Entity
---@param target Entity
---@param steps integer
---@return boolean
local function notices(monster, target, steps)
  if steps > (monster.eyesight or steps) or monster:status("blinded") then return false end
  if target == game.hero and steps > lamp.exposure() and monster:stat("darkvision") == 0 then return false end
  return target:stat("invisibility") == 0 or monster:stat("true_sight") > 0
end

---A monster waits for a fire to die down, unless it is proof against it or alight already.
---@param monster Entity
---@param x integer
---@param y integer
---@return boolean
local function avoids_cell(monster, x, y)
  for _, thing in ipairs(monster.level:features_at(x, y)) do
    if thing:is("fire") then return monster:stat("fireproof") == 0 and not monster:status("burning") end
  end
  return false
end

local rules

---Combing an explored level for the key is dull, so in time its carrier comes looking for the hero.
---@param monster Entity
---@return string?, string?
local function bring_key(monster)
  local hero = game.hero
  if game.turn - hero.arrived_at < RESTLESS_AFTER or not inventory.find(monster, "door_key") then return nil end
  return rules.approach(monster, hero)
end

rules = require("std:behaviour").setup {
  family = "monster",
  movement = require "movement.rules",
  health = combat.health,
  melee = combat.melee,
  sides = require "sides.rules",
  sight = 8, -- as far as the hero's lamp shows them, so that none strikes from an unfair dark
  notices = notices,
  noise = function(hero) return hero:stat("noise") end,
  is_hiding = identity.is_disguised,
  is_mindless = function(creature) return creature:is("ally") end, -- a `state` that it has is its mod's own
  ignores = function(monster, other) return sides.of(monster) == "hero" and not sides.is_foe(other) end,
  opens = function(monster) return monster.opens_doors and DOORS or nil end,
  avoids_cell = avoids_cell,
  before_wander = bring_key,
  words = { unmasks = { color = "#e0793c" } },
}

on("missile_misses", rules.provoke, { id = "provoke_by_miss" })

return rules
