-- Behaviours beyond walking and biting: spells, shots, summons, healing and great blows.
-- Each deed is an action, so that `before` can stop it.
--
--   local tactics = require("std:tactics").setup { family = "beast", behaviour = behaviour, health = health }
--   local spit = tactics.cast { message = "spits", rest = 5, spell = function(_, enemy) health.hurt(enemy, 1) end }
--   define.monster("toad", { like = "beast", ranged = 4, on_act = behaviour.standard { spit } })
local options = require "std:internal.options"
local parts = require "std:internal.parts"

local MEND_RANGE = 6

local module = {}

---@class std.TacticsOptions: std.Naming
---@field family string The monsters that use them. They get the fields `rested_at`, `poised` and `summoned`.
---@field behaviour std.Behaviour
---@field health std.Health
---@field missiles? std.Missiles With it `shoot` works, and a spell needs a clear line and not only sight.
---@field wind_up_damage? fun(monster: Entity): string The dice of a `wind_up` that gives no `damage`.

---@type std.Parts
local PARTS = {
  keys = {
    ranged = { of = "monster", type = "integer", description = "The range of its shots and spells, in steps." },
  },
  messages = {
    appears = "{a actor} appears!",
    calls = "{actor} cr[y|ies] out!",
    mends = "{actor} mend[s] {target}.",
    winds_up = "{actor} wind[s] up a great blow.",
    smashes = "{actor} smash[es] {target} for {amount}!",
    smashes_floor = "{actor} smash[es] the floor.",
  },
  others = { "cast", "summon", "mend", "raise_alarm", "wind_up", "smash", "lower_blow" },
}

-- Each action takes whom or where it is aimed at, and then the function that does it. A behaviour returns the two
-- as a pair, so that they get through a wrap that passes on one target.
local DEEDS = {
  { "cast", "entity" },
  { "summon", "entity" },
  { "mend", "entity" },
  { "raise_alarm", "entity" },
  { "wind_up", "cell" },
  { "smash", "cell" },
}

---@param a Entity
---@param b Entity|Cell
---@return integer
local function steps_between(a, b) return grid.steps(a.x, a.y, b.x, b.y) end

---Whether a trick is ready. Each has its own rest, by name, so that a monster can have several.
---@param monster Entity
---@param trick string
---@return boolean
local function is_rested(monster, trick) return game.turn >= (monster.rested_at[trick] or 0) end

---The rest begins with the decision, so that a monster whose deed is stopped does something else next.
---@param monster Entity
---@param trick string
---@param turns integer
local function tire(monster, trick, turns) monster.rested_at[trick] = game.turn + turns end

