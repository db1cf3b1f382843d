-- What is picked up, worn, eaten and broken.
local effect = require "assets.sounds.effect"

effect("lift", { "takes" }, {
  vary = 1,
  layers = {
    cloth = { wave = "noise", lowpass = 1800, highpass = 600, attack = 0.015, decay = 0.07, volume = 0.4 },
    tick = { wave = "triangle", frequency = 440, slide = 7, decay = 0.1, volume = 0.4 },
  },
})

effect("lay", { "drops", "sets_down" }, {
  like = "lift",
  layers = { cloth = { lowpass = 900, highpass = 200 }, tick = { frequency = 260, slide = -9 } },
})

effect("buckle", { "puts_on", "takes_off", "puts_away" }, {
  tempo = 520,
  vary = 1,
  layers = {
    strap = {
      wave = "noise",
      notes = "x x",
      lowpass = 1700,
      highpass = 450,
      attack = 0.03,
      decay = 0.1,
      volume = 0.55,
    },
    clasp = { notes = ". . e6", overtones = { ratio = 2.76, depth = 1 }, decay = 0.08, volume = 0.25 },
  },
})

effect("unsheathe", { "wields" }, {
  vary = 1,
  reverb = 0.15,
  layers = {
    scrape = {
      wave = "noise",
      lowpass = 3200,
      highpass = 2000,
      resonance = 0.7,
      sweep = 10,
      attack = 0.1,
      decay = 0.1,
      volume = 0.35,
    },
    ring = { start = 0.1, frequency = 1980, overtones = { ratio = 1.41, depth = 0.6 }, decay = 0.4, volume = 0.18 },
  },
})

define.sound("coins", {
  tempo = 1100,
  vary = 1,
  reverb = 0.15,
  layers = {
    gold = { notes = "b6 e7 . c#7 f#7", overtones = { ratio = 1.52, depth = 0.7 }, decay = 0.22, volume = 0.25 },
  },
})

define.sound("keys", {
  tempo = 620,
  vary = 0,
  reverb = 0.3,
  layers = { brass = { notes = "d6 a5 d6+a6", overtones = { ratio = 2.76, depth = 0.9 }, decay = 0.5, volume = 0.28 } },
})

effect("gulp", { "drinks", "quaffs", "drinks_deep" }, {
  tempo = 380,
  vary = 1,
  layers = {
    swallow = { notes = "g3 a3 c4", slide = 14, attack = 0.015, decay = 0.11, volume = 0.7 },
    throat = { notes = "d3 d3 e3", slide = -7, decay = 0.07, volume = 0.4 },
  },
})

effect("munch", { "eats" }, {
  tempo = 330,
  vary = 1.5,
  layers = {
    crust = {
      wave = "noise",
      notes = "x x x",
      lowpass = 2100,
      highpass = 350,
      sweep = -14,
      tremolo = { rate = 55, depth = 0.8 },
      attack = 0.015,
      decay = 0.14,
      volume = 1.2,
    },
  },
})

effect("glass", { "shatters" }, {
  tempo = 1500,
  vary = 1.5,
  reverb = 0.3,
  layers = {
    burst = { wave = "noise", highpass = 2800, lowpass = 9000, decay = 0.16, volume = 0.8 },
    shards = {
      notes = "f7 b6 g#7 . d7 . a7 . . e7",
      overtones = { ratio = 1.37, depth = 1 },
      decay = 0.14,
      volume = 0.2,
    },
  },
})

effect("unroll", { "reads" }, {
  reverb = 0.3,
  layers = {
    paper = {
      wave = "noise",
      highpass = 1800,
      lowpass = 6000,
      tremolo = { rate = 23, depth = 0.8 },
      attack = 0.05,
      decay = 0.25,
      volume = 0.45,
    },
    words = {
      notes = "d4+a4+e5",
      start = 0.1,
      vibrato = { rate = 6, depth = 0.15 },
      attack = 0.18,
      decay = 0.6,
      volume = 0.17,
    },
  },
})
