local allies = require "monsters.allies"
local awareness = require "light.awareness"
local behaviour = require "behaviour"
local carriers = require "carriers"
local combat = require "combat"
local condition = require "monsters.condition"
local foe_card = require "cards.monster"
local identity = require "identity"
local inventory = require "inventory"
local looks = require "sides.looks"

local BADGES = { asleep = "z", fleeing = "~" }
local ALLY_BADGE = "♥"
local WINDING_UP = { fact = "winding_up", words = "winding up" }
local HAS_KEY = { fact = "has_key", words = "has the key" }

define.key(
  "gear",
  { of = "monster", type = "item[]", description = "The items that it wields and wears when it is created." }
)
define.key("drowsiness", {
  of = "monster",
  type = "number",
  description = "The percentage chance that it is created asleep. "
    .. "Its `on_act` should begin with `behaviour.sleep`.",
})
define.key("companions", { of = "monster", type = "dice", description = "How many more come with it, from depth 2." })
define.key(
  "escort",
  { of = "monster", type = "monster", description = "The type of its companions. Default: its own type." }
)
define.key(
  "lurks",
  { of = "monster", type = "feature", description = 'The feature that it is disguised as in the state "lurking".' }
)

---@param monster Entity
---@return Appearance
local function appearance(monster)
  if identity.is_disguised(monster) then return { like = monster.lurks } end
  local has_key = inventory.find(monster, "door_key")
  local standing, side = looks.standing(monster)
  -- The key's glow gives its carrier away, so that no level hangs on finding the invisible.
  -- So does death, or it would be "something" that dropped the key.
  local shows = has_key or monster.dying or standing == "ally"
  if not shows and monster:stat("invisibility") > 0 and game.hero:stat("true_sight") == 0 then
    return { hidden = true }
  end

  local state, poised, marks = monster.state, monster.poised, nil
  if poised or has_key then
    marks = { poised and WINDING_UP or nil }
    if has_key then table.insert(marks, HAS_KEY) end
  end
  local heed = standing == "hostile" and awareness.mark(monster)
  if heed then
    marks = marks or {}
    table.insert(marks, heed)
  end
  local look = condition(monster, (standing == "hostile" or BADGES[state]) and state or standing, marks)
  look.badge = (poised and "!") or (has_key and carriers.KEY_MARK) or BADGES[state]
  if not look.badge and standing == "ally" then look.badge = ALLY_BADGE end
  if not look.badge and heed then look.badge = heed.fact == "noticing" and "?" or nil end
  carriers.add_name(look, monster)
  return looks.mark(look, monster, standing, side)
end

---@param creature Entity
---@param hero Entity
---@return Row[]
local function card(creature, hero)
  if looks.standing(creature) == "ally" then return allies.card(creature) end
  return carriers.add_rows(foe_card(creature, hero), creature)
end

---@param creature Entity
---@return boolean
local function equip(creature)
  for _, id in ipairs(creature.gear or {}) do
    inventory.issue(creature, id)
  end
  return true
end

---@param creature Entity
---@return number
local function full_health(creature) return creature:stat("max_health") end

-- What the hero, monsters and allies share.
define.monster("creature", {
  abstract = true,
  pack_size = 5,
  damage = "1d2",
  slots = { weapon = "in hand", body = "worn", left_hand = "on left hand", right_hand = "on right hand" },
  fields = { health = 4, health_gained = 0, strength_gained = 0, strength_lost = 0 },
  modifiers = {
    max_health = {
      order = -100, -- before anything that adds to it
      modify = function(creature, value)
        return (value > 0 and value or game.type(creature.type).fields.health) + creature.health_gained
      end,
    },
    strength = function(creature, value) return value + creature.strength_gained - creature.strength_lost end,
    accuracy = function(creature, value) return value + 2 * (creature:stat("strength") - 10) end,
    damage = function(creature, value) return value + math.floor((creature:stat("strength") - 9) / 2) end,
  },
})

-- Every monster is like this one, unless it says otherwise.
define.monster("monster", {
  like = "creature",
  abstract = true,
  glyph = "m",
  threat = true,
  bounty = 1,
  -- The behaviours add `state`, which may be "lurking" too, and `goal`, `poised`, `rested_at` and `summoned`.
  fields = { has_loot = false, equipped = false },
  -- These are rolls, and not an `on_create`, so that a kind can have one of its own and still get them.
  rolls = {
    equipped = equip,
    health = full_health,
    state = function(monster) return math.random(100) <= (monster.drowsiness or 0) and "asleep" or monster.state end,
  },
  appearance = appearance,
  overlay = awareness.overlay,
  card = card,
  met_by = { hero = combat.meet, ally = combat.meet, creature = combat.meet },
  on_act = behaviour.standard {},
})

-- A creature that starts on the hero's side, for mods. It is not like "monster", and never sleeps or wanders.
define.monster("ally", {
  like = "creature",
  abstract = true,
  glyph = "a",
  fields = { equipped = false },
  rolls = { equipped = equip, health = full_health },
  appearance = allies.appearance,
  card = card,
  met_by = { hero = combat.meet, monster = combat.meet, creature = combat.meet },
  on_act = behaviour.first_of { behaviour.defend(4), behaviour.follow(2) },
})

-- A kind that has a look of its own must show its side too.
patch.each("monster", function(kind)
  local own = kind.appearance
  if kind:is("hero") or own == game.type("monster").appearance or own == game.type("ally").appearance then
    return nil
  end
  return { appearance = wrap(looks.mark_any) }
end)
