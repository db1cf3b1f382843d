-- The room with the way down must have one entrance. Hallways would breach half of all such rooms,
-- so it is placed after they are carved, clear of them.
local hallways = require "levels.hallways"
local rooms = require "levels.rooms"

local TRIES = 400
local CLEARANCE = 2 -- its wall, and a cell for the hallway to come in by

---@param level Level
---@param room Room
---@return boolean
local function is_untouched(level, room)
  for y = room.y - CLEARANCE, room.y + room.height - 1 + CLEARANCE do
    for x = room.x - CLEARANCE, room.x + room.width - 1 + CLEARANCE do
      if level:passable(x, y) then return false end
    end
  end
  return true
end

---@param level Level
---@return boolean?, string?
return function(level)
  local others = level:rooms()
  if #others == 0 then return false, "no room has been marked" end
  local previous = others[#others]
  for _ = 1, TRIES do
    local room = rooms.propose(level)
    if rooms.fits(room, others) and is_untouched(level, room) then
      rooms.carve(level, room, previous.number + 1)
      hallways.join(level, previous, room)
      return true
    end
  end
  return false, "there is no space for the last room"
end
