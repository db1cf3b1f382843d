-- Which cells an effect covers.
local area = {}

---Whether fire, gas or water can get into a cell: stone and closed doors keep them out.
---@param level Level
---@param x integer
---@param y integer
---@return boolean
function area.is_open(level, x, y)
  local blocker = level:blocker(x, y)
  return level:passable(x, y) and (not blocker or blocker.category == "monster")
end

---The open cells within so many steps of one, without going through walls or doors.
---@param level Level
---@param x integer
---@param y integer
---@param steps integer
---@return Cell[]
function area.around(level, x, y, steps)
  local walk, cells = level:distances({ { x = x, y = y } }, { features = true, limit = steps }), {}
  for row = y - steps, y + steps do
    for column = x - steps, x + steps do
      if walk:at(column, row) and area.is_open(level, column, row) then table.insert(cells, { x = column, y = row }) end
    end
  end
  return cells
end

---The open ones of the nine cells around and on a place.
---@param level Level
---@param x integer
---@param y integer
---@return Cell[]
function area.square(level, x, y) return area.around(level, x, y, 1) end

---The first thing of a type or family on a cell.
---@param level Level
---@param x integer
---@param y integer
---@param id string
---@return Entity?
function area.find(level, x, y, id)
  for _, thing in ipairs(level:at(x, y)) do
    if thing:is(id) then return thing end
  end
  return nil
end

return area