---Defines the key `ranged`, and the hidden actions `cast`, `summon`, `mend`, `raise_alarm`, `wind_up` and `smash`.
---@param given std.TacticsOptions
---@return std.Tactics
function module.setup(given)
  local chosen = options.read(given, {
    ids = {},
    words = {},
    family = options.required "string",
    behaviour = options.required "table",
    health = options.required "table",
    missiles = options.optional "table",
    wind_up_damage = function() error("`wind_up` needs a `damage`") end,
  })
  local id, behaviour, health, missiles = parts.define(chosen, PARTS), chosen.behaviour, chosen.health, chosen.missiles
  local sides, movement = behaviour.sides, behaviour.movement

  patch.monster(chosen.family, {
    fields = {
      rested_at = {}, -- by trick, the turn from which it can be used again
      poised = false, -- the cell that its raised blow will fall on
      summoned = false, -- the id of the monster that called it up
    },
  })
  for _, deed in ipairs(DEEDS) do
    define.action(id[deed[1]], {
      hidden = true,
      targets = { { kind = deed[2] }, { kind = "function" } },
      perform = function(actor, target, carry_out)
        if deed[2] == "cell" or target.exists then carry_out(actor, target) end
      end,
    })
  end
  if sides.ids then
    on(sides.ids.changes_side, function(event)
      local monster = event.actor
      if monster.exists and monster:is(chosen.family) then monster.poised = false end
    end, { id = id.lower_blow })
  end

  ---The nearest enemy, if it is in range and in clear line. A monster that has one is hunting, whatever it does.
  ---@param monster Entity
  ---@param least integer
  ---@return Entity?
  local function enemy_in_line(monster, least)
    local enemy = behaviour.enemy(monster)
    if not enemy then return nil end
    local steps = steps_between(monster, enemy)
    if steps < least or steps > (monster[id.ranged] or missiles and missiles.range or steps) then return nil end
    behaviour.wake(monster, enemy)
    if not (monster.exists and enemy.exists) then return nil end
    return (not missiles or select(2, missiles.flight(monster, enemy)) == enemy) and enemy or nil
  end

  ---@class std.Tactics
  local tactics = { ids = id }

  ---Makes a monster beside a creature, hunting. If it is `summoned` by that creature, it is on the same side.
  ---@param beside Entity
  ---@param kind string
  ---@param fields table?
  ---@return Entity? monster nil if there is no room
  function tactics.call_up(beside, kind, fields)
    local x, y = movement.free_beside(beside)
    if not (x and y) or game.type(kind).disabled then return nil end
    local monster = beside.level:spawn(kind, x, y, fields)
    if monster.state and monster.goal ~= nil then monster.state = "wandering" end
    if monster.summoned == beside.id and sides.set and sides.of(monster) ~= sides.of(beside) then
      sides.set(monster, sides.of(beside))
    end
    behaviour.wake(monster)
    emit(id.appears, { actor = monster })
    return monster
  end

  ---For `on_death`: all that it has summoned dies with it.
  ---@param master Entity
  function tactics.dismiss(master)
    local master_id = master.id
    for _, monster in ipairs(master.level:monsters()) do
      if monster.exists and monster.summoned == master_id then health.kill(monster) end
    end
  end

  ---Whether it wields a launcher, and has something to shoot from it.
  ---@param monster Entity
  ---@return boolean
  function tactics.can_shoot(monster) return missiles ~= nil and select(2, missiles.loaded(monster)) ~= nil end

  ---Shoots what it wields, while it has ammunition and nobody is in the way.
  ---@param monster Entity
  ---@return string?, Cell?
  function tactics.shoot(monster)
    if not missiles then error("`shoot` needs the option `missiles` of std:tactics") end
    local enemy = enemy_in_line(monster, 2)
    if not (enemy and tactics.can_shoot(monster)) then return nil end
    return missiles.ids.shoot, { x = enemy.x, y = enemy.y }
  end

  ---Works a spell on an enemy in clear line, `from` so many steps up to its `ranged`, and then needs `rest` turns.
  ---@param trick { message: string, rest: integer, from: integer?, spell: fun(monster: Entity, enemy: Entity) }
  ---@return std.Decide
  function tactics.cast(trick)
    local function cast(monster, enemy)
      emit(trick.message, { actor = monster, target = enemy })
      if monster.exists and enemy.exists then trick.spell(monster, enemy) end
    end
    return function(monster)
      local enemy = is_rested(monster, trick.message) and enemy_in_line(monster, trick.from or 1)
      if not enemy then return nil end
      tire(monster, trick.message, trick.rest)
      return id.cast, { enemy, cast }
    end
  end

  ---On sighting an enemy it cries out, and then needs `rest` turns. `alarm` is what comes of the cry.
  ---@param trick { rest: integer, alarm: fun(level: Level, x: integer, y: integer) }
  ---@return std.Decide
  function tactics.raise_alarm(trick)
    local function cry(monster)
      local level, x, y = monster.level, monster.x, monster.y
      emit(id.calls, { actor = monster })
      trick.alarm(level, x, y)
    end
    return function(monster)
      local enemy = is_rested(monster, id.calls) and behaviour.enemy(monster)
      if not enemy then return nil end
      tire(monster, id.calls, trick.rest)
      behaviour.wake(monster, enemy)
      return id.raise_alarm, { enemy, cry }
    end
  end

  ---@param monster Entity
  ---@return boolean
  local function has_room(monster)
    for _, direction in ipairs(grid.directions()) do
      if movement.free_direction(monster, direction) then return true end
    end
    return false
  end

  ---While it sees an enemy, calls up a `kind` every `rest` turns, until it has `most` of them.
  ---@param trick { kind: string, most: integer, rest: integer }
  ---@return std.Decide
  function tactics.summon(trick)
    local function summon(monster, enemy)
      local servant = tactics.call_up(monster, trick.kind, { summoned = monster.id })
      if servant and servant.exists and enemy.exists then behaviour.wake(servant, enemy) end
    end
    return function(monster)
      local enemy = is_rested(monster, trick.kind) and behaviour.enemy(monster)
      if not enemy then return nil end
      behaviour.wake(monster, enemy)
      local serving = 0
      for _, other in ipairs(monster.level:find(trick.kind)) do
        if other.summoned == monster.id then serving = serving + 1 end
      end
      if serving >= trick.most then return nil end
      tire(monster, trick.kind, trick.rest)
      if game.type(trick.kind).disabled or not has_room(monster) then return nil end
      return id.summon, { enemy, summon }
    end
  end

  ---Heals another of its side in view by `amount`, every `rest` turns. It does not bother while it wanders alone.
  ---@param trick { amount: integer, rest: integer }
  ---@return std.Decide
  function tactics.mend_allies(trick)
    local function mend(monster, friend)
      emit(id.mends, { actor = monster, target = friend })
      health.heal(friend, trick.amount)
    end
    return function(monster)
      local side = sides.of(monster)
      if not is_rested(monster, id.mends) or (monster.state == "wandering" and side ~= sides.of(game.hero)) then
        return nil
      end
      for _, other in ipairs(monster.level:near(monster.x, monster.y, MEND_RANGE)) do
        local is_friend = other ~= monster and other:is(health.family) and sides.of(other) == side
        if is_friend and other.health < health.maximum(other) and behaviour.in_view(monster, other) then
          tire(monster, id.mends, trick.rest)
          return id.mend, { other, mend }
        end
      end
      return nil
    end
  end

  ---@param monster Entity
  ---@param cell Cell
  local function wind_up(monster, cell)
    monster.poised = { x = cell.x, y = cell.y }
    emit(id.winds_up, { actor = monster })
  end

  ---Next to an enemy, it may spend a turn raising a blow that falls on that cell the next, and never misses.
  ---@param trick { percent: number, damage: string? }
  ---@return std.Decide
  function tactics.wind_up(trick)
    local function smash(monster, cell)
      local victim = steps_between(monster, cell) == 1 and monster.level:blocker(cell.x, cell.y)
      if not (victim and victim:is(health.family)) then return emit(id.smashes_floor, { actor = monster }) end
      health.hurt(victim, roll(trick.damage or chosen.wind_up_damage(monster)), monster, {
        kind = "great_blow",
        announce = function(taken)
          if monster.exists then emit(id.smashes, { actor = monster, target = victim, amount = taken }) end
        end,
      })
    end
    return function(monster)
      local aim = monster.poised
      if aim then
        monster.poised = false
        return id.smash, { { x = aim.x, y = aim.y }, smash }
      end
      local enemy = behaviour.enemy(monster)
      if not (enemy and movement.touches(monster, enemy)) or math.random(100) > trick.percent then return nil end
      return id.wind_up, { { x = enemy.x, y = enemy.y }, wind_up }
    end
  end

  return tactics
end

return module
