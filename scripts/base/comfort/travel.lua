-- Going somewhere that the hero knows of: a chosen cell, or the stairs.
local sights = require "comfort.sights"
local walker = require "comfort.walker"

---@class Journey: Walk
---@field arriving boolean? the last step was given, into the goal

---The way to the nearest goal, or as far toward it as is safe.
---@param walk Walk
---@param goals (Cell|Thing)[]
---@return Direction[]? steps, string? trouble why they fall short
local function way_to(walk, goals)
  local known, options = walker.survey(walk)
  local function search(way) return walk.view:route(goals, way) end
  local steps = walker.find(walk, options, search)
  if steps then return steps, nil end
  local obstacle, approach = walker.obstacle(walk, known, options, function(way)
    way.avoid = nil
    return search(way)
  end)
  if not (obstacle and approach) then return nil, "You know of no way there." end
  return approach[1] and approach or nil, sights.capital(sights.a(obstacle)) .. " is in the way."
end

---@param walk Journey
---@param goals fun(): (Cell|Thing)[]
---@return string?, string?
local function journey(walk, goals)
  local hindrance = walker.hindrance(walk)
  if hindrance then return nil, hindrance end
  local direction = walker.onward(walk)
  if direction then return walker.step(walk, direction) end
  local steps, trouble = way_to(walk, goals())
  if not steps then return nil, trouble end
  return walker.set_out(walk, steps)
end

---What a far click should stop short of, though the same click from beside it would not.
---@param walk Walk
---@param cell Cell
---@return Thing?
local function danger_on(walk, cell)
  for _, thing in ipairs(walk.things) do
    local is_danger = thing.kind.category == "monster" or (thing.kind.category == "feature" and thing.kind.harmful)
    if is_danger and thing.x == cell.x and thing.y == cell.y then return thing end
  end
  return nil
end

---@param view View
---@param cell Cell
---@return string?
local function objection(view, cell)
  if not view:tile(cell.x, cell.y) then return "You have not seen that place." end
  if not sights.is_open(view, cell.x, cell.y) then return "You cannot walk there." end
  return nil
end

define.routine("travel", {
  help = "walk to a place that you have seen",
  targets = { { kind = "cell", prompt = "Travel where?" } },
  step = function(view, memory, cell)
    local walk = walker.look(view, memory) --[[@as Journey]]
    if walk.arriving then return nil end
    if cell.x == view.x and cell.y == view.y then return nil, "You are there already." end
    if sights.is_within_reach(view, cell) then
      local danger = walk.last and danger_on(walk, cell)
      if danger then return nil, ("You stop before %s."):format(sights.the(danger)) end
      walk.arriving = true
      return "move", grid.toward(view.x, view.y, cell.x, cell.y)
    end
    local trouble = objection(view, cell)
    if trouble then return nil, trouble end
    return journey(walk, function() return { cell } end)
  end,
  route = function(view, cell)
    if sights.is_within_reach(view, cell) then return { grid.toward(view.x, view.y, cell.x, cell.y) } end
    if objection(view, cell) or (cell.x == view.x and cell.y == view.y) then return nil end
    return (way_to(walker.look(view, {}), { cell }))
  end,
})

---Defines the routine that takes some stairs.
---@param id string
---@param stairs { kind: string, before: string?, key: string, help: string, unknown: string }
local function define_stairs(id, stairs)
  ---@param view View
  ---@return Thing[]
  local function goals(view)
    local found = sights.known(view, stairs.kind)
    for _, item in ipairs(found[1] and {} or sights.known(view, "item")) do
      -- An item hides from memory what it lies on, but for its note.
      if item.note:find("on the " .. game.type(stairs.kind).name, 1, true) then table.insert(found, item) end
    end
    return (found[1] or not stairs.before) and found or sights.known(view, stairs.before)
  end

  ---@param view View
  ---@return boolean
  local function is_underfoot(view)
    for _, kind in ipairs(view:at(view.x, view.y)) do
      if kind:is(stairs.kind) then return true end
    end
    return false
  end

  define.routine(id, {
    help = stairs.help,
    keys = { stairs.key },
    step = function(view, memory)
      local walk = walker.look(view, memory) --[[@as Journey]]
      if walk.arriving then return nil end
      if is_underfoot(view) then
        walk.arriving = true
        return "take_stairs"
      end
      for _, thing in ipairs(walk.things) do
        -- Stairs are a way out of a fight, so a monster beside the hero is no reason to refuse this step.
        if thing.kind:is(stairs.kind) and sights.is_within_reach(view, thing) and not danger_on(walk, thing) then
          return walker.step(walk, grid.toward(view.x, view.y, thing.x, thing.y))
        end
      end
      if not walk.route and not goals(view)[1] then return nil, stairs.unknown end
      local action, direction = journey(walk, function() return goals(view) end)
      local blocker = action and danger_on(walk, walk.route)
      if blocker then return nil, sights.capital(sights.a(blocker)) .. " is in the way." end
      return action, direction
    end,
    route = function(view)
      if is_underfoot(view) or not goals(view)[1] then return nil end
      return (way_to(walker.look(view, {}), goals(view)))
    end,
  })
end

define_stairs("descend", {
  kind = "way_down",
  before = "door_locked",
  key = ">",
  help = "go and take the way down",
  unknown = "You have not found the way down. Press o to explore.",
})
define_stairs("ascend", {
  kind = "way_up",
  key = "<",
  help = "go and take the way up",
  unknown = "You know of no way up.",
})
