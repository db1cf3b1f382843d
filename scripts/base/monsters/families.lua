local behaviour = require "behaviour"
local combat = require "combat"
local inventory = require "inventory"

local ASLEEP_PERCENT = 55

define.key("gear", { of = "monster", type = "item[]", description = "What it is made wielding and wearing." })

-- What the hero and monsters share.
define.monster("creature", {
  abstract = true,
  pack_size = 5,
  damage = "1d2",
  verbs = { "hit[s]", "strike[s]" },
  slots = { weapon = "in hand", body = "worn", left_hand = "on left hand", right_hand = "on right hand" },
  fields = { health = 1, strength_lost = 0 },
  modifiers = {
    strength = function(creature, value) return value - creature.strength_lost end,
    accuracy = function(creature, value) return value + 2 * (creature:stat("strength") - 10) end,
    damage = function(creature, value) return value + math.floor((creature:stat("strength") - 9) / 2) end,
  },
})

-- Every monster is like this one, unless it says otherwise.
define.monster("monster", {
  like = "creature",
  abstract = true,
  glyph = "m",
  -- `state` is "asleep", "wandering", "hunting" or "fleeing". `goal` is the cell that it makes for.
  fields = { state = "wandering", goal = false },
  rolls = {
    health = function(monster) return monster:stat("max_health") end,
    state = function() return math.random(100) <= ASLEEP_PERCENT and "asleep" or "wandering" end,
  },
  on_create = function(monster)
    for _, id in ipairs(monster.gear or {}) do
      inventory.issue(monster, id)
    end
  end,
  appearance = function(monster)
    local note = ("%s, %d/%d"):format(monster.state, math.ceil(monster.health), monster:stat("max_health"))
    for _, item in ipairs(monster:items()) do
      if item:is("door_key") then note = note .. ", has the key" end
    end
    return { note = note }
  end,
  met_by = { hero = combat.bump },
  on_act = behaviour.first_of { behaviour.sleep, behaviour.hunt, behaviour.wander },
})
