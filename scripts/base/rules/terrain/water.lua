local CARDINALS = require "terrain.cardinals"
local area = require "terrain.area"
local flames = require "flames"
local statuses = require "statuses"

local water = {}

---@param level Level
---@param x integer
---@param y integer
---@return boolean
function water.is_wet(level, x, y) return level:contains(x, y) and game.type(level:tile(x, y)).wet == true end

---Puts out the fire on the ground, on creatures and in torches, within so many steps.
---@param level Level
---@param x integer
---@param y integer
---@param steps integer
function water.douse(level, x, y, steps)
  for _, cell in ipairs(area.around(level, x, y, steps)) do
    for _, thing in ipairs(level:at(cell.x, cell.y)) do
      if thing.exists and thing:is("fire") then thing:remove() end
      statuses.cure(thing, "burning")
    end
  end
  for _, thing in ipairs(level:near(x, y, steps)) do
    if thing.exists and level:in_line(x, y, thing.x, thing.y) then flames.douse(thing) end
  end
end

---Douses, and leaves shallow water on every kind of floor. Hallways drain.
---@param level Level
---@param x integer
---@param y integer
---@param steps integer
function water.flood(level, x, y, steps)
  water.douse(level, x, y, steps)
  for _, cell in ipairs(area.around(level, x, y, steps)) do
    if game.type(level:tile(cell.x, cell.y)):is("floor") then level:set_tile(cell.x, cell.y, "shallow_water") end
  end
end

---The wet cells that are joined to one: none if it is dry.
---@param level Level
---@param x integer
---@param y integer
---@return Cell[]
function water.pool(level, x, y)
  local cells, tried = {}, {}
  local function try(column, row)
    local index = row * level.width + column
    if not tried[index] and water.is_wet(level, column, row) then table.insert(cells, { x = column, y = row }) end
    tried[index] = true
  end
  try(x, y)
  for _, cell in ipairs(cells) do -- the list grows while it is walked
    for _, side in ipairs(CARDINALS) do
      try(grid.step(cell.x, cell.y, side))
    end
  end
  return cells
end

return water
