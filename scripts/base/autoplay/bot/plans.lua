-- Where to go next: loot, the unknown, the key, the way down.
local ending = require "base:ending"
local glow = require "autoplay.carrier"
local hunt = require "autoplay.bot.hunt"
local lamp = require "autoplay.bot.lamp"
local map = require "autoplay.bot.map"
local pack = require "autoplay.bot.pack"
local supplies = require "autoplay.bot.supplies"
local travel = require "autoplay.bot.travel"
local worth = require "autoplay.bot.worth"

local plans = {}

---@class Chart
---@field had_key boolean? the hero has held a key here
---@field recalled_at integer? the turn when it last went through what it remembers
---@field waylaid integer? the cell at which it has already sought the carrier

local LONGEST_STAY = 250 -- turns on a level, after which it leaves as soon as it can
local RELIEF_PRICE, GEAR_PRICE = 50, 120
local LONGEST_ERRAND = 8 -- steps
local TRIFLING_ERRAND = 3 -- steps, for coins and missiles
local LAST_LOOK = 6 -- steps, that it goes out of its way to explore once it can leave
local DETOUR_HEALTH = 48 -- that it wants for the Chandlery
local RECALL_EVERY = 800 -- turns
local FOUNTAIN_RANGE = 10

---@param mind Mind
---@param id string of a row
---@return number
local function count(mind, id) return select(2, mind.view:row(id)) or 0 end

---@param mind Mind
---@param thing Thing
---@return boolean
local function attracts(mind, thing)
  local kind = thing.kind
  if kind.category == "item" then
    return (kind.essential or not mind.chart.pitfalls[map.key(thing)]) and pack.wants(mind, thing)
  end
  -- Once it is at a loss, it tries even without a key: what bars the way may be a mimic.
  if kind:is("chest_closed") then return count(mind, "small_keys") > 0 or mind.chart.lost_since ~= nil end
  if kind:is("altar") then
    local needy = supplies.wears_curse(mind) or supplies.is_starving(mind)
    return count(mind, "gold") >= (needy and RELIEF_PRICE or GEAR_PRICE)
  end
  if kind:is("oil_font") then return lamp.wants_oil(mind) end
  if kind:is("spring") then return mind.health < mind.max_health end
  if kind:is("blood_altar") then return mind.health == mind.max_health end
  if kind:is("chandlery_stair") then return mind.health >= DETOUR_HEALTH end
  return kind:is("stairs") or worth.is_foreign(kind)
end

---@param mind Mind
---@param item Thing
---@return boolean
local function still_lies(mind, item)
  for _, thing in ipairs(mind.things) do
    if thing.id == item.id then return true end
  end
  return false
end

