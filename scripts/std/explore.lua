-- A routine that walks to wherever the known map ends, and to items on the way.
--
--   require("std:explore").setup { walking = { through = { "door" } } }
local CARDINALS = require "std:internal.cardinals"
local must_exist = require "std:internal.must_exist"
local options = require "std:internal.options"
local views = require "std:views"
local walker = require "std:internal.walker"
local walking = require "std:internal.walking"
local wording = require "std:internal.wording"

local DETOUR = 12 -- how many steps farther than the unknown an item may be, and still come first

local module = {}

---@class std.ExploreOptions
---@field id? string Default "explore".
---@field keys? string[] Default `{ "o" }`.
---@field help? string
---@field walking? std.Walking
---@field wanted? fun(view: View, known: Thing[]): Thing[] What to walk to, once each. Default: every safe item.
---@field last? fun(view: View): Cell[]?, string? Cells to cross only when asked anew with nothing else left, and why.
---@field pick_up? string The action that takes a wanted item from under the hero. Default: none.
---@field advice? fun(view: View, known: Thing[], obstacle: Thing?): string? More to say when it can do no more.
---@field silent_obstacles? string[] Obstacles that the last message leaves for `advice` to name.
---@field words? { done?: string, barred?: string }

---@class std.Exploration: std.Walk
---@field tried table<integer, boolean> the cells whose wanted thing has had its one visit
---@field unseen Cell? what the route sets out to see
---@field bold boolean? it was begun with nothing left but what lies beyond the `last` cells

---@param view View
---@param steps Direction[]
---@return Cell?
local function unseen_beyond(view, steps)
  local end_x, end_y = walker.destination(view, steps)
  for _, direction in ipairs(CARDINALS) do
    local x, y = grid.step(end_x, end_y, direction)
    if not view:tile(x, y) then return { x = x, y = y } end
  end
  return nil
end

---Whether a thing lies in the open, and all that is unknown behind it is the wall that a dim light has not shown.
---@param view View
---@param thing Thing
---@return boolean
local function bars_nothing(view, thing)
  local open, unseen = 0, 0
  for _, side in ipairs(CARDINALS) do
    local x, y = grid.step(thing.x, thing.y, side)
    if views.is_open(view, x, y) then open = open + 1 end
    if not view:tile(x, y) then unseen = unseen + 1 end
  end
  return thing.kind.passable and open > 1 and unseen > 0
end

---Keeps off the items that the refused step would have taken.
---@param walk std.Exploration
local function shun_refusers(walk)
  local cell = walk.route
  for _, thing in ipairs(walk.things) do
    if cell and thing.x == cell.x and thing.y == cell.y and thing.kind.category == "item" then
      table.insert(walk.shunned, thing)
    end
  end
end

---@param walk std.Walk
---@param known Thing[]
---@return Thing[]
local function safe_items(walk, known)
  local items = {}
  for _, thing in ipairs(known) do
    local kind = thing.kind
    if kind.category == "item" and kind.passable and not walker.is_pitfall(walk, kind) then
      table.insert(items, thing)
    end
  end
  return items
end

---@param ways WalkOptions
---@param cells Cell[]
---@return WalkOptions
local function keeping_off(ways, cells)
  local all = { unpack(ways.avoid_cells) }
  for _, cell in ipairs(cells) do
    table.insert(all, cell)
  end
  return { through = ways.through, avoid = ways.avoid, avoid_cells = all }
end

