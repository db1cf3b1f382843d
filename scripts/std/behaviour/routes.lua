-- Finding a monster's next step.
local FLEE_RANGE = 12
local LONGEST_DETOUR = 4

---@alias std.Costs table<string, integer> By tile or entity id, what entering its cell costs; 0 forbids it.

---Whether some costs keep a monster off a cell.
---@param costs std.Costs?
---@param level Level
---@param x integer
---@param y integer
---@return boolean
local function forbids(costs, level, x, y)
  if not costs then return false end
  for kind, cost in pairs(costs) do
    if cost == 0 then
      if game.type(level:tile(x, y)):is(kind) then return true end
      for _, thing in ipairs(level:at(x, y)) do
        if thing:is(kind) then return true end
      end
    end
  end
  return false
end

---@param chosen std.BehaviourOptions
---@param id table<string, string>
---@param senses std.Senses
---@return std.Routes
return function(chosen, id, senses)
  local movement, sides = chosen.movement, assert(chosen.sides)
  local opens, avoids_cell = assert(chosen.opens), assert(chosen.avoids_cell)
  local move, wait = movement.ids.move, movement.ids.wait

  ---A monster's own costs with any more, but only for what the level has: a search with costs is much slower.
  ---@param monster Entity
  ---@param more std.Costs?
  ---@return std.Costs?
  local function costs_for(monster, more)
    local own = monster[id.route_costs] and game.type(monster.type)[id.route_costs]
    if not (own or more) then return nil end
    local level, costs = monster.level, nil
    for _, source in ipairs { own or {}, more } do
      for kind, cost in pairs(source) do
        if game.type(kind).category == "tile" or level:find(kind)[1] then
          costs = costs or {}
          costs[kind] = cost
        end
      end
    end
    return costs
  end

  ---@param monster Entity
  ---@param costs std.Costs?
  ---@param creatures boolean? whether to go around others
  ---@return RouteOptions
  local function options_for(monster, costs, creatures)
    local through, corners = opens(monster), movement.cut_corners or nil
    return { features = true, creatures = creatures, through = through, costs = costs, cut_corners = corners }
  end

  ---Whether moving into something gets a monster anywhere: it attacks an enemy, and may open a door.
  ---@param monster Entity
  ---@param blocker Entity?
  ---@return boolean
  local function can_enter(monster, blocker)
    if not blocker then return true end
    if blocker.category == "monster" then
      return sides.hostile(monster, blocker) and senses.would_fight(monster, blocker)
    end
    for _, kind in ipairs(opens(monster) or {}) do
      if blocker:is(kind) then return true end
    end
    return false
  end

  ---The first step of a way around other creatures. A long one is no use: the monster would turn back
  ---as soon as it had left the crowd.
  ---@param monster Entity
  ---@param cell Cell|Entity
  ---@param costs std.Costs?
  ---@return string?
  local function detour(monster, cell, costs)
    local level, x, y = monster.level, monster.x, monster.y
    local direct = level:path(x, y, cell.x, cell.y, options_for(monster, costs))
    local around = level:path(x, y, cell.x, cell.y, options_for(monster, costs, true))
    if not (direct and around) or #around > #direct + LONGEST_DETOUR then return nil end
    local step = around[1]
    if forbids(costs, level, step.x, step.y) or not can_enter(monster, level:blocker(step.x, step.y)) then
      return nil
    end
    return grid.toward(x, y, step.x, step.y)
  end

  ---@class std.Routes
  local routes = {}

  ---A step toward a cell, or nothing if there is no way. Where others block it, the monster queues up behind them.
  ---Where the costs leave no way, it comes as near as they allow, and waits.
  ---@param monster Entity
  ---@param cell Cell|Entity
  ---@param costs? std.Costs besides its `route_costs`
  ---@return string? action, string? direction
  function routes.approach(monster, cell, costs)
    local level, x, y = monster.level, monster.x, monster.y
    local direction
    costs = costs_for(monster, costs)
    -- Paths keep off the corners of furniture, but a step or a blow need not.
    if movement.touches(monster, cell) then
      direction = level:passable(cell.x, cell.y) and grid.toward(x, y, cell.x, cell.y)
    else
      direction = costs and level:first_step(x, y, cell.x, cell.y, options_for(monster, costs))
        or level:first_step(x, y, cell.x, cell.y, options_for(monster))
    end
    if not direction then return nil end

    local next_x, next_y = grid.step(x, y, direction)
    local blocker = level:blocker(next_x, next_y)
    if not blocker and (avoids_cell(monster, next_x, next_y) or forbids(costs, level, next_x, next_y)) then
      return wait
    end
    if can_enter(monster, blocker) then return move, direction end
    if blocker and blocker.category ~= "monster" then return nil end -- a door has been closed on the goal

    direction = detour(monster, cell, costs)
    return direction and move or wait, direction
  end

  ---The direction that leads away from a threat, or nothing for a monster that is cornered.
  ---@param monster Entity
  ---@param threat Entity
  ---@return string?
  function routes.away(monster, threat)
    local level, costs = monster.level, costs_for(monster)
    local options = options_for(monster, costs)
    options.limit = FLEE_RANGE
    local direction = level:distances({ threat }, options):flee():downhill(monster.x, monster.y)
    if not direction then return nil end
    local x, y = grid.step(monster.x, monster.y, direction)
    local blocker = level:blocker(x, y)
    return blocker ~= threat and can_enter(monster, blocker) and not forbids(costs, level, x, y) and direction or nil
  end

  ---A step in a random direction, if that cell is free.
  ---@param monster Entity
  ---@return string action, string? direction
  function routes.stumble(monster)
    local direction = movement.free_direction(monster, grid.directions()[math.random(8)])
    if not direction or forbids(costs_for(monster), monster.level, grid.step(monster.x, monster.y, direction)) then
      return wait
    end
    return move, direction
  end

  return routes
end
