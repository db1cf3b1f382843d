-- Monsters of the dark. A bright lamp keeps them off, and a shuttered one brings them.
local behaviour = require "base:behaviour"
local lamp = require "base:lamp"
local statuses = require "base:statuses"

local SCENT_STEPS = 14
local DAZZLED_AIM = -25
local SNUFFED_TURNS = 6

define.message("snuffs", { text = "{actor} smother[s] your lamp!", color = "#9aa6c8" })

define.monster("dark_hunter", {
  like = "monster",
  abstract = true,
  tricks = { "hunts the unlit, and hits them harder", "shuns a bright lamp" },
  stats = { darkvision = 1, shuns_light = 1 },
  drowsiness = 10,
  modifiers = {
    accuracy = wrap(function(previous, hunter, value, ...)
      value = previous(hunter, value, ...)
      return lamp.mode() == "bright" and value + DAZZLED_AIM or value
    end),
    damage = wrap(function(previous, hunter, value, owner, prey)
      value = previous(hunter, value, owner, prey)
      local is_in_the_dark = prey and prey.x and not lamp.is_lit(prey)
      return is_in_the_dark and value + 1 + math.floor(hunter.level.depth / 4) or value
    end),
  },
  on_act = behaviour.standard { behaviour.shun_light, behaviour.stalk_dark(SCENT_STEPS) },
})

define.monster("gloomling", {
  like = "dark_hunter",
  description = "It sees in the dark, and comes from afar to whoever walks in it. A bright lamp spoils its aim.",
  glyph = "g",
  color = "#8a80c8",
  damage = "1d5",
  verbs = { "claw[s]", "nip[s]" },
  fields = { health = 11 },
  stats = { accuracy = 90, defense = 1 },
  bounty = 5,
  spawn = { weight = 4, from = 2, to = 6 },
})

define.monster("night_gaunt", {
  like = "dark_hunter",
  description = "All arms and hunger. It sees in the dark and hunts there. A bright lamp spoils its aim.",
  glyph = "H",
  color = "#9a88e8",
  opens_doors = true,
  damage = "3d5",
  verbs = { "rake[s]", "clutch[es]" },
  fields = { health = 36 },
  stats = { speed = 10, accuracy = 125, defense = 2 },
  bounty = 20,
  spawn = { weight = 4, from = 7 },
})

define.monster("wick_snuffer", {
  description = "It puts out every flame that it finds, and its touch shutters your lamp. It needs none itself.",
  tricks = { "puts out flames, and your lamp", "sees in the dark" },
  glyph = "u",
  color = "#a8b0c0",
  opens_doors = true,
  damage = "2d4",
  verbs = { "paw[s]", "smother[s]" },
  fields = { health = 20 },
  stats = { accuracy = 100, defense = 1, darkvision = 1 },
  bounty = 9,
  drowsiness = 10,
  spawn = { weight = 3, from = 4, to = 11 },
  on_hit = function(snuffer, defender)
    if defender ~= game.hero or lamp.mode() == "shuttered" then return end
    emit("snuffs", { actor = snuffer, target = defender })
    statuses.apply(defender, "snuffed", SNUFFED_TURNS)
  end,
  on_act = behaviour.standard { behaviour.snuff_flames(6) },
})
