-- Turning the lamp, stalking in the dark, and keeping the lamp in oil.
local finale = require "autoplay.bot.finale"
local map = require "autoplay.bot.map"
local pack = require "autoplay.bot.pack"
local style = require "autoplay.bot.style"
local threat = require "autoplay.bot.threat"
local travel = require "autoplay.bot.travel"

local lamp = {}

local WIDTH = { shuttered = 1, low = 2, bright = 3 }
local STALK_STEPS, STALK_TURNS = 7, 12
local SULK_TURNS = 40
local FIGHT_TURNS = 3 -- after the last sign of a hunter, before the lamp is turned down again
local DOUSE_STEPS = 6
local FLASK = 10 -- oil

---@class Mind
---@field doused table<integer, integer> by flame, the steps that it has spent on putting it out
---@field lamp_mode string?
---@field to_read Thing? the scroll for which it has opened the lamp
---@field lamp_wanted string
---@field lamp_chosen_at integer?
---@field hunted_until integer?
---@field quarry { x: integer, y: integer, id: integer, until_turn: integer }? what it stalks, as last seen
---@field stalked table<integer, integer> by monster, the turn until which it is not stalked again

---@param mind Mind
local function read_panel(mind)
  local facts = select(4, mind.view:row("lamp"))
  mind.lamp_mode = facts and facts.mode or "bright"
end

---@param mind Mind
---@return number oil, number room
function lamp.oil(mind)
  local _, oil, most = mind.view:row("oil")
  return oil or 0, (most or 0) - (oil or 0)
end

---@param mind Mind
---@param kit Kit
---@return string mode
local function in_a_fight(mind, kit)
  local is_close, shuns = mind.struck, false
  for _, foe in ipairs(mind.foes) do
    local stats = threat.is(foe, "hunting") and (foe.kind.stats or {})
    if foe.facts.blinded then return "shuttered" end
    if stats and stats.shuns_light and stats.darkvision then shuns = true end
    is_close = is_close or stats and map.steps(mind, foe) == 1
  end
  if shuns then return "bright" end
  local can_see = mind.foes[1] and (kit.night_sight or is_close)
  return can_see and (kit.likes_dark or kit.night_sight) and "shuttered" or "low"
end

---Notes who is after the hero, and picks a foe that is not to creep up on.
---@param mind Mind
local function watch(mind)
  local quarry, turn = mind.quarry, mind.turn
  if mind.struck or mind.was_shot then mind.hunted_until = turn + FIGHT_TURNS end
  for _, foe in ipairs(mind.foes) do
    local is_unaware = threat.is(foe, "asleep") or threat.is(foe, "wandering")
    if not is_unaware or foe.facts.blinded then
      mind.hunted_until = turn + FIGHT_TURNS
    elseif quarry and quarry.id == foe.id then
      quarry.x, quarry.y = foe.x, foe.y
    elseif not quarry and map.steps(mind, foe) <= STALK_STEPS and turn >= (mind.stalked[foe.id] or 0) then
      quarry = { x = foe.x, y = foe.y, id = foe.id, until_turn = turn + STALK_TURNS }
      mind.stalked[foe.id] = turn + SULK_TURNS
    end
  end
  local is_over = quarry
    and (turn > quarry.until_turn or turn < (mind.hunted_until or 0) or map.steps(mind, quarry) == 0)
  mind.quarry = not is_over and quarry or nil
end

---@param mind Mind
---@param kit Kit
---@return string mode
local function wanted(mind, kit)
  watch(mind)
  if finale.way_out(mind) then return "bright" end
  if mind.turn < (mind.hunted_until or 0) then return in_a_fight(mind, kit) end
  return (mind.quarry or kit.night_sight) and "shuttered" or "low"
end

