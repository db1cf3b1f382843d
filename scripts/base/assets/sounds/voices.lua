-- Each is written at the hero's pitch, and a creature's own `pitch` makes a squeak or a bellow of it.
local effect = require "assets.sounds.effect"

define.sound("voice", {
  abstract = true,
  voiced = true,
  vary = 1.2,
  reverb = 0.15,
  layers = {
    throat = { wave = "saw", frequency = 180, lowpass = 850, resonance = 0.6, attack = 0.015, volume = 0.45 },
  },
})

-- A moment late, so that the blow is heard first.
define.sound("yelp", {
  like = "voice",
  layers = { throat = { start = 0.04, frequency = 220, slide = -8, sweep = -10, hold = 0.03, decay = 0.18 } },
})
patch.event("hurt", { sound = "yelp" })

effect("last_cry", { "dies" }, {
  like = "voice",
  reverb = 0.3,
  layers = {
    throat = {
      start = 0.1,
      frequency = 240,
      slide = -22,
      sweep = -22,
      hold = 0.14,
      decay = 0.55,
      vibrato = { rate = 13, depth = 0.8 },
    },
    body = { start = 0.32, frequency = 100, slide = -10, decay = 0.2, volume = 0.7 },
  },
})

effect("grunt", { "wakes", "struggles", "reels" }, {
  like = "voice",
  volume = 0.7,
  layers = { throat = { frequency = 125, slide = 7, lowpass = 550, sweep = 9, attack = 0.05, decay = 0.25 } },
})

effect("snarl", { "unmasks", "winds_up" }, {
  like = "voice",
  volume = 1.4,
  layers = {
    throat = {
      frequency = 95,
      slide = 9,
      lowpass = 500,
      sweep = 18,
      attack = 0.2,
      hold = 0.15,
      decay = 0.25,
      tremolo = { rate = 27, depth = 0.7 },
    },
  },
})

effect("howl", { "calls" }, {
  like = "voice",
  reverb = 0.5,
  layers = {
    throat = { frequency = 330, attack = 0.1, hold = 0.3, decay = 0.5, vibrato = { rate = 0.8, depth = 4 } },
  },
})

effect("whimper", { "flees" }, {
  like = "voice",
  tempo = 560,
  volume = 0.6,
  layers = { throat = { notes = "f4 e4 d4", slide = -4, decay = 0.12 } },
})

effect("sigh", { "dozes", "faints" }, {
  like = "voice",
  volume = 0.7,
  layers = {
    throat = { slide = -9, lowpass = 500, sweep = -12, attack = 0.12, decay = 0.7 },
    breath = { wave = "noise", lowpass = 1100, highpass = 400, sweep = -9, attack = 0.15, decay = 0.6, volume = 0.6 },
  },
})

effect("belly", { "hungry", "weak", "fainting", "starves" }, {
  vary = 1,
  layers = {
    rumble = {
      wave = "saw",
      frequency = 85,
      slide = -6,
      lowpass = 420,
      resonance = 0.7,
      sweep = -10,
      attack = 0.12,
      hold = 0.4,
      decay = 0.5,
      volume = 0.6,
      vibrato = { rate = 5, depth = 3 },
      tremolo = { rate = 17, depth = 0.8 },
    },
  },
})

-- Every creature in sight makes it at every step, so it is barely there.
define.sound("footfall", {
  voiced = true,
  vary = 3,
  layers = { sole = { wave = "noise", lowpass = 520, highpass = 110, attack = 0.006, decay = 0.07, volume = 0.7 } },
})
patch.event("steps", { sound = "footfall" })
