-- A ring that keeps a soul for each kill, and spends them all on one burst.
local combat = require "base:combat"

local MOST_SOULS = 5
local REACH = 2
local COLOR = "#b46ad9"

---@param ring Entity
---@return Row
local function souls_row(ring) return { label = "Souls", value = ring.souls, max = MOST_SOULS, color = COLOR } end

define.item("reaper:ring", {
  like = "ring",
  name = "ring of reaping",
  description = "It keeps a soul for each of your kills, and lets them loose on all that is near.",
  put_on_text = "Something in the stone begins to listen.",
  fields = { souls = 0 },
  listens = {
    slain = function(ring, event)
      if event.actor ~= ring.holder or ring.souls >= MOST_SOULS then return end
      ring.souls = ring.souls + 1
      emit("reaper:gathers", { actor = ring.holder, helper = ring })
    end,
  },
  card = wrap(function(previous, ring, hero)
    local rows = previous(ring, hero)
    table.insert(rows, souls_row(ring))
    return rows
  end),
})

---@param wearer Entity
---@return Entity?
local function worn_ring(wearer)
  for _, item in ipairs(wearer:items()) do
    if item.worn and item:is("reaper:ring") then return item end
  end
  return nil
end

define.panel("reaper:souls", {
  order = 15,
  rows = function(hero)
    local ring = worn_ring(hero)
    return { ring and souls_row(ring) }
  end,
})

define.sound("reaper:wail", {
  reverb = 0.5,
  layers = {
    voice = { wave = "saw", slide = -14, lowpass = 1800, vibrato = { rate = 7, depth = 1 }, decay = 0.7 },
    wind = { wave = "noise", lowpass = 600, sweep = 18, attack = 0.05, decay = 0.4, volume = 0.5 },
  },
})

define.message("reaper:gathers", { text = "A wisp sinks into {actor's} {name helper}.", color = COLOR })
define.message("reaper:looses", {
  text = "{actor} let[s] the souls loose!",
  color = COLOR,
  sound = "reaper:wail",
  animation = "burst",
})
define.message("reaper:no_ring", { text = "You wear nothing that holds souls." })
define.message("reaper:empty", { text = "{target} holds no souls." })

define.action("reaper:reap", {
  name = "reap",
  help = "let the ring's souls loose",
  keys = { "ctrl+r" },
  perform = function(actor)
    local ring = worn_ring(actor) or refuse("reaper:no_ring")
    if ring.souls == 0 then refuse("reaper:empty", ring) end
    local souls = ring.souls
    ring.souls = 0
    emit("reaper:looses", { actor = actor })
    local level, x, y = actor.level, actor.x, actor.y
    for _, thing in ipairs(level:near(x, y, REACH)) do
      if thing.exists and thing:is("monster") and level:in_line(x, y, thing.x, thing.y) then
        combat.hurt(thing, roll(souls .. "d4"), actor)
      end
    end
  end,
})

on("started", function(event) event.actor:give("reaper:ring", { cursed = false }) end)
