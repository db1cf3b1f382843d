-- Small ways of acting, to build a monster's `on_act` from. Each returns an action with its targets,
-- or nothing to leave the turn to the next. See std/behaviour/init.lua and std/tactics.lua.
local identity = require "identity"
local inventory = require "inventory"
local lairs = require "lairs"
local light = require "behaviour.light"
local noise = require "noise"
local rules = require "minds"
local trails = require "pursuit.trails"

---@alias Behaviour fun(monster: Entity, at_once: boolean?): string?, any, any

local tactics = require("std:tactics").setup {
  family = "monster",
  behaviour = rules,
  health = require("combat.rules").health,
  missiles = require "missiles.rules",
  wind_up_damage = function(monster) return monster.great_blow or monster.damage end,
  words = {
    appears = { color = "#c9a0ff" },
    calls = { color = "#e0793c" },
    mends = { color = "#e0793c" },
    winds_up = { text = "{actor} wind[s] up a great blow. Step aside!", color = "#ff7a5c" },
    smashes = { color = "#ff7a5c" },
  },
}

---A named carrier stands its ground, since a chase for the key is dull. Terror still moves it.
---@param way_to_run Behaviour
---@return Behaviour
local function unless_named(way_to_run)
  return function(monster)
    if monster == monster.level.data.base_key_carrier then return nil end
    return way_to_run(monster)
  end
end

---Since release 1.0.0, a trick that a mod calls itself happens at once and gives "wait", so the mod may drop its
---result. Only `standard`, which passes false, gets the trick's action to return.
---@param make fun(trick: table): Behaviour
---@return fun(trick: table): Behaviour
local function callable(make)
  return function(trick)
    local decide = make(trick)
    return function(monster, at_once)
      local action, targets = decide(monster)
      if not action or at_once == false then return action, targets end
      monster:act(action, targets)
      return "wait"
    end
  end
end

local behaviour = {
  approach = rules.approach,
  defend = rules.defend,
  enemy = rules.enemy,
  first_of = rules.first_of,
  flee = function(share) return unless_named(rules.flee(share)) end,
  flit = rules.flit,
  follow = rules.follow,
  free_beside = rules.movement.free_beside,
  hunt = trails.hunt,
  in_view = rules.in_view,
  keep_distance = rules.keep_distance,
  run = unless_named(rules.run),
  sees = rules.sees,
  sleep = rules.sleep,
  stand = rules.stand,
  stir = rules.stir,
  stumble = rules.stumble,
  wake = rules.wake,
  wander = rules.wander,
  when = rules.when,

  call_up = tactics.call_up,
  can_shoot = tactics.can_shoot,
  cast = callable(tactics.cast),
  dismiss = tactics.dismiss,
  mend_allies = callable(tactics.mend_allies),
  shoot = tactics.shoot,
  summon = callable(tactics.summon),
  wind_up = callable(tactics.wind_up),

  seek_light = light.seek,
  shun_light = light.shun,
  snuff_flames = light.snuff,
  stalk_dark = light.stalk,
}

---Runs from its enemies while it is afraid.
behaviour.cower = rules.when(function(monster) return monster:status("afraid") end, rules.run)

---The usual mind: it sleeps, cowers, peers into the dark, keeps to its lair, tries its own tricks, hunts and wanders.
---@param tricks Behaviour[]
---@return Behaviour
function behaviour.standard(tricks)
  local all = { rules.sleep, behaviour.cower, light.peer, lairs.keep, unpack(tricks) }
  table.insert(all, trails.hunt)
  table.insert(all, rules.wander)
  local decide = rules.first_of(all)
  return function(monster) return decide(monster, false) end
end

---Passes for something else, and costs nothing, until it is disturbed.
---@param monster Entity
---@return string?
function behaviour.lurk(monster)
  if not identity.is_disguised(monster) then return nil end
  monster.active = false
  return "wait"
end

---On sighting an enemy, cries out to all within `reach`, and then needs `rest` turns.
---@param trick { reach: integer, rest: integer }
---@return Behaviour
function behaviour.raise_alarm(trick)
  local function alarm(level, x, y) noise.make(level, x, y, trick.reach) end
  return callable(tactics.raise_alarm) { rest = trick.rest, alarm = alarm }
end

define.message("steals", { text = "{actor} steal[s] {a helper} from {target}!", color = "#e0793c" })

---For `on_hit`: takes half the victim's gold, or else something from its pack. What is in use or essential is safe.
---@param thief Entity
---@param victim Entity
function behaviour.steal(thief, victim)
  if thief.has_loot then return end
  local loot
  if (victim.purse or 0) > 0 and math.random(2) == 1 then
    loot = thief:give("gold", { count = math.ceil(victim.purse / 2) })
    victim.purse = victim.purse - loot.count
  else
    local loose = {}
    for _, item in ipairs(victim:items()) do
      if not (item.slot or item.essential) then table.insert(loose, item) end
    end
    if #loose == 0 then return end
    loot = inventory.split(loose[math.random(#loose)])
    loot:move_into(thief)
  end
  thief.has_loot = true
  emit("steals", { actor = thief, target = victim, helper = loot })
end

return behaviour
