-- Making for the key's carrier, through what is known and what is not.
local CARDINALS = require "terrain.cardinals"
local carrier = require "autoplay.carrier"
local travel = require "autoplay.travel"
local views = require "std:views"

local NEAR = 5 -- steps, from where the player takes over
local RING, FARTHEST = 4, 84
local WAY = { through = { "door_closed" }, avoid = { "trap", "stairs" } }

---Whether a cell is known, and one beside it is not.
---@param view View
---@param x integer
---@param y integer
---@return boolean
local function is_edge(view, x, y)
  if not views.is_open(view, x, y) then return false end
  for _, side in ipairs(CARDINALS) do
    if not view:tile(grid.step(x, y, side)) then return true end
  end
  return false
end

---The edge of the known map that is nearest to the carrier, of those that can be walked to.
---@param view View
---@param spot Cell
---@param trodden table<string, boolean> where the hero has stood, and what stayed unknown there always will
---@return Cell?
local function best_edge(view, spot, trodden)
  for radius = RING, FARTHEST, RING do
    local edges = {}
    for y = spot.y - radius, spot.y + radius do
      for x = spot.x - radius, spot.x + radius do
        local is_new = radius == RING or grid.steps(x, y, spot.x, spot.y) > radius - RING
        if is_new and is_edge(view, x, y) and not trodden[x .. " " .. y] then table.insert(edges, { x = x, y = y }) end
      end
    end
    local steps = edges[1] and view:route(edges, WAY)
    if steps then
      local x, y = view.x, view.y
      for _, direction in ipairs(steps) do
        x, y = grid.step(x, y, direction)
      end
      return { x = x, y = y }
    end
  end
  return nil
end

define.routine("go_to_carrier", {
  help = "make for the key's carrier, once it has glowed",
  keys = { "S" },
  yields = true,
  step = function(view, memory)
    local spot = carrier.spot(view)
    if not spot then return nil, "No key has glowed here." end
    local steps = view:tile(spot.x, spot.y) and view:route({ spot }, WAY)
    if steps and #steps <= NEAR then return nil, carrier.whereabouts(view) end
    if steps then return travel.step_toward(view, { spot }) end
    local edge, trodden = memory.edge, memory.trodden or {}
    memory.trodden, trodden[view.x .. " " .. view.y] = trodden, true
    local is_open = edge and is_edge(view, edge.x, edge.y) and not trodden[edge.x .. " " .. edge.y]
    if not is_open then edge = best_edge(view, spot, trodden) end
    if not edge then return nil, "You know of no way to the key's carrier." end
    memory.edge = edge
    return travel.step_toward(view, { edge })
  end,
})
