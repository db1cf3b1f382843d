-- One key for each of the things that are wanted most often. The first slots fill themselves from the pack, each
-- always with the same sort of thing, and the rest with the lamp's powers. The player may put any item in any.
local embers = require "embers"
local identity = require "identity"
local inventory = require "inventory"
local looks = require "identity.looks"
local power_row = require "embers.power_row"

local SLOTS = 9
-- The picture says as much, and room is scarce.
local NEEDLESS_NOUNS = { [" flask"] = "", [" potion"] = "", [" ring"] = "", [" wand"] = "" }

---@param item Entity
---@return boolean
local function is_for_throwing(item)
  if item.disguise then return identity.is_identified(item) and item.harmful and item.on_land ~= nil end
  return item.stacks and item.thrown_damage ~= nil
end

-- By slot, how well an item suits it. The best is taken, and of equals the oldest.
---@type (fun(item: Entity): number|false|nil)[]
local MERITS = {
  -- The weakest cure, so that no rare one is drunk by habit.
  function(item) return item.heals and identity.is_identified(item) and -item.heals end,
  function(item) return item.nourishment and -item.nourishment end,
  function(item)
    local last = storage.last_throw
    return is_for_throwing(item) and (last and last.type == item.type and 2 or item.disguise and 0 or 1)
  end,
  function(item) return item:is("wand") and not (item.known and item.charges == 0) and 0 end,
}

---@param items Entity[]
---@param merit (fun(item: Entity): number|false|nil)?
---@return Entity?
local function best(items, merit)
  local found, most = nil, -math.huge
  for _, item in ipairs(items) do
    local score = merit and merit(item)
    if score and score > most then
      found, most = item, score
    end
  end
  return found
end

---@param hero Entity
---@param item Entity
---@return string
local function action_for(hero, item)
  if item:is("wand") then return "zap" end
  if is_for_throwing(item) then return "throw" end
  if item.on_use then return "use" end
  if item.slot then return "take_off" end
  if item:is("ring") then return "put_on_ring" end
  local slot = inventory.slot_for(hero, item)
  return slot == "weapon" and "wield" or slot and "wear" or "throw"
end

---@param hero Entity
---@param item Entity
---@return Row
local function item_row(hero, item)
  local count = 0
  for _, other in ipairs(hero:items()) do
    if other.type == item.type then count = count + other.count end
  end
  local charges = item.known and item.charges
  return {
    about = item,
    label = looks.name(item),
    short = (looks.short_name(item):gsub(" %a+$", NEEDLESS_NOUNS)),
    value = charges or count,
    text = charges and "(" .. charges .. ")" or count > 1 and "×" .. count or "",
    action = action_for(hero, item),
    targets = { item },
  }
end

---@param kind Type
---@return Row
local function power_slot(kind)
  local row, affordable = power_row(kind)
  row.color = "#e0b050"
  if not affordable then row.disabled = ("That takes %d oil."):format(row.value) end
  return row
end

---@param hero Entity
---@return Row[]
local function slot_rows(hero)
  local items, pinned, powers, rows = hero:items(), storage.quick_slots or {}, {}, {}
  for _, kind in ipairs(embers.owned()) do
    if kind.oil_cost then table.insert(powers, kind) end
  end
  for slot = 1, SLOTS do
    local kind = pinned[tostring(slot)]
    local item = kind and best(items, function(item) return item.type == kind and 0 end) or best(items, MERITS[slot])
    -- A slot that was given an item stays its own while none is carried, or the powers would change keys.
    local power = not (kind or MERITS[slot]) and table.remove(powers, 1)
    rows[slot] = item and item_row(hero, item) or power and power_slot(power) or {}
  end
  return rows
end

local keys = {}
for slot = 1, SLOTS do
  keys[slot] = "alt+" .. slot
end

define.panel("quick", {
  title = "Quick slot",
  help = "use what is in a quick slot",
  slot_keys = keys,
  yields = true,
  rows = slot_rows,
})

define.action("quick_slot", {
  help = "put an item in a quick slot, or take it out",
  keys = { "q" },
  yields = true,
  time = 0,
  targets = { { kind = "item", prompt = "Put what in a quick slot?" } },
  perform = function(hero, item)
    local options, pinned = {}, storage.quick_slots or {}
    for slot, row in ipairs(slot_rows(hero)) do
      options[slot] = { value = slot, label = "Slot " .. slot, detail = row.label }
    end
    for slot = 1, SLOTS do
      if pinned[tostring(slot)] == item.type then table.insert(options, { value = 0, label = "Take it out" }) end
    end
    game.request_choice {
      prompt = "In which slot?",
      options = options,
      from = hero,
      callback = "fill_quick_slot",
      data = item.type,
      optional = true,
    }
  end,
})

patch.monster("hero", {
  callbacks = {
    fill_quick_slot = function(_, chosen, kind)
      if not chosen then return end
      local old, pinned = storage.quick_slots or {}, {}
      for slot = 1, SLOTS do
        local name = tostring(slot)
        pinned[name] = slot == chosen and kind or old[name] ~= kind and old[name] or nil
      end
      storage.quick_slots = pinned
    end,
  },
})
