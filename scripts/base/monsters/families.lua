local behaviour = require "behaviour"
local combat = require "combat"
local inventory = require "inventory"

define.key("gear", { of = "monster", type = "item[]", description = "What it is made wielding and wearing." })
define.key("drowsiness", {
  of = "monster",
  type = "number",
  description = "The chance in a hundred that it is made asleep. Its `on_act` should begin with `behaviour.sleep`.",
})

-- What the hero and monsters share.
define.monster("creature", {
  abstract = true,
  pack_size = 5,
  damage = "1d2",
  slots = { weapon = "in hand", body = "worn", left_hand = "on left hand", right_hand = "on right hand" },
  fields = { health = 4, strength_lost = 0, dying = false },
  modifiers = {
    max_health = {
      order = -100, -- before anything that adds to it
      modify = function(creature, value) return value > 0 and value or game.type(creature.type).fields.health end,
    },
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
  fields = { state = "wandering", goal = false, equipped = false },
  -- These are rolls, and not an `on_create`, so that a kind can have one of its own and still get them.
  rolls = {
    equipped = function(monster)
      for _, id in ipairs(monster.gear or {}) do
        inventory.issue(monster, id)
      end
      return true
    end,
    health = function(monster) return monster:stat("max_health") end,
    state = function(monster) return math.random(100) <= (monster.drowsiness or 0) and "asleep" or monster.state end,
  },
  appearance = function(monster)
    local note = ("%s, %d/%d"):format(monster.state, math.ceil(monster.health), math.ceil(monster:stat("max_health")))
    if inventory.find(monster, "door_key") then note = note .. ", has the key" end
    return { note = note }
  end,
  met_by = { hero = combat.bump },
  on_act = behaviour.first_of { behaviour.sleep, behaviour.hunt, behaviour.wander },
})
