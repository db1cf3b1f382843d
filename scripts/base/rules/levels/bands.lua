-- Bands of lesser monsters that roam a level awake. They come to the hero, and give embers a crowd to work on.
local places = require "places"
local spawns = require "spawns"

local FEWEST, ROOMS_PER_BAND = 3, 3
local LAG, DEEP_LAG, DEEP_FROM = 4, 3, 9 -- they are the monsters of so many depths higher up
local MOST_HEALTH = 28
local SPREAD = 2 -- steps
local LARGER_FROM = 4 -- the depth from which a band has three, and not two

---Casters and brutes are too much in threes, and those with gear would litter the level with it.
---@param kind Type
---@return boolean?
local function can_roam(kind)
  local is_foe = kind:is("monster") and kind.threat and not kind.side
  local is_plain = not (kind.rooted or kind.lurks or kind.escort or kind.gear or kind.ranged)
  return is_foe and is_plain and kind.drowsiness ~= nil and kind.fields.health <= MOST_HEALTH
end

---@param level Level
---@param cells Cell[]
return function(level, cells)
  local lag = level.depth >= DEEP_FROM and DEEP_LAG or LAG
  local draw = spawns.drawer("monster", math.max(1, level.depth - lag), can_roam)
  local function is_empty(cell) return places.is_empty(level, cell) end
  local count = math.max(FEWEST, math.floor(#level:rooms() / ROOMS_PER_BAND))
  for _ = 1, math.min(count, level.depth + 1) do
    local kind, middle = draw(), places.take(cells, is_empty)
    if not (kind and middle) then return end
    local near = { middle }
    for _, cell in ipairs(cells) do
      if grid.steps(middle.x, middle.y, cell.x, cell.y) <= SPREAD then table.insert(near, cell) end
    end
    for _ = 1, level.depth >= LARGER_FROM and 3 or 2 do
      local cell = places.take(near, is_empty)
      if cell then level:spawn(kind.id, cell.x, cell.y, { state = "wandering" }) end
    end
  end
end
