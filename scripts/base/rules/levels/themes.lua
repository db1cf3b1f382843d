-- What each depth is like. A theme is a key of its wall tile, so a mod can patch or disable it like anything else.
local themes = {}

---@class Theme
---@field from integer? the first depth that may have it
---@field to integer? the last; by default the first
---@field priority integer? of the themes that fit a depth, only those with the highest are drawn from; default 0
---@field arrival string? the line that greets the hero
---@field generators string[]? one is drawn for each run
---@field carver Carver? for the generators that leave it to the theme
---@field grass integer? how many patches of grass its rooms have
---@field water integer? likewise of water
---@field ash integer? likewise of ash
---@field lamp string? the feature that lights it
---@field lamps integer? how many
---@field wall string?
---@field floor string?
---@field hallway string?

define.key("theme", {
  of = "tile",
  type = {
    from = "integer",
    to = "integer",
    priority = "integer",
    arrival = "string",
    generators = "string[]",
    carver = "function",
    grass = "integer",
    water = "integer",
    ash = "integer",
    lamp = "feature",
    lamps = "integer",
    wall = "tile",
    floor = "tile",
    hallway = "tile",
  },
  description = "Attaches a theme to this wall tile. "
    .. "The theme says how the depths `from` to `to` are built, painted and lit.",
})

---Defines a theme and its three tiles: `ID_wall`, `ID_floor` and `ID_hallway`.
---@param id string
---@param looks { wall: table, floor: table, hallway: table } keys of those tiles
---@param theme Theme
function themes.define(id, looks, theme)
  for _, part in ipairs { "floor", "hallway", "wall" } do
    local tile = { like = part, name = part, theme = part == "wall" and theme or nil }
    for key, value in pairs(looks[part]) do
      tile[key] = value
    end
    theme[part] = id .. "_" .. part
    define.tile(theme[part], tile)
  end
end

---The theme of a depth in this run. One that has none gets an empty table, and so the plain tiles.
---@param depth integer
---@return Theme
function themes.at(depth)
  local fitting, highest = {}, -math.huge
  for _, tile in ipairs(game.types("tile")) do
    local theme = tile.theme
    if theme and theme.from and depth >= theme.from and depth <= (theme.to or theme.from) then
      local priority = theme.priority or 0
      if priority > highest then
        fitting, highest = {}, priority
      end
      if priority == highest then table.insert(fitting, theme) end
    end
  end
  return #fitting > 0 and fitting[game.lot("theme " .. depth, #fitting)] or {}
end

---The game's `choose_generator`. Nil stands for the game's `generator`.
---@param depth integer
---@return string?
function themes.generator(depth)
  local ids = themes.at(depth).generators
  return ids and #ids > 0 and ids[game.lot("generator " .. depth, #ids)] or nil
end

---Paints a ragged oval on the floor of one room.
---@param level Level
---@param room Room
---@param tile string
local function blot(level, room, tile)
  local centre_x, centre_y = room.x + math.random(room.width) - 1, room.y + math.random(room.height) - 1
  local radius = math.min(math.random(2, 4), math.floor(math.min(room.width, room.height) / 2))
  for dy = -radius, radius do
    local half = math.floor(1.3 * math.sqrt(radius * radius - dy * dy))
    for x = centre_x - half - math.random(0, 1), centre_x + half + math.random(-1, 1) do
      if level:room_at(x, centre_y + dy) == room.number then level:set_tile(x, centre_y + dy, tile) end
    end
  end
end

---The "ground" stage: patches of ash, grass and water.
---@param level Level
function themes.cover_ground(level)
  local theme, rooms = themes.at(level.depth), level:rooms()
  for _, cover in ipairs {
    { tile = "ash", patches = theme.ash },
    { tile = "grass", patches = theme.grass },
    { tile = "shallow_water", patches = theme.water },
  } do
    for _ = 1, #rooms > 0 and not game.type(cover.tile).disabled and cover.patches or 0 do
      blot(level, rooms[math.random(#rooms)], cover.tile)
    end
  end
end

---The "paint" stage. It comes last, so that every other stage can work with the plain tiles.
---It may be run again on a level that has been dug.
---@param level Level
function themes.paint(level)
  local theme = themes.at(level.depth)
  for _, plain in ipairs { "wall", "floor", "hallway" } do
    -- Every tile that can be seen touches a passable one, so this repaints them all.
    if theme[plain] then level:outline(plain, theme[plain]) end
  end
end

return themes
