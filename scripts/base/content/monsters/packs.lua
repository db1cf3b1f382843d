-- Monsters that come in numbers, or bring them. Meet them in a hallway.
local behaviour = require "base:behaviour"
local terrain = require "base:terrain"

local FLANKING_ACCURACY = 15
local SCORCH_PERCENT = 25
local SMALLEST_TO_SPLIT = 8

---An `accuracy` modifier: more for each of its own kind that is next to its prey as well.
---@param monster Entity
---@param value number
---@param _ Entity
---@param prey Entity?
---@return number
local function flanking(monster, value, _, prey)
  for _, other in ipairs(prey and monster.level:near(prey.x, prey.y, 1) or {}) do
    if other ~= monster and other.type == monster.type then value = value + FLANKING_ACCURACY end
  end
  return value
end

define.monster("pack_hunter", {
  like = "monster",
  abstract = true,
  verbs = { "bite[s]", "snap[s] at" },
  drowsiness = 30,
  modifiers = {
    accuracy = wrap(
      function(previous, monster, value, ...) return flanking(monster, previous(monster, value), ...) end
    ),
  },
})

define.monster("ditch_jackal", {
  like = "pack_hunter",
  description = "Timid alone. Each packmate beside you steadies its aim.",
  tricks = { "aims better in a pack", "flees when nearly dead" },
  glyph = "j",
  color = "#d9b06c",
  damage = "1d4",
  fields = { health = 6 },
  stats = { accuracy = 60 },
  companions = "1d2",
  bounty = 2,
  spawn = { weight = 5, from = 2, to = 5 },
  on_act = behaviour.standard { behaviour.flee(0.3) },
})

define.monster("cinder_hound", {
  like = "pack_hunter",
  description = "It hunts in packs, runs through fire, and its bite may set you alight. Stand in water.",
  tricks = { "aims better in a pack", "sets you alight", "comes to a bright lamp" },
  glyph = "C",
  color = "#ff8a50",
  light = { radius = 1, color = "#c04a10" },
  damage = "2d5",
  fields = { health = 26 },
  stats = { speed = 10, accuracy = 115, defense = 2, fireproof = 1 },
  companions = "1d2",
  bounty = 14,
  spawn = { weight = 4, from = 10 },
  on_act = behaviour.standard { behaviour.seek_light(14) },
  on_hit = function(_, defender)
    if math.random(100) <= SCORCH_PERCENT then terrain.ignite(defender) end
  end,
})

define.monster("bellcap", {
  description = "A rooted fungus that calls the neighbours when it sees you. Kill it from afar, or shut the door.",
  tricks = { "calls its neighbours", "never moves" },
  glyph = "f",
  color = "#e8a0c8",
  rooted = true,
  damage = "1",
  verbs = { "lash[es]" },
  fields = { health = 5 },
  stats = { resolve = 1 },
  bounty = 2,
  drowsiness = 40,
  spawn = { weight = 3, from = 2, to = 8 },
  on_act = behaviour.first_of { behaviour.sleep, behaviour.raise_alarm { reach = 14, rest = 10 }, behaviour.stand },
})

define.monster("cleaving_ooze", {
  description = "A blow that does not kill it cuts it in two. Fire and poison do not.",
  tricks = { "splits when struck" },
  glyph = "J",
  color = "#7fd0a0",
  large = true,
  damage = "2d5",
  verbs = { "slap[s]", "engulf[s]" },
  fields = { health = 32 },
  stats = { speed = 6, accuracy = 110 },
  bounty = 12,
  drowsiness = 20,
  spawn = { weight = 4, from = 5, to = 10 },
  on_hurt = function(ooze, attacker)
    if not attacker or ooze.health < SMALLEST_TO_SPLIT then return end
    local half = math.floor(ooze.health / 2)
    local twin = behaviour.call_up(ooze, ooze.type, { health = half, summoned = ooze.id })
    if twin and ooze.exists then ooze.health = ooze.health - half end
  end,
})
