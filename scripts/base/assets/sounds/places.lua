-- Doors, locks, water, traps, fire and stone.
local effect = require "assets.sounds.effect"

effect("bump", {
  "bad_target",
  "bare_hand",
  "bowl_declines",
  "cannot_refill",
  "chest_empty",
  "corner",
  "disabled",
  "door_blocked",
  "empty_handed",
  "flask_empty",
  "hands_full",
  "in_the_way",
  "in_use",
  "needs_prize",
  "no_aim",
  "no_ammunition",
  "no_enemy",
  "no_launcher",
  "no_lesson",
  "no_open_door",
  "no_room_to_throw",
  "no_stairs",
  "no_use",
  "nobody_there",
  "not_a_ring",
  "not_a_wand",
  "not_armor",
  "not_carried",
  "not_in_use",
  "nothing_here",
  "out_of_range",
  "pack_full",
  "solid",
  "too_faint",
  "too_poor",
}, {
  layers = { knock = { wave = "triangle", frequency = 190, slide = -6, attack = 0.006, decay = 0.12, volume = 0.5 } },
})

effect("creak", { "opens" }, {
  vary = 2,
  reverb = 0.25,
  layers = {
    latch = { wave = "noise", lowpass = 2600, highpass = 900, resonance = 0.6, decay = 0.035, volume = 0.7 },
    -- So slow a saw is a train of ticks, and the filter makes each one ring like wood.
    hinge = {
      wave = "saw",
      start = 0.04,
      frequency = 42,
      slide = 14,
      lowpass = 850,
      highpass = 600,
      resonance = 0.92,
      sweep = 5,
      attack = 0.05,
      hold = 0.14,
      decay = 0.16,
      volume = 0.4,
    },
  },
})

effect("slam", { "closes", "stores" }, {
  vary = 1,
  reverb = 0.3,
  layers = {
    frame = { wave = "triangle", frequency = 115, slide = -7, decay = 0.22 },
    boards = { wave = "noise", lowpass = 800, resonance = 0.4, decay = 0.14, volume = 2.2 },
    latch = { wave = "noise", start = 0.07, lowpass = 2800, highpass = 1200, decay = 0.03, volume = 0.6 },
  },
})

effect("rattle", { "door_locked", "chest_locked" }, {
  tempo = 800,
  layers = {
    iron = { notes = "d5 c#5 . d5", overtones = { ratio = 2.76, depth = 2 }, decay = 0.06, volume = 0.3 },
    wood = { wave = "noise", notes = "x x . x", lowpass = 800, decay = 0.06 },
  },
})

effect("unlock", { "unlocks" }, {
  tempo = 600,
  reverb = 0.25,
  layers = {
    wards = {
      wave = "noise",
      notes = "x x",
      lowpass = 4200,
      highpass = 2000,
      resonance = 0.7,
      decay = 0.03,
      volume = 0.6,
    },
    bolt = { wave = "triangle", notes = ". . g3", slide = -5, decay = 0.14, volume = 0.8 },
    spring = { notes = ". . d6", overtones = { ratio = 2.76, depth = 1 }, decay = 0.4, volume = 0.3 },
  },
})

effect("shriek", { "heaves", "forces" }, {
  vary = 1.5,
  reverb = 0.45,
  layers = {
    bars = {
      frequency = 740,
      slide = 3,
      overtones = { ratio = 1.47, depth = 2 },
      vibrato = { rate = 21, depth = 0.4 },
      attack = 0.08,
      hold = 0.2,
      decay = 0.3,
      volume = 0.25,
    },
    sill = { wave = "noise", lowpass = 450, attack = 0.05, hold = 0.2, decay = 0.3 },
  },
})

effect("rubble", { "digs", "sinks" }, {
  tempo = 700,
  reverb = 0.35,
  layers = {
    mass = { wave = "noise", lowpass = 260, attack = 0.04, hold = 0.2, decay = 0.8, volume = 3 },
    stones = {
      wave = "noise",
      notes = "x . x x . x . . x",
      lowpass = 1300,
      resonance = 0.5,
      decay = 0.07,
      volume = 0.7,
    },
  },
})

effect("pour", { "refills", "draws" }, {
  tempo = 840,
  reverb = 0.3,
  layers = {
    bubbles = { notes = "g4 c5 a4 d5 b4 f5 d5 a5", slide = 9, attack = 0.008, decay = 0.09, volume = 0.5 },
    stream = {
      wave = "noise",
      lowpass = 2200,
      highpass = 900,
      sweep = 9,
      attack = 0.1,
      hold = 0.3,
      decay = 0.3,
      volume = 0.2,
    },
  },
})

effect("splash", { "spills", "floods" }, {
  tempo = 700,
  vary = 1.5,
  reverb = 0.3,
  layers = {
    sheet = { wave = "noise", lowpass = 4200, highpass = 600, sweep = -16, attack = 0.02, decay = 0.5, volume = 0.8 },
    drops = { notes = ". e5 b5 . g5 d6", slide = 10, decay = 0.06, volume = 0.3 },
  },
})

effect("snap", { "springs" }, {
  reverb = 0.3,
  layers = {
    plate = { wave = "noise", lowpass = 3500, highpass = 1500, decay = 0.025 },
    jaws = { wave = "noise", start = 0.08, lowpass = 3000, sweep = -20, decay = 0.12, volume = 1.4 },
    coil = {
      wave = "triangle",
      start = 0.08,
      frequency = 210,
      vibrato = { rate = 24, depth = 3 },
      decay = 0.45,
      volume = 0.7,
    },
  },
})

effect("clatter", { "wears_out" }, {
  tempo = 900,
  layers = {
    parts = {
      start = 0.25,
      notes = "a4 . f4 g#4 . d4",
      overtones = { ratio = 2.3, depth = 2 },
      decay = 0.06,
      volume = 0.3,
    },
  },
})

effect("alarm", { "rings_out", "tips" }, {
  tempo = 200,
  vary = 0,
  reverb = 0.6,
  layers = {
    bell = { notes = "a4 a4 a4", overtones = { ratio = 1.41, depth = 2.5 }, decay = 1.3, volume = 0.55 },
    hum = { notes = "a3", decay = 2.2, volume = 0.4 },
  },
})

effect("flame", { "flares", "hurls_fire" }, {
  tempo = 1000,
  vary = 1.5,
  reverb = 0.2,
  layers = {
    roar = { wave = "noise", lowpass = 420, sweep = 22, attack = 0.1, decay = 0.7, volume = 2.4 },
    sparks = {
      wave = "noise",
      notes = ". x . . x x . . . x",
      highpass = 2500,
      lowpass = 7000,
      decay = 0.015,
      volume = 0.6,
    },
  },
})

effect("sizzle", { "burns_up", "corrodes" }, {
  vary = 2,
  layers = {
    hiss = {
      wave = "noise",
      highpass = 2800,
      lowpass = 7000,
      tremolo = { rate = 31, depth = 0.6 },
      attack = 0.03,
      hold = 0.1,
      decay = 0.45,
      volume = 0.4,
    },
  },
})

effect("rummage", { "finds_nothing" }, {
  tempo = 500,
  vary = 2,
  layers = {
    hands = {
      wave = "noise",
      notes = "x x",
      lowpass = 1500,
      highpass = 500,
      attack = 0.03,
      decay = 0.08,
      volume = 0.45,
    },
  },
})
