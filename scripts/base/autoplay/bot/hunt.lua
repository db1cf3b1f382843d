-- With the map explored and no way down: patrolling for the key's carrier, and searching dead ends.
local CARDINALS = require "terrain.cardinals"
local carriers = require "autoplay.bot.carrier"
local map = require "autoplay.bot.map"
local travel = require "autoplay.bot.travel"

local hunt = {}

local BEAT_SIZE = 8 -- cells a side
local SEARCHES = 10
local PATROL_TURNS, SECRET_TURNS = 600, 200 -- of each in turn

---@class Beat: Cell
---@field turn integer when the hero was last there

---@param mind Mind
---@param goals (Cell|Thing)[]
---@return Route?
local function head_for(mind, goals) return travel.to(mind, goals) or travel.to(mind, goals, true) end

---Notes that the hero has been in this part of the level.
---@param mind Mind
function hunt.mark_beat(mind)
  local chart = mind.chart
  local key = map.key({ x = math.floor(mind.x / BEAT_SIZE), y = math.floor(mind.y / BEAT_SIZE) })
  if not chart.beat_at[key] then
    chart.beat_at[key] = { x = mind.x, y = mind.y, turn = mind.turn }
    table.insert(chart.beats, chart.beat_at[key])
  end
  chart.beat_at[key].turn = mind.turn
end

---@param mind Mind
---@param x integer
---@param y integer
---@return boolean
local function is_dead_end(mind, x, y)
  local ways = 0
  for _, side in ipairs(CARDINALS) do
    if map.is_open(mind, grid.step(x, y, side)) then ways = ways + 1 end
  end
  return ways == 1
end

---The dead ends of the known map, found by spreading out from the hero.
---@param mind Mind
---@return Cell[]
local function dead_ends(mind)
  local cells, reached, found = { { x = mind.x, y = mind.y } }, {}, {}
  for _, cell in ipairs(cells) do -- the list grows while it is walked
    local ways = 0
    for _, side in ipairs(CARDINALS) do
      local x, y = grid.step(cell.x, cell.y, side)
      local key = map.at(x, y)
      if reached[key] == nil then
        reached[key] = map.is_open(mind, x, y)
        if reached[key] then table.insert(cells, { x = x, y = y }) end
      end
      if reached[key] then ways = ways + 1 end
    end
    if ways == 1 then table.insert(found, cell) end
  end
  return found
end

---Whether the hero, at a loss, stands in a dead end that deserves another search.
---@param mind Mind
---@return boolean
function hunt.is_searching(mind)
  local chart, key = mind.chart, map.key(mind)
  local searches = chart.searches[key] or 0
  if not chart.dead_ends or searches >= SEARCHES or not is_dead_end(mind, mind.x, mind.y) then return false end
  chart.searches[key] = searches + 1
  return true
end

---@param mind Mind
---@return Route?
local function seek_secrets(mind)
  local chart, left = mind.chart, {}
  chart.dead_ends = chart.dead_ends or dead_ends(mind)
  for _, cell in ipairs(chart.dead_ends) do
    if not chart.searches[map.key(cell)] then table.insert(left, cell) end
  end
  local route = head_for(mind, left)
  if route then
    chart.searches[map.key(route.goal)] = 0
  else
    chart.searches = {} -- a search can miss, so it will go round again
  end
  return route
end

---Makes for the nearest of the places that it has left alone for longest.
---@param mind Mind
---@return Route?
local function patrol(mind)
  local beats, stale, oldest = mind.chart.beats, {}, mind.turn
  for _, beat in ipairs(beats) do
    oldest = math.min(oldest, beat.turn)
  end
  for _, beat in ipairs(beats) do
    if beat.turn <= (oldest + mind.turn) / 2 then table.insert(stale, beat) end
  end
  return head_for(mind, stale) or head_for(mind, { beats[math.random(#beats)] })
end

---@param mind Mind
---@return Route?
function hunt.roam(mind)
  local chart = mind.chart
  chart.lost_since = chart.lost_since or mind.turn
  local carrier = carriers.whereabouts(mind)
  local route = carrier and map.steps(mind, carrier) > 1 and head_for(mind, { carrier })
  if route then return route end
  chart.carrier = nil
  -- No level needs a secret found, so behind a locked door it is most likely the key that is missing.
  local patrolling = chart.locked and (mind.turn - chart.lost_since) % (PATROL_TURNS + SECRET_TURNS) < PATROL_TURNS
  return not patrolling and seek_secrets(mind) or patrol(mind)
end

return hunt
