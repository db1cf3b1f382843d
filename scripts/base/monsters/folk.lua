local behaviour = require "behaviour"

define.monster("scrounger", {
  description = "A stooped looter that opens doors, and runs when the fight turns.",
  glyph = "k",
  color = "#e6c35c",
  opens_doors = true,
  gear = { "dagger" },
  fields = { health = 5 },
  stats = { accuracy = 60 },
  drowsiness = 40,
  spawn = { weight = 5, to = 8 },
  on_act = behaviour.first_of { behaviour.sleep, behaviour.flee(0.4), behaviour.hunt, behaviour.wander },
})

define.monster("bone_warden", {
  description = "It still keeps its round, and still wears its mail.",
  glyph = "Z",
  color = "#f0ead6",
  opens_doors = true,
  gear = { "short_sword", "mail_shirt" },
  fields = { health = 15 },
  stats = { speed = 6, accuracy = 80 },
  drowsiness = 20,
  spawn = { weight = 5, from = 4 },
})
