-- Blows are heard hundreds of times in a run, so they are short and dull-edged.
local effect = require "assets.sounds.effect"

effect("blow", { "hits" }, {
  voiced = true,
  vary = 1.5,
  reverb = 0.12,
  layers = {
    thud = { frequency = 190, slide = -20, decay = 0.16, volume = 0.9 },
    slap = { wave = "noise", lowpass = 2200, sweep = -24, decay = 0.12, volume = 2.1 },
  },
})

effect("whiff", { "misses", "missile_misses" }, {
  volume = 0.75,
  voiced = true,
  vary = 2,
  layers = {
    air = { wave = "noise", lowpass = 1700, highpass = 500, resonance = 0.5, sweep = -14, attack = 0.05, decay = 0.16 },
  },
})

effect("crash", { "smashes", "smashes_floor" }, {
  volume = 0.9,
  reverb = 0.35,
  layers = {
    boom = { frequency = 120, slide = -18, decay = 0.55, volume = 1.3 },
    grit = { wave = "noise", lowpass = 1800, sweep = -30, decay = 0.5, volume = 1.8 },
  },
})

effect("stab", { "missile_hits", "pricks" }, {
  vary = 1.5,
  reverb = 0.1,
  layers = {
    point = { wave = "noise", highpass = 1500, lowpass = 5000, decay = 0.04 },
    shaft = { wave = "triangle", frequency = 330, slide = -12, decay = 0.12, volume = 0.8 },
  },
})

effect("ambush", { "surprises" }, {
  reverb = 0.25,
  layers = {
    blade = { frequency = 1760, overtones = { ratio = 1.41, depth = 1.2 }, attack = 0.02, decay = 0.35, volume = 0.3 },
    edge = { wave = "noise", highpass = 3500, lowpass = 8000, attack = 0.02, decay = 0.12, volume = 0.4 },
  },
})

effect("toss", { "throws", "spits_web" }, {
  vary = 1.5,
  layers = {
    air = { wave = "noise", lowpass = 700, highpass = 250, resonance = 0.6, sweep = 20, attack = 0.08, decay = 0.14 },
  },
})

effect("twang", { "shoots" }, {
  vary = 1,
  reverb = 0.1,
  layers = {
    string = { wave = "saw", frequency = 170, slide = -3, lowpass = 2200, sweep = -36, decay = 0.22, volume = 0.7 },
    air = { wave = "noise", start = 0.03, lowpass = 4000, highpass = 1800, sweep = -10, decay = 0.2, volume = 0.4 },
  },
})

effect("snatch", { "steals" }, {
  tempo = 900,
  vary = 0,
  layers = { fingers = { wave = "triangle", notes = "a5 e5 c#5 g#4", decay = 0.12, volume = 0.6 } },
})
