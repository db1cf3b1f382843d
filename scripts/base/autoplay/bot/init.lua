-- The player of `waydown sim` and `dev.autoplay`. Each concern returns a command, or leaves the turn to the next.
local answers = require "autoplay.bot.answers"
local carrier = require "autoplay.bot.carrier"
local experiments = require "autoplay.bot.experiments"
local fight = require "autoplay.bot.fight"
local finale = require "autoplay.bot.finale"
local gear = require "autoplay.bot.gear"
local lamp = require "autoplay.bot.lamp"
local look = require "autoplay.bot.look"
local plans = require "autoplay.bot.plans"
local powers = require "autoplay.bot.powers"
local supplies = require "autoplay.bot.supplies"
local survival = require "autoplay.bot.survival"
local trials = require "autoplay.bot.trials"

local MOST_REFUSALS = 12 -- in one turn, before it lets time pass
local REFUSED_TURNS = 100
local CHORES_EVERY = 40 -- turns, if the pack does not change sooner

---@alias Concern fun(mind: Mind): string?, any, any

---@param concerns Concern[]
---@return Concern
local function first_of(concerns)
  return function(mind)
    for i = 1, #concerns do
      local action, target, aim = concerns[i](mind)
      if action then return action, target, aim end
    end
    return nil
  end
end

local in_danger = first_of({
  survival.dodge,
  survival.rescue,
  survival.leave_hazard,
  survival.snatch_meal,
  finale.run,
  finale.douse,
  carrier.rob,
  powers.use,
  fight.unseen,
  fight.engage,
})
local in_the_finale = first_of({ finale.run, finale.douse, finale.prepare })
local in_the_dark = first_of({ lamp.douse, lamp.stalk })
local chores = first_of({
  supplies.eat,
  look.for_offers,
  lamp.tend,
  supplies.refill,
  supplies.improve,
  trials.try,
  gear.equip,
  supplies.discard,
})

---An item that was refused is left alone for a while, whichever concern chose it.
---@param mind Mind
local function note_refusal(mind)
  mind.refusals = mind.refused and mind.refusals + 1 or 0
  if mind.refused and mind.item then mind.refused_until[mind.item.id] = mind.turn + REFUSED_TURNS end
end

---@type Concern
local function play(mind)
  local action, target, aim = lamp.turn(mind)
  if not action and mind.alert then
    action, target, aim = in_danger(mind)
  end
  if not action then
    action, target, aim = in_the_finale(mind)
  end
  if action then return action, target, aim end

  if mind.turn >= mind.chores_at then
    action, target = chores(mind)
    if action then return action, target end
    mind.chores_at = mind.turn + CHORES_EVERY
  end
  if supplies.needs_rest(mind) then return "wait" end
  action, target = in_the_dark(mind)
  if action then return action, target end
  return plans.pursue(mind)
end

---@param mind Mind
---@return string? action
---@return any ... its targets
local function decide(mind)
  local question = mind.view:question()
  if question then return "answer", unpack(answers.choose(mind, question)) end
  if mind.refusals >= MOST_REFUSALS then return "wait" end

  local action, targets = experiments.next(mind)
  if targets then return action, unpack(targets) end
  local target, aim
  action, target, aim = play(mind)
  local first = lamp.before_reading(mind, action, target)
  if first then return first end
  if aim then return action, target, aim end
  if target then return action, target end
  return action
end

---Notes a command, and returns it.
---@param mind Mind
---@param action string?
---@param ... any
local function give(mind, action, ...)
  local target = ...
  mind.action, mind.item = action, type(target) == "table" and target.id and target or nil
  return action, ...
end

patch.game({
  bot = function(view, memory)
    local mind = look.around(view, memory)
    note_refusal(mind)
    return give(mind, decide(mind))
  end,
})
