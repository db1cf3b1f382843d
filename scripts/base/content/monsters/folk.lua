local behaviour = require "base:behaviour"

define.monster("scrounger", {
  description = "A stooped looter that opens doors, and runs when the fight turns.",
  tricks = { "flees when hurt" },
  glyph = "k",
  color = "#e6c35c",
  opens_doors = true,
  gear = { "dagger" },
  fields = { health = 5 },
  stats = { accuracy = 60 },
  drowsiness = 40,
  bounty = 3,
  spawn = { weight = 5, to = 5 },
  on_act = behaviour.standard { behaviour.flee(0.4) },
})

define.monster("bone_warden", {
  description = "It still keeps its round, and still wears its mail.",
  glyph = "Z",
  color = "#f0ead6",
  opens_doors = true,
  gear = { "short_sword", "mail_shirt" },
  fields = { health = 28 },
  stats = { speed = 6, accuracy = 115, bloodless = 1 },
  drowsiness = 10,
  bounty = 9,
  spawn = { weight = 5, from = 4, to = 9 },
})

define.monster("cutpurse", {
  description = "It takes gold, or something from your pack, and runs. Kill it to get that back.",
  tricks = { "steals, and runs" },
  glyph = "t",
  color = "#80c8a0",
  opens_doors = true,
  verbs = { "jostle[s]", "elbow[s]" },
  fields = { health = 12 },
  stats = { speed = 10, accuracy = 95, defense = 2 },
  bounty = 6,
  drowsiness = 10,
  spawn = { weight = 4, from = 3, to = 9 },
  on_hit = behaviour.steal,
  on_act = behaviour.standard { behaviour.when(function(thief) return thief.has_loot end, behaviour.run) },
})

define.monster("tunnel_archer", {
  description = "It backs away and shoots until its arrows run out. Wait for it round a corner.",
  tricks = { "shoots, and backs away" },
  glyph = "A",
  color = "#c8b878",
  opens_doors = true,
  gear = { "short_bow" },
  fields = { health = 16 },
  stats = { accuracy = 100 },
  ranged = 7,
  bounty = 7,
  drowsiness = 20,
  spawn = { weight = 5, from = 4, to = 9 },
  on_create = function(archer) archer:give("arrow", { count = roll("1d3+3") }) end,
  on_act = behaviour.standard { behaviour.when(behaviour.can_shoot, behaviour.keep_distance(3)), behaviour.shoot },
})
