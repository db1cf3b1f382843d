-- Builds the places that `define.vault` draws. A drawing with a `*` on its edge is an annex: it is dug into the
-- rock, and a passage leads to the `*`. One without is set into a room.
--
--   local vaults = require("std:vaults").setup { floor = "floor" }
--   define.vault("den", { map = "r.r", legend = { r = "rat", ["."] = "floor" } })
--   stages = { annexes = { order = 3, run = vaults.add_annexes }, insets = { order = 4, run = vaults.add_insets } }
local must_exist = require "std:internal.must_exist"
local options = require "std:internal.options"
local places = require "std:places"
local sites = require "std:internal.sites"

local MOUTH = "*"
local ORIENTATIONS = 8
local TRIES = 4 -- vaults to try for each that is wanted
local SECOND_ANNEX_PERCENT = 25

local module = {}

---@class std.VaultsOptions
---@field floor TileId What lies under everything that a vault holds.
---@field hallway? TileId Of the passage to an annex. Default: the floor.
---@field from? integer The first depth that has any vaults. Default 1.
---@field prepare? fun(level: Level, x: integer, y: integer, kind: Type) Called before a thing is put on a cell.

---@class std.Drawing: std.Shape
---@field vault table one of `game.vaults()`
---@field orientation integer
---@field marks { x: integer, y: integer, mark: string }[]

---A vault in one of its orientations: 1 to 4 are quarter turns clockwise, and 5 to 8 the same of its mirror image.
---@param vault table
---@param orientation integer
---@return std.Drawing
local function orient(vault, orientation)
  local turns = (orientation - 1) % 4
  local drawing = { vault = vault, orientation = orientation, width = vault.width, height = vault.height, marks = {} }
  if turns % 2 == 1 then
    drawing.width, drawing.height = vault.height, vault.width
  end
  local function add(x, y, mark)
    local width, height = vault.width, vault.height
    if orientation > 4 then x = width - 1 - x end
    for _ = 1, turns do
      x, y, width, height = height - 1 - y, x, height, width
    end
    if mark == MOUTH then drawing.mouth = { x = x, y = y } end
    table.insert(drawing.marks, { x = x, y = y, mark = mark })
  end
  for row, marks in ipairs(vault.rows) do
    for column, mark in ipairs(marks) do
      if mark ~= " " then add(column - 1, row - 1, mark) end
    end
  end
  for _, extra in ipairs(vault.extras or {}) do
    add(extra.x, extra.y, extra.mark)
  end
  return drawing
end

---@param depth integer
---@param annexes boolean which of the two sorts
---@return table[]
local function candidates(depth, annexes)
  local found = {}
  for _, vault in ipairs(game.vaults()) do
    local in_range = depth >= (vault.from or 1) and depth <= (vault.to or depth) and (vault.weight or 10) > 0
    if in_range and (vault.map:find(MOUTH, 1, true) ~= nil) == annexes then table.insert(found, vault) end
  end
  return found
end

---Draws by weight, and takes the vault out of the list so that no level has it twice.
---@param list table[]
---@return std.Drawing
local function draw(list)
  local total = 0
  for _, vault in ipairs(list) do
    total = total + (vault.weight or 10)
  end
  local drawn, index = math.random() * total, 0
  repeat
    index = index + 1
    drawn = drawn - (list[index].weight or 10)
  until drawn < 0 or index == #list
  local vault = table.remove(list, index)
  return orient(vault, vault.rotate and math.random(ORIENTATIONS) or 1)
end

---Whether a drawing would have a room's floor under it and all around it, and so stand in nobody's way.
---@param level Level
---@param room Room
---@param drawing std.Drawing
---@param corner Cell
---@return boolean
local function has_floor(level, room, drawing, corner)
  for y = corner.y - 1, corner.y + drawing.height do
    for x = corner.x - 1, corner.x + drawing.width do
      if level:room_at(x, y) ~= room.number or level:blocker(x, y) then return false end
    end
  end
  return true
end

