-- Rules 1 to 6, checked with none of the generators' code and none of the engine's path finding.
-- The tests try a few seeds. Each of these tries every depth of 500, from that seed on:
--   waydown run scripts/base/tests/level_rules.lua --seed 1
--   waydown run scripts/base/tests/level_rules.lua --seed 501
local rules = {}

local WIDTH, HEIGHT, DEPTHS = 85, 64, 12
local LAST_STANDARD_DEPTH = 3
local BLOCK = 500
-- A cell is one number, so a step is a sum.
local BESIDE = { 1, -1, WIDTH, -WIDTH }
local AROUND = { 1, -1, WIDTH, -WIDTH, WIDTH + 1, WIDTH - 1, 1 - WIDTH, -1 - WIDTH }

local function index(x, y) return y * WIDTH + x end

local function fail(complaint, cell)
  error(complaint .. (cell and (" at %d, %d"):format(cell % WIDTH, math.floor(cell / WIDTH)) or ""), 0)
end

local function need(holds, complaint, cell)
  if not holds then fail(complaint, cell) end
end

-- By tile id, the plain tile that it is like.
local function plain_tiles()
  local plain = {}
  for _, tile in ipairs(game.types("tile")) do
    for _, id in ipairs { "floor", "hallway", "doorway", "wall", "rock" } do
      if tile:is(id) then plain[tile.id] = id end
    end
  end
  return plain
end

-- A list with a place for every cell is much faster than a sparse table.
local function blank()
  local cells = {}
  for cell = 1, WIDTH * HEIGHT do
    cells[cell] = false
  end
  return cells
end

-- Copies the level into plain tables, by cell. `open` holds the plain tile of each cell that can be walked on.
local function survey(level)
  need(level.width == WIDTH and level.height == HEIGHT, "1: the level is not 85 by 64")
  local open, numbers, cells, rooms, plain = blank(), blank(), {}, {}, plain_tiles()
  local tile_at, room_at = level.tile, level.room_at
  for i, at in ipairs(level:cells { passable = true }) do
    local x, y = at.x, at.y
    local cell, tile, number = y * WIDTH + x, plain[tile_at(level, x, y)], room_at(level, x, y)
    if x == 0 or y == 0 or x == WIDTH - 1 or y == HEIGHT - 1 then fail("1: the edge is open", cell) end
    open[cell], cells[i] = tile or fail("2: a tile of no known kind", cell), cell
    if number then
      if tile ~= "floor" then fail("2: a room's floor is overwritten", cell) end
      local room = rooms[number] or { left = x, right = x, top = y, size = 0 }
      if x < room.left then room.left = x end
      if x > room.right then room.right = x end
      room.bottom, room.size, rooms[number], numbers[cell] = y, room.size + 1, room, number
    end
  end

  local map = { level = level, plain = plain, open = open, room = numbers, cells = cells, rooms = rooms }
  map.things, map.blocker, map.drawn = {}, {}, {}
  for _, thing in ipairs(level:near(0, 0, WIDTH)) do
    local cell = index(thing.x, thing.y)
    need(open[cell], "4: something is in the stone", cell)
    if thing ~= game.hero then table.insert(map.things, thing) end
    if thing.category ~= "monster" and not thing.passable then map.blocker[cell] = thing end
  end
  for _, vault in ipairs(level.data.vaults or {}) do
    for y = vault.y, vault.y + vault.height - 1 do
      for x = vault.x, vault.x + vault.width - 1 do
        map.drawn[index(x, y)] = true
      end
    end
  end
  return map
end

