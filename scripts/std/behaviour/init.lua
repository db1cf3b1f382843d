-- Small ways of acting, to build a monster's `on_act` from. Each returns an action with its target,
-- or nothing to leave the turn to the next.
--
--   local behaviour = require("std:behaviour").setup { family = "beast", movement = movement, health = health }
--   define.monster("beast", { like = "creature", abstract = true, on_act = behaviour.standard {} })
--   define.monster("rat", { like = "beast", on_act = behaviour.standard { behaviour.flee(0.3) } })
local hero_against_all = require "std:internal.hero_against_all"
local make_routes = require "std:behaviour.routes"
local make_senses = require "std:behaviour.senses"
local options = require "std:internal.options"
local parts = require "std:internal.parts"

local BACK_OFF_PERCENT = 60 -- were it certain, an archer as fast as its enemy could never be caught
local DAWDLE_PERCENT = 25
local TIRE_PERCENT = 2 -- of a goal, at each step
local TIRE_WAITING_PERCENT = 25
local LIMP_PERCENT = 30
local STROLL_RANGE = 20
local HEEL = 2 -- steps from the hero, for a wanderer on the hero's side
local NAP_TURNS = 8

local module = {}

---@alias std.Decide fun(monster: Entity, context: any): string?, any, any

---@class std.BehaviourOptions: std.Naming
---@field family string The monsters that think. They get the fields `state` and `goal`.
---@field movement std.Movement
---@field health? std.Health With it, harm provokes a monster, and `flee` works.
---@field melee? std.Melee With it, `stand` and `hunt` use `attack`, where otherwise they walk into an enemy.
---@field sides? std.Sides Without it, every monster is against the hero alone.
---@field sight? integer How far monsters see, in a straight line. Default 8.
---@field notices? fun(monster: Entity, target: Entity, steps: integer): boolean Whether it makes out what is in view.
---@field noise? fun(hero: Entity): number The chance in a hundred, each turn, of waking a near sleeper. Default 25.
---@field is_hiding? fun(creature: Entity): boolean Whether it passes for a thing, so that others let it be.
---@field is_mindless? fun(creature: Entity): boolean Whether `wake` leaves it alone, although it has a `state`.
---@field ignores? fun(monster: Entity, other: Entity): boolean Whether it starts no fight with a hostile monster.
---@field opens? fun(monster: Entity): string[]? The features that it can walk into to get through.
---@field avoids_cell? fun(monster: Entity, x: integer, y: integer): boolean Whether it waits rather than step there.
---@field before_wander? std.Decide What `wander` tries first.

---@type std.Parts
local PARTS = {
  keys = {
    route_costs = {
      of = "monster",
      keyed_by = "type",
      type = "integer",
      yields = true,
      description = "By tile or entity id, the monster's path cost for entering that cell, from 1 to 255. "
        .. "It avoids a cell whose cost is 0.",
    },
  },
  messages = {
    wakes = "{actor} wake[s] up.",
    flees = "{actor} turn[s] to flee.",
    unmasks = "It was {a actor} all along!",
  },
  others = { "wake_sleepers", "wake_actors", "provoke_by_harm", "provoke_by_attempt", "forget_quarrel" },
}

---Tries each behaviour in turn. Like `when`, it passes a second argument on to them.
---@param behaviours std.Decide[]
---@return std.Decide
function module.first_of(behaviours)
  return function(monster, context)
    for i = 1, #behaviours do
      local action, first, second = behaviours[i](monster, context)
      if action then return action, first, second end
    end
    return nil
  end
end

---A behaviour that is only tried while a test holds.
---@param holds fun(monster: Entity): any
---@param try std.Decide
---@return std.Decide
function module.when(holds, try)
  return function(monster, context)
    if holds(monster) then return try(monster, context) end
    return nil
  end
end

---@param a Entity
---@param b Entity
---@return integer
local function steps_between(a, b) return grid.steps(a.x, a.y, b.x, b.y) end

