-- Which items on the floor the hero walks over, and the notes and facts that say so. The map remembers only the top
-- of a cell, so an item's facts also tell what it lies on.
local identity = require "identity"

local passing = {}

local NOTES = { left = "left here", spare = "spare", junk = "junk" }

define.key("priced", {
  of = "feature",
  type = "boolean",
  description = "Taking an item from it has a consequence, so exploring and travelling avoid it.",
})

define.key("is_junk", {
  of = "item",
  type = "function",
  switchable = true,
  yields = true,
  signature = "fun(self: Entity, hero: Entity): boolean?",
  description = "Whether the hero has no use for it now, and so walks over it. "
    .. "It is called only after the item's kind is identified.",
})

---Whether, for all the hero knows, it is of no use.
---@param item Entity
---@return boolean?
local function is_junk(item)
  if item.essential or item.worth or not identity.is_identified(item) then return false end
  -- A harmful potion is a weapon.
  if item.harmful and not item.on_land then return true end
  if item.known and (item.charges == 0 or item.cursed and item.binds) then return true end
  return type(item.is_junk) == "function" and item.is_junk(item, game.hero)
end

---Whether the hero carries gear of the same kind that is as good, for all the hero knows, or has dropped such gear.
---@param item Entity
---@return boolean
local function is_spare(item)
  if not item.worn_in or item.stacks or item.disguise or item.essential or item.worth then return false end
  local dropped = storage.dropped_gear and storage.dropped_gear[item.type]
  if dropped and dropped >= (item.plus or 0) and game.hero:in_slot(item.worn_in[1]) then return true end
  local as_good = 0
  for _, own in ipairs(game.hero:items()) do
    if own.type == item.type and (own.plus or 0) >= (item.plus or 0) and not (own.known and own.cursed) then
      as_good = as_good + 1
    end
  end
  return as_good >= #item.worn_in
end

---Why walking onto an item does not pick it up, if it does not.
---@param item Entity
---@return "left"|"spare"|"junk"|nil
function passing.reason(item)
  if item.parted == "dropped" then return "left" end
  if item.parted == "thrown" then return nil end
  return is_spare(item) and "spare" or is_junk(item) and "junk" or nil
end

---What to tell of an item that lies on a cell: a note, and a fact with its value.
---@param item Entity
---@return string? note, string? fact, string? value
function passing.remark(item)
  for _, thing in ipairs(item.level:features_at(item.x, item.y)) do
    if thing.priced or thing:is("trap") or thing:is("stairs") then
      local look = thing.appearance and thing.appearance(thing) or {}
      if not (look.hidden or look.like) then return "on the " .. (look.name or thing.name), "lies_on", thing.type end
    end
  end
  if item.parted == "no_room" then return "no room before", "tried", "no_room" end
  local reason = passing.reason(item)
  if not reason then return nil end
  return NOTES[reason], "passed", reason
end

for kind, parted in pairs { drops = "dropped", sets_down = "dropped", throws = "thrown", takes = false } do
  on(kind, function(event)
    local item = event.target
    -- What the level cannot be finished without is never walked past.
    if not (item and item.exists and item:is("item")) or item.essential then return end
    item.parted = event.actor == game.hero and parted
  end, { id = "note_" .. kind })
end

on("drops", function(event)
  local item = event.target
  if event.actor ~= game.hero or not (item.exists and item.worn_in) or item.disguise then return end
  if item.known and item.cursed then return end
  storage.dropped_gear = storage.dropped_gear or {}
  local plus = item.plus or 0
  storage.dropped_gear[item.type] = math.max(storage.dropped_gear[item.type] or plus, plus)
end, { id = "note_dropped_gear" })

define.message("food_left", { text = "Eat or drop something, and press {key pick_up} to take it.", color = "#d9b13b" })

-- Food is worth one stop to make room for it.
on("pack_full", function(event)
  local item = event.target
  if event.actor ~= game.hero or not (item.exists and item:is("food")) or item.parted == "no_room" then return end
  item.parted = "no_room"
  emit("food_left", { actor = event.actor })
end, { id = "note_food_left" })

return passing
