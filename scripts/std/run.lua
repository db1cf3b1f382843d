-- A routine for Shift and a direction: along a hallway and round its bends, or straight across a room.
--
--   require("std:run").setup()
local CARDINALS = require "std:internal.cardinals"
local must_exist = require "std:internal.must_exist"
local options = require "std:internal.options"
local views = require "std:views"
local walker = require "std:internal.walker"
local walking = require "std:internal.walking"
local wording = require "std:internal.wording"

local module = {}

---@class std.RunOptions
---@field id? string Default "run".
---@field help? string
---@field walking? std.Walking
---@field doorways? string[] The tiles and features to stop in.
---@field words? table<"prompt"|"fork"|"dead_end"|"opening"|"wall"|"loop"|"doorway"|"room"|"thing"|"danger", string>

---@class std.Run: std.Walk
---@field chosen table the options
---@field heading Direction
---@field from Cell where the last step was taken
---@field visited table<integer, boolean>
---@field beside table<integer, boolean> the things that were within a step before the last one
---@field in_hallway boolean
---@field walled boolean[] whether the cells to the left and right were, before the last step
---@field under_way boolean? more than one step has been taken
---@field hindrance string?

---@param run std.Run
---@param id string
---@param thing? Thing|Type
---@return string
local function say(run, id, thing) return wording(run.view, run.chosen.words[id], thing) end

---@param direction Direction
---@param eighths integer clockwise
---@return Direction
local function turned(direction, eighths)
  local all = grid.directions()
  for i = 1, #all do
    if all[i] == direction then return all[(i - 1 + eighths) % #all + 1] end
  end
  return direction
end

---@param view View
---@param direction Direction
---@return boolean
local function is_open(view, direction) return views.is_open(view, grid.step(view.x, view.y, direction)) end

---A hallway is any place with no room for a diagonal step, whatever its tiles are called.
---@param view View
---@return boolean
local function is_narrow(view)
  for _, side in ipairs(CARDINALS) do
    if is_open(view, side) and is_open(view, turned(side, 1)) and is_open(view, turned(side, 2)) then return false end
  end
  return true
end

---@param run std.Run
---@return Direction? way, string? why_not
local function along_hallway(run)
  local view, ways = run.view, {}
  for _, side in ipairs(CARDINALS) do
    local x, y = grid.step(view.x, view.y, side)
    if views.is_open(view, x, y) and (x ~= run.from.x or y ~= run.from.y) then table.insert(ways, side) end
  end
  if #ways == 1 then return ways[1], nil end
  return nil, say(run, ways[1] and "fork" or "dead_end")
end

---@param run std.Run
---@return Direction? way, string? why_not
local function across_room(run)
  local view = run.view
  for i, flank in ipairs { turned(run.heading, -2), turned(run.heading, 2) } do
    if is_open(view, flank) and run.walled[i] and not run.in_hallway then return nil, say(run, "opening") end
  end
  local x, y = grid.step(view.x, view.y, run.heading)
  if views.is_open(view, x, y) and views.is_within_reach(view, { x = x, y = y }) then return run.heading, nil end
  return nil, say(run, "wall")
end

---The first thing that the hero has come beside, or would step on next.
---@param run std.Run
---@param way Direction?
---@return Thing?
local function thing_met(run, way)
  local view = run.view
  local x, y = grid.step(view.x, view.y, way or run.heading)
  for _, thing in ipairs(run.things) do
    local is_ahead = way and thing.x == x and thing.y == y
    local is_near = grid.steps(view.x, view.y, thing.x, thing.y) <= 1 and not run.beside[thing.id]
    -- An open door is a doorway, and is stopped in.
    local is_open_door = thing.kind.passable and walker.is_any(thing.kind, run.chosen.doorways)
    if (is_ahead or is_near) and not (is_open_door or run.rules.is_friend(thing)) then return thing end
  end
  return nil
end

---@param run std.Run
---@return Direction? way, string? why_not
local function choose(run)
  local view = run.view
  if run.visited[walker.key(view.x, view.y)] then return nil, say(run, "loop") end
  local doorways = run.chosen.doorways
  local tile, under = view:tile(view.x, view.y), view:at(view.x, view.y)[1]
  if (tile and walker.is_any(tile, doorways)) or (under and walker.is_any(under, doorways)) then
    return nil, say(run, "doorway")
  end

  local way, why_not
  if is_narrow(view) then
    way, why_not = along_hallway(run)
  elseif run.in_hallway and run.under_way then
    why_not = say(run, "room")
  else
    way, why_not = across_room(run)
  end
  local thing = thing_met(run, way)
  if thing then return nil, say(run, "thing", thing) end
  local ahead = way and view:tile(grid.step(view.x, view.y, way))
  if ahead and walker.is_pitfall(run, ahead) then return nil, say(run, "danger", ahead) end
  return way, why_not
end

---@param run std.Run
---@param way Direction
local function note_surroundings(run, way)
  local view = run.view
  run.under_way = run.from ~= nil
  run.heading, run.from, run.in_hallway, run.beside = way, { x = view.x, y = view.y }, is_narrow(view), {}
  run.walled = { not is_open(view, turned(way, -2)), not is_open(view, turned(way, 2)) }
  run.visited[walker.key(view.x, view.y)] = true
  for _, thing in ipairs(run.things) do
    run.beside[thing.id] = grid.steps(view.x, view.y, thing.x, thing.y) <= 1
  end
end

---Defines the routine, and makes it the game's `run_routine`.
---@param given? std.RunOptions
function module.setup(given)
  local chosen = options.read(given, {
    id = "run",
    help = "run until there is something to decide",
    walking = walking,
    doorways = {},
    words = options.nested {
      prompt = "Run which way?",
      fork = "The way forks.",
      dead_end = "It is a dead end.",
      opening = "There is an opening here.",
      wall = "You reach a wall.",
      loop = "You are back where you have been.",
      doorway = "You reach a doorway.",
      room = "The way opens out.",
      thing = "You stop by {a}.",
      danger = "You stop before the {name}.",
    },
  })
  must_exist.types("doorways", chosen.doorways)

  define.routine(chosen.id, {
    help = chosen.help,
    targets = { { kind = "direction", prompt = chosen.words.prompt } },
    step = function(view, memory, direction)
      local run = walker.look(view, memory, chosen.walking) --[[@as std.Run]]
      local way, why_not = direction, nil
      if not run.from then
        -- The first step is the player's own, whatever it is into.
        run.chosen, run.visited, run.hindrance = chosen, {}, walker.hindrance(run)
      elseif run.from.x == view.x and run.from.y == view.y then
        return nil -- it was a blow or a door, and has its own message
      elseif run.hindrance then
        return nil, run.hindrance
      else
        way, why_not = choose(run)
      end
      if not way then return nil, why_not end
      note_surroundings(run, way)
      return chosen.walking.move, way
    end,
  })
  patch.game { run_routine = chosen.id }
end

return module
