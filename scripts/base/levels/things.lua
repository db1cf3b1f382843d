-- The "things" stage: stairs, furniture, monsters and items. It needs only numbered rooms, so any generator can use it.
local places = require "places"
local spawns = require "spawns"

local CHESTS = 5
local LOOSE_ITEMS = 10
local FOUNTAINS = 2
local TORCHES = 6
local FIRST_MONSTERS, MOST_MONSTERS = 6, 20

---@alias CellTest fun(level: Level, cell: Cell): boolean?

---@type CellTest
local function is_empty(level, cell) return level:passable(cell.x, cell.y) and #level:at(cell.x, cell.y) == 0 end

---Furniture stands clear of entrances and of other furniture, so that there is a way around it.
---@type CellTest
local function has_space(level, cell)
  for y = cell.y - 1, cell.y + 1 do
    for x = cell.x - 1, cell.x + 1 do
      if level:blocker(x, y) or (level:passable(x, y) and not level:room_at(x, y)) then return false end
    end
  end
  return is_empty(level, cell)
end

---@type CellTest
local function is_by_wall(level, cell)
  return not (level:passable(cell.x, cell.y - 1) and level:passable(cell.x, cell.y + 1)) and has_space(level, cell)
end

---@param kind Type
---@return boolean
local function is_treasure(kind) return not kind.stacks and not kind:is("flask") end

---@class Batch
---@field name string? for the error when it does not fit
---@field count integer
---@field what string|fun(): Type? an id, or a function that draws a kind
---@field cells Cell[]
---@field where CellTest

---@param level Level
---@param batch Batch
---@return boolean placed false if a thing found no cell
local function scatter(level, batch)
  local what = batch.what
  for _ = 1, batch.count do
    local kind
    if type(what) == "string" then
      kind = game.type(what)
    else
      kind = what()
    end
    if kind and not kind.disabled then
      local cell = places.take(batch.cells, function(candidate) return batch.where(level, candidate) end)
      if not cell then return false end
      level:spawn(kind.id, cell.x, cell.y, spawns.fields(kind))
    end
  end
  return true
end

---Gives the key to a monster. If mods have left this depth without any, it lies on the floor.
---@param level Level
---@param cells Cell[]
---@return boolean placed
local function hand_out_key(level, cells)
  local monsters = level:monsters()
  if #monsters == 0 then return scatter(level, { count = 1, what = "door_key", cells = cells, where = is_empty }) end
  monsters[math.random(#monsters)]:give("door_key")
  return true
end

---@param level Level
---@return boolean?, string?
return function(level)
  local depth, last = level.depth, places.last_room(level)
  if not last or last == 1 then return false, "a level needs a room 1 and a last room" end
  local start, inner = places.start(level), level:cells { room = last }
  if depth > 1 then level:spawn("way_up", start.x, start.y) end

  -- Room 1 is safe and bare, and the last room holds nothing that is needed to get into it.
  local first, between = {}, {}
  for _, cell in ipairs(level:cells { passable = true }) do
    local room = level:room_at(cell.x, cell.y)
    if room == 1 and (cell.x ~= start.x or cell.y ~= start.y) then table.insert(first, cell) end
    if room and room ~= 1 and room ~= last then table.insert(between, cell) end
  end

  local monsters = math.min(FIRST_MONSTERS + depth - 1, MOST_MONSTERS)
  for _, batch in ipairs {
    { name = "the way down", count = 1, what = "way_down", cells = inner, where = has_space },
    { name = "a fountain", count = FOUNTAINS, what = "fountain", cells = between, where = has_space },
    { name = "a chest", count = CHESTS, what = "chest_closed", cells = between, where = is_by_wall },
    { name = "a monster", count = monsters, what = spawns.drawer("monster", depth), cells = between, where = is_empty },
    { name = "a small key", count = CHESTS, what = "small_key", cells = between, where = is_empty },
    { name = "a ration", count = 1, what = "ration", cells = between, where = is_empty },
    {
      name = "an item",
      count = LOOSE_ITEMS - 1,
      what = spawns.drawer("item", depth),
      cells = between,
      where = is_empty,
    },
  } do
    if not scatter(level, batch) then return false, "no cell qualifies for " .. batch.name end
  end
  -- A level does well enough with fewer torches.
  scatter(level, { count = 1, what = "torch", cells = first, where = is_by_wall })
  scatter(level, { count = TORCHES - 1, what = "torch", cells = between, where = is_by_wall })

  local treasure = spawns.drawer("item", depth + 1, is_treasure)
  for _, chest in ipairs(level:find("chest_closed")) do
    local kind = treasure()
    if kind then chest:give(kind.id, spawns.fields(kind)) end
  end

  if not hand_out_key(level, between) then return false, "no cell qualifies for the key" end
  return true
end
