-- Carrying, stacking and using items, for the hero and monsters alike.
--
--   local pack = require("std:pack").setup { family = "item" }
--   define.item("item", { abstract = true, met_by = { hero = pack.meet } }) -- with std:movement
--   define.item("apple", { like = "item", stacks = true, on_use = function(apple) pack.consume(apple) end })
local options = require "std:internal.options"
local parts = require "std:internal.parts"

local module = {}

---@class std.PackOptions: std.Naming
---@field family string The items that can be carried. They get the field `count`.
---@field actions? boolean False leaves it to the game to define those in `actions`.
---@field equipment? std.Equipment Takes an item off before it is dropped.
---@field ignored_fields? string[] Fields that may differ between items that stack.
---@field on_merge? fun(stack: Entity, item: Entity) Called before an item vanishes into a stack.
---@field is_reusable? fun(item: Entity): boolean? Whether `consume` spares it.
---@field landing? fun(holder: Entity): integer, integer Where `spill` drops things. Default: on the holder's cell.

---@type std.Parts
local PARTS = {
  keys = {
    pack_size = { of = "monster", type = "integer", description = "How many items or stacks it carries." },
    stacks = { of = "item", type = "boolean", description = "Identical items share one place in the pack." },
    weightless = { of = "item", type = "boolean", description = "It takes no place in the pack." },
    on_take = {
      of = "item",
      type = "function",
      switchable = true,
      signature = "fun(self: Entity, actor: Entity)",
      description = "Called once it has been picked up.",
    },
    on_use = {
      of = "item",
      type = "function",
      signature = "fun(self: Entity, actor: Entity)",
      description = "What using it does. It may refuse.",
    },
  },
  messages = {
    takes = "{actor} pick[s] up {a target}.",
    drops = "{actor} drop[s] {a target}.",
    pack_full = "{actor} [have|has] no room for {a target}.",
    nothing_here = "There is nothing here to pick up.",
    no_use = "You can think of no way to use {target}.",
  },
  others = { "use", "pick_up", "drop" },
}

---The first carried item of a type or family.
---@param holder Entity
---@param id string
---@return Entity?
function module.find(holder, id)
  for _, item in ipairs(holder:items()) do
    if item:is(id) then return item end
  end
  return nil
end

---@param pack std.Pack
---@return table<string, table>
local function actions_of(pack)
  local id = pack.ids

  ---@param actor Entity
  ---@param one Entity?
  local function pick_up(actor, one)
    local items = {}
    for _, thing in ipairs(one and { one } or actor.level:at(actor.x, actor.y)) do
      if thing.category == "item" then table.insert(items, thing) end
    end
    if #items == 0 then refuse(id.nothing_here) end
    pack.take_all(actor, items)
  end

  ---@param actor Entity
  ---@param item Entity
  local function drop(actor, item)
    if not pack.release(item) then return end
    item:move_to(actor.x, actor.y)
    emit(id.drops, { actor = actor, target = item })
  end

  local function has_use(item) return item[id.on_use] ~= nil end
  local function lies_here(item, actor) return item.category == "item" and item.x == actor.x and item.y == actor.y end

  return {
    use = {
      help = "use an item",
      keys = { "a" },
      targets = { { kind = "item", prompt = "Use what?", refusal = id.no_use, accepts = has_use } },
      perform = function(actor, item) item[id.on_use](item, actor) end,
    },
    pick_up = {
      help = "pick up what lies here",
      keys = { "g", "," },
      targets = { { kind = "entity", optional = true, refusal = id.nothing_here, accepts = lies_here } },
      perform = pick_up,
    },
    drop = {
      help = "drop an item",
      keys = { "d" },
      targets = { { kind = "item", prompt = "Drop what?" } },
      perform = drop,
    },
  }
end

