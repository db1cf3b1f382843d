-- Stepping, and what comes of walking into something. The types of the two decide that, by `met_by`.
--
--   local movement = require("std:movement").setup() -- and in define.game: step_action = "move"
--   define.feature("door", { passable = false, met_by = { hero = function(door) door:remove() end } })
local options = require "std:internal.options"
local parts = require "std:internal.parts"

local module = {}

---@class std.MovementOptions: std.Naming
---@field actions? boolean False leaves it to the game to define those in `actions`.
---@field cut_corners? boolean A diagonal step needs no open cells beside it.
---@field is_wall? fun(blocker: Entity): boolean? Whether a thing counts as a wall, as a secret door does.

---@type std.Parts
local PARTS = {
  keys = {
    met_by = {
      of = { "item", "monster", "feature" },
      keyed_by = "monster",
      type = "function",
      signature = "fun(self: Entity, mover: Entity)",
      description = "By the mover's type or family, a function that is called when the mover walks into this. "
        .. "If this is impassable, the call replaces the step. Otherwise it follows the step.",
    },
    on_enter = {
      of = { "item", "feature" },
      type = "function",
      switchable = true,
      signature = "fun(self: Entity, actor: Entity)",
      description = "Called when anyone steps onto it.",
    },
  },
  events = { steps = { description = "`actor` has stepped onto the cell `x`, `y`." } },
  messages = {
    solid = "You cannot go that way.",
    corner = "You cannot cut that corner.",
    in_the_way = "{target} [are|is] in the way.",
  },
  others = { "move", "wait" },
}

---Defines the actions `move` and `wait`, and the keys `met_by` and `on_enter`.
---@param given? std.MovementOptions
---@return std.Movement
function module.setup(given)
  local chosen = options.read(given, {
    ids = {},
    words = {},
    actions = true,
    cut_corners = false,
    is_wall = options.optional "function",
  })
  local id, is_wall, cut_corners = parts.define(chosen, PARTS), chosen.is_wall, chosen.cut_corners

  ---@class std.Movement
  local movement = { ids = id, cut_corners = cut_corners }

  ---Whether a cell is a wall, or counts as one.
  ---@param level Level
  ---@param x integer
  ---@param y integer
  ---@return boolean
  function movement.is_solid(level, x, y)
    if not level:passable(x, y) then return true end
    local blocker = is_wall and level:blocker(x, y)
    return blocker and is_wall(blocker) and true or false
  end

  ---Whether a step from a cell is barred by a corner: a diagonal needs passable terrain on both sides.
  ---@param level Level
  ---@param x integer
  ---@param y integer
  ---@param to_x integer
  ---@param to_y integer
  ---@return boolean
  function movement.cuts_corner(level, x, y, to_x, to_y)
    if x == to_x or y == to_y or cut_corners then return false end
    return movement.is_solid(level, x, to_y) or movement.is_solid(level, to_x, y)
  end

  ---Whether a creature is next to a cell, with no corner between.
  ---@param creature Entity
  ---@param cell Cell|Entity
  ---@return boolean
  function movement.touches(creature, cell)
    local x, y, to_x, to_y = creature.x, creature.y, cell.x, cell.y
    return grid.steps(x, y, to_x, to_y) == 1 and not movement.cuts_corner(creature.level, x, y, to_x, to_y)
  end

  ---The direction, if a step that way would find the cell free.
  ---@param creature Entity
  ---@param direction Direction
  ---@return Direction?
  function movement.free_direction(creature, direction)
    local level, from_x, from_y = creature.level, creature.x, creature.y
    local x, y = grid.step(from_x, from_y, direction)
    if not level:passable(x, y) or level:blocker(x, y) or movement.cuts_corner(level, from_x, from_y, x, y) then
      return nil
    end
    return direction
  end

  ---A free cell that a creature could step to, at random.
  ---@param creature Entity
  ---@return integer? x, integer? y
  function movement.free_beside(creature)
    local directions, first = grid.directions(), math.random(8)
    for i = 0, 7 do
      local direction = movement.free_direction(creature, directions[(first + i) % 8 + 1])
      if direction then return grid.step(creature.x, creature.y, direction) end
    end
    return nil, nil
  end

  ---The cell next to an actor, if the terrain lets the actor reach it. Otherwise the action is refused.
  ---@param actor Entity
  ---@param direction string
  ---@return integer x, integer y
  function movement.reach(actor, direction)
    local level, from_x, from_y = actor.level, actor.x, actor.y
    local x, y = grid.step(from_x, from_y, direction)
    if movement.is_solid(level, x, y) then refuse(id.solid) end
    if movement.cuts_corner(level, from_x, from_y, x, y) then refuse(id.corner) end
    return x, y
  end

  ---Runs the pairing for the mover's own type, or else for its nearest family.
  ---@param occupant Entity
  ---@param mover Entity
  ---@return boolean found
  function movement.meet(occupant, mover)
    local pairings = occupant[id.met_by]
    for _, kind in ipairs(pairings and mover.lineage or {}) do
      local pairing = pairings[kind]
      if pairing then
        pairing(occupant, mover)
        return true
      end
    end
    return false
  end

  ---Puts a creature on a cell, and lets it meet what lies there.
  ---@param mover Entity
  ---@param x integer
  ---@param y integer
  function movement.enter(mover, x, y)
    mover:move_to(x, y)
    for _, thing in ipairs(mover.level:at(x, y)) do
      -- An earlier thing may have killed the mover or sent it elsewhere.
      if not mover.exists or mover.x ~= x or mover.y ~= y then return end
      if thing ~= mover and thing.exists and thing.x == x and thing.y == y then
        movement.meet(thing, mover)
        local on_enter = thing.exists and mover.exists and thing[id.on_enter]
        if on_enter then on_enter(thing, mover) end
      end
    end
  end

  ---Has two creatures change places. Both move before either meets what lies there, so that a trap never finds two
  ---on one cell.
  ---@param first Entity
  ---@param second Entity
  function movement.swap(first, second)
    local x, y, to_x, to_y = first.x, first.y, second.x, second.y
    first:move_to(to_x, to_y)
    movement.enter(second, x, y)
    if first.exists then movement.enter(first, to_x, to_y) end
  end

  ---@param actor Entity
  ---@param direction Direction
  local function step(actor, direction)
    local x, y = movement.reach(actor, direction)
    local blocker = actor.level:blocker(x, y)
    if not blocker then
      movement.enter(actor, x, y)
      if actor.exists then emit(id.steps, { actor = actor, x = x, y = y }) end
    elseif not movement.meet(blocker, actor) then
      refuse(id.in_the_way, blocker)
    end
  end

  movement.actions = {
    move = { help = "move, or walk into what is there", targets = { { kind = "direction" } }, perform = step },
    wait = { help = "let a turn pass", keys = { "." }, perform = function() end },
  }
  parts.define_actions(chosen, id, movement.actions, { "move", "wait" })

  return movement
end

return module
