-- The "stock" stage: what depends on the depth and on what the things stage has placed.
local bands = require "levels.bands"
local ending = require "ending"
local places = require "places"
local spawns = require "spawns"
local wayside = require "levels.wayside"

local TRAPS_PER_DEPTH = 0.75
local MOST_TRAPS = 100 -- each takes longer to find a cell for
local GOLD_PER_DEPTH = 6
local RARE_FOUNTAIN_PERCENT = 50
local ALTAR_EVERY = 2 -- depths
local EXTRA_RATION_EVERY = 2
local PACK_SPREAD = 2

---A level does well enough without any of these, so one that finds no cell is left out.
---@param level Level
---@param cells Cell[]
---@param where fun(level: Level, cell: Cell): boolean
---@param id string
---@param fields table?
---@return boolean placed
local function place(level, cells, where, id, fields)
  local cell = not game.type(id).disabled and places.take(cells, function(other) return where(level, other) end)
  if cell then level:spawn(id, cell.x, cell.y, fields) end
  return cell and true or false
end

---@param level Level
---@param cells Cell[]
local function gather_packs(level, cells)
  for _, leader in ipairs(level:monsters()) do
    if leader.companions or leader.escort then
      local x, y, near = leader.x, leader.y, {}
      for _, cell in ipairs(cells) do
        if grid.steps(x, y, cell.x, cell.y) <= PACK_SPREAD then table.insert(near, cell) end
      end
      for _ = 1, roll(leader.companions or "1") do
        place(level, near, places.is_empty, leader.escort or leader.type, { state = leader.state })
      end
    end
  end
end

---@param level Level
local function enrich_fountain(level)
  local fountain = level:find("fountain")[1]
  local kind = spawns.drawer("feature", level.depth, function(other) return other:is("rare_fountain") end)()
  if fountain and kind and math.random(100) <= RARE_FOUNTAIN_PERCENT then fountain:become(kind.id) end
end

---The empty cell with the shortest walk from something.
---@param level Level
---@param cells Cell[]
---@param walk Distances
---@return Cell?
local function nearest(level, cells, walk)
  local best, least = nil, math.huge
  for _, cell in ipairs(cells) do
    local steps = walk:at(cell.x, cell.y)
    if steps and steps < least and places.is_empty(level, cell) then
      best, least = cell, steps
    end
  end
  return best
end

---The guardian takes over the key and waits near the locked door. The prize lies behind it, short of the way down.
---@param level Level
---@param cells Cell[]
---@return boolean, string?
local function stage_ending(level, cells)
  local door = level:find("door_locked")[1]
  if not door then return false, "the last depth has no locked door" end
  local walk = level:distances({ door }, { features = true, through = { "door_closed" }, costs = { way_down = 0 } })
  local post = nearest(level, cells, walk)
  local altar = nearest(level, level:cells { room = places.last_room(level) }, walk)
  if not (post and altar) then return false, "no cell qualifies for the guardian or the prize" end

  level:spawn("first_flame", altar.x, altar.y)
  if game.type("lampkeeper").disabled then return true end
  for _, holder in ipairs(level:near(0, 0, math.max(level.width, level.height))) do
    for _, item in ipairs(holder:is("door_key") and { holder } or holder:items()) do
      if item:is("door_key") then item:remove() end
    end
  end
  level:spawn("lampkeeper", post.x, post.y):give("door_key")
  return true
end

---@param level Level
---@param free_cells Cell[] in rooms other than the first and the last
---@return boolean, string?
return function(level, free_cells)
  local depth = level.depth
  if depth == 1 then return true end -- its contents are fixed, and it is where the game is learnt

  if ending.is_last(level) then
    local staged, reason = stage_ending(level, free_cells)
    if not staged then return false, reason end
  end
  gather_packs(level, free_cells)
  bands(level, free_cells)
  enrich_fountain(level)
  place(level, free_cells, places.is_in_the_open, "oil_font")
  if depth % ALTAR_EVERY == 1 then place(level, free_cells, places.is_in_the_open, "altar") end
  local underfoot = wayside(level, free_cells, 0)
  local function drop(id, fields)
    return place(level, underfoot, places.is_empty, id, fields) or place(level, free_cells, places.is_empty, id, fields)
  end
  if depth % EXTRA_RATION_EVERY == 0 then drop("ration") end
  drop("gold", { count = roll("4d8") + GOLD_PER_DEPTH * depth })
  for _ = 1, math.min(math.ceil(TRAPS_PER_DEPTH * depth), MOST_TRAPS) do
    if not place(level, free_cells, places.is_in_the_open, "trap_hidden") then break end
  end
  return true
end
