-- Embers for a lamp that is shuttered.
local combat = require "base:combat"
local embers = require "base:embers"
local flames = require "base:flames"
local lamp = require "base:lamp"
local statuses = require "base:statuses"

local SIGHT = 8
local ECLIPSE_TURNS = 4
local SHADOW_OIL, SHADOW_SHARE = 1, 1 / 8
local FEAST_SHARE = 1 / 4
local WICK_OIL = 2

define.message("eclipses", { text = "Darkness pours from your lamp.", color = "#a898e8" })
define.message("shadow_takes", { text = "Your shadow takes the blow.", color = "#a898e8" })
define.message("steals_wick", { text = "You drain {amount} oil from it.", color = "#e0b050" })

define.status("ember_dark", { like = "ember", abstract = true, name = "dark", color = "#a898e8" })

define.status("ember_owl", {
  like = "ember_dark",
  name = "Owl's eyes",
  description = "You see 4 cells farther by a low or shuttered lamp, are seen no farther, and aim as well as in light.",
  modifiers = {
    night_sight = function(_, value) return value + 4 end,
  },
})

define.status("ember_hush", {
  like = "ember_dark",
  name = "Hush",
  description = "Unlit, you are noticed only at arm's length, so you can walk up to what is awake. "
    .. "You make half the noise.",
  modifiers = {
    outline = function(_, value) return value - 1 end,
    noise = function(_, value) return value / 2 end,
  },
})

define.status("ember_cutthroat", {
  like = "ember_dark",
  name = "Cutthroat",
  description = "Your sneak attacks deal four times a blow and not twice, and six times with a dagger. "
    .. "By a low or shuttered lamp, all your blows deal 2 more.",
  modifiers = {
    damage = function(_, value) return lamp.mode() == "bright" and value or value + 2 end,
    cunning = function(_, value) return value + 2 end,
  },
})

define.status("ember_shadow", {
  like = "ember_dark",
  name = "Shadow",
  description = "While your lamp is low or shuttered, your shadow takes any blow of an eighth of your health or more, "
    .. "for 1 oil.",
  on_damage = function(_, amount, harm)
    local hero = harm.target
    local is_grave = amount >= SHADOW_SHARE * hero:stat("max_health") or amount >= hero.health
    if not (harm.attacker and is_grave) or lamp.mode() == "bright" or lamp.oil() < SHADOW_OIL then return nil end
    lamp.add_oil(-SHADOW_OIL)
    emit("shadow_takes", { actor = hero })
    return 0
  end,
})

embers.define_power("ember_eclipse", {
  like = "ember_dark",
  name = "Eclipse",
  description = "Shutters your lamp, puts out every flame in sight, and blinds your foes for 4 turns. "
    .. "They lose your trail.",
}, {
  oil = 2,
  perform = function(hero)
    local level, foes, lit = hero.level, embers.foes(SIGHT), {}
    for _, thing in ipairs(level:near(hero.x, hero.y, SIGHT)) do
      if flames.is_lit(thing) and level:visible(thing.x, thing.y) then table.insert(lit, thing) end
    end
    emit("eclipses", { actor = hero })
    for _, foe in ipairs(foes) do
      if foe.exists and foe.state == "hunting" then
        foe.state, foe.goal = "wandering", false
      end
      statuses.apply(foe, "blinded", ECLIPSE_TURNS)
    end
    for _, flame in ipairs(lit) do
      flames.douse(flame)
    end
    lamp.set_mode("shuttered")
  end,
})

---@param ember Entity
---@param event Event
local function feast(ember, event)
  local hero = ember.holder --[[@as Entity]]
  if event.actor ~= hero or lamp.is_lit(hero) or not event.target.exists or event.target.summoned then return end
  combat.heal(hero, math.ceil(FEAST_SHARE * hero:stat("max_health")))
end

define.status("ember_feast", {
  like = "ember_dark",
  name = "Night's feast",
  description = "Each foe that you kill while you are unlit gives you back a quarter of your health.",
  listens = { slain = feast },
})

define.status("ember_wick", {
  like = "ember_dark",
  name = "Wick thief",
  description = "Each flame that goes out within 8 steps of you gives you 2 oil, once. Unlit, you have 5 more defense.",
  fields = { drained = {} },
  modifiers = {
    defense = function(_, value, hero) return lamp.is_lit(hero) and value or value + 5 end,
  },
  listens = {
    flame_doused = function(ember, event)
      local hero = ember.holder --[[@as Entity]]
      local flame = event.target
      if not flame.exists or ember.drained[flame.id] or grid.steps(hero.x, hero.y, flame.x, flame.y) > SIGHT then
        return
      end
      local added = lamp.add_oil(WICK_OIL)
      if added == 0 then return end
      ember.drained[flame.id] = true
      emit("steals_wick", { actor = hero, amount = added })
    end,
  },
})
