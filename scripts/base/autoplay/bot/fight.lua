-- Choosing a monster, and closing with it or letting it come.
local gear = require "autoplay.bot.gear"
local map = require "autoplay.bot.map"
local ranged = require "autoplay.bot.ranged"
local threat = require "autoplay.bot.threat"
local travel = require "autoplay.bot.travel"

local fight = {}

local NOTICE_RANGE = 7
local PATIENCE = 25 -- commands spent on a monster without wounding it
local SULK_TURNS = 60
local WAITING_RANGE, LONGEST_WAIT = 4, 4
local FIT = 0.6

---@class Grudge
---@field health number the least that the monster has had
---@field spent integer commands since then
---@field waits integer
---@field ignored_until integer
---@field tricked_until integer?

---@param mind Mind
---@param foe Thing
---@return Grudge
local function grudge_against(mind, foe)
  local grudge = mind.grudges[foe.id] or { health = math.huge, spent = 0, waits = 0, ignored_until = 0 }
  mind.grudges[foe.id] = grudge
  return grudge
end

---@param mind Mind
---@param foe Thing
---@return boolean
local function is_worth_fighting(mind, foe)
  local steps, has_key = map.steps(mind, foe), foe.facts.has_key == true
  if has_key then mind.chart.carrier = foe end
  if steps == 0 or (steps > NOTICE_RANGE and not has_key) then return false end
  local hunting = threat.is(foe, "hunting")
  if hunting and map.reach(mind, foe) then return true end
  if mind.turn < grudge_against(mind, foe).ignored_until then return false end
  if hunting then return true end
  if mind.resting or mind.health < FIT * mind.max_health then return has_key and not threat.is(foe, "asleep") end
  if threat.cost(mind, foe) < mind.health / 2 then return true end
  return has_key and mind.chart.lost_since ~= nil -- a hard fight can wait until all else is done
end

---The nearest that is worth it; of those within reach, the one that will fall first.
---@param mind Mind
---@return Thing?
local function choose(mind)
  local choice, least = nil, math.huge
  for _, foe in ipairs(mind.foes) do
    if is_worth_fighting(mind, foe) then
      local rank = (map.reach(mind, foe) and 0 or map.steps(mind, foe)) * 1000 + threat.health(foe)
      if not threat.is(foe, "hunting") then rank = rank + 3000 end
      if rank < least then
        choice, least = foe, rank
      end
    end
  end
  return choice
end

---Gives up for a while on a monster that cannot be reached or worn down.
---@param mind Mind
---@param foe Thing
---@return Grudge
local function spend_patience(mind, foe)
  local grudge, health = grudge_against(mind, foe), threat.health(foe)
  if health < grudge.health then
    grudge.health, grudge.spent = health, 0
  end
  grudge.spent = grudge.spent + 1
  if grudge.spent > PATIENCE then
    grudge.spent, grudge.ignored_until = 0, mind.turn + SULK_TURNS
  end
  return grudge
end

---@type Concern
function fight.engage(mind)
  local foe = choose(mind)
  if not foe then return nil end
  local grudge, direction = spend_patience(mind, foe), map.reach(mind, foe)
  local action, item, aim = ranged.attack(mind, foe)
  if not action then
    action, item = gear.arm(mind)
  end
  if action then return action, item, aim end
  if direction then return "move", direction end

  -- Whoever takes the last step gives the other the first blow.
  local is_coming = map.steps(mind, foe) <= WAITING_RANGE and threat.is(foe, "hunting") and not foe.kind.ranged
  if is_coming and grudge.waits < LONGEST_WAIT then
    grudge.waits = grudge.waits + 1
    return "wait"
  end
  local route = mind.route
  if route and map.key(route.goal) == map.key(foe) then
    action, direction = travel.follow(mind)
    if action then return action, direction end
  end
  route = travel.to(mind, { foe })
  if route and (#route.steps <= 2 * NOTICE_RANGE or foe.facts.has_key) then return travel.follow(mind) end
  mind.route, grudge.ignored_until = nil, mind.turn + SULK_TURNS
  return nil
end

---Strikes back at something invisible, unless a foe in sight can account for the blows.
---@type Concern
function fight.unseen(mind)
  if not mind.struck or mind.slew or mind.refused then return nil end
  for _, foe in ipairs(mind.foes) do
    if map.steps(mind, foe) == 1 then return nil end
  end
  local facts = select(4, mind.view:row("unseen_foe"))
  if facts and facts.direction then return "attack", facts.direction end
  return nil
end

return fight