---Defines the actions `use`, `pick_up` and `drop`, and the keys of packs and of what is in them.
---@param given std.PackOptions
---@return std.Pack
function module.setup(given)
  local chosen = options.read(given, {
    ids = {},
    words = {},
    actions = true,
    family = options.required "string",
    equipment = { release = function() return true end },
    ignored_fields = {},
    on_merge = function() end,
    is_reusable = function() return false end,
    landing = function(holder) return holder.x, holder.y end,
  })
  local id, ignored_fields = parts.define(chosen, PARTS), { count = true }
  for _, name in ipairs(chosen.ignored_fields) do
    ignored_fields[name] = true
  end
  patch.item(chosen.family, { fields = { count = 1 } })

  ---@param a Entity
  ---@param b Entity
  ---@return boolean
  local function alike(a, b)
    if a.type ~= b.type then return false end
    for name, value in pairs(a:fields()) do
      if not ignored_fields[name] and b[name] ~= value then return false end
    end
    return true
  end

  ---@param holder Entity
  ---@param item Entity
  ---@return Entity?
  local function stack_for(holder, item)
    if not item[id.stacks] then return nil end
    for _, other in ipairs(holder:items()) do
      if other ~= item and alike(item, other) then return other end
    end
    return nil
  end

  ---@class std.Pack
  ---@field release fun(item: Entity): boolean Readies an item to be parted with. False if it is gone meanwhile.
  local pack = { ids = id, find = module.find, release = chosen.equipment.release }

  ---Whether an item would fit in a pack.
  ---@param holder Entity
  ---@param item Entity
  ---@return boolean
  function pack.has_room(holder, item)
    local size, used = holder[id.pack_size], 0
    if item[id.weightless] or item.holder == holder or not size or stack_for(holder, item) then return true end
    for _, other in ipairs(holder:items()) do
      if not other[id.weightless] then used = used + 1 end
    end
    return used < size
  end

  ---Picks an item up, merging it into a stack of its like. A full pack refuses.
  ---@param actor Entity
  ---@param item Entity
  function pack.take(actor, item)
    if not pack.has_room(actor, item) then refuse(id.pack_full, item) end
    item:move_into(actor)
    emit(id.takes, { actor = actor, target = item })
    if item.exists and item[id.on_take] then item[id.on_take](item, actor) end

    local stack = item.exists and item.holder == actor and stack_for(actor, item)
    if stack then
      stack.count = stack.count + item.count
      chosen.on_merge(stack, item)
      item:remove()
    end
  end

  ---Takes an item if there is room, and otherwise only says so.
  ---@param actor Entity
  ---@param item Entity
  function pack.try_take(actor, item)
    if pack.has_room(actor, item) then return pack.take(actor, item) end
    emit(id.pack_full, { actor = actor, target = item })
  end

  ---For `met_by`: stepping onto it picks it up.
  ---@param item Entity
  ---@param mover Entity
  function pack.meet(item, mover) pack.try_take(mover, item) end

  ---Takes those of some items that fit. If none does, it refuses.
  ---@param actor Entity
  ---@param items Entity[]
  function pack.take_all(actor, items)
    local left = {}
    for _, item in ipairs(items) do
      if actor.exists and item.exists then
        if pack.has_room(actor, item) then
          pack.take(actor, item)
        else
          table.insert(left, item)
        end
      end
    end
    if #left > 0 and #left == #items then refuse(id.pack_full, left[1]) end
    if left[1] and left[1].exists and actor.exists then emit(id.pack_full, { actor = actor, target = left[1] }) end
  end

  ---Uses up one of a stack, unless it is lasting or gone already.
  ---@param item Entity
  function pack.consume(item)
    if not item.exists or chosen.is_reusable(item) then return end
    if item.count > 1 then
      item.count = item.count - 1
    else
      item:remove()
    end
  end

  ---Splits one off a stack, or returns a lone item itself.
  ---@param item Entity
  ---@return Entity
  function pack.split(item)
    if item.count == 1 then return item end
    item.count = item.count - 1
    local fields = item:fields()
    fields.count = 1
    if item.holder then return item.holder:give(item.type, fields) end
    return item.level:spawn(item.type, item.x, item.y, fields)
  end

  ---Drops all that something holds, worn or not.
  ---@param holder Entity
  function pack.spill(holder)
    local items = holder:items()
    if #items == 0 then return end
    local x, y = chosen.landing(holder)
    -- All fall before any is announced, so that a listener that removes the holder takes none with it.
    for _, item in ipairs(items) do
      item:move_to(x, y)
    end
    for _, item in ipairs(items) do
      if holder.exists and item.exists then emit(id.drops, { actor = holder, target = item }) end
    end
  end

  pack.actions = actions_of(pack)
  parts.define_actions(chosen, id, pack.actions, { "use", "pick_up", "drop" })

  return pack
end

return module
