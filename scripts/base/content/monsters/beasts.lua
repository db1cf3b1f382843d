local behaviour = require "base:behaviour"
local combat = require "base:combat"
local rust = require "base:items.rust"
local terrain = require "base:terrain"

local VENOM_PERCENT = 40

define.monster("rat", {
  description = "Bold until it bleeds.",
  tricks = { "flees when nearly dead" },
  glyph = "r",
  color = "#c2a184",
  damage = "1d3",
  verbs = { "bite[s]", "nip[s]", "gnaw[s]" },
  fields = { health = 4 },
  drowsiness = 50,
  bounty = 2,
  spawn = { weight = 10, to = 3 },
  on_act = behaviour.standard { behaviour.flee(0.3) },
})

define.monster("cave_bat", {
  description = "Twice as quick as you, but it seldom flies straight.",
  tricks = { "flies crooked", "sees in the dark" },
  glyph = "b",
  color = "#b79ae0",
  damage = "1",
  verbs = { "nip[s]", "scratch[es]" },
  fields = { health = 3 },
  stats = { speed = 16, defense = 2, flight = 1, darkvision = 1 },
  drowsiness = 70,
  bounty = 2,
  spawn = { weight = 6, to = 4 },
  on_act = behaviour.standard { behaviour.flit(50) },
})

define.monster("lantern_beetle", {
  description = "Its bite is cruel and its shell is hard, but you can see it coming and walk away.",
  tricks = { "comes to a bright lamp" },
  glyph = "a",
  color = "#b6f06a",
  light = { radius = 3, color = "#58b030" },
  damage = "1d3+1",
  verbs = { "pinch[es]", "bite[s]" },
  fields = { health = 7 },
  stats = { speed = 4, defense = 3 },
  drowsiness = 30,
  bounty = 3,
  spawn = { weight = 4, to = 5 },
  on_act = behaviour.standard { behaviour.seek_light(12) },
})

define.monster("pit_hound", {
  description = "There is no outrunning it. A closed door will stop it.",
  glyph = "d",
  color = "#e08a5a",
  damage = "1d5",
  verbs = { "bite[s]", "maul[s]", "tear[s] at" },
  fields = { health = 12 },
  stats = { speed = 12, accuracy = 80 },
  drowsiness = 30,
  bounty = 4,
  spawn = { weight = 6, from = 3, to = 6 },
})

define.monster("pale_adder", {
  description = "Its venom drains strength. Spring water washes it out.",
  tricks = { "drains strength" },
  glyph = "s",
  color = "#d9f0c8",
  damage = "2d4",
  verbs = { "bite[s]", "strike[s]" },
  fields = { health = 17 },
  stats = { accuracy = 95 },
  drowsiness = 35,
  bounty = 5,
  spawn = { weight = 5, from = 3, to = 7 },
  on_hit = function(_, defender)
    if math.random(100) <= VENOM_PERCENT then combat.drain_strength(defender, 1) end
  end,
})

define.monster("rust_mite", {
  description = "Its bite is slight, but it eats iron armour. Take yours off, or kill it from afar.",
  tricks = { "rusts armour" },
  glyph = "x",
  color = "#c9754a",
  damage = "1d4",
  verbs = { "nibble[s]", "gnaw[s]" },
  fields = { health = 18 },
  stats = { accuracy = 95, defense = 2 },
  bounty = 7,
  drowsiness = 25,
  spawn = { weight = 4, from = 4, to = 9 },
  on_hit = function(_, defender) rust.corrode(defender) end,
})

define.monster("bog_bladder", {
  description = "A drifting bag of poison, which any wound lets out. Burst it from afar, among its friends.",
  tricks = { "bursts into poison gas" },
  glyph = "e",
  color = "#a8d060",
  damage = "1d2",
  verbs = { "bump[s]", "sting[s]" },
  fields = { health = 1 },
  stats = { speed = 5, flight = 1, bloodless = 1 },
  bounty = 3,
  drowsiness = 10,
  spawn = { weight = 4, from = 3, to = 8 },
  on_death = function(bladder) terrain.release_gas(bladder.level, bladder.x, bladder.y, "poison_gas", 6) end,
})
