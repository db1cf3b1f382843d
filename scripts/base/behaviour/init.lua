-- Small ways of acting, to build a monster's `on_act` from. Each returns an action with its target,
-- or nothing to leave the turn to the next.
local senses = require "behaviour.senses"

local behaviour = { sees = senses.sees, wake = senses.wake }

---@alias Behaviour fun(monster: Entity): string?, any

local FLEE_RANGE = 12
local DAWDLE_PERCENT = 25

define.message("flees", { text = "{actor} turn[s] to flee." })

---@param monster Entity
---@param creatures boolean whether to go around others
---@return RouteOptions
local function route(monster, creatures)
  return { features = true, creatures = creatures, through = monster.opens_doors and { "door_closed" } or nil }
end

---A step toward a cell. Where others block every way, it queues up behind them.
---@param monster Entity
---@param cell Cell|Entity
---@return string?, string?
function behaviour.approach(monster, cell)
  local level, x, y = monster.level, monster.x, monster.y
  local direction = level:first_step(x, y, cell.x, cell.y, route(monster, false))
  if not direction then return nil end

  local blocker = level:blocker(grid.step(x, y, direction))
  if blocker and blocker:is("monster") then
    direction = level:first_step(x, y, cell.x, cell.y, route(monster, true))
    blocker = direction and level:blocker(grid.step(x, y, direction))
    if not direction or (blocker and blocker:is("monster")) then return "wait" end
  end
  return "move", direction
end

---@param monster Entity
---@return string?, string?
local function pursue_goal(monster)
  if not monster.goal then return nil end
  local action, direction = behaviour.approach(monster, monster.goal)
  if not action then monster.goal = nil end
  return action, direction
end

---Tries each behaviour in turn.
---@param behaviours Behaviour[]
---@return Behaviour
function behaviour.first_of(behaviours)
  return function(monster)
    for _, try in ipairs(behaviours) do
      local action, target = try(monster)
      if action then return action, target end
    end
    return nil
  end
end

---A sleeper leaves the schedule until something wakes it.
---@param monster Entity
---@return string?
function behaviour.sleep(monster)
  if monster.state ~= "asleep" then return nil end
  monster.active = false
  return "wait"
end

---Goes for the hero, or for where it last saw the hero. Finding nobody there, it loses the trail.
---@param monster Entity
---@return string?, string?
function behaviour.hunt(monster)
  local hero = game.hero
  if senses.sees(monster, hero) then
    monster.state, monster.goal = "hunting", { x = hero.x, y = hero.y }
  end
  if monster.state ~= "hunting" then return nil end

  local action, direction = pursue_goal(monster)
  if not action then monster.state = "wandering" end
  return action, direction
end

---Strolls from room to room.
---@param monster Entity
---@return string?, string?
function behaviour.wander(monster)
  monster.state = "wandering"
  if math.random(100) <= DAWDLE_PERCENT then return "wait" end
  if not monster.goal then
    local x, y = monster.x + math.random(-20, 20), monster.y + math.random(-20, 20)
    if not monster.level:passable(x, y) or monster.level:blocker(x, y) then return behaviour.stumble(monster) end
    monster.goal = { x = x, y = y }
  end
  local action, direction = pursue_goal(monster)
  if action == "wait" then monster.goal = nil end -- or two that meet in a hallway would stand there for good
  return action, direction
end

---A step in a random direction, if that cell is free.
---@param monster Entity
---@return string, string?
function behaviour.stumble(monster)
  local level, direction = monster.level, grid.directions()[math.random(8)]
  local x, y = grid.step(monster.x, monster.y, direction)
  local free = level:passable(x, y) and level:passable(x, monster.y) and level:passable(monster.x, y)
  if free and not level:blocker(x, y) then return "move", direction end
  return "wait"
end

---Stumbles about on so many turns in a hundred.
---@param percent number
---@return Behaviour
function behaviour.flit(percent)
  return function(monster)
    if math.random(100) <= percent then return behaviour.stumble(monster) end
    return nil
  end
end

---Runs from the hero at or below a share of its health. Cornered, it leaves the turn to the next behaviour.
---@param share number from 0 to 1
---@return Behaviour
function behaviour.flee(share)
  return function(monster)
    if monster.health > share * monster:stat("max_health") or not senses.sees(monster, game.hero) then return nil end
    local options = route(monster, false)
    options.limit = FLEE_RANGE
    local direction = monster.level:distances({ game.hero }, options):flee():downhill(monster.x, monster.y)
    local blocker = direction and monster.level:blocker(grid.step(monster.x, monster.y, direction))
    if not direction or (blocker and blocker:is("creature")) then return nil end

    if monster.state ~= "fleeing" then emit("flees", { actor = monster }) end
    monster.state, monster.goal = "fleeing", nil
    return "move", direction
  end
end

return behaviour
