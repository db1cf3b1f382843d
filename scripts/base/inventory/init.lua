-- Carrying and wearing, for the hero and monsters alike.
local identity = require "identity"

local inventory = {}

define.key("pack_size", { of = "monster", type = "integer", description = "How many items or stacks it carries." })
define.key("stacks", { of = "item", type = "boolean", description = "Alike ones share a place in the pack." })
define.key("weightless", { of = "item", type = "boolean", description = "It takes no place in the pack." })
define.key("on_take", {
  of = "item",
  type = "function",
  signature = "fun(self: Entity, actor: Entity)",
  description = "Called once it has been picked up.",
})
for key, description in pairs {
  put_on_text = "Shown each time that the hero puts it on, which identifies its kind.",
  put_on_text_minus = "Takes the place of `put_on_text` if its bonus is negative.",
  take_off_text = "Shown each time that the hero takes it off.",
  take_off_text_minus = "Takes the place of `take_off_text` if its bonus is negative.",
} do
  define.key(key, { of = "item", type = "string", description = description })
end

define.event("feels", { details = { "text" } })
define.message("feels", { text = "{text}", color = "#9fd0ff" })
define.message("takes", { text = "{actor} pick[s] up {a target}." })
define.message("drops", { text = "{actor} drop[s] {a target}." })
define.message("wields", { text = "{actor} [are|is] now wielding {a target}." })
define.message("puts_on", { text = "{actor} put[s] on {a target}." })
define.message("takes_off", { text = "{actor} take[s] off {target}." })
define.message("clings", { text = "{target} clings to {actor}. It is cursed!", color = "#c98bdb" })
define.message("cursed", { text = "{target} is cursed, and will not come off." })
define.message("pack_full", { text = "{actor} [have|has] no room for {a target}." })

---@param a Entity
---@param b Entity
---@return boolean
local function alike(a, b)
  if a.type ~= b.type then return false end
  for name, value in pairs(a:fields()) do
    if name ~= "count" and b[name] ~= value then return false end
  end
  return true
end

---@param holder Entity
---@param item Entity
---@return Entity?
local function stack_for(holder, item)
  if not item.stacks then return nil end
  for _, other in ipairs(holder:items()) do
    if other ~= item and alike(item, other) then return other end
  end
  return nil
end

---@param holder Entity
---@param item Entity
---@return boolean
function inventory.has_room(holder, item)
  if item.weightless or not holder.pack_size or stack_for(holder, item) then return true end
  local used = 0
  for _, other in ipairs(holder:items()) do
    if not other.weightless then used = used + 1 end
  end
  return used < holder.pack_size
end

---Picks an item up, merging it into a stack of its like. A full pack refuses.
---@param actor Entity
---@param item Entity
function inventory.take(actor, item)
  if not inventory.has_room(actor, item) then refuse("pack_full", item) end
  item:move_into(actor)
  emit("takes", { actor = actor, target = item })
  if item.exists and item.on_take then item.on_take(item, actor) end

  local stack = item.exists and item.holder == actor and stack_for(actor, item)
  if stack then
    stack.count = stack.count + item.count
    item:remove()
  end
end

---Takes an item if there is room, and otherwise only says so.
---@param actor Entity
---@param item Entity
function inventory.try_take(actor, item)
  if inventory.has_room(actor, item) then return inventory.take(actor, item) end
  emit("pack_full", { actor = actor, target = item })
end

---Uses up one of a stack.
---@param item Entity
function inventory.consume(item)
  if item.count > 1 then
    item.count = item.count - 1
  else
    item:remove()
  end
end

---Splits one off a carried stack, or returns a lone item itself.
---@param item Entity
---@return Entity
function inventory.split(item)
  if item.count == 1 then return item end
  item.count = item.count - 1
  local fields = item:fields()
  fields.count = 1
  return item.holder:give(item.type, fields)
end

---@param item Entity
---@param key string
---@return string?
local function text_for(item, key)
  if item.holder ~= game.hero then return nil end
  return (item.bonus or 0) < 0 and item[key .. "_minus"] or item[key]
end

---Puts a carried item in a slot, after freeing it.
---@param actor Entity
---@param item Entity
---@param slot string
function inventory.equip(actor, item, slot)
  local old = actor:in_slot(slot)
  if old then inventory.release(old) end
  item:move_into(actor, slot)
  emit(slot == "weapon" and "wields" or "puts_on", { actor = actor, target = item })
  if not (item.exists and item.worn and actor == game.hero) then return end

  local text = text_for(item, "put_on_text")
  if text then
    emit("feels", { actor = actor, target = item, text = text })
    identity.identify(item)
  end
  if item.cursed and item.binds then emit("clings", { actor = actor, target = item }) end
  item.known = true
end

---Takes an item out of its slot, if it is in one. Every way of parting with an item comes through here,
---so this is where a curse holds on.
---@param item Entity
function inventory.release(item)
  local holder, slot, worn = item.holder, item.slot, item.worn
  if not (holder and slot) then return end
  if worn and item.cursed and item.binds then refuse("cursed", item) end
  item:move_into(holder)
  if slot ~= "weapon" then emit("takes_off", { actor = holder, target = item }) end

  local text = worn and item.exists and text_for(item, "take_off_text")
  if text then emit("feels", { actor = holder, target = item, text = text }) end
end

---Makes an item for a creature, and silently wields or wears it.
---@param creature Entity
---@param id string
---@param fields table?
---@return Entity
function inventory.issue(creature, id, fields)
  local item = creature:give(id, fields)
  local slot = item.worn_in and item.worn_in[1]
  if slot and not creature:in_slot(slot) then item:move_into(creature, slot) end
  return item
end

---Drops all that something holds onto its cell, curses or not.
---@param holder Entity
function inventory.spill(holder)
  for _, item in ipairs(holder:items()) do
    item:move_to(holder.x, holder.y)
    emit("drops", { actor = holder, target = item })
  end
end

return inventory