---Sets the lamp as its style wants it. That takes no time, so it comes before all else.
---@type Concern
function lamp.turn(mind)
  local kit = style.kit(mind)
  local is_dim = kit.style == "dark" or (kit.style == "armour" and kit.has.shadow)
  if not is_dim and (mind.lamp_mode or "bright") == "bright" then return nil end
  -- Once a turn, since what it sees depends on the lamp, and it could go back and forth for ever.
  if mind.lamp_chosen_at ~= mind.turn then
    mind.lamp_chosen_at = mind.turn
    mind.lamp_wanted = kit.style == "dark" and wanted(mind, kit) or is_dim and "low" or "bright"
  end
  local mode = mind.lamp_wanted
  if mind.alert or mind.lamp_mode ~= mode or mind.action == "lamp" or mind.action == "open_lamp" then
    read_panel(mind)
  end
  local scroll = mind.to_read
  mind.to_read = nil
  if scroll and not mind.refused then return "use", scroll end
  if mind.lamp_mode == mode or mind.refused then return nil end
  return WIDTH[mode] > WIDTH[mind.lamp_mode] and "open_lamp" or "lamp"
end

---Opens a shuttered lamp in place of a command that needs light.
---@param mind Mind
---@param action string?
---@param target any
---@return string?
function lamp.before_reading(mind, action, target)
  if action ~= "use" or mind.lamp_mode ~= "shuttered" or mind.refused or not target.kind:is("scroll") then
    return nil
  end
  mind.lamp_wanted, mind.to_read = "low", target
  return "open_lamp"
end

---@param mind Mind
---@param goal Cell|Thing
---@param most integer steps
---@return string?, Direction?
local function creep(mind, goal, most)
  local direction = map.reach(mind, goal)
  if direction then return "move", direction end
  local route = travel.to(mind, { goal })
  if route and #route.steps <= most then return travel.follow(mind) end
  mind.route = nil
  return nil
end

---Creeps up on a foe that it cannot see with its lamp shut. One in sight is left to the usual way of fighting.
---@type Concern
function lamp.stalk(mind)
  local quarry = mind.quarry
  if not quarry or mind.refused or mind.resting then return nil end
  for _, foe in ipairs(mind.foes) do
    if foe.id == quarry.id then return nil end
  end
  local action, direction = creep(mind, quarry, STALK_TURNS)
  if not action then mind.quarry = nil end
  return action, direction
end

---Puts out a near torch, for its oil or before it gives the hero away.
---@type Concern
function lamp.douse(mind)
  local kit = style.kit(mind)
  if not (kit.has.wick or kit.style == "dark" and mind.quarry) then return nil end
  if mind.refused or mind.turn < (mind.hunted_until or 0) or finale.way_out(mind) then return nil end
  for _, thing in ipairs(mind.things) do
    local is_near = mind.traits[thing.kind].is_flame and map.steps(mind, thing) <= DOUSE_STEPS
    local tries = is_near and (mind.doused[thing.id] or 0)
    if tries and tries <= DOUSE_STEPS and (mind.quarry or select(2, lamp.oil(mind)) >= 2) then
      mind.doused[thing.id] = tries + 1
      local action, direction = creep(mind, thing, DOUSE_STEPS + 2)
      if action then return action, direction end
    end
  end
  return nil
end

---Whether an oil font is worth a walk.
---@param mind Mind
---@return boolean
function lamp.wants_oil(mind)
  local kit = style.kit(mind)
  if kit.style == "fire" and pack.best(mind, "flask") then return true end
  return kit.uses_oil and (select(2, lamp.oil(mind)) >= FLASK / 2 or pack.best(mind, "flask") ~= nil)
end

---Keeps the lamp in oil.
---@type Concern
function lamp.tend(mind)
  local kit = style.kit(mind)
  if kit.style == "plain" or mind.refused then return nil end
  local flask = pack.best(mind, "oil")
  if flask and kit.uses_oil and select(2, lamp.oil(mind)) >= FLASK - 2 then return "use", flask end
  for _, item in ipairs(kit.has.smelt and lamp.oil(mind) > 0 and pack.of(mind).items or {}) do
    local is_useless = item.purpose == "junk" or (item.slot and item.facts.cursed)
    if item.kind:is("ring") and is_useless and pack.is_ready(mind, item) then return "ember_smelt", item end
  end
  for _, font in ipairs(mind.action == "move" and mind.things or {}) do
    local direction = mind.traits[font.kind].id == "oil_font" and map.reach(mind, font)
    if direction and lamp.wants_oil(mind) then return "move", direction end
  end
  return nil
end

return lamp
