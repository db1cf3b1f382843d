-- The pack and equipment of the standard library, with this game's curses and secrets.
local identity = require "identity"
local places = require "places"

for key, description in pairs {
  put_on_text = "Shown each time that the hero puts it on, which identifies its kind.",
  put_on_text_minus = "Takes the place of `put_on_text` if its bonus is negative.",
  take_off_text = "Shown each time that the hero takes it off, which identifies its kind.",
  take_off_text_minus = "Takes the place of `take_off_text` if its bonus is negative.",
} do
  define.key(key, { of = "item", type = "string", description = description })
end

define.event("feels", { details = { "text" } })
define.message("feels", { text = "{text}", color = "#9fd0ff" })
define.message("clings", { text = "{target} clings to {actor}. It is cursed!", color = "#c98bdb" })
define.message("cursed", { text = "{target} is cursed, and will not come off." })

---Tells how wearing an item, or ceasing to, feels. That gives its kind away.
---@param item Entity
---@param key "put_on_text"|"take_off_text"
local function tell_feeling(item, key)
  if item.holder ~= game.hero then return end
  local text = (item.bonus or 0) < 0 and item[key .. "_minus"] or item[key]
  if not text then return end
  emit("feels", { actor = game.hero, target = item, text = text })
  identity.identify(item)
end

local equipment = require("std:equipment").setup {
  actions = false,
  hand = "weapon",
  default_slot = function(item) return item.damage and "weapon" end,
  check_release = function(item)
    if item.cursed and item.binds then refuse("cursed", item) end
  end,
  on_equip = function(item, wearer)
    if wearer ~= game.hero then return end
    -- Merely holding something, a wand or a flask, tells nothing of it.
    if item.worn_in or item.binds then item.known = true end
    tell_feeling(item, "put_on_text")
    if item.exists and item.cursed and item.binds then emit("clings", { actor = wearer, target = item }) end
  end,
  on_release = function(item) tell_feeling(item, "take_off_text") end,
}

---What dies inside a wall drops its things where they can be reached.
---@param holder Entity
---@return integer x, integer y
local function landing(holder)
  local level, x, y = holder.level, holder.x, holder.y
  if level:passable(x, y) then return x, y end
  return places.nearest_free(level, x, y)
end

local pack = require("std:pack").setup {
  actions = false,
  family = "item",
  equipment = equipment,
  ignored_fields = { "known", "parted" },
  on_merge = function(stack, item) stack.known = stack.known or item.known end,
  is_reusable = function(item) return item.essential end,
  landing = landing,
}

return { equipment = equipment, pack = pack, landing = landing }
