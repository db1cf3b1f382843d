-- Blows at arm's length.
--
--   local melee = require("std:melee").setup { movement = movement, health = health }
--   define.monster("creature", { abstract = true, damage = "1d3", met_by = { creature = melee.meet } })
local hero_against_all = require "std:internal.hero_against_all"
local options = require "std:internal.options"
local parts = require "std:internal.parts"

local module = {}

---@class std.MeleeOptions: std.Naming
---@field movement std.Movement
---@field health std.Health
---@field sides? std.Sides Without it, every monster is against the hero alone.
---@field actions? boolean False leaves it to the game to define those in `actions`.
---@field weapon? fun(creature: Entity): Entity? What it holds, such as `equipment.held`. It counts if it has `damage`.
---@field lands? fun(attacker: Entity, defender: Entity): boolean Whether a blow hits. Default: always.
---@field adjust? fun(amount: integer, attacker: Entity, defender: Entity): number Changes what the dice gave.
---@field verbs? string[] How a blow is told if its source has no `verbs`.
---@field is_hiding? fun(creature: Entity): boolean Whether it passes for a thing, so that it cannot be attacked.
---@field other_targets? fun(attacker: Entity, direction: Direction): Entity[] Who else an attack strikes.
---@field make_way? fun(friend: Entity, hero: Entity) When the hero walks into no enemy. Default: they change places.

---@type std.Parts
local PARTS = {
  keys = {
    damage = { of = { "item", "monster" }, type = "dice", description = "The dice for its melee damage." },
    verbs = { of = { "item", "monster" }, type = "string[]", description = "The verbs for its attack messages." },
    on_hit = {
      of = { "item", "monster" },
      type = "function",
      switchable = true,
      signature = "fun(self: Entity, defender: Entity, attacker: Entity)",
      description = "Called on the attacker and its weapon when a blow lands and the defender lives.",
    },
  },
  events = { hits = { details = { "verb" } } },
  messages = {
    hits = "{actor} {verb} {target} for {amount}.",
    misses = "{actor} miss[es] {target}.",
    swings = "{actor} strike[s] the empty air.",
    nobody_there = "There is nobody there.",
  },
  others = { "attack" },
}

---Defines the action `attack`, and the keys `damage`, `verbs` and `on_hit`.
---@param given std.MeleeOptions
---@return std.Melee
function module.setup(given)
  local chosen = options.read(given, {
    ids = {},
    words = {},
    actions = true,
    movement = options.required "table",
    health = options.required "table",
    sides = hero_against_all,
    weapon = function() end,
    lands = function() return true end,
    adjust = function(amount) return amount end,
    verbs = { "hit[s]" },
    is_hiding = function() return false end,
    other_targets = function() return {} end,
    make_way = options.optional "function",
  })
  local id, movement, health = parts.define(chosen, PARTS), chosen.movement, chosen.health
  local make_way = chosen.make_way or function(friend, hero) movement.swap(hero, friend) end

  ---@class std.Melee
  local melee = { ids = id }

  ---What a creature strikes with, unless that is its bare hands.
  ---@param creature Entity
  ---@return Entity?
  local function weapon_of(creature)
    local held = chosen.weapon(creature)
    return held and held[id.damage] and held or nil
  end

  ---One blow, wherever the two stand. It is no action, so it takes no time and `before` does not see it.
  ---@param attacker Entity
  ---@param defender Entity
  function melee.strike(attacker, defender)
    if not (attacker.exists and health.is_alive(defender)) then return end
    local weapon = weapon_of(attacker)
    local arm, landed = weapon or attacker, false
    if not chosen.lands(attacker, defender) then
      return emit(id.misses, { actor = attacker, target = defender, helper = weapon })
    end

    local verbs = arm[id.verbs] or chosen.verbs
    local amount = chosen.adjust(roll(arm[id.damage] or "1"), attacker, defender)
    if not (attacker.exists and arm.exists) then return end
    health.hurt(defender, math.max(0, amount), attacker, {
      kind = "blow",
      announce = function(taken)
        landed = true
        if not (attacker.exists and arm.exists) then return end
        emit(id.hits, { actor = attacker, target = defender, helper = weapon, amount = taken, verb = verbs })
      end,
    })

    for _, source in ipairs(landed and { attacker, weapon } or {}) do
      local on_hit = health.is_alive(attacker) and health.is_alive(defender) and source.exists and source[id.on_hit]
      if on_hit then on_hit(source, defender, attacker) end
    end
  end

  ---For `met_by`: moving into it is an attack.
  ---@param defender Entity
  ---@param attacker Entity
  function melee.bump(defender, attacker)
    local direction = grid.toward(attacker.x, attacker.y, defender.x, defender.y)
    if direction then attacker:act(id.attack, direction) end -- there is none to a passable monster underfoot
  end

  ---For `met_by`: moving into an enemy is an attack. Anyone else makes way for the hero, and is in a monster's way.
  ---@param occupant Entity
  ---@param mover Entity
  function melee.meet(occupant, mover)
    if occupant.passable then return end
    if chosen.sides.hostile(mover, occupant) then return melee.bump(occupant, mover) end
    if mover ~= game.hero then refuse(movement.ids.in_the_way, occupant) end
    make_way(occupant, mover)
  end

  ---@param actor Entity
  ---@param direction Direction
  local function attack(actor, direction)
    local defender = actor.level:blocker(movement.reach(actor, direction))
    -- This takes the turn, or it would be a free way to find the invisible.
    if not defender then return emit(id.swings, { actor = actor }) end
    -- One in hiding is refused as a thing is, or this would be a free way to tell them apart.
    if not defender:is(health.family) or chosen.is_hiding(defender) then return refuse(id.nobody_there) end
    local others = chosen.other_targets(actor, direction)
    melee.strike(actor, defender)
    for _, other in ipairs(others) do
      if health.is_alive(actor) then melee.strike(actor, other) end
    end
  end

  melee.actions = {
    attack = {
      help = "attack (walking into a monster does it too)",
      targets = { { kind = "direction", prompt = "Attack which way?" } },
      perform = attack,
    },
  }
  parts.define_actions(chosen, id, melee.actions, { "attack" })

  return melee
end

return module
