-- Finding a route, and following it for as long as it holds.
local map = require "autoplay.bot.map"
local pack = require "autoplay.bot.pack"

local travel = {}

---@class Route
---@field steps Direction[]
---@field at integer the step that was last given
---@field x integer where that step was taken from
---@field y integer
---@field goal Cell
---@field begun boolean?
---@field daring boolean? it crosses traps
---@field unseen Cell? what it sets out to see

---@param mind Mind
---@param daring boolean? whether to cross traps, and fire and gas that may be gone by now
---@return WalkOptions
local function walk(mind, daring)
  if not mind.shunned then
    mind.shunned = { "stairs" }
    for _, kind in ipairs(game.types("feature")) do
      if kind.harmful then table.insert(mind.shunned, kind.id) end
    end
  end
  local through = { "door_closed", "gate", pack.of(mind).has.door_key and "door_locked" or nil }
  return {
    through = through,
    avoid = daring and { "stairs" } or mind.shunned,
    avoid_cells = mind.bystanders[1] and not daring and mind.bystanders or nil,
  }
end

---@param mind Mind
---@param steps Direction[]?
---@param daring boolean?
---@return Route?
local function adopt(mind, steps, daring)
  if not steps then return nil end
  local x, y = mind.x, mind.y
  for i = 1, #steps do
    x, y = grid.step(x, y, steps[i])
  end
  mind.route = { steps = steps, at = 1, x = mind.x, y = mind.y, goal = { x = x, y = y }, daring = daring }
  return mind.route
end

---Sets out for the nearest of some cells.
---@param mind Mind
---@param goals (Cell|Thing)[]
---@param daring boolean?
---@return Route?
function travel.to(mind, goals, daring)
  return goals[1] and adopt(mind, mind.view:route(goals, walk(mind, daring)), daring) or nil
end

---Sets out for where the known map ends.
---@param mind Mind
---@param daring boolean?
---@return Route?
function travel.explore(mind, daring)
  local route = adopt(mind, mind.view:explore_straight(walk(mind, daring)), daring)
  if not route then return nil end
  for _, direction in ipairs(grid.directions()) do
    local x, y = grid.step(route.goal.x, route.goal.y, direction)
    if not mind.view:tile(x, y) then
      route.unseen = { x = x, y = y }
      break
    end
  end
  return route
end

---The next step of the route, or nothing if it has ended or no longer holds.
---@param mind Mind
---@return string?, Direction?
function travel.follow(mind)
  local route = mind.route
  if not route then return nil end
  mind.route = nil
  -- Opening a door leaves the hero where it was, and the step is given again.
  if mind.x ~= route.x or mind.y ~= route.y then
    local x, y = grid.step(route.x, route.y, route.steps[route.at])
    if mind.x ~= x or mind.y ~= y then return nil end
    route.at, route.x, route.y = route.at + 1, x, y
  elseif route.begun and (mind.refused or route.at == #route.steps) then
    return nil
  end
  local direction, unseen = route.steps[route.at], route.unseen
  if not direction or (unseen and route.at > 1 and mind.view:tile(unseen.x, unseen.y)) then return nil end

  local x, y = grid.step(mind.x, mind.y, direction)
  local cell = map.at(x, y)
  if mind.hazards[cell] and not mind.hazards[map.key(mind)] then return "wait" end -- fire and gas do not last
  local pitfall = route.at < #route.steps and mind.chart.pitfalls[cell]
  if pitfall and route.begun and (not route.daring or pitfall.kind:is("stairs")) then return nil end
  mind.route, route.begun = route, true
  return "move", direction
end

return travel
