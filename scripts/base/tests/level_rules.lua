-- Rules 1 to 6, checked with none of the generator's code and none of the engine's path finding.
-- The tests try a few seeds. To try depths 1 to 3 of a thousand:
--   waydown run scripts/base/tests/level_rules.lua
local rules = {}

local WIDTH, HEIGHT = 85, 64
local AROUND = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 }, { 1, 1 }, { 1, -1 }, { -1, 1 }, { -1, -1 } }
local WALKABLE = { floor = true, hallway = true, doorway = true }

local function index(x, y) return y * WIDTH + x end
local function place(cell) return cell % WIDTH, math.floor(cell / WIDTH) end

local function need(holds, complaint, cell)
  if not holds then error(complaint .. (cell and (" at %d, %d"):format(place(cell)) or ""), 0) end
end

-- Copies the level into plain tables, by cell index.
local function survey(level)
  need(level.width == WIDTH and level.height == HEIGHT, "1: the level is not 85 by 64")
  local map = { tile = {}, open = {}, cells = {}, room = {}, rooms = {}, feature = {}, things = {} }
  for y = 0, HEIGHT - 1 do
    for x = 0, WIDTH - 1 do
      local cell, tile, number = y * WIDTH + x, level:tile(x, y), level:room_at(x, y)
      map.tile[cell], map.room[cell] = tile, number
      if number then
        need(tile == "floor", "2: a room's floor is overwritten", cell)
        local room = map.rooms[number] or { left = x, right = x, top = y, size = 0 }
        room.left, room.right, room.bottom = math.min(room.left, x), math.max(room.right, x), y
        room.size, map.rooms[number] = room.size + 1, room
      end
      if WALKABLE[tile] then
        need(x > 0 and y > 0 and x < WIDTH - 1 and y < HEIGHT - 1, "1: the edge is open", cell)
        need(number or tile ~= "floor", "2: floor outside a room", cell)
        map.open[cell] = true
        table.insert(map.cells, cell)
        for _, thing in ipairs(level:at(x, y)) do
          if thing.category == "feature" then map.feature[cell] = thing end
          if thing ~= game.hero then table.insert(map.things, thing) end
        end
      end
    end
  end
  return map
end

