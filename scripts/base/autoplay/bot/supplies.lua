-- Looking after the hero and the pack between fights.
local map = require "autoplay.bot.map"
local pack = require "autoplay.bot.pack"
local threat = require "autoplay.bot.threat"
local trials = require "autoplay.bot.trials"
local worth = require "autoplay.bot.worth"

local supplies = {}

local PECKISH = 900 -- with room for any meal
local FAMISHED = 300
local FULLEST_PACK = 18 -- so that there is room for what a chest holds
local REST_BELOW, REST_UNTIL = 0.6, 0.85
local GEAR = { weapon = "weapon", body = "armor" } -- by slot, the purpose of what belongs there

---@param mind Mind
---@return number
local function food(mind) return select(2, mind.view:row("food")) or PECKISH end

---Whether there is no time to lose.
---@param mind Mind
---@return boolean
function supplies.is_starving(mind) return not pack.best(mind, "food") and food(mind) <= FAMISHED end

---@param mind Mind
---@return boolean
function supplies.is_weak(mind) return food(mind) <= FAMISHED / 2 end

---@type Concern
function supplies.eat(mind)
  local meal = food(mind) < PECKISH and pack.best(mind, "food")
  if meal then return "use", meal end
  return nil
end

---Fills a flask at a fountain within reach.
---@type Concern
function supplies.refill(mind)
  local flask = pack.best(mind, "flask")
  for _, fountain in ipairs(flask and mind.chart.fountains or {}) do
    local direction = map.reach(mind, fountain)
    if flask and direction then
      if not mind.refused then return "move", direction end
      mind.refused_until[flask.id] = math.huge
    end
  end
  return nil
end

---@param mind Mind
---@return boolean
function supplies.wears_curse(mind)
  for _, item in ipairs(pack.of(mind).items) do
    if item.slot and worth.is_cursed(item) then return true end
  end
  return false
end

---Whether a scroll of identify would settle something that the bot has put off.
---@param mind Mind
---@return boolean
local function has_riddle(mind)
  for _, item in ipairs(pack.of(mind).items) do
    if item.kind.id == "ring" or (item.purpose == "bow" and not mind.vetted[item.id]) then return true end
  end
  return false
end

---Uses what does lasting good.
---@type Concern
function supplies.improve(mind)
  for _, item in ipairs(pack.all(mind, "improvement")) do
    local subject = item.kind.improves
    local best = GEAR[subject] and pack.all(mind, GEAR[subject])[1]
    local lacking = GEAR[subject] and not (best and best.slot)
    if not lacking and pack.is_ready(mind, item) then return "use", item end
  end

  local item = pack.best(mind, "blessing")
  if item and supplies.wears_curse(mind) then return "use", item end
  item = pack.best(mind, "lore")
  if item and has_riddle(mind) then return "use", item end
  local strength = select(4, mind.view:row("strength"))
  if strength and strength.drained then
    for _, drink in ipairs(pack.all(mind, "healing")) do
      if drink.kind:is("water_flask") and pack.is_ready(mind, drink) then return "use", drink end
    end
  end
  return nil
end

---Drops junk, and from a pack that is nearly full, what matters least.
---@type Concern
function supplies.discard(mind)
  local least, worst = pack.of(mind).load > FULLEST_PACK and math.huge or 1, nil
  for _, item in ipairs(pack.of(mind).items) do
    if not item.slot and item.purpose ~= "keepsake" and pack.is_ready(mind, item) then
      local value = pack.value(mind, item)
      if value < least and trials.is_pending(mind, item) then value = 6 end
      if value < least then
        least, worst = value, item
      end
    end
  end
  if not worst then return nil end
  mind.spurned[worst.id] = true
  return "drop", worst
end

---@param mind Mind
---@return boolean
function supplies.needs_rest(mind)
  local share = mind.health / mind.max_health
  mind.resting = share < (mind.resting and REST_UNTIL or REST_BELOW) and food(mind) > FAMISHED
  for _, foe in ipairs(mind.resting and mind.foes or {}) do
    if foe.kind.ranged and threat.is(foe, "hunting") then return false end -- it may be shooting through bars
  end
  return mind.resting
end

return supplies