-- Returns the cells reached so far, and a function that walks on once some more features give way.
-- It takes no diagonal steps, which is stricter than the game: one needs open terrain on both sides anyway.
local function walker(map, start)
  local open, blocker, reached, met = map.open, map.blocker, blank(), {}
  local queue, head, tail = { start }, 1, 1
  reached[start] = true
  return reached,
    function(gives_way)
      local waiting = 1
      repeat
        while head <= tail do
          local from = queue[head]
          for i = 1, 4 do
            local to = from + BESIDE[i]
            if open[to] and not reached[to] then
              if blocker[to] then
                met[#met + 1] = to
              else
                tail = tail + 1
                reached[to], queue[tail] = true, to
              end
            end
          end
          head = head + 1
        end
        for i = waiting, #met do
          if not reached[met[i]] and gives_way(blocker[met[i]]) then
            tail = tail + 1
            reached[met[i]], queue[tail] = true, met[i]
          end
        end
        waiting = #met + 1
      until head > tail
    end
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

local function check_rooms(map, standard)
  need(#map.rooms >= 2, "1: there is no room 1 or no last room")
  need(not standard or #map.rooms == 12, "1: there are not 12 rooms")
  for _, room in ipairs(map.rooms) do
    local width, height = room.right - room.left + 1, room.bottom - room.top + 1
    need(width >= 3 and height >= 3, "1: a room is under 3 by 3")
    need(not standard or room.size == width * height, "2: a room has lost its number somewhere")
  end
end

-- Looks around every open cell, and returns the cells by which the last room can be entered.
local function check_surroundings(map)
  local level, open, room, last = map.level, map.open, map.room, #map.rooms
  local walled, entrances = blank(), {}
  for _, cell in ipairs(map.cells) do
    local number = room[cell]
    for i = 1, 8 do
      local beside = cell + AROUND[i]
      if open[beside] then
        if number and room[beside] ~= number then
          if room[beside] then fail("1: rooms touch", cell) end
          if number == last then entrances[beside] = true end
        end
      elseif not walled[beside] then
        local x = beside % WIDTH
        if map.plain[level:tile(x, (beside - x) / WIDTH)] ~= "wall" then fail("1: a wall is missing", beside) end
        walled[beside] = true
      end
    end
  end
  return entrances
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

-- A vault's floor and doorways are where it draws them.
local function check_doorways(map)
  local open, room = map.open, map.room
  for _, cell in ipairs(map.cells) do
    if not room[cell] and not (map.drawn[cell] and open[cell] ~= "hallway") then
      local sideways = (room[cell - 1] or room[cell + 1]) and not open[cell - WIDTH] and not open[cell + WIDTH]
      local upright = (room[cell - WIDTH] or room[cell + WIDTH]) and not open[cell - 1] and not open[cell + 1]
      local wanted = (sideways or upright) and "doorway" or "hallway"
      if open[cell] ~= wanted then fail("2: a doorway is missing or stray", cell) end
    end
  end
end

local function check_contents(map, depth)
  local found = { monster = 0, small_key = 0, chest_closed = 0, item = 0, way_up = 0 }
  for _, thing in ipairs(map.things) do
    local cell, kind = index(thing.x, thing.y), found[thing.type] and thing.type or thing.category
    need(not thing:is("chest") or map.room[cell] ~= 1, "4: room 1 holds a chest", cell)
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

local function is_plain_door(feature) return feature:is("door_closed") end
local function is_unlocked(feature) return feature:is("door_closed") or feature:is("door_locked") end
local function is_any_door(feature) return feature:is("door") end

local function check_way_down(map, start, entrances)
  local last = #map.rooms
  local stairs = only(map, "way_down", function(thing) return thing:is("way_down") end)
  local door = only(map, "door_locked", function(thing) return thing:is("door_locked") end)
  local carrier = only(map, "key carrier", carries_key)
  need(map.room[stairs] == last, "5: the way down is not in the last room", stairs)
  need(map.room[carrier] ~= last, "5: the key is locked in", carrier)
  for cell in pairs(entrances) do
    need(cell == door, "5: a second entrance", cell)
  end

  local reached, walk_on = walker(map, start)
  walk_on(is_plain_door)
  need(reached[carrier], "6: the key cannot be reached", carrier)
  need(not reached[stairs], "5: the way down needs no key", stairs)
  walk_on(is_unlocked)
  need(reached[door] and reached[stairs], "6: the way down cannot be reached", stairs)
  for _, thing in ipairs(map.things) do
    local cell, needed = index(thing.x, thing.y), thing.essential
    for _, item in ipairs(thing:items()) do
      needed = needed or item.essential
    end
    need(not needed or reached[cell], "6: something essential cannot be reached", cell)
  end
  walk_on(is_any_door)
  for _, cell in ipairs(map.cells) do
    if not reached[cell] and not map.blocker[cell] then fail("6: a passage is plugged", cell) end
  end
end

-- Raises an error that begins with a rule's number, unless the level that the hero has just entered from above
-- is in order. With a tally, it also checks the first depths for L-shaped hallways, and counts them by their first leg.
function rules.check(tally)
  local map, start = survey(game.level), index(game.hero.x, game.hero.y)
  local standard = game.depth <= LAST_STANDARD_DEPTH
  check_rooms(map, standard)
  local entrances = check_surroundings(map)
  if tally and standard then check_joins(map, tally) end
  check_doorways(map)
  need(start == index(centre(map.rooms[1])), "4: the hero is not at the centre of room 1", start)
  check_contents(map, game.depth)
  check_way_down(map, start, entrances)
end

-- Checks a range of seeds, down to a depth or else to the bottom. The tally lists the levels that fail.
function rules.sweep(first, last, depths)
  local tally = { horizontal = 0, vertical = 0, levels = 0, failures = {}, vaults = {} }
  for seed = first, last do
    for depth = 1, depths or DEPTHS do
      dev.start { seed = seed, depth = depth }
      local passed, complaint = pcall(rules.check, tally)
      if not passed then
        table.insert(tally.failures, ("seed %d, depth %d: rule %s"):format(seed, depth, tostring(complaint)))
      end
      tally.levels = tally.levels + 1
      for _, vault in ipairs(game.level.data.vaults or {}) do
        tally.vaults[vault.id .. " " .. vault.orientation] = true
      end
    end
  end
  return tally
end

-- Only `waydown run` has a game going before it reads a file.
if pcall(game.hash) then
  local first = game.seed
  local tally, drawings = rules.sweep(first, first + BLOCK - 1), 0
  for _ in pairs(tally.vaults) do
    drawings = drawings + 1
  end
  print(("Seeds %d to %d: %d of %d levels fail."):format(first, first + BLOCK - 1, #tally.failures, tally.levels))
  print(("First legs: %d horizontal, %d vertical."):format(tally.horizontal, tally.vertical))
  print(("Vaults: %d of %d orientations appeared."):format(drawings, 8 * #game.vaults()))
  assert(#tally.failures == 0, table.concat(tally.failures, "\n"))
end

return rules
