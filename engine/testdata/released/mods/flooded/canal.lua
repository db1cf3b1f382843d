local hallways = require "base:levels.hallways"
local places = require "base:places"

---@param from integer
---@param to integer
---@return integer
local function closer(from, to) return from + math.max(-1, math.min(1, to - from)) end

---A carver: short reaches, across and along by turns, like a flight of locks.
---@param level Level
---@param first Room
---@param second Room
return function(level, first, second)
  local from, to = places.center(first), places.center(second)
  local x, y, across = from.x, from.y, math.random(2) == 1
  while x ~= to.x or y ~= to.y do
    for _ = 1, math.random(3, 5) do
      if across then
        x = closer(x, to.x)
      else
        y = closer(y, to.y)
      end
      hallways.carve(level, x, y)
    end
    across = not across
  end
end
