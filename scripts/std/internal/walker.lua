-- Safe walking over the known map, for exploring and travelling. A route is kept until something changes.
local views = require "std:views"
local wording = require "std:internal.wording"

local walker = {}

local MOST_TRIES = 3 -- of one step from one cell in a row, as at a door that keeps being shut
local MOST_LAPS = 12 -- of one step in all

---A route, with the cell that its latest step leads to.
---@class std.Course: Cell
---@field steps Direction[]
---@field at integer that step

---@class std.Walk
---@field view View
---@field rules std.WalkingRules
---@field things Thing[] in sight
---@field noted table<integer, integer> by thing, the cell where it was last seen
---@field roaming table<integer, boolean> by thing, whether it was seen to move
---@field shunned Thing[] monsters and pitfalls, where they were last seen
---@field pitfalls string[] the types to keep off
---@field lasting string[] those of them that will still be there
---@field verdicts table<string, boolean> by type, whether it is a pitfall
---@field route std.Course?
---@field laps table<string, integer> by step, how often it was given
---@field last string? the last step
---@field tries integer

---A cell as a table key. It is negative, or the table would grow an array to hold it.
---@param x integer
---@param y integer
---@return integer
function walker.key(x, y) return -(y * 4096 + x) - 1 end

---Whether stepping on it may do anything but pick it up.
---@param walk std.Walk
---@param kind Type
---@return boolean
function walker.is_pitfall(walk, kind)
  local verdict = walk.verdicts[kind.id]
  if verdict == nil then
    verdict = walk.rules.is_pitfall(kind) and not walk.rules.is_harmless(kind, walk.view) or false
    walk.verdicts[kind.id] = verdict
  end
  return verdict
end

---One of the sentences that all routines share.
---@param walk std.Walk
---@param id string
---@param thing Thing?
---@return string
function walker.say(walk, id, thing) return wording(walk.view, walk.rules.words[id], thing) end

---@param kind Type
---@param ids string[]
---@return boolean
function walker.is_any(kind, ids)
  for i = 1, #ids do
    if kind:is(ids[i]) then return true end
  end
  return false
end

---@param walk std.Walk
local function list_pitfalls(walk)
  walk.pitfalls, walk.lasting = {}, {}
  for _, category in ipairs { "feature", "item", "tile" } do
    for _, kind in ipairs(game.types(category)) do
      if walker.is_pitfall(walk, kind) then
        table.insert(walk.pitfalls, kind.id)
        if not walk.rules.is_fleeting(kind) then table.insert(walk.lasting, kind.id) end
      end
    end
  end
end

---Takes in what is in sight. Anything new, or in a new place, ends the route.
---@param view View
---@param memory table
---@param rules std.WalkingRules
---@return std.Walk
function walker.look(view, memory, rules)
  local walk = memory
  if not walk.noted then
    walk.noted, walk.roaming, walk.shunned, walk.laps, walk.tries = {}, {}, {}, {}, 0
    walk.rules, walk.verdicts, walk.view = rules, {}, view
    list_pitfalls(walk)
  end
  local things, noted = view:things(), walk.noted
  walk.view, walk.things = view, things
  for i = 1, #things do
    local thing = things[i]
    local cell = walker.key(thing.x, thing.y)
    if noted[thing.id] ~= cell and not rules.is_friend(thing) then
      walk.roaming[thing.id] = noted[thing.id] ~= nil
      noted[thing.id], walk.route = cell, nil
      -- The map keeps no monsters, so one that blocks a way would be forgotten at the next corner.
      if thing.kind.category == "monster" or walker.is_pitfall(walk, thing.kind) then
        table.insert(walk.shunned, thing)
      end
    end
  end
  return walk
end

---Whether something that was in the way is still to be reckoned with. A monster that was seen to move is
---forgotten once it is out of sight.
---@param walk std.Walk
---@param thing Thing
---@return boolean
local function persists(walk, thing)
  if thing.kind.category ~= "monster" then return views.is_at(walk.view, thing, thing.kind.id) end
  if walk.noted[thing.id] ~= walker.key(thing.x, thing.y) then return false end
  return not walk.roaming[thing.id] or views.is_at(walk.view, thing, thing.kind.id)
end

