-- Wands, spells and what they leave behind. The tuneful ones keep to the music's key.
local effect = require "assets.sounds.effect"

effect("zap", { "zaps" }, {
  vary = 1,
  reverb = 0.25,
  echo = { delay = 0.09, volume = 0.3 },
  layers = {
    ray = {
      frequency = 1500,
      slide = -28,
      overtones = { ratio = 0.5, depth = 2 },
      hold = 0.04,
      decay = 0.3,
      volume = 0.35,
    },
  },
})

effect("thunder", { "thunders" }, {
  vary = 1.5,
  reverb = 0.5,
  layers = {
    crack = { wave = "noise", lowpass = 7000, sweep = -30, decay = 0.25, volume = 1.4 },
    roll = {
      wave = "noise",
      lowpass = 320,
      sweep = -14,
      tremolo = { rate = 9, depth = 0.5 },
      attack = 0.04,
      hold = 0.15,
      decay = 1.4,
      volume = 4,
    },
  },
})

effect("crackle", { "shocks" }, {
  vary = 2,
  layers = {
    arc = {
      wave = "square",
      frequency = 110,
      vibrato = { rate = 47, depth = 9 },
      highpass = 700,
      lowpass = 5000,
      hold = 0.08,
      decay = 0.15,
      volume = 0.35,
    },
  },
})

effect("blink_out", { "vanishes", "swaps" }, {
  reverb = 0.4,
  echo = { delay = 0.11, volume = 0.4 },
  layers = {
    rift = {
      frequency = 300,
      slide = 30,
      vibrato = { rate = 22, depth = 1.5 },
      attack = 0.08,
      hold = 0.08,
      decay = 0.25,
      volume = 0.35,
    },
  },
})

effect("blink_in", { "appears", "pounces" }, {
  like = "blink_out",
  layers = { rift = { frequency = 1300, slide = -30 } },
})

effect("fizzle", { "fizzles", "no_effect", "wand_spent", "no_curse", "nothing_to_learn", "senses_no_key" }, {
  layers = {
    sputter = {
      wave = "triangle",
      start = 0.1,
      frequency = 420,
      slide = -14,
      tremolo = { rate = 19, depth = 0.9 },
      hold = 0.08,
      decay = 0.35,
      volume = 0.4,
    },
  },
})

effect("glitter", { "dazzles", "mends" }, {
  tempo = 1300,
  reverb = 0.4,
  layers = { motes = { notes = "d6 g#6 e6 bb6 f#6 c7", attack = 0.01, decay = 0.25, volume = 0.25 } },
})

define.sound("chime", {
  abstract = true,
  tempo = 620,
  vary = 0,
  reverb = 0.45,
  layers = { bars = { start = 0.12, overtones = { ratio = 4, depth = 0.5 }, decay = 0.7, volume = 0.3 } },
})

effect("insight", { "identified", "learns", "senses_key", "lays_bare" }, {
  like = "chime",
  layers = { bars = { notes = "a5 d6" } },
})

effect("discovery", { "finds" }, { like = "chime", layers = { bars = { start = 0, notes = "d5 g5 a5" } } })

effect("blessing", { "gleams", "recharges", "uncursed", "strengthens", "restored", "offers", "grants", "trains" }, {
  like = "chime",
  layers = { bars = { notes = "f5 a5 c6 f6" } },
})

effect("ward", { "keeps_strength", "stays_bright" }, {
  like = "chime",
  volume = 0.6,
  layers = { bars = { notes = "d6+a6" } },
})

effect("curse", { "clings", "cursed", "drained" }, {
  vary = 0,
  reverb = 0.45,
  layers = {
    dread = {
      wave = "saw",
      notes = "d3+eb3+g#3",
      slide = -2,
      lowpass = 1000,
      sweep = -20,
      attack = 0.06,
      hold = 0.1,
      decay = 0.9,
      volume = 0.35,
    },
  },
})

-- A status may be a boon or a bane, so these two take no side.
effect("onset", { "becomes" }, {
  reverb = 0.25,
  layers = {
    waver = {
      wave = "triangle",
      start = 0.1,
      frequency = 349,
      slide = 5,
      vibrato = { rate = 11, depth = 0.9 },
      attack = 0.06,
      decay = 0.45,
      volume = 0.35,
    },
  },
})

effect("passing", { "recovers" }, {
  like = "onset",
  volume = 0.55,
  layers = { waver = { frequency = 466, slide = -5, vibrato = false } },
})

define.sound("relief", {
  vary = 0,
  tempo = 500,
  reverb = 0.35,
  layers = { warmth = { start = 0.15, notes = "f4 a4+c5", attack = 0.08, decay = 0.6, volume = 0.22 } },
})
