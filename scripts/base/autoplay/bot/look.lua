-- What the bot notes before each command. This runs every time, so it does little for what it has seen before.
local kinds = require "autoplay.bot.kinds"
local map = require "autoplay.bot.map"

local look = {}

---@class Mind
---@field view View
---@field x integer
---@field y integer
---@field turn integer
---@field health number
---@field max_health number
---@field chart Chart of this level
---@field climbing_out boolean? it has come to the end of a branch that has no way out but back
---@field charts table<string, Chart>
---@field things Thing[] in sight
---@field defense number|false the hero's, once it has been read for this command
---@field foes Thing[] in sight
---@field bystanders Thing[] the peaceful creatures in sight
---@field hazards table<integer, boolean> the cells of fire and gas in sight
---@field struck boolean whether blows were traded since the last command
---@field was_shot boolean? whether something flew at anyone
---@field slew boolean whether something died
---@field alert boolean whether there is any danger to think about
---@field action string? the last command
---@field item Thing? and its item
---@field refused string? why it failed, if it took no time
---@field refusals integer how many have failed in a row
---@field refused_until table<integer, integer> by item, the turn until which it is left alone
---@field pack Pack? nil once it may have changed
---@field chores_at integer the turn at which to think about the pack again
---@field offers_at integer the turn at which to look for a lesson or an ember again
---@field trials table<string, { count: integer, turn: integer }> by what an unfamiliar item looks like
---@field testing table<integer, integer> by item, the turn until which it is worn on trial
---@field vetted table<integer, boolean> the items that would show a curse if they had one
---@field spurned table<integer, boolean> the items that it has dropped
---@field grudges table<integer, Grudge> by monster
---@field lessons integer
---@field answers integer how many it has given in a row
---@field answered table<integer, boolean> the options that it has tried for this question
---@field declined_until integer the turn until which it invites no more questions
---@field probes integer how many sides it has tried for an unseen attacker
---@field resting boolean?
---@field route Route?
---@field shunned string[]? the features that routes keep off

-- Events that leave the pack as it was. Any other, a mod's too, makes the bot look through it again.
local ROUTINE = {}
for kind in
  ([[
  ambushes appears falters finds_nothing flees heaves key_glows lamp_dims lamp_opens lamp_shuts opens passes peers
  pounces prowls reels sees_flash shoots slips_past spots struggles surprises throws wakes winds_up
]]):gmatch("%S+")
do
  ROUTINE[kind] = true
end
local BLOWS = { hits = true, misses = true }
local SHOTS = { missile_hits = true, missile_misses = true, hurls_fire = true, spits_web = true, dazzles = true }
local OFFERS = { ember_waits = true, takes_ember = true, rises = true, trains = true }
local OFFERS_EVERY = 100 -- turns, since a mod may bring one with no such event
local IDLE = { move = true, wait = true, search = true, attack = true, lamp = true, open_lamp = true }

---@param mind Mind
local function note_things(mind)
  local foes, bystanders, hazards, traits, noted, danger = {}, {}, {}, mind.traits, mind.chart.noted, false
  local things = mind.view:things()
  for i = 1, #things do
    local thing = things[i]
    local kind = thing.kind
    local role = (traits[kind] or kinds.of(mind, kind)).role
    if role == "monster" then
      local facts = thing.facts
      if not facts.ally and (thing.threat or facts.has_key) then
        foes[#foes + 1], danger = thing, true
      elseif not facts.ally then
        table.insert(bystanders, thing)
        -- It is worth one visit, like a mod's feature.
        if not noted[thing.id] then map.note(mind, thing, "bystander") end
        noted[thing.id] = map.key(thing)
      end
    elseif role == "hazard" then
      local is_fireproof = mind.kit and mind.kit.has.salamander and mind.lamp_mode ~= "shuttered"
      if not (is_fireproof and kind:is("fire")) then
        hazards[map.key(thing)], danger = true, true
      end
    else
      local cell = map.at(thing.x, thing.y)
      if noted[thing.id] ~= cell then
        noted[thing.id] = cell
        map.note(mind, thing, role)
      end
    end
  end
  mind.things, mind.bystanders, mind.defense = things, bystanders, false
  mind.foes, mind.hazards, mind.alert = foes, hazards, danger or mind.struck or mind.probes > 0
end

---@param mind Mind
---@return boolean calm whether nothing has happened but a step or a wait
local function note_events(mind)
  local events, changed = mind.view:events(), not IDLE[mind.action]
  mind.struck, mind.slew, mind.was_shot = false, false, false
  for i = 1, #events do
    local kind = events[i]
    if BLOWS[kind] then
      mind.struck = true
    elseif kind == "dies" then
      mind.slew = true
    elseif SHOTS[kind] then
      mind.was_shot = true
    elseif not ROUTINE[kind] then
      changed = true
      if OFFERS[kind] then mind.offers_at = 0 end
    end
  end
  if changed then
    mind.pack, mind.chores_at = nil, 0
  end
  return not (changed or mind.struck or mind.slew or mind.was_shot)
end

---Reading a row has the whole panel made, so a hero who is whole and undisturbed only looks now and then.
---@param mind Mind
---@param calm boolean
local function note_health(mind, calm)
  if calm and mind.health == mind.max_health and mind.turn < mind.chores_at then return end
  local _, health, max_health = mind.view:row("health")
  mind.health, mind.max_health = health or 1, max_health or 1
end

---The action that takes a lesson or an ember, if one is due. Looking for a row that is absent has every panel made.
---@type Concern
function look.for_offers(mind)
  if mind.refused or mind.turn < mind.offers_at or mind.turn < mind.declined_until then return nil end
  if game.setting("bot_style") ~= "plain" and mind.view:row("ember_due") then return "choose_ember" end
  if mind.view:row("train") then return "train" end
  mind.offers_at = mind.turn + OFFERS_EVERY
  return nil
end

---Brings the bot's memory up to date.
---@param view View
---@param mind table empty before the first command
---@return Mind
function look.around(view, mind)
  if not mind.charts then
    for _, name in ipairs({
      "charts",
      "traits",
      "embers",
      "refused_until",
      "trials",
      "testing",
      "vetted",
      "spurned",
      "grudges",
      "answered",
      "stalked",
      "doused",
    }) do
      mind[name] = {}
    end
    mind.refusals, mind.lessons, mind.probes, mind.action = 0, 0, 0, "start"
    mind.answers, mind.declined_until, mind.offers_at = 0, 0, 0
  end
  local turn, depth = view.turn, view.depth
  mind.refused = turn == mind.turn and view.refused or nil
  mind.view, mind.x, mind.y, mind.turn = view, view.x, view.y, turn
  if not mind.chart or mind.chart.depth ~= depth or mind.chart.branch ~= view.branch then
    map.arrive(mind, depth, view.branch)
  end
  note_health(mind, note_events(mind))
  note_things(mind)
  return mind
end

return look