---What the hero sees and remembers, and how to walk among it.
---@param walk std.Walk
---@return Thing[] known, WalkOptions options
function walker.survey(walk)
  local view, cells, kept = walk.view, {}, {}
  local known = view:remembered()
  for _, thing in ipairs(walk.things) do
    table.insert(known, thing)
  end
  for _, thing in ipairs(known) do
    -- Only the top of a cell is remembered, so an item's facts are all that tell of a trap under it.
    if thing.facts.lies_on then table.insert(cells, thing) end
  end
  for _, thing in ipairs(walk.shunned) do
    if persists(walk, thing) then
      cells[#cells + 1], kept[#kept + 1] = thing, thing
    end
  end
  walk.shunned = kept
  local through = walk.rules.through
  if type(through) == "function" then through = through(view, known) end
  return known, { through = through, avoid = walk.pitfalls, avoid_cells = cells }
end

---Searches for a route, and failing that, for one over fleeting pitfalls, which may be gone by now.
---@param walk std.Walk
---@param options WalkOptions
---@param search fun(options: WalkOptions): Direction[]?
---@return Direction[]?
function walker.find(walk, options, search)
  return search(options)
    or search { through = options.through, avoid = walk.lasting, avoid_cells = options.avoid_cells }
end

---On a route that would exist if everything could be walked through, the first thing that cannot be walked round.
---@param walk std.Walk
---@param known Thing[]
---@param options WalkOptions
---@param search fun(options: WalkOptions): Direction[]?
---@return Thing? obstacle, Direction[]? approach the steps to the cell before it
function walker.obstacle(walk, known, options, search)
  local obstacles = {}
  for _, thing in ipairs(known) do
    local kind = thing.kind
    local opens = walker.is_any(kind, options.through or {}) or walk.rules.is_friend(thing)
    if walker.is_pitfall(walk, kind) or not (kind.passable or opens) then
      obstacles[walker.key(thing.x, thing.y)] = thing
    end
  end
  for _, thing in ipairs(options.avoid_cells) do
    local cell = walker.key(thing.x, thing.y)
    obstacles[cell] = obstacles[cell] or thing
  end
  local x, y, approach, ahead = walk.view.x, walk.view.y, {}, nil
  for _, direction in ipairs(search { through = walk.rules.doors or options.through } or {}) do
    x, y = grid.step(x, y, direction)
    local here = obstacles[walker.key(x, y)]
    if here then
      ahead = ahead or here
    elseif ahead then
      local round = walk.view:route({ { x = x, y = y } }, options)
      if not round then break end
      approach, ahead = round, nil
    else
      table.insert(approach, direction)
    end
  end
  return ahead, ahead and approach
end

---What to name for an obstacle: for an item on a trap or the like, the feature under it.
---@param obstacle Thing
---@return Thing
function walker.culprit(obstacle)
  for _, kind in ipairs(obstacle.facts.lies_on and game.types("feature") or {}) do
    if kind.id == obstacle.facts.lies_on then
      return { kind = kind, name = kind.name, note = "", x = obstacle.x, y = obstacle.y, threat = false, facts = {} }
    end
  end
  return obstacle
end

---Why no routine should move the hero now, if there is a reason.
---@param walk std.Walk
---@return string?
function walker.hindrance(walk)
  local assailant = views.assailant(walk.view, walk.things)
  if assailant then return walker.say(walk, "beside", assailant) end
  if walk.last then return nil end -- anything new would have interrupted
  return walk.rules.unseen_threat(walk.view) or walk.rules.hindrance(walk.view)
end

---Gives a step, unless it has been given so often that it leads nowhere.
---@param walk std.Walk
---@param direction Direction
---@return string?, string
function walker.step(walk, direction)
  local step = walk.view.x .. direction .. walk.view.y
  walk.tries = step == walk.last and walk.tries + 1 or 1
  walk.last, walk.laps[step] = step, (walk.laps[step] or 0) + 1
  if walk.tries > MOST_TRIES then return nil, walker.say(walk, "no_headway") end
  if walk.laps[step] > MOST_LAPS then return nil, walker.say(walk, "circles") end
  return walk.rules.move, direction
end

---Starts on a route.
---@param walk std.Walk
---@param steps Direction[]
---@return string?, string
function walker.set_out(walk, steps)
  local x, y = grid.step(walk.view.x, walk.view.y, steps[1])
  walk.route = { steps = steps, at = 1, x = x, y = y }
  return walker.step(walk, steps[1])
end

---The next direction of the route, if the hero is where the last one led.
---@param walk std.Walk
---@return Direction?
function walker.onward(walk)
  local route, view = walk.route, walk.view
  local direction = route and route.x == view.x and route.y == view.y and route.steps[route.at + 1]
  if not (route and direction) then return nil end
  route.at, route.x, route.y = route.at + 1, grid.step(route.x, route.y, direction)
  -- The map may have been out of date.
  return views.is_within_reach(view, route) and views.is_open(view, route.x, route.y) and direction or nil
end

---The cell that some steps lead to.
---@param view View
---@param steps Direction[]
---@return integer x, integer y
function walker.destination(view, steps)
  local x, y = view.x, view.y
  for i = 1, #steps do
    x, y = grid.step(x, y, steps[i])
  end
  return x, y
end

return walker