---@param given std.VaultsOptions
---@return std.Vaults
function module.setup(given)
  local chosen = options.read(given, {
    floor = options.required "string",
    hallway = options.optional "string",
    from = 1,
    prepare = function() end,
  })
  must_exist.all("tile", chosen.floor, chosen.hallway)
  local hallway = chosen.hallway or chosen.floor

  ---@class std.Vaults
  local vaults = { ORIENTATIONS = ORIENTATIONS, orient = orient }

  ---@param level Level
  ---@param entry string|table|function what the legend has for a mark
  ---@param x integer
  ---@param y integer
  local function place(level, entry, x, y)
    if type(entry) == "function" then return entry(level, x, y) end
    local kind, fields = game.type(type(entry) == "table" and entry[1] or entry --[[@as string]]), {}
    if kind.disabled then return end
    if kind.category == "tile" then return level:set_tile(x, y, kind.id) end
    for key, value in pairs(type(entry) == "table" and entry or {}) do
      if key ~= 1 then fields[key] = value end
    end
    chosen.prepare(level, x, y, kind)
    level:spawn(kind.id, x, y, fields)
  end

  ---Builds a drawing with its top left corner on a cell, and notes it in `level.data.vaults`.
  ---@param level Level
  ---@param drawing std.Drawing
  ---@param left integer
  ---@param top integer
  function vaults.build(level, drawing, left, top)
    local legend = drawing.vault.legend
    -- All the floor comes first, so that a function of the legend can look around.
    for _, cell in ipairs(drawing.marks) do
      level:set_tile(left + cell.x, top + cell.y, chosen.floor)
    end
    for _, cell in ipairs(drawing.marks) do
      place(level, legend[cell.mark], left + cell.x, top + cell.y)
    end
    level.data.vaults = level.data.vaults or {}
    table.insert(level.data.vaults, {
      id = drawing.vault.id,
      orientation = drawing.orientation,
      x = left,
      y = top,
      width = drawing.width,
      height = drawing.height,
    })
  end

  ---@param level Level
  ---@param list table[]
  ---@param wanted integer
  ---@param find_site fun(drawing: std.Drawing): Cell|std.Box|nil
  local function build_some(level, list, wanted, find_site)
    for _ = 1, wanted * TRIES do
      if #list == 0 or wanted == 0 then return end
      local drawing = draw(list)
      local site = find_site(drawing)
      if site then
        vaults.build(level, drawing, site.x, site.y)
        wanted = wanted - 1
      end
    end
  end

  ---Digs one or two of some annexes, off anything but the first and last rooms.
  ---@param level Level
  ---@param list table[] those that are tried are taken out
  function vaults.place_annexes(level, list)
    if #list == 0 then return end
    local last, anchors = places.last_room(level), {}
    for _, cell in ipairs(level:cells { passable = true }) do
      local room = level:room_at(cell.x, cell.y)
      if room ~= 1 and room ~= last then anchors[#anchors + 1] = cell end
    end
    local wanted = math.random(100) <= SECOND_ANNEX_PERCENT and 2 or 1
    build_some(level, list, wanted, function(drawing) return sites.dig_to(level, anchors, drawing, hallway) end)
  end

  ---Sets one of some vaults in the middle of a room.
  ---@param level Level
  ---@param list table[] those that are tried are taken out
  function vaults.place_inset(level, list)
    local rooms = level:rooms()
    table.remove(rooms)
    table.remove(rooms, 1)
    build_some(level, list, 1, function(drawing)
      local corner
      local found = places.take(rooms, function(room)
        local centre = places.center(room)
        corner = { x = centre.x - math.floor(drawing.width / 2), y = centre.y - math.floor(drawing.height / 2) }
        return has_floor(level, room, drawing, corner)
      end)
      return found and corner
    end)
  end

  ---A stage that digs one or two annexes. It comes after the hallways.
  ---@param level Level
  function vaults.add_annexes(level)
    if level.depth >= chosen.from then vaults.place_annexes(level, candidates(level.depth, true)) end
  end

  ---A stage that sets a vault into a room, other than the first and the last.
  ---@param level Level
  function vaults.add_insets(level)
    if level.depth >= chosen.from then vaults.place_inset(level, candidates(level.depth, false)) end
  end

  return vaults
end

return module
