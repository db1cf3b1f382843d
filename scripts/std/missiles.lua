-- What flies: thrown things, shots, and the line of a bolt or a spell.
--
--   local missiles = require("std:missiles").setup { health = health, pack = pack }
--   define.item("stone", { like = "item", stacks = true, thrown_damage = "1d4" })
local guards = require "std:internal.guards"
local options = require "std:internal.options"
local parts = require "std:internal.parts"

local module = {}

---@class std.MissilesOptions: std.Naming
---@field health std.Health
---@field pack std.Pack
---@field actions? boolean False leaves it to the game to define those in `actions`.
---@field range? integer The most steps that anything flies. Default 8.
---@field weapon? fun(creature: Entity): Entity? What it holds, such as `equipment.held`. `shoot` needs it.
---@field lands? fun(attacker: Entity, victim: Entity): boolean Whether a missile hits. Default: always.
---@field adjust? fun(amount: integer, item: Entity, launcher: Entity?): number Changes what the dice gave.
---@field needs_release? fun(stack: Entity): boolean? Whether all of a wielded stack must come off for one to be thrown.
---@field on_fall? fun(item: Entity) Called when it comes down on nobody, and has no `on_land`.

---@type std.Parts
local PARTS = {
  keys = {
    thrown_damage = {
      of = "item",
      type = "dice",
      description = "The dice for its damage when it is thrown. Default 1.",
    },
    fragility = { of = "item", type = "number", description = "The percentage chance that a hit breaks it." },
    fires = { of = "item", type = "item", description = "What it shoots while it is wielded." },
    fired_damage = { of = "item", type = "dice", description = "The dice for the damage of its shots." },
    on_land = {
      of = "item",
      type = "function",
      switchable = true,
      signature = "fun(self: Entity, thrower: Entity, victim: Entity?)",
      description = "Called when it lands after a throw, instead of dealing damage.",
    },
    stops_missile = {
      of = { "item", "monster", "feature", "status" },
      type = "function",
      switchable = true,
      yields = true,
      signature = "fun(self: Entity, shooter: Entity): boolean?",
      description = "Whether a missile stops before its cell, or before the cell of its wearer or holder. "
        .. "It is also called while aiming, so it must not change state or roll dice.",
    },
  },
  messages = {
    throws = "{actor} throw[s] {a target}.",
    shoots = "{actor} shoot[s] {a target}.",
    missile_hits = "{helper} hits {target} for {amount}.",
    missile_misses = "{helper} misses {target}.",
    missile_stopped = "{helper} stops short of {target}.",
    no_room_to_throw = "There is no room to throw that way.",
    no_launcher = "You are wielding nothing that shoots.",
    no_ammunition = "You have nothing to shoot from {target}.",
  },
  others = { "throw", "shoot" },
}

---Whether a missile can brush past a cell: only a creature may fill it.
---@param level Level
---@param x integer
---@param y integer
---@return boolean
local function is_open(level, x, y)
  local blocker = level:blocker(x, y)
  return level:passable(x, y) and (not blocker or blocker.category == "monster")
end

---@param hook string
---@param from Entity
---@param cell Cell
---@return Entity? barrier the feature or the creature that it cannot reach
local function barrier_at(hook, from, cell)
  local level = from.level
  for _, guard in ipairs(guards(level, cell, level:blocker(cell.x, cell.y), hook)) do
    if guard[hook](guard, from) then return guard.holder or guard end
  end
  return nil
end

---A flight goes only where one could walk, so that nothing lands out of reach.
---@param hook string
---@param from Entity
---@param aim Cell|Entity
---@param passes_creatures boolean
---@return Cell[] cells, Entity? victim, Entity? barrier
local function trace(hook, from, aim, passes_creatures)
  local level, x, y, cells = from.level, from.x, from.y, {}
  for _, cell in ipairs(grid.line(x, y, aim.x, aim.y)) do
    if not is_open(level, cell.x, cell.y) then break end
    if not (is_open(level, x, cell.y) or is_open(level, cell.x, y)) then break end
    local barrier = barrier_at(hook, from, cell)
    if barrier then return cells, nil, barrier end
    table.insert(cells, cell)
    x, y = cell.x, cell.y
    local victim = not passes_creatures and level:blocker(x, y)
    if victim then return cells, victim, nil end
  end
  return cells, nil, nil
end

