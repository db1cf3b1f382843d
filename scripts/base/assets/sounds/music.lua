-- Three loops in D minor. The tense one is the calm one with a pulse in place of its tune: the same chords at the
-- same tempo, so that either takes over from the other in mid-bar. Each layer repeats by itself, and the odd
-- lengths of the drips and the draught keep the whole from coming round the same way twice.

-- Eight beats each.
local CHORDS = [[
  d3+a3+f4   d3+bb3+f4  c3+a3+f4   c3+g3+e4  d3+a3+f4   d3+bb3+g4  d3+bb3+f4  e3+a3+d4
  g3+bb3+d4  f3+a3+d4   f3+bb3+d4  f3+a3+c4  d3+g3+bb3  e3+g3+c4   f3+bb3+d4  e3+a3+c4
]]
local ROOTS = "d2 bb1 f2 c2 d2 g2 bb1 a1  g2 f2 bb1 f2 g2 c2 bb1 a1"

-- Twice through the chords, with as much silence as song.
local TUNE = [[
  .  .  .  .  a4 .  d5 e5 | f5 .  .  .  d5 .  .  .  | .  .  c5 .  a4 .  .  g4 | .  .  .  .  .  .  .  .
  .  .  .  .  a4 .  d5 e5 | g5 .  .  f5 d5 .  .  .  | .  .  f5 .  d5 .  c5 d5 | e5 .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  | .  .  a5 .  f5 .  e5 d5 | .  .  .  .  .  .  .  .  | .  .  c5 .  f5 .  e5 c5
  d5 .  .  .  bb4 . .  .  | .  .  g4 .  c5 .  e5 .  | d5 .  .  .  .  .  .  .  | .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  | .  .  .  .  .  .  .  .  | f4 .  a4 .  c5 .  .  .  | .  .  e4 .  g4 .  .  .
  f4 .  .  e4 d4 .  .  .  | .  .  .  .  .  .  .  .  | .  .  d4 f4 bb4 . a4 .  | .  .  e4 .  .  .  .  .
  .  .  d5 .  g5 .  a5 bb5| a5 .  .  .  f5 .  .  .  | .  .  .  .  d5 .  f5 g5 | a5 .  .  .  c5 .  .  .
  .  .  .  .  .  .  .  .  | .  .  e5 .  d5 .  c5 .  | d5 .  .  .  f4 .  .  .  | a4 .  .  .  .  .  .  .
]]

define.sound("deep_music", {
  abstract = true,
  volume = 0.16,
  reverb = 0.55,
  layers = {
    pad = { wave = "triangle", lowpass = 900, attack = 2.2, sustain = true, decay = 4, volume = 0.26, pan = -0.15 },
    bass = { overtones = { ratio = 1, depth = 0.9 }, attack = 1.2, sustain = true, decay = 2.5, volume = 0.3 },
    tune = { overtones = { ratio = 3, depth = 0.55 }, attack = 0.008, decay = 3.4, volume = 0.45, pan = 0.2 },
  },
})

define.sound("calm_music", {
  like = "deep_music",
  tempo = 72,
  echo = { delay = 0.625, volume = 0.28 },
  layers = {
    pad = { notes = CHORDS, step = 8 },
    bass = { notes = ROOTS, step = 8 },
    tune = { notes = TUNE },
    drips = {
      notes = ". . a6 . . . . . . . d7 . . . . . . g6 . . . . .",
      step = 1.75,
      slide = 5,
      decay = 0.09,
      volume = 0.14,
      pan = -0.7,
    },
    draught = {
      wave = "noise",
      notes = ". x . . .",
      step = 9,
      lowpass = 330,
      resonance = 0.6,
      sweep = 12,
      attack = 5,
      decay = 9,
      volume = 0.35,
      pan = 0.6,
    },
  },
})

