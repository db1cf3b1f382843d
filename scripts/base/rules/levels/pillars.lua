-- Pillars in the larger rooms: cover from a monster's eyes, and something left to see behind.
local places = require "places"

local LEAST_WIDTH, LEAST_HEIGHT = 7, 5
local TWO_ROWS_FROM = 7 -- cells of height

---Whether there is plain floor all round a cell, so that a pillar bars no way.
---@param level Level
---@param x integer
---@param y integer
---@return boolean
local function is_clear(level, x, y)
  for _, direction in ipairs(grid.directions()) do
    local near_x, near_y = grid.step(x, y, direction)
    if places.vault_at(level, near_x, near_y) then return false end
  end
  return places.is_in_the_open(level, { x = x, y = y })
end

---The "warren_pillars" stage. The first and the last room stay open.
---@param level Level
return function(level)
  local rooms = level:rooms()
  for i = 2, #rooms - 1 do
    local room = rooms[i]
    if room.width >= LEAST_WIDTH and room.height >= LEAST_HEIGHT then
      local centre, dx = places.center(room), math.floor((room.width + 1) / 4)
      for _, dy in ipairs(room.height >= TWO_ROWS_FROM and { -1, 1 } or { 0 }) do
        for _, x in ipairs { centre.x - dx, centre.x + dx } do
          if is_clear(level, x, centre.y + dy) then
            level:set_tile(x, centre.y + dy, "wall")
            level:set_room(x, centre.y + dy, nil)
          end
        end
      end
    end
  end
end
