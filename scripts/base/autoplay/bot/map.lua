-- What the bot keeps of a level, beyond the map that the hero remembers.
local map = {}

---A cell as a key. It is negative, because a table would grow an array to hold a large positive one.
---@param x integer
---@param y integer
---@return integer
function map.at(x, y) return -(y * 4096 + x) - 1 end

---@class Chart
---@field depth integer
---@field branch string?
---@field since integer the turn of arrival
---@field noted table<integer, integer> by thing, the cell where it was last seen
---@field sights (Thing|{ visited: boolean? })[] items and features that it has yet to visit
---@field fountains Thing[]
---@field pitfalls table<integer, Thing> stairs and traps, by cell
---@field way_down Thing?
---@field way_up Thing?
---@field turned_aside table<integer, boolean> the cells of the stairs that it takes only once
---@field locked Thing? the locked door
---@field carrier Thing? the key's carrier, as last seen
---@field dousing boolean? it is going round the guardian's braziers
---@field rested integer? the turns that it has spent resting for the finale
---@field lost_since integer? the turn when it first had nowhere to go
---@field beats Beat[] places to patrol
---@field beat_at table<integer, Beat>
---@field dead_ends Cell[]? those left to search
---@field searches table<integer, integer> by cell, how often it has searched there

---@param cell Cell|Thing|Mind
---@return integer
function map.key(cell) return map.at(cell.x, cell.y) end

---@param mind Mind
---@param cell Cell|Thing
---@return integer
function map.steps(mind, cell) return grid.steps(mind.x, mind.y, cell.x, cell.y) end

---@param mind Mind
---@param x integer
---@param y integer
---@return boolean
function map.is_open(mind, x, y)
  local tile = mind.view:tile(x, y)
  return tile ~= nil and tile.passable
end

---The direction of a neighbouring cell, if no corner is in the way.
---@param mind Mind
---@param cell Cell|Thing
---@return Direction?
function map.reach(mind, cell)
  if map.steps(mind, cell) ~= 1 then return nil end
  if not (map.is_open(mind, mind.x, cell.y) and map.is_open(mind, cell.x, mind.y)) then return nil end
  return grid.toward(mind.x, mind.y, cell.x, cell.y)
end

---The cells in sight that something solid stands on.
---@param mind Mind
---@return table<integer, boolean>
function map.obstacles(mind)
  local taken, traits = {}, mind.traits
  for _, thing in ipairs(mind.things) do
    if traits[thing.kind].is_solid then taken[map.key(thing)] = true end
  end
  return taken
end

---The key of a level among the charts.
---@param depth integer
---@param branch string?
---@return string
function map.level(depth, branch) return depth .. (branch or "") end

---A way down that led into a branch is not taken twice.
---@param mind Mind
local function note_return(mind)
  local chart = mind.chart
  if not chart.way_down or map.steps(mind, chart.way_down) > 1 then return end
  chart.turned_aside[map.key(chart.way_down)], chart.way_down = true, nil
  for cell, thing in pairs(chart.pitfalls) do
    if thing.kind:is("way_down") and not chart.turned_aside[cell] then chart.way_down = thing end
  end
end

---@param mind Mind
---@param depth integer
---@param branch string?
function map.arrive(mind, depth, branch)
  local key, crosses = map.level(depth, branch), mind.chart and mind.chart.branch ~= branch
  mind.charts[key] = mind.charts[key]
    or {
      depth = depth,
      branch = branch,
      turned_aside = {},
      since = mind.turn,
      noted = {},
      sights = {},
      fountains = {},
      pitfalls = {},
      beats = {},
      beat_at = {},
      searches = {},
    }
  mind.chart, mind.route = mind.charts[key], nil
  if crosses then
    mind.climbing_out = nil
    note_return(mind)
  end
end

---Files a thing that is seen for the first time, or in a new place.
---@param mind Mind
---@param thing Thing
---@param role string
function map.note(mind, thing, role)
  local chart, kind = mind.chart, thing.kind
  if role == "pitfall" then
    chart.pitfalls[map.key(thing)] = thing
    if kind:is("way_down") then
      if not chart.turned_aside[map.key(thing)] then chart.way_down = thing end
    elseif kind:is("way_up") then
      chart.way_up = thing
    elseif kind:is("stairs") and not chart.turned_aside[map.key(thing)] then
      chart.turned_aside[map.key(thing)] = true
      if map.steps(mind, thing) > 0 then table.insert(chart.sights, thing) end -- a mod's own, to be tried once
    end
  elseif kind:is("fountain") then
    table.insert(chart.fountains, thing)
  elseif kind:is("door") then
    if kind:is("door_locked") then chart.locked = thing end
  elseif mind.spurned[thing.id] then
    return
  elseif role == "item" or kind.met_by or kind.on_enter then
    table.insert(chart.sights, thing)
    mind.route = nil
  end
end

---Files what the hero remembers and the bot has not seen, as when it takes over a game in progress.
---@param mind Mind
function map.recall(mind)
  for _, thing in ipairs(mind.view:remembered()) do
    local kind = thing.kind
    if kind.essential then map.note(mind, thing, kind:is("stairs") and "pitfall" or kind.category) end
  end
end

return map