define.sound("tense_music", {
  like = "calm_music",
  layers = {
    tune = false,
    drips = false,
    pulse = {
      wave = "saw",
      notes = (ROOTS:gsub("%S+", string.rep("%0 . %0 %0 . %0 %0 . ", 4))),
      step = 0.25,
      transpose = 12,
      lowpass = 950,
      resonance = 0.35,
      sweep = -26,
      attack = 0.006,
      decay = 0.34,
      volume = 0.8,
    },
    heart = { frequency = 95, notes = "x x . .", step = 0.25, slide = -11, attack = 0.006, decay = 0.22, volume = 0.6 },
    -- Each chord is leant on from the note above, and let go.
    strings = {
      wave = "saw",
      notes = [[
        bb4 a4  c5 bb4  bb4 a4  a4 g4  e5 d5  eb5 d5  eb5 d5  f5 e5
        eb5 d5  bb4 a4  c5 bb4  bb4 a4  a4 g4  f5 e5  eb5 d5  bb4 a4
      ]],
      step = 4,
      lowpass = 1700,
      tremolo = { rate = 9.6, depth = 0.65 },
      attack = 1.1,
      sustain = true,
      decay = 1,
      volume = 0.3,
      pan = 0.35,
    },
    ticks = {
      wave = "noise",
      notes = ". . x . . . x . . . x . . x x . . . x . . . x . . . x . x . x x",
      step = 0.25,
      highpass = 4000,
      lowpass = 8000,
      decay = 0.04,
      volume = 0.2,
      pan = -0.5,
    },
  },
})

-- A lullaby in three, over a harp.
define.sound("title_music", {
  like = "deep_music",
  tempo = 84,
  layers = {
    pad = {
      notes = [[
        d3+a3  f3+c4  g3+d4  a3+e4  d3+a3  bb2+f3  c3+g3  d3+a3
        bb2+f3 f3+c4  g3+d4  d3+a3  bb2+f3 c3+g3   a2+e3  d3+a3
      ]],
      step = 6,
      attack = 1.5,
      decay = 3,
      volume = 0.2,
    },
    bass = { notes = "d2 f2 g2 a2 d2 bb1 c2 d2  bb1 f2 g2 d2 bb1 c2 a1 d2", step = 6, attack = 0.6 },
    harp = {
      notes = [[
        d3 a3 d4 f4 d4 a3   | f3 c4 f4 a4 f4 c4   | g3 d4 g4 bb4 g4 d4 | a3 e4 a4 c5 a4 e4
        d3 a3 d4 f4 d4 a3   | bb2 f3 bb3 d4 bb3 f3| c3 g3 c4 e4 c4 g3  | d3 a3 d4 e4 f4 .
        bb2 f3 bb3 d4 f4 d4 | f3 c4 f4 a4 f4 c4   | g3 d4 g4 bb4 g4 d4 | d3 a3 d4 f4 d4 a3
        bb2 f3 bb3 d4 f4 d4 | c3 g3 c4 e4 g4 e4   | a2 e3 a3 c#4 e4 a3 | d3 a3 d4 .  .  .
      ]],
      overtones = { ratio = 1, depth = 1.3 },
      attack = 0.006,
      decay = 2,
      volume = 0.4,
      pan = -0.35,
    },
    tune = {
      notes = [[
        .  . . .  .  .  | .  . . .  . .  | .   . .  .  . .  | .  . . .  . a4
        d5 . e5 f5 . .  | d5 . . .  . f5 | e5  . d5 c5 . e5 | d5 . . .  . .
        f5 . g5 bb5 . . | a5 . . f5 . c5 | d5  . g5 bb5 . g5| a5 . . .  . .
        f5 . .  d5 . f5 | g5 . . e5 . c5 | c#5 . e5 a5 . e5 | d5 . . .  . .
      ]],
      volume = 0.5,
    },
  },
})

patch.game { music = { title = "title_music", calm = "calm_music", tense = "tense_music" } }
