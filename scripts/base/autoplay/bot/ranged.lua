-- What the bot does in a fight besides striking: wands, potions, missiles and the bow.
local map = require "autoplay.bot.map"
local pack = require "autoplay.bot.pack"
local threat = require "autoplay.bot.threat"
local trials = require "autoplay.bot.trials"
local worth = require "autoplay.bot.worth"

local ranged = {}

local RANGE = 6
local BLAST_STEPS = 3 -- a thrown potion must land at least this far off
local BOW_STEPS = 4
local GRAVE = 0.6 -- the share of its health that a fight must threaten, before it spends anything
local TRIFLING = 0.1 -- likewise before it throws a missile, which it must then fetch
local TRICK_EVERY = 6 -- turns

---@param mind Mind
---@param foe Thing
---@return boolean
function ranged.is_in_line(mind, foe)
  local taken, x, y = map.obstacles(mind), mind.x, mind.y
  for _, cell in ipairs(grid.line(x, y, foe.x, foe.y)) do
    if not (map.is_open(mind, cell.x, cell.y) and (map.is_open(mind, x, cell.y) or map.is_open(mind, cell.x, y))) then
      return false
    end
    x, y = cell.x, cell.y
    if taken[map.key(cell)] then break end
  end
  return x == foe.x and y == foe.y
end

---Spends something on a fight that looks grave.
---@param mind Mind
---@param foe Thing
---@param steps integer
---@return string?, Held?, Thing?
local function trick(mind, foe, steps)
  local dry = not mind.view:tile(mind.x, mind.y).wet
  for _, wand in ipairs(pack.all(mind, "wand")) do
    if wand.kind.zap_damage and dry and pack.is_ready(mind, wand) then return "zap", wand, foe end
  end
  local grudge = mind.grudges[foe.id]
  if mind.turn < (grudge.tricked_until or 0) then return nil end
  grudge.tricked_until = mind.turn + TRICK_EVERY
  local grenade, wand, boost = pack.best(mind, "grenade"), pack.best(mind, "wand"), pack.best(mind, "boost")
  if grenade and steps >= BLAST_STEPS then return "throw", grenade, foe end
  if boost and steps <= 2 and not (mind.view:row("hasted") or mind.view:row("raging")) then return "use", boost end
  if wand and not wand.kind.zap_damage and not foe.facts.slowed then return "zap", wand, foe end
  grudge.tricked_until = nil
  return nil
end

---@param mind Mind
---@param foe Thing
---@param steps integer
---@return string?, Thing?, Thing?
local function shoot(mind, foe, steps)
  local bow, missile = pack.best(mind, "bow"), pack.best(mind, "missile")
  if bow and pack.of(mind).has[bow.kind.fires] and not mind.refused then
    if bow.slot and steps > 2 then return "shoot", foe end
    local safe = mind.vetted[bow.id] and not worth.is_cursed(bow) and pack.hand_is_free(mind)
    if safe and not bow.slot and steps > BOW_STEPS then return "wield", bow end
  end
  if missile and threat.cost(mind, foe) > TRIFLING * mind.health then return "throw", missile, foe end
  return nil
end

---@param mind Mind
---@param foe Thing
---@return string?, Thing?, Thing?
function ranged.attack(mind, foe)
  local steps = map.steps(mind, foe)
  -- A sleeper is better left for a blow, which counts double.
  if steps > RANGE or threat.is(foe, "asleep") or not ranged.is_in_line(mind, foe) then return nil end
  local action, item, aim
  if threat.total(mind) > GRAVE * mind.health then
    action, item, aim = trick(mind, foe, steps)
  end
  if action or steps < 2 then return action, item, aim end
  action, item, aim = trials.try_on(mind, foe)
  if action then return action, item, aim end
  return shoot(mind, foe, steps)
end

return ranged