---Defines the routine.
---@param given? std.ExploreOptions
function module.setup(given)
  local chosen = options.read(given, {
    id = "explore",
    keys = { "o" },
    help = "explore, picking things up on the way",
    walking = walking,
    wanted = options.optional "function",
    last = function() end,
    pick_up = options.optional "string",
    advice = function() end,
    silent_obstacles = {},
    words = options.nested {
      done = "Nothing is left to explore.",
      barred = "The way on is barred by {a}, to the {direction}.",
    },
  })
  must_exist.walking(chosen.walking)

  ---@param walk std.Exploration
  ---@param known Thing[]
  ---@param ways WalkOptions
  ---@return Thing[]
  local function untried(walk, known, ways)
    local found, shunned = {}, {}
    for _, thing in ipairs(ways.avoid_cells) do
      shunned[walker.key(thing.x, thing.y)] = true
    end
    for _, thing in ipairs(chosen.wanted and chosen.wanted(walk.view, known) or safe_items(walk, known)) do
      local cell = walker.key(thing.x, thing.y)
      local is_underfoot = thing.x == walk.view.x and thing.y == walk.view.y
      if is_underfoot and not chosen.pick_up then walk.tried[cell] = true end
      if not (shunned[cell] or walk.tried[cell]) then table.insert(found, thing) end
    end
    return found
  end

  ---@param walk std.Walk
  ---@param known Thing[]
  ---@param ways WalkOptions
  ---@return string
  local function last_words(walk, known, ways)
    local view = walk.view
    local obstacle = walker.obstacle(walk, known, ways, function(way)
      way.avoid = chosen.silent_obstacles
      return view:explore_straight(way)
    end)
    if obstacle and bars_nothing(view, obstacle) then obstacle = nil end
    local direction = obstacle and grid.toward(view.x, view.y, obstacle.x, obstacle.y) or "side"
    local template = obstacle and chosen.words.barred or chosen.words.done
    local words =
      wording(view, template, obstacle and walker.culprit(obstacle), { direction = (direction:gsub("_", "-")) })
    local advice = chosen.advice(view, known, obstacle)
    return advice and words .. " " .. advice or words
  end

  ---@param walk std.Exploration
  ---@param wanted Thing[]
  ---@param ways WalkOptions
  ---@return Direction[]? steps, boolean fetches
  local function search(walk, wanted, ways)
    local view = walk.view
    local fetch = wanted[1] and walker.find(walk, ways, function(way) return view:route(wanted, way) end)
    local onward = walker.find(walk, ways, function(way) return view:explore_straight(way) end)
    if fetch and not (onward and #fetch > #onward + DETOUR) then return fetch, true end
    return onward, false
  end

  ---@param walk std.Exploration
  ---@return string?, any
  local function plan(walk)
    local view = walk.view
    local known, ways = walker.survey(walk)
    local wanted = untried(walk, known, ways)
    for _, thing in ipairs(wanted) do
      if thing.x == view.x and thing.y == view.y then
        walk.tried[walker.key(view.x, view.y)] = true
        return chosen.pick_up, thing
      end
    end

    local steps, fetches
    local cells, warning = chosen.last(view)
    if cells and not walk.bold then
      local wary = keeping_off(ways, cells)
      steps, fetches = search(walk, untried(walk, known, wary), wary)
    end
    if not steps then
      steps, fetches = search(walk, wanted, ways)
      if not steps then return nil, last_words(walk, known, ways) end
      if cells and not walk.bold and walk.last then return nil, warning end
      walk.bold = cells ~= nil
    end
    walk.unseen = not fetches and unseen_beyond(view, steps) or nil
    return walker.set_out(walk, steps)
  end

  ---@param walk std.Exploration
  ---@return string?, any
  local function advance(walk)
    local is_stale = walk.unseen and walk.view:tile(walk.unseen.x, walk.unseen.y)
    local direction = not is_stale and walker.onward(walk)
    if direction then return walker.step(walk, direction) end
    return plan(walk)
  end

  define.routine(chosen.id, {
    help = chosen.help,
    keys = chosen.keys,
    step = function(view, memory)
      local walk = walker.look(view, memory, chosen.walking) --[[@as std.Exploration]]
      local hindrance = walker.hindrance(walk)
      if hindrance then return nil, hindrance end
      walk.tried = walk.tried or {}
      if view.refused then shun_refusers(walk) end
      local action, target = advance(walk)
      local route = walk.route
      if action == chosen.walking.move and route and not walk.unseen and route.at == #route.steps then
        walk.tried[walker.key(route.x, route.y)] = true
      end
      return action, target
    end,
  })
end

return module