---Strikes off what the hero has come to, and says whether an item there is still to be picked up.
---@param mind Mind
---@return boolean
local function strike_off(mind)
  local left, underfoot = {}, false
  for _, thing in ipairs(mind.chart.sights) do
    if thing.x == mind.x and thing.y == mind.y then
      underfoot = underfoot or (thing.kind.category == "item" and still_lies(mind, thing) and pack.wants(mind, thing))
    elseif not thing.visited then
      left[#left + 1] = thing
    end
  end
  mind.chart.sights = left
  return underfoot
end

---Keeps a route only if it is short.
---@param mind Mind
---@param route Route?
---@param most number steps
---@return Route?
local function within(mind, route, most)
  if route and #route.steps <= most then return route end
  mind.route = nil
  return nil
end

---Fetches what is near, and from any distance what it cannot do without.
---@param mind Mind
---@param daring boolean?
---@param hurried boolean?
---@return Route?
local function gather(mind, daring, hurried)
  local trifles, near, vital, most = {}, {}, {}, hurried and LONGEST_ERRAND / 2 or LONGEST_ERRAND
  local wants_food = not pack.best(mind, "food")
  for _, thing in ipairs(mind.chart.sights) do
    local is_vital = mind.chart.lost_since or thing.kind.essential or wants_food and thing.kind.nourishment
    if (is_vital or map.steps(mind, thing) <= most) and attracts(mind, thing) then
      local is_trifle = thing.kind.stacks and not thing.kind.on_use
      table.insert(is_vital and vital or is_trifle and trifles or near, thing)
    end
  end
  if not hurried and pack.best(mind, "flask") then
    for _, fountain in ipairs(mind.chart.fountains) do
      if map.steps(mind, fountain) <= FOUNTAIN_RANGE and not map.reach(mind, fountain) then
        near[#near + 1] = fountain
      end
    end
  end
  return within(mind, travel.to(mind, trifles, daring), TRIFLING_ERRAND)
    or within(mind, travel.to(mind, near, daring), most)
    or travel.to(mind, vital, daring)
end

---@param mind Mind
---@param daring boolean?
---@return Route?
local function descend(mind, daring)
  local chart = mind.chart
  if ending.is_last(chart) and not pack.of(mind).has.first_flame then return nil end
  return travel.to(mind, { chart.way_down }, daring)
end

---A door whose key has been spent on another level gives way too.
---@param mind Mind
---@param daring boolean?
---@return Route?
local function unlock(mind, daring)
  local chart = mind.chart
  if mind.refused and chart.locked and map.steps(mind, chart.locked) == 1 then chart.had_key = nil end
  local may_open = pack.of(mind).has.door_key or chart.had_key
  return may_open and travel.to(mind, { chart.locked }, daring) or nil
end

---Goes to the carrier, if it knows the way. From beside it, fighting or robbing takes over.
---@param mind Mind
---@param daring boolean?
---@return Route?
local function waylay(mind, daring)
  local spot = not ending.is_last(mind.chart) and glow.spot(mind.view)
  if not (spot and mind.view:tile(spot.x, spot.y)) or mind.chart.waylaid == map.key(spot) then return nil end
  if map.steps(mind, spot) <= 2 then mind.chart.waylaid = map.key(spot) end
  return travel.to(mind, { spot }, daring)
end

---A branch with nothing left in it and no way on is left by the way that it was entered.
---@param mind Mind
---@param daring boolean?
---@return Route?
local function climb_out(mind, daring)
  local chart = mind.chart
  mind.climbing_out = mind.climbing_out or chart.branch and not (chart.way_down or chart.locked)
  return mind.climbing_out and travel.to(mind, { chart.way_up }, daring) or nil
end

---@param mind Mind
---@param daring boolean?
---@return Route?
local function plan(mind, daring)
  local chart = mind.chart
  if mind.climbing_out then return climb_out(mind, daring) end
  if pack.of(mind).has.door_key then chart.had_key = true end
  local been_deeper = mind.charts[map.level(chart.depth + 1, chart.branch)]
  local hurried = mind.turn - chart.since > LONGEST_STAY or supplies.is_starving(mind) or been_deeper
  if hurried then
    return gather(mind, daring, true) or descend(mind, daring) or unlock(mind, daring) or travel.explore(mind, daring)
  end
  return gather(mind, daring)
    or within(mind, travel.explore(mind, daring), LAST_LOOK)
    or descend(mind, daring)
    or unlock(mind, daring)
    or waylay(mind, daring)
    or travel.explore(mind, daring)
end

---Marks what the next step is into, so that nothing is visited twice, whatever comes of it.
---@param mind Mind
---@param direction Direction
local function mark_visit(mind, direction)
  local x, y = grid.step(mind.x, mind.y, direction)
  for _, thing in ipairs(mind.chart.sights) do
    if thing.x == x and thing.y == y and not thing.kind.passable then thing.visited = true end
  end
  mind.chores_at = 0 -- it may have come to a fountain
end

---With nowhere to go, it goes through what it remembers. Much later it forgets its visits, in case one went astray.
---@param mind Mind
local function look_again(mind)
  local chart = mind.chart
  if chart.lost_since and mind.turn < (chart.recalled_at or chart.lost_since) + RECALL_EVERY then return end
  chart.recalled_at = mind.turn
  if chart.lost_since then chart.noted = {} end
  map.recall(mind)
end

---@type Concern
function plans.pursue(mind)
  local action, direction = travel.follow(mind)
  if not action then
    hunt.mark_beat(mind)
    if strike_off(mind) then return "pick_up" end
    if hunt.is_searching(mind) then return "search" end
    local stairs = not mind.climbing_out and mind.chart.way_down
    if stairs and map.steps(mind, stairs) == 0 and not mind.refused then return "take_stairs" end
    local route = plan(mind) or plan(mind, true) or climb_out(mind, true)
    if mind.climbing_out and not route and mind.chart.way_up and map.steps(mind, mind.chart.way_up) == 0 then
      return "take_stairs"
    end
    if not route then look_again(mind) end
    if not (route or hunt.roam(mind)) then return "search" end
    action, direction = travel.follow(mind)
  end
  local route = mind.route
  if direction and route and route.at == #route.steps and not route.unseen then mark_visit(mind, direction) end
  return action or "wait", direction
end

return plans
