-- Monsters that win a fair fight. Each has a flaw.
local behaviour = require "base:behaviour"
local combat = require "base:combat"

local TROLL_MENDING = 2

define.monster("quarry_ogre", {
  description = "Its great blow falls a turn after it is raised, on whoever stands where you stood.",
  tricks = { "winds up a great blow" },
  glyph = "O",
  color = "#c9a070",
  large = true,
  opens_doors = true,
  damage = "3d5",
  great_blow = "5d5",
  verbs = { "club[s]", "thump[s]" },
  fields = { health = 44 },
  stats = { accuracy = 105 },
  bounty = 18,
  drowsiness = 35,
  spawn = { weight = 5, from = 6 },
  on_act = behaviour.standard { behaviour.wind_up { percent = 40 } },
})

define.monster("moss_troll", {
  description = "It heals 2 a turn, unless it is burning or poisoned.",
  tricks = { "heals 2 a turn" },
  glyph = "T",
  color = "#6fb060",
  large = true,
  opens_doors = true,
  damage = "2d6",
  verbs = { "maul[s]", "claw[s]" },
  fields = { health = 42 },
  stats = { accuracy = 115, defense = 1 },
  bounty = 26,
  drowsiness = 30,
  spawn = { weight = 5, from = 8 },
  on_turn = function(troll)
    if not (troll:status("burning") or troll:status("poisoned")) then combat.heal(troll, TROLL_MENDING) end
  end,
})

define.monster("iron_sentinel", {
  description = "Few blows get through its plates, and its own are ruinous. It has half your speed, and opens no door.",
  glyph = "I",
  color = "#b8c4d4",
  large = true,
  damage = "4d6",
  verbs = { "crush[es]", "pound[s]" },
  fields = { health = 56 },
  stats = { speed = 4, accuracy = 130, defense = 9, fireproof = 1, bloodless = 1, resolve = 1 },
  bounty = 40,
  drowsiness = 40,
  spawn = { weight = 4, from = 10 },
})
