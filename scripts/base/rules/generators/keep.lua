-- A fortress: rooms wall to wall, with doors and no hallways. Gas stays where it is, and there is always a way round.
local last_room = require "levels.last_room"
local places = require "places"
local rooms = require "levels.rooms"

local ROOMS = 10
local MARGIN_X, MARGIN_Y = 18, 15 -- stone that is left for vaults and the last room
local SMALLEST, WIDEST, TALLEST = 4, 13, 10
local EXTRA_DOOR_PERCENT = 50
local COLONNADE_PERCENT = 50

---Cuts a box in two with a wall, again and again, until the parts are the size of rooms.
---@param box Room
---@param parts Room[] gets the parts
local function divide(box, parts)
  if box.width <= WIDEST and box.height <= TALLEST then return table.insert(parts, box) end
  local axis, size = "y", "height"
  if box.width / WIDEST > box.height / TALLEST then
    axis, size = "x", "width"
  end
  local cut = math.random(SMALLEST, box[size] - SMALLEST - 1)
  local near = { number = 0, x = box.x, y = box.y, width = box.width, height = box.height }
  near[size] = cut
  box[axis], box[size] = box[axis] + cut + 1, box[size] - cut - 1
  divide(near, parts)
  divide(box, parts)
end

---The stretch of wall that two rooms share, if it is long enough for a door.
---@param a Room
---@param b Room
---@return std.Box?
local function shared_wall(a, b)
  if places.are_apart(a, b, 2) then return nil end
  local left, right = math.max(a.x, b.x), math.min(a.x + a.width, b.x + b.width)
  local top, bottom = math.max(a.y, b.y), math.min(a.y + a.height, b.y + b.height)
  if bottom - top >= 2 then return { x = right, y = top, width = 1, height = bottom - top } end
  if right - left >= 2 then return { x = left, y = bottom, width = right - left, height = 1 } end
  return nil
end

---Stands two rows of columns in a hall, clear of its walls and so of its doors.
---@param level Level
---@param room Room
local function raise_columns(level, room)
  for x = room.x + 1 + math.floor((room.width - 3) % 3 / 2), room.x + room.width - 2, 3 do
    for _, y in ipairs { room.y + 1, room.y + room.height - 2 } do
      level:set_tile(x, y, "wall")
      level:set_room(x, y, nil)
    end
  end
end

---Builds outward from one part, each room against an earlier one. The parts left over give the keep its outline.
---@param level Level
---@return boolean?, string?
local function place_rooms(level)
  local parts, built = {}, {}
  local width, height = level.width - 2 * MARGIN_X, level.height - 2 * MARGIN_Y
  divide({ number = 0, x = MARGIN_X, y = MARGIN_Y, width = width, height = height }, parts)
  local function adjoins(part)
    for i = #built, 1, -1 do
      if shared_wall(part, built[i]) then return true end
    end
    return #built == 0
  end
  for number = 1, ROOMS do
    local room = places.take(parts, adjoins)
    if not room then return false, "the rooms do not fit" end
    rooms.carve(level, room, number)
    built[number] = room
    local is_hall = room.width >= 9 and room.height >= 6
    if is_hall and math.random(100) <= COLONNADE_PERCENT then raise_columns(level, room) end
  end
  return true
end

---Opens each room into one earlier neighbour, and by chance into the others.
---@param level Level
local function pierce_walls(level)
  local all = level:rooms()
  for i, room in ipairs(all) do
    local joined = false
    for earlier = i - 1, 1, -1 do
      local wall = shared_wall(room, all[earlier])
      if wall and (not joined or math.random(100) <= EXTRA_DOOR_PERCENT) then
        level:set_tile(wall.x + math.random(wall.width) - 1, wall.y + math.random(wall.height) - 1, "hallway")
        joined = true
      end
    end
  end
end

define.generator("keep", {
  like = "standard",
  stages = { rooms = place_rooms, hallways = pierce_walls, last_room = last_room.add_on },
})
