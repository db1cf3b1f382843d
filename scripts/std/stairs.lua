-- Going from level to level, and out of the last one. Both ends of a branch lead back to where it was entered.
--
--   local stairs = require("std:stairs").setup { down = "hatch", last_depth = 5 }
--   define.feature("hatch", { glyph = ">", on_enter = stairs.take }) -- `on_enter` comes with std:movement
--   stages = { stairs = { order = 3, run = stairs.place } } -- and in define.game: arrive = stairs.arrive
local branches = require "std:internal.branches"
local must_exist = require "std:internal.must_exist"
local options = require "std:internal.options"
local parts = require "std:internal.parts"
local places = require "std:places"

local module = {}

---@class std.StairsOptions: std.Naming
---@field down string The feature that leads down.
---@field up? string The one that leads back. Default: there is no way back.
---@field last_depth? integer Where the way down leads out of the game. Default: there is no end.
---@field branch_depth? integer The last depth of a branch that has no `to`. Default: `last_depth`.
---@field leave? fun(hero: Entity) What taking that one does. It may refuse. Default: the game is won.
---@field keys? string[] Of the action `take_stairs`. Default: none.
---@field try_take? fun(thing: Entity, actor: Entity): boolean Tries a thing for that action; true if it was stairs.

---@type std.Parts
local PARTS = {
  messages = {
    descends = "You go down, to depth {amount}.",
    ascends = "You go back up, to depth {amount}.",
    enters_branch = "You come into {name}, at depth {amount}.",
    leaves_branch = "You are back on the main way, at depth {amount}.",
    no_stairs = "There are no stairs here.",
  },
  others = { "take_stairs", "announce_stairs", "note_departure", "note_arrival" },
}

---The cells with the longest walk from the start come first.
---@param level Level
---@param start Cell
---@return Cell[]
local function far_cells(level, start)
  local walk, cells = level:distances { start }, {}
  for _, cell in ipairs(level:cells { passable = true }) do
    if (walk:at(cell.x, cell.y) or 0) > 0 and not places.vault_at(level, cell.x, cell.y) then
      table.insert(cells, { x = cell.x, y = cell.y, steps = walk:at(cell.x, cell.y) })
    end
  end
  table.sort(cells, function(a, b) return a.steps > b.steps end)
  return cells
end

---Nobody steps on stairs in passing, so they must not stand where the only way leads.
---@param level Level
---@param start Cell
---@return Cell?
local function far_spot(level, start)
  local cells = far_cells(level, start)
  for _, fits in ipairs { places.has_space, places.is_empty } do
    for _, cell in ipairs(cells) do
      if fits(level, cell) then return cell end
    end
  end
  return nil
end

---Defines the action `take_stairs`, and the messages for arriving.
---@param given std.StairsOptions
---@return std.Stairs
function module.setup(given)
  local chosen = options.read(given, {
    ids = {},
    words = {},
    down = options.required "string",
    up = options.optional "string",
    last_depth = options.optional "number",
    branch_depth = options.optional "number",
    leave = function() game.finish("won") end,
    keys = options.optional "table",
    try_take = options.optional "function",
  })
  must_exist.all("feature", chosen.down, chosen.up)
  local id, down, up = parts.define(chosen, PARTS), chosen.down, chosen.up
  local limit = chosen.branch_depth or chosen.last_depth
  define.event(id.enters_branch, { description = "The hero (`actor`) has come into a branch.", details = { "name" } })

  ---@class std.Stairs
  local stairs = { ids = id }

  ---Whether a level is the last of a branch, whose way down leads out of it.
  ---@param level Level
  ---@return boolean
  function stairs.ends_branch(level) return branches.is_bottom(level, limit) end

  ---Takes the hero down, or out of the last level. It suits `on_enter`.
  ---@param _ Entity? the stairs
  ---@param actor Entity
  function stairs.descend(_, actor)
    if actor ~= game.hero then return end
    if game.depth == chosen.last_depth and not game.branch then return chosen.leave(actor) end
    if stairs.ends_branch(game.level) then return branches.leave(limit) end
    game.request_level(game.depth + 1, game.branch)
  end

  ---Takes the hero up. It suits `on_enter`.
  ---@param _ Entity? the stairs
  ---@param actor Entity
  function stairs.ascend(_, actor)
    if actor ~= game.hero then return end
    if branches.is_top(game.level) then return branches.leave(limit) end
    if game.depth > 1 then game.request_level(game.depth - 1, game.branch) end
  end

  ---Takes the hero whichever way a thing leads. It suits `on_enter`.
  ---@param thing Entity
  ---@param actor Entity
  ---@return boolean is_stairs
  function stairs.take(thing, actor)
    local way = thing:is(down) and stairs.descend or up and thing:is(up) and stairs.ascend
    if way then way(thing, actor) end
    return way and true or false
  end

  ---A stage that puts the way up at the start, and the way down as far from it as may be.
  ---@param level Level
  ---@return boolean?, string?
  function stairs.place(level)
    local start = places.landing(level)
    local cell = far_spot(level, start)
    if not cell then return false, "no cell qualifies for " .. down end
    level:spawn(down, cell.x, cell.y)
    if up and (level.depth > 1 or level.branch) then level:spawn(up, start.x, start.y) end
    return true
  end

  ---@param level Level
  ---@param from integer?
  ---@return Cell|Entity|nil
  local function way_in(level, from)
    local left = game.hero.level
    if left and left.branch ~= level.branch then
      local entrance = branches.entrance_on(left, level.branch)
      if entrance and entrance.depth == level.depth then return entrance end
    elseif from and from > level.depth and level:find(down)[1] then
      return level:find(down)[1]
    end
    return up and (level.branch or level.data.engine_file) and level:find(up)[1] or nil
  end

  ---For the game's `arrive`: at the start, or where the hero left the level when coming back.
  ---@param level Level
  ---@param from integer?
  ---@return integer x, integer y
  function stairs.arrive(level, from)
    local cell = places.landing(level, way_in(level, from))
    return cell.x, cell.y
  end

  on("leaves", branches.note_departure, { id = id.note_departure })
  on("arrived", branches.note_arrival, { id = id.note_arrival })
  on("arrived", function(event)
    local news, branch = { actor = event.actor, amount = game.depth }, game.branch
    if event.from_branch == branch then return emit(game.depth > event.from and id.descends or id.ascends, news) end
    news.name = branch and (game.branches()[branch] or { name = "a side way" }).name
    emit(branch and id.enters_branch or id.leaves_branch, news)
  end, { id = id.announce_stairs })

  -- Arriving on stairs does not trigger them, so this saves stepping off and on again.
  define.action(id.take_stairs, {
    help = "take the stairs that you stand on",
    keys = chosen.keys,
    perform = function(actor)
      for _, thing in ipairs(actor.level:at(actor.x, actor.y)) do
        if (chosen.try_take or stairs.take)(thing, actor) then return end
      end
      -- The stairs of a branch may have gone with its mod.
      if actor == game.hero and branches.is_gone(game.level) then return branches.leave(limit) end
      refuse(id.no_stairs)
    end,
  })

  return stairs
end

return module
