-- Monsters that do their harm from afar. Close in, or break the line.
local behaviour = require "base:behaviour"
local statuses = require "base:statuses"
local terrain = require "base:terrain"

define.message("spits_web", { text = "{actor} fling[s] a web over {target}.", color = "#e0793c" })
define.message("dazzles", { text = "{actor} flash[es] its wings at {target}.", color = "#e0793c" })
define.message("hurls_fire", { text = "{actor} hurl[s] fire at {target}!", color = "#ff8a30" })
define.message("pounces", { text = "{actor} step[s] out of the air beside {target}!", color = "#c9a0ff" })

define.monster("web_spinner", {
  description = "Its web holds you while it closes in, and its bite is poison.",
  tricks = { "holds you in a web", "poisons" },
  glyph = "S",
  color = "#b8b0c8",
  large = true,
  damage = "2d5",
  verbs = { "bite[s]" },
  fields = { health = 24 },
  stats = { accuracy = 105, defense = 2 },
  ranged = 5,
  bounty = 10,
  drowsiness = 30,
  spawn = { weight = 5, from = 5, to = 10 },
  on_hit = function(_, defender) statuses.apply(defender, "poisoned", 3) end,
  on_act = behaviour.standard {
    behaviour.cast {
      from = 2,
      rest = 15,
      message = "spits_web",
      spell = function(_, enemy) statuses.apply(enemy, "held", 4) end,
    },
  },
})

define.monster("glimmer_moth", {
  description = "Feeble, but its wings confuse you from 4 steps, and that helps all its neighbours.",
  tricks = { "confuses", "comes to a bright lamp" },
  glyph = "w",
  color = "#f0b8f0",
  light = { radius = 2, color = "#a050c0" },
  damage = "2d4",
  verbs = { "buffet[s]" },
  fields = { health = 16 },
  stats = { accuracy = 100, defense = 4, flight = 1, resolve = 1 },
  ranged = 4,
  bounty = 8,
  drowsiness = 20,
  spawn = { weight = 4, from = 5, to = 11 },
  on_act = behaviour.standard {
    behaviour.cast {
      rest = 14,
      message = "dazzles",
      spell = function(_, enemy) statuses.apply(enemy, "confused", 4) end,
    },
    behaviour.flit(30),
    behaviour.seek_light(16),
  },
})

define.monster("ember_imp", {
  description = "It keeps its distance and sets your cell alight. Stay out of the grass.",
  tricks = { "hurls fire, and backs away" },
  glyph = "i",
  color = "#ff7a40",
  light = { radius = 3, color = "#e05a10" },
  damage = "2d5",
  verbs = { "claw[s]", "singe[s]" },
  fields = { health = 24 },
  stats = { accuracy = 105, defense = 3, fireproof = 1 },
  ranged = 6,
  bounty = 13,
  drowsiness = 20,
  spawn = { weight = 4, from = 6 },
  on_act = behaviour.standard {
    behaviour.cast {
      from = 2,
      rest = 8,
      message = "hurls_fire",
      spell = function(_, enemy) terrain.kindle(enemy.level, enemy.x, enemy.y) end,
    },
    behaviour.keep_distance(3),
  },
})

define.monster("grave_caller", {
  description = "It raises bones for as long as it sees you, and they crumble when it dies. Go for the caller.",
  tricks = { "raises bones, and backs away" },
  glyph = "N",
  color = "#a890e0",
  opens_doors = true,
  damage = "2d5",
  fields = { health = 32 },
  stats = { accuracy = 105 },
  bounty = 22,
  drowsiness = 20,
  spawn = { weight = 4, from = 7 },
  on_act = behaviour.standard {
    behaviour.summon { kind = "rattling_bones", most = 3, rest = 6 },
    behaviour.keep_distance(3),
  },
  on_death = behaviour.dismiss,
})

define.monster("rattling_bones", {
  name = "heap of rattling bones",
  description = "It stands only while its caller lives, and killing it teaches you nothing.",
  tricks = { "falls with its caller" },
  glyph = "z",
  color = "#d8d2c0",
  damage = "2d5",
  verbs = { "rake[s]", "claw[s]" },
  fields = { health = 12 },
  stats = { accuracy = 110, bloodless = 1, resolve = 1 },
})

define.monster("hollow_mender", {
  description = "It hangs back and heals whatever you are fighting.",
  tricks = { "heals its allies" },
  glyph = "M",
  color = "#a0e8d0",
  light = { radius = 2, color = "#309070" },
  opens_doors = true,
  damage = "2d4",
  fields = { health = 28 },
  stats = { accuracy = 110, defense = 2 },
  escort = "moss_troll",
  bounty = 20,
  drowsiness = 15,
  spawn = { weight = 3, from = 9 },
  on_act = behaviour.standard { behaviour.mend_allies { amount = 8, rest = 3 }, behaviour.keep_distance(3) },
})

define.monster("rift_cat", {
  description = "It steps through the air to your side, so no hallway guards your back, and running is no use.",
  tricks = { "steps to your side" },
  glyph = "F",
  color = "#9a8af0",
  damage = "3d5",
  verbs = { "rake[s]", "claw[s]", "bite[s]" },
  fields = { health = 36 },
  stats = { accuracy = 120, defense = 4 },
  ranged = 7,
  bounty = 22,
  drowsiness = 30,
  spawn = { weight = 5, from = 8 },
  on_act = behaviour.standard {
    behaviour.cast {
      from = 2,
      rest = 6,
      message = "pounces",
      spell = function(cat, enemy)
        local x, y = behaviour.free_beside(enemy)
        if x and y then cat:move_to(x, y) end
      end,
    },
  },
})
