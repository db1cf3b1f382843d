-- The turning points of a run. They are rare, so they may take their time.
local effect = require "assets.sounds.effect"

define.sound("fanfare", {
  abstract = true,
  vary = 0,
  reverb = 0.5,
  layers = {
    horn = { wave = "saw", lowpass = 1900, sweep = -12, attack = 0.025, sustain = true, decay = 0.6, volume = 0.28 },
  },
})

effect("rank", { "rises" }, {
  like = "fanfare",
  tempo = 520,
  layers = {
    horn = { start = 0.25, notes = "c4 f4 a4 f4+a4+c5 - -" },
    bell = { start = 0.25, notes = ". . . f6", overtones = { ratio = 4, depth = 0.5 }, decay = 1.2, volume = 0.2 },
  },
})

effect("first_flame", { "claims" }, {
  like = "fanfare",
  tempo = 260,
  layers = {
    horn = { notes = "d3+a3 - d4+a4 - d4+f#4+a4+e5 - - -", attack = 0.2, decay = 1.6, volume = 0.22 },
    bell = { notes = "d5 a5 d6 e6 f#6 a6", overtones = { ratio = 4, depth = 0.5 }, decay = 1.4, volume = 0.2 },
  },
})

define.sound("victory", {
  like = "fanfare",
  tempo = 280,
  layers = {
    horn = { notes = "a3 d4 e4 f4+d4 - - g4+e4 - - a4+f#4 - d5+a4+f#4 - - - - -", decay = 1.5 },
    bass = {
      wave = "triangle",
      notes = "d2 - - bb2 - - c3 - - d3+d2 - - - - - - -",
      sustain = true,
      decay = 1.5,
      volume = 0.4,
    },
    bell = {
      start = 2.36,
      notes = "d6 a5 f#6 d6 a6 . d7",
      overtones = { ratio = 4, depth = 0.5 },
      decay = 1.6,
      volume = 0.2,
    },
  },
})

effect("heartbeat", { "falters" }, {
  tempo = 300,
  vary = 0,
  reverb = 0.2,
  layers = {
    pulse = { wave = "triangle", start = 0.15, notes = "d3 a2 . . d3 a2", slide = -9, decay = 0.2, volume = 0.9 },
  },
})

define.sound("knell", {
  tempo = 56,
  vary = 0,
  reverb = 0.7,
  layers = {
    bell = { start = 0.5, notes = "a3 f3 d3", overtones = { ratio = 1.41, depth = 1.8 }, decay = 3.5, volume = 0.6 },
    hum = { wave = "triangle", start = 0.5, notes = "d2+a2", attack = 1.5, hold = 1, decay = 4, volume = 0.25 },
  },
})

effect("descent", { "descends" }, {
  tempo = 340,
  vary = 0,
  reverb = 0.6,
  layers = {
    treads = { wave = "noise", notes = "x x x x", lowpass = 600, decay = 0.09, volume = 1.2 },
    well = { wave = "triangle", notes = "d4 a3 f3 d3", decay = 0.7, volume = 0.75 },
    depth = { notes = ". . . d2", overtones = { ratio = 2, depth = 1 }, attack = 0.05, decay = 1.8, volume = 0.6 },
  },
})

effect("ascent", { "ascends" }, {
  like = "descent",
  layers = { well = { notes = "d3 f3 a3 d4" }, depth = false },
})

effect("omen", { "last_depth" }, {
  vary = 0,
  reverb = 0.7,
  layers = {
    gong = {
      start = 1,
      notes = "d2+g#2",
      overtones = { ratio = 1.41, depth = 3.5 },
      attack = 0.02,
      decay = 4,
      volume = 0.5,
    },
  },
})
