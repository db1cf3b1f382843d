-- Monsters that are not what, or where, they seem.
local behaviour = require "base:behaviour"
local combat = require "base:combat"
local identity = require "base:identity"
local hunger = require "base:hunger"
local statuses = require "base:statuses"

local GRIP_TURNS = 4
local FOOD_DRAINED = 40

define.message("starves", { text = "Hunger gnaws at {target}.", color = "#d9b13b" })

define.monster("mimic", {
  description = "It passes for a chest, and grips whoever tries the lid. A thrown thing finds it out.",
  tricks = { "passes for a chest" },
  glyph = "m",
  color = "#e0a458",
  large = true,
  damage = "3d4",
  verbs = { "chomp[s]", "bite[s]" },
  fields = { health = 26, state = "lurking" },
  stats = { speed = 5, accuracy = 100, defense = 2 },
  lurks = "chest_closed",
  gear = { "potion_healing" },
  bounty = 12,
  spawn = { weight = 3, from = 4 },
  on_act = behaviour.standard { behaviour.lurk },
  met_by = {
    hero = function(mimic, hero)
      if not identity.is_disguised(mimic) then return combat.meet(mimic, hero) end
      behaviour.wake(mimic)
      statuses.apply(hero, "held", GRIP_TURNS)
    end,
  },
})

define.monster("shade", {
  description = "Invisible to plain eyes, but frail. Strike where the blows come from.",
  tricks = { "invisible" },
  glyph = "G",
  color = "#a8b4d8",
  damage = "2d4",
  verbs = { "chill[s]", "claw[s]" },
  fields = { health = 16 },
  stats = { accuracy = 105, invisibility = 1, flight = 1, bloodless = 1, shuns_light = 1 },
  bounty = 14,
  drowsiness = 15,
  spawn = { weight = 4, from = 6 },
})

define.monster("eyeless_stalker", {
  description = "It is blind beyond its reach, and hears from far away. Make no noise, and it may pass you by.",
  tricks = { "blind, but hears far" },
  glyph = "E",
  color = "#e8d8d0",
  large = true,
  damage = "3d4",
  verbs = { "rend[s]", "tear[s] at" },
  fields = { health = 30 },
  stats = { speed = 10, accuracy = 115 },
  eyesight = 1,
  hearing = 8,
  bounty = 18,
  drowsiness = 15,
  spawn = { weight = 4, from = 7 },
})

define.monster("famine_wraith", {
  description = "Each touch costs you 40 turns of food, and feeds it. End the fight quickly, or not at all.",
  tricks = { "drains food, and heals by it", "shuns a bright lamp" },
  glyph = "W",
  color = "#c8c890",
  damage = "3d6",
  verbs = { "wither[s]", "touch[es]" },
  fields = { health = 44 },
  stats = { speed = 7, accuracy = 130, defense = 3, flight = 1, bloodless = 1, shuns_light = 1 },
  bounty = 26,
  drowsiness = 15,
  spawn = { weight = 4, from = 9 },
  on_hit = function(wraith, defender)
    emit("starves", { target = defender })
    hunger.spend(defender, FOOD_DRAINED)
    combat.heal(wraith, 3)
  end,
  on_act = behaviour.standard { behaviour.shun_light },
})