---Defines the key `route_costs`, and the listeners that wake sleepers.
---@param given std.BehaviourOptions
---@return std.Behaviour
function module.setup(given)
  local chosen = options.read(given, {
    ids = {},
    words = {},
    family = options.required "string",
    movement = options.required "table",
    health = options.optional "table",
    melee = options.optional "table",
    sides = hero_against_all,
    sight = 8,
    notices = function() return true end,
    noise = function() return 25 end,
    is_hiding = function() return false end,
    is_mindless = function() return false end,
    ignores = function() return false end,
    opens = function() end,
    avoids_cell = function() return false end,
    before_wander = function() end,
  })
  local id, family, movement, sides = parts.define(chosen, PARTS), chosen.family, chosen.movement, chosen.sides
  local move, wait = movement.ids.move, movement.ids.wait
  local attack = chosen.melee and chosen.melee.ids.attack or move
  local far_off = chosen.sight + NAP_TURNS + 2 -- so that the hero cannot walk into sight before a nap is over
  local senses = make_senses(chosen, id)
  local routes = make_routes(chosen, id, senses)

  ---@class std.Behaviour
  local behaviour = {
    ids = id,
    sides = sides,
    movement = movement,
    first_of = module.first_of,
    when = module.when,
    in_view = senses.in_view,
    sees = senses.sees,
    enemy = senses.enemy,
    wake = senses.wake,
    provoke = senses.provoke,
    approach = routes.approach,
    stumble = routes.stumble,
  }

  ---A step toward the monster's goal. It may tire of any goal, so that nothing in its way can hold it for good.
  ---@param monster Entity
  ---@return string?, string?
  local function pursue_goal(monster)
    if not monster.goal then return nil end
    local action, direction = routes.approach(monster, monster.goal)
    if not action or math.random(100) <= (action == wait and TIRE_WAITING_PERCENT or TIRE_PERCENT) then
      monster.goal = false
    end
    return action, direction
  end

  ---A sleeper leaves the schedule until something wakes it.
  ---@param monster Entity
  ---@return string?
  function behaviour.sleep(monster)
    if monster.state ~= "asleep" then return nil end
    monster.active = false
    return wait
  end

  ---Goes for the nearest enemy, or for where it last saw one. Finding nobody there, it loses the trail.
  ---@param monster Entity
  ---@return string?, string?
  function behaviour.hunt(monster)
    local enemy = senses.enemy(monster)
    if enemy then
      monster.state, monster.goal = "hunting", { x = enemy.x, y = enemy.y }
      if enemy ~= game.hero and movement.touches(monster, enemy) then
        return attack, grid.toward(monster.x, monster.y, enemy.x, enemy.y)
      end
    elseif monster.state ~= "hunting" then
      return nil
    end
    local action, direction = pursue_goal(monster)
    if not action then monster.state = "wandering" end
    return action, direction
  end

  ---Makes for the hero from more than so many steps away, while it is on the hero's side.
  ---@param steps integer
  ---@return std.Decide
  function behaviour.follow(steps)
    return function(monster)
      local hero = game.hero
      if steps_between(monster, hero) <= steps and senses.in_view(monster, hero) then return nil end
      if sides.of(monster) ~= sides.of(hero) then return nil end
      return routes.approach(monster, hero)
    end
  end

  ---Goes for the nearest enemy that it sees. On the hero's side, that must be beside it, or within so many steps of
  ---the hero. It needs no `state`.
  ---@param steps integer
  ---@return std.Decide
  function behaviour.defend(steps)
    return function(monster)
      local hero = game.hero
      local function is_near(other) return steps_between(monster, other) == 1 or steps_between(hero, other) <= steps end
      local enemy = senses.enemy(monster, sides.of(monster) == sides.of(hero) and is_near or nil)
      if not enemy then return nil end
      return routes.approach(monster, enemy)
    end
  end

  ---The callback that ends the nap of a far wanderer.
  ---@param monster Entity
  function behaviour.stir(monster)
    if monster.state ~= "asleep" then monster.active = true end
  end

  local heel = behaviour.follow(HEEL)

  ---Strolls from room to room, or on the hero's side, follows. Far from the hero it naps between steps, so that a
  ---full level costs little.
  ---@param monster Entity
  ---@return string?, string?
  function behaviour.wander(monster)
    monster.state = "wandering"
    local hero = game.hero
    local is_friend = sides.of(monster) == sides.of(hero)
    local action, target = (is_friend and heel or chosen.before_wander)(monster)
    if action or is_friend then return action or wait, target end

    if steps_between(monster, hero) >= far_off and monster:is(family) then
      monster.active = false
      monster:after(NAP_TURNS, "stir")
    end
    if math.random(100) <= DAWDLE_PERCENT then return wait end
    if not monster.goal then
      local x = monster.x + math.random(-STROLL_RANGE, STROLL_RANGE)
      local y = monster.y + math.random(-STROLL_RANGE, STROLL_RANGE)
      if not monster.level:passable(x, y) or monster.level:blocker(x, y) then return routes.stumble(monster) end
      monster.goal = { x = x, y = y }
    end
    return pursue_goal(monster)
  end

  ---Never moves, but strikes an enemy that is next to it. It comes last, in place of `hunt` and `wander`.
  ---@param monster Entity
  ---@return string, string?
  function behaviour.stand(monster)
    local enemy = senses.enemy(monster)
    if enemy and movement.touches(monster, enemy) then
      return attack, grid.toward(monster.x, monster.y, enemy.x, enemy.y)
    end
    monster.state = enemy and "hunting" or "wandering"
    return wait
  end

  ---Stumbles about on so many turns in a hundred.
  ---@param percent number
  ---@return std.Decide
  function behaviour.flit(percent)
    return module.when(function() return math.random(100) <= percent end, routes.stumble)
  end

  ---Runs from the nearest enemy in sight. Cornered, it leaves the turn to the next behaviour.
  ---@param monster Entity
  ---@return string?, string?
  function behaviour.run(monster)
    local enemy = senses.enemy(monster)
    local direction = enemy and routes.away(monster, enemy)
    if not direction then return nil end

    local fled = monster.state == "fleeing"
    monster.state, monster.goal = "fleeing", false
    if not fled then emit(id.flees, { actor = monster }) end
    -- Without a limp, one as fast as the hero could run in circles for ever.
    if math.random(100) <= LIMP_PERCENT then return wait end
    return move, direction
  end

  ---Runs at or below a share of its health.
  ---@param share number from 0 to 1
  ---@return std.Decide
  function behaviour.flee(share)
    local health = chosen.health or error("`flee` needs the option `health` of std:behaviour", 2)
    return module.when(function(monster) return monster.health <= share * health.maximum(monster) end, behaviour.run)
  end

  ---Backs away from an enemy that is nearer than so many steps.
  ---@param steps integer
  ---@return std.Decide
  function behaviour.keep_distance(steps)
    return function(monster)
      local enemy = senses.enemy(monster)
      if not enemy or steps_between(monster, enemy) >= steps then return nil end
      senses.wake(monster, enemy)
      local direction = math.random(100) <= BACK_OFF_PERCENT and routes.away(monster, enemy)
      if direction then return move, direction end
      return nil
    end
  end

  ---The usual mind: it sleeps, tries its own tricks, hunts and wanders, in that order.
  ---@param tricks std.Decide[]
  ---@return std.Decide
  function behaviour.standard(tricks)
    local all = { behaviour.sleep, unpack(tricks) }
    table.insert(all, behaviour.hunt)
    table.insert(all, behaviour.wander)
    return module.first_of(all)
  end

  patch.monster(family, {
    fields = {
      state = "wandering", -- or "asleep", "hunting" or "fleeing"
      goal = false, -- the cell that it makes for
    },
    callbacks = { stir = behaviour.stir },
  })

  return behaviour
end

return module