---Defines the actions `throw` and `shoot`, the keys of what flies, and the hook `stops_missile`.
---@param given std.MissilesOptions
---@return std.Missiles
function module.setup(given)
  local chosen = options.read(given, {
    ids = {},
    words = {},
    actions = true,
    health = options.required "table",
    pack = options.required "table",
    range = 8,
    weapon = options.optional "function",
    lands = function() return true end,
    adjust = function(amount) return amount end,
    needs_release = function() return false end,
    on_fall = function() end,
  })
  local id, health, pack = parts.define(chosen, PARTS), chosen.health, chosen.pack

  ---@class std.Missiles
  ---@field range integer
  local missiles = { ids = id, range = chosen.range }

  ---The cells of a flight, through any creatures.
  ---@param from Entity
  ---@param aim Cell|Entity
  ---@return Cell[]
  function missiles.line(from, aim) return (trace(id.stops_missile, from, aim, true)) end

  ---Where a flight ends, and the creature that it meets there.
  ---@param from Entity
  ---@param aim Cell|Entity
  ---@return Cell? cell nil if there is no room for one
  ---@return Entity? victim
  function missiles.flight(from, aim)
    local cells, victim = trace(id.stops_missile, from, aim, false)
    return cells[#cells], victim
  end

  ---The launcher that a creature wields, and what it has to shoot from it.
  ---@param creature Entity
  ---@return Entity? launcher, Entity? ammunition
  function missiles.loaded(creature)
    local held = chosen.weapon and chosen.weapon(creature)
    if not (held and held[id.fires]) then return nil, nil end
    return held, pack.find(creature, held[id.fires])
  end

  ---@param actor Entity
  ---@param item Entity
  ---@param victim Entity
  ---@param launcher Entity?
  local function strike(actor, item, victim, launcher)
    if not chosen.lands(actor, victim) then
      return emit(id.missile_misses, { actor = actor, target = victim, helper = item })
    end
    local dice = launcher and launcher[id.fired_damage] or item[id.thrown_damage] or "1"
    health.hurt(victim, math.max(0, chosen.adjust(roll(dice), item, launcher)), actor, {
      kind = "missile",
      announce = function(taken)
        if not (actor.exists and item.exists) then return end
        emit(id.missile_hits, { actor = actor, target = victim, helper = item, amount = taken })
      end,
    })
    local fragility = item.exists and item[id.fragility]
    if fragility and math.random(100) <= fragility then pack.consume(item) end
  end

  ---Sends one of a carried stack toward a cell, by hand or from a launcher.
  ---@param actor Entity
  ---@param stack Entity
  ---@param aim Cell|Entity
  ---@param launcher Entity?
  function missiles.launch(actor, stack, aim, launcher)
    local cells, victim, barrier = trace(id.stops_missile, actor, aim, false)
    local cell = cells[#cells] or (barrier and { x = actor.x, y = actor.y }) or refuse(id.no_room_to_throw)
    -- The rest of a wielded stack stays in hand.
    if (stack.count == 1 or chosen.needs_release(stack)) and not pack.release(stack) then return end
    local item = pack.split(stack)
    item:move_to(cell.x, cell.y)
    emit(launcher and id.shoots or id.throws, { actor = actor, target = item, x = cell.x, y = cell.y })
    if barrier and barrier.exists and actor.exists and item.exists then
      emit(id.missile_stopped, { actor = actor, target = barrier, helper = item })
    end
    if not (actor.exists and item.exists) then return end

    if victim and not (victim.exists and victim:is(health.family)) then victim = nil end
    if item[id.on_land] then return item[id.on_land](item, actor, victim) end
    if victim then return strike(actor, item, victim, launcher and launcher.exists and launcher or nil) end
    chosen.on_fall(item)
  end

  ---@param actor Entity
  ---@return Entity launcher, Entity ammunition
  local function load(actor)
    local launcher, ammunition = missiles.loaded(actor)
    return launcher or refuse(id.no_launcher), ammunition or refuse(id.no_ammunition, launcher)
  end

  missiles.actions = {
    throw = {
      help = "throw an item",
      keys = { "t" },
      targets = {
        { kind = "item", prompt = "Throw what?" },
        { kind = "cell", prompt = "Throw it where?", range = chosen.range },
      },
      perform = function(actor, stack, aim) missiles.launch(actor, stack, aim) end,
    },
    shoot = {
      help = "shoot what you wield",
      keys = { "F" },
      ready = function(actor) load(actor) end,
      targets = { { kind = "cell", prompt = "Shoot where?", range = chosen.range } },
      perform = function(actor, aim)
        local launcher, ammunition = load(actor)
        missiles.launch(actor, ammunition, aim, launcher)
      end,
    },
  }
  parts.define_actions(chosen, id, missiles.actions, { "throw", chosen.weapon and "shoot" })

  return missiles
end

return module
