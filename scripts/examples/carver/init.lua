-- Replaces one stage of the game's generator. Rooms, doors and things are still the game's, and so is the check
-- that a level can be finished.
local hallways = require "base:levels.hallways"
local places = require "base:places"

local MOST_STRIDES = 400
local PULL = 8 -- how much likelier a stride toward the goal is than any other
local HEADINGS = { { x = 1, y = 0 }, { x = -1, y = 0 }, { x = 0, y = 1 }, { x = 0, y = -1 } }

---A hallway may go straight through a room's wall. Running along it would tear the room open.
---@param level Level
---@param x integer
---@param y integer
---@param heading Cell
---@return boolean
local function may_carve(level, x, y, heading)
  if not places.is_interior(level, x, y) then return false end
  if level:room_at(x + heading.x, y + heading.y) or level:room_at(x - heading.x, y - heading.y) then return true end
  for _, direction in ipairs(grid.directions()) do
    if level:room_at(grid.step(x, y, direction)) then return false end
  end
  return true
end

---Draws the heading of the next stride. It turns back only in a dead end.
---@param level Level
---@param at Cell
---@param goal Cell
---@param last Cell the heading of the stride before
---@return Cell
local function draw_heading(level, at, goal, last)
  local tickets = {}
  for _, heading in ipairs(HEADINGS) do
    local x, y = heading.x, heading.y
    local open = may_carve(level, at.x + x, at.y + y, heading) and may_carve(level, at.x + 2 * x, at.y + 2 * y, heading)
    if open and (x ~= -last.x or y ~= -last.y) then
      local nearer = x * (goal.x - at.x) + y * (goal.y - at.y) > 0
      for _ = 1, nearer and PULL or 1 do
        table.insert(tickets, heading)
      end
    end
  end
  return #tickets > 0 and tickets[math.random(#tickets)] or { x = -last.x, y = -last.y }
end

---A stride is two cells, so that stone is left between one bend and the next.
---@param level Level
---@param from Room
---@param to Room
---@return boolean arrived
local function wind(level, from, to)
  local at, goal, heading = places.center(from), places.center(to), { x = 0, y = 0 }
  for _ = 1, MOST_STRIDES do
    heading = draw_heading(level, at, goal, heading)
    for _ = 1, 2 do
      at = { x = at.x + heading.x, y = at.y + heading.y }
      hallways.carve(level, at.x, at.y)
    end
    if level:room_at(at.x, at.y) == to.number then return true end
  end
  return false
end

patch.generator("standard", {
  stages = {
    hallways = function(level)
      local rooms = level:rooms()
      for i = 2, #rooms do
        -- Returning false has the level made again, with other dice.
        if not wind(level, rooms[i - 1], rooms[i]) then return false, "a hallway lost its way" end
      end
      return true
    end,
  },
})
