-- The guardian is built from the same parts as any monster. Each of its tricks was taught by one on the way down.
local behaviour = require "base:behaviour"
local terrain = require "base:terrain"

---@param keeper Entity
---@return boolean
local function is_wounded(keeper) return keeper.health <= keeper:stat("max_health") / 2 end

define.monster("lampkeeper", {
  name = "Lampkeeper",
  article = "the",
  description = "While its braziers burn, its wounds close. Put them out, and strike before it relights them.",
  tricks = { "relights braziers", "hurls fire", "winds up a great blow", "calls hounds when wounded" },
  glyph = "&",
  color = "#ffd070",
  light = { radius = 5, color = "#ffb040" },
  large = true,
  opens_doors = true,
  damage = "3d6",
  great_blow = "6d6",
  verbs = { "batter[s]", "sear[s]", "hammer[s]" },
  fields = { health = 160 },
  stats = { accuracy = 135, defense = 6, fireproof = 1, resolve = 1 },
  ranged = 6,
  bounty = 200,
  drowsiness = 100,
  on_act = behaviour.standard {
    behaviour.wind_up { percent = 25 },
    behaviour.when(is_wounded, behaviour.summon { kind = "cinder_hound", most = 2, rest = 16 }),
    behaviour.cast {
      from = 3,
      rest = 8,
      message = "hurls_fire",
      spell = function(_, enemy) terrain.blaze(enemy.level, enemy.x, enemy.y, 1) end,
    },
  },
})
