-- A cloud is a feature on each of its cells. Each thins by the turn and seeds thinner ones, so every cloud ends.
local CARDINALS = require "terrain.cardinals"
local area = require "terrain.area"
local behaviour = require "behaviour"
local statuses = require "statuses"

local gas = {}

local FRESH_DENSITY = 9
local THINNING = 2 -- from one cell to the next
local DRIFT_PERCENT = 70

define.key("on_breathe", {
  of = "feature",
  type = "function",
  switchable = true,
  signature = "fun(self: Entity, creature: Entity)",
  description = "Called each turn for a creature that stands in this gas.",
})

---Lets a gas out on a cell, unless the cell is shut or holds one already.
---@param level Level
---@param x integer
---@param y integer
---@param id string
---@param density integer? about how many turns it lasts, and twice how far it spreads
function gas.release(level, x, y, id, density)
  if not area.is_open(level, x, y) or area.find(level, x, y, "gas") then return end
  level:spawn(id, x, y, { density = density or FRESH_DENSITY })
end

---The cells to which a fresh cloud can spread.
---@param level Level
---@param x integer
---@param y integer
---@return Cell[]
function gas.reach(level, x, y)
  local steps, cells = math.floor((FRESH_DENSITY - 1) / THINNING), {}
  local walk = level:distances({ { x = x, y = y } }, { features = true, diagonal = 0, limit = steps })
  for _, cell in ipairs(area.around(level, x, y, steps)) do
    if walk:at(cell.x, cell.y) then table.insert(cells, cell) end
  end
  return cells
end

---@param cloud Entity
local function drift(cloud)
  local level, x, y, id, density = cloud.level, cloud.x, cloud.y, cloud.type, cloud.density
  local creature = area.find(level, x, y, "creature")
  if creature and cloud.on_breathe then cloud.on_breathe(cloud, creature) end
  if not cloud.exists then return end
  if density <= 1 then return cloud:remove() end

  cloud.density = density - 1
  cloud:after(1, "drift")
  for _, side in ipairs(density > THINNING and CARDINALS or {}) do
    local next_x, next_y = grid.step(x, y, side)
    if math.random(100) <= DRIFT_PERCENT then gas.release(level, next_x, next_y, id, density - THINNING) end
  end
end

define.feature("gas", {
  abstract = true,
  article = "",
  glyph = "░",
  fields = { density = FRESH_DENSITY },
  on_create = function(cloud) cloud:after(1, "drift") end,
  callbacks = { drift = drift },
})

define.feature("poison_gas", {
  like = "gas",
  description = "It poisons whoever breathes it, and it burns.",
  color = "#8fd04a",
  harmful = true,
  flammable = true,
  on_breathe = function(_, creature)
    local poisoned = statuses.apply(creature, "poisoned", 3)
    if poisoned and creature.exists and not creature.active then behaviour.wake(creature, creature) end
  end,
})

define.feature("dazing_gas", {
  like = "gas",
  description = "It confuses whoever breathes it.",
  color = "#e09ae0",
  harmful = true,
  on_breathe = function(_, creature) statuses.apply(creature, "confused", 4) end,
})

define.feature("smoke", {
  like = "gas",
  description = "Nobody sees through it.",
  glyph = "▒",
  color = "#9a9aa6",
  transparent = false,
})

return gas
