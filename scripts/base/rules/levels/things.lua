-- Stairs, furniture, monsters and items. These stages need only numbered rooms, so any generator can use them.
local loot = require "levels.loot"
local places = require "places"
local sides = require "sides"
local spawns = require "spawns"
local stairs = require "levels.stairs"
local stock = require "levels.stock"
local themes = require "levels.themes"
local wayside = require "levels.wayside"

local things = {}

-- The first depth outfits the hero. The rest are leaner, so that a find stays worth having.
local FIRST_CHESTS, CHESTS = 5, 2
local FIRST_ITEMS, LOOSE_ITEMS = 10, 5
local FOUNTAINS = 2
local LAMPS = 6
local CHEST_DETOUR = 2 -- steps from the walk through the level
local FIRST_MONSTERS, MONSTERS_PER_DEPTH, MOST_MONSTERS = 6, 1.34, 20

---Gives the key to a foe, but to none of a vault's: those are the player's to leave alone.
---If mods have left this depth without any, it lies on the floor.
---@param level Level
---@param cells Cell[]
---@return boolean placed, string? reason
local function hand_out_key(level, cells)
  local monsters = {}
  for _, monster in ipairs(level:monsters()) do
    local is_foe = monster.threat and sides.hostile(monster, game.hero)
    if is_foe and not places.vault_at(level, monster.x, monster.y) then table.insert(monsters, monster) end
  end
  if #monsters == 0 then return spawns.scatter(level, { count = 1, what = "door_key", cells = cells }) end
  monsters[math.random(#monsters)]:give("door_key")
  return true
end

---Scatters a batch on its `best` cells while they last, and then on the others.
---@param level Level
---@param batch table
---@return boolean placed
local function scatter(level, batch)
  local left = batch.count
  local one = { what = batch.what, where = batch.where, cells = batch.best }
  while left > 0 and batch.best and batch.best[1] and spawns.scatter(level, one) do
    left = left - 1
  end
  return (spawns.scatter(level, { what = batch.what, where = batch.where, cells = batch.cells, count = left }))
end

---The "things" stage.
---@param level Level
---@param plan table gets `free`, the cells that are left
---@return boolean?, string?
function things.scatter(level, plan)
  local depth, last = level.depth, places.last_room(level)
  if not last or last == 1 then return false, "a level needs a room 1 and a last room" end
  local start, inner = places.start(level), level:cells { room = last }
  if depth > 1 or level.branch then level:spawn("way_up", start.x, start.y) end

  local between = places.between(level)
  plan.free = between

  local monsters = math.min(FIRST_MONSTERS + math.floor(MONSTERS_PER_DEPTH * (depth - 1)), MOST_MONSTERS)
  local chests, items = depth == 1 and FIRST_CHESTS or CHESTS, depth == 1 and FIRST_ITEMS or LOOSE_ITEMS
  local underfoot = depth > 1 and wayside(level, between, 0) or {}
  local beside = depth > 1 and wayside(level, between, CHEST_DETOUR) or {}
  local way_on = stairs.ends_branch(level) and "way_out" or "way_down"
  for _, batch in ipairs {
    { name = "the way down", count = 1, what = way_on, cells = inner, where = places.has_space },
    {
      name = "a fountain",
      count = FOUNTAINS,
      what = "fountain",
      cells = between,
      best = beside,
      where = places.has_space,
    },
    {
      name = "a chest",
      count = chests,
      what = "chest_closed",
      cells = between,
      best = beside,
      where = places.is_by_wall,
    },
    { name = "a monster", count = monsters, what = spawns.drawer("monster", depth), cells = between },
    { name = "a small key", count = chests, what = "small_key", cells = between, best = underfoot },
    { name = "a ration", count = 1, what = "ration", cells = between, best = underfoot },
    { name = "an item", count = items - 1, what = spawns.drawer("item", depth), cells = between, best = underfoot },
  } do
    if not scatter(level, batch) then return false, "no cell qualifies for " .. batch.name end
  end

  -- A level does well enough with fewer lamps.
  local theme, first = themes.at(depth), level:cells { room = 1 }
  local lamp = theme.lamp or "torch"
  local function is_aside(_, cell)
    local is_start = cell.x == start.x and cell.y == start.y
    return not is_start and places.is_by_wall(level, cell)
  end
  spawns.scatter(level, { count = 1, what = lamp, cells = first, where = is_aside })
  spawns.scatter(level, { count = (theme.lamps or LAMPS) - 1, what = lamp, cells = between, where = places.is_by_wall })

  local treasure = spawns.drawer("item", depth + 1, loot.is_treasure)
  for _, chest in ipairs(level:find("chest_closed")) do
    local kind = #chest:items() == 0 and treasure()
    if kind then chest:give(kind.id, spawns.fields(kind)) end
  end

  if not hand_out_key(level, between) then return false, "no cell qualifies for the key" end
  return true
end

---The "stock" stage: traps, gold and whatever else a depth holds.
---@param level Level
---@param plan table
---@return boolean?, string?
function things.stock(level, plan) return stock(level, plan.free or places.between(level)) end

return things