-- The cells that can be walked to. A diagonal needs walkable terrain on both sides, whatever stands there.
local function flood(map, start, openable)
  local reached, queue, head = { [start] = true }, { start }, 1
  while queue[head] do
    local from = queue[head]
    for _, step in ipairs(AROUND) do
      local across, down = step[1], step[2] * WIDTH
      local to = from + across + down
      if map.open[to] and not reached[to] and map.open[from + across] and map.open[from + down] then
        local feature = map.feature[to]
        if not feature or feature.passable or openable[feature.type] then
          reached[to], queue[#queue + 1] = true, to
        end
      end
    end
    head = head + 1
  end
  return reached
end

local function centre(room)
  local x, y = (room.left + room.right) / 2, (room.top + room.bottom) / 2
  return math.floor(x), math.floor(y)
end

local function is_carved(map, x1, y1, x2, y2)
  for y = math.min(y1, y2), math.max(y1, y2) do
    for x = math.min(x1, x2), math.max(x1, x2) do
      if not map.open[index(x, y)] then return false end
    end
  end
  return true
end

local function check_rooms(map)
  need(#map.rooms == 12, "1: there are not 12 rooms")
  for _, room in ipairs(map.rooms) do
    local width, height = room.right - room.left + 1, room.bottom - room.top + 1
    need(width >= 3 and height >= 3, "1: a room is under 3 by 3")
    need(room.size == width * height, "2: a room has lost its number somewhere")
  end
  for _, cell in ipairs(map.cells) do
    for _, step in ipairs(AROUND) do
      local beside = cell + step[1] + step[2] * WIDTH
      need(map.open[beside] or map.tile[beside] == "wall", "1: a wall is missing", beside)
      need(not (map.room[cell] and map.room[beside]) or map.room[cell] == map.room[beside], "1: rooms touch", cell)
    end
  end
end

local function check_joins(map, tally)
  for number = 2, #map.rooms do
    local x1, y1 = centre(map.rooms[number - 1])
    local x2, y2 = centre(map.rooms[number])
    local across = is_carved(map, x1, y1, x2, y1) and is_carved(map, x2, y1, x2, y2)
    local down = is_carved(map, x1, y1, x1, y2) and is_carved(map, x1, y2, x2, y2)
    need(across or down, "1: no L joins room " .. number .. " to the one before")
    if across ~= down then
      local first = across and "horizontal" or "vertical"
      tally[first] = tally[first] + 1
    end
  end
end

local function check_doorways(map)
  local open, room, tile = map.open, map.room, map.tile
  for _, cell in ipairs(map.cells) do
    if not room[cell] then
      local sideways = (room[cell - 1] or room[cell + 1]) and not open[cell - WIDTH] and not open[cell + WIDTH]
      local upright = (room[cell - WIDTH] or room[cell + WIDTH]) and not open[cell - 1] and not open[cell + 1]
      need(tile[cell] == ((sideways or upright) and "doorway" or "hallway"), "2: a doorway is missing or stray", cell)
    end
  end
end

local function check_contents(map, depth)
  local found = { monster = 0, small_key = 0, chest_closed = 0, item = 0, way_up = 0 }
  for _, thing in ipairs(map.things) do
    local cell, kind = index(thing.x, thing.y), found[thing.type] and thing.type or thing.category
    if found[kind] then
      found[kind] = found[kind] + 1
      need(kind == "way_up" or map.room[cell] ~= 1, "4: room 1 holds a " .. thing.type, cell)
    end
  end
  need(found.way_up == (depth > 1 and 1 or 0), "8: the number of ways up is wrong")
  if depth > 1 then return end
  for kind, wanted in pairs { monster = 6, small_key = 5, chest_closed = 5, item = 10 } do
    need(found[kind] == wanted, ("3: %d of %s, not %d"):format(found[kind], kind, wanted))
  end
end

local function only(map, what, matches)
  local cells = {}
  for _, thing in ipairs(map.things) do
    if matches(thing) then table.insert(cells, index(thing.x, thing.y)) end
  end
  need(#cells == 1, ("5: %d of %s, not one"):format(#cells, what))
  return cells[1]
end

local function carries_key(thing)
  for _, item in ipairs(thing:items()) do
    if item.type == "door_key" then return thing.category == "monster" end
  end
  return false
end

local function check_way_down(map, start)
  local last = #map.rooms
  local stairs = only(map, "way_down", function(thing) return thing.type == "way_down" end)
  local door = only(map, "door_locked", function(thing) return thing.type == "door_locked" end)
  local carrier = only(map, "key carrier", carries_key)
  need(map.room[stairs] == last, "5: the way down is not in the last room", stairs)
  need(map.room[carrier] ~= last, "5: the key is locked in", carrier)
  for _, cell in ipairs(map.cells) do
    for _, step in ipairs(map.room[cell] == last and AROUND or {}) do
      local beside = cell + step[1] + step[2] * WIDTH
      need(not map.open[beside] or map.room[beside] == last or beside == door, "5: a second entrance", beside)
    end
  end

  need(flood(map, start, { door_closed = true })[carrier], "6: the key cannot be reached", carrier)
  local with_key = flood(map, start, { door_closed = true, door_locked = true })
  need(with_key[door] and with_key[stairs], "6: the way down cannot be reached", stairs)
  local with_secrets = flood(map, start, { door_closed = true, door_locked = true, door_secret = true })
  for _, cell in ipairs(map.cells) do
    local furnished = map.feature[cell] and not map.feature[cell].passable
    need(with_secrets[cell] or furnished, "6: a passage is plugged", cell)
  end
end

-- Raises an error that begins with a rule's number, unless the level that the hero has just entered from above
-- is in order. With a tally, it also checks for L-shaped hallways, and counts them by their first leg.
function rules.check(tally)
  local map, start = survey(game.level), index(game.hero.x, game.hero.y)
  check_rooms(map)
  if tally then check_joins(map, tally) end
  check_doorways(map)
  need(start == index(centre(map.rooms[1])), "4: the hero is not at the centre of room 1", start)
  check_contents(map, game.depth)
  check_way_down(map, start)
end

-- Checks depths 1 to 3 of a range of seeds.
function rules.sweep(first, last)
  local tally = { horizontal = 0, vertical = 0 }
  for seed = first, last do
    for depth = 1, 3 do
      dev.start { seed = seed, depth = depth }
      local passed, complaint = pcall(rules.check, tally)
      assert(passed, ("seed %d, depth %d: rule %s"):format(seed, depth, tostring(complaint)))
    end
  end
  return tally
end

-- Only `waydown run` has a game going before it reads a file.
if pcall(game.hash) then
  local tally = rules.sweep(1, 1000)
  print(("3000 levels pass. First legs: %d horizontal, %d vertical."):format(tally.horizontal, tally.vertical))
end

return rules
