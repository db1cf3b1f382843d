-- Wounds close with time. The hero's close faster in peace, and a monster's only then.
local combat = require "combat"
local hunger = require "hunger"
local trails = require "pursuit.trails"

local mending = {}

local HERO_PEACE, PEACE = 5, 10 -- turns without harm: the hero's, and a monster's
local TURNS_TO_MEND = 6
local RANKS_PER_MENDING = 3
local SHARE_IN_PEACE = 1 / 10 -- of full health, each turn, so that a rest is no longer for having more
local MONSTER_EVERY, MONSTER_SHARE = 5, 0.1 -- turns, and of its full health

---One turn of the hero's healing.
---@param hero Entity
function mending.mend_hero(hero)
  local most = hero:stat("max_health")
  if hero.health >= most or hunger.is_weak(hero) then return end
  local unharmed = game.turn - (storage.harmed_at or HERO_PEACE) -- a run does not begin in peace
  if unharmed > HERO_PEACE and trails.freshest() > HERO_PEACE then
    combat.heal(hero, math.ceil(most * SHARE_IN_PEACE))
    return
  end
  hero.mending = hero.mending + 1
  if hero.mending < TURNS_TO_MEND then return end
  hero.mending = 0
  combat.heal(hero, 1 + math.floor(hero.rank / RANKS_PER_MENDING))
end

on("hurt", function(event)
  local victim = event.target
  if victim == game.hero then
    storage.harmed_at = game.turn
  elseif victim.exists and victim.health > 0 and victim:is("monster") then
    if not storage.wounded then storage.wounded = {} end
    storage.wounded[victim] = game.turn + PEACE + MONSTER_EVERY
  end
end, { id = "note_wounds" })

---Gives a monster all the healing that is due, which is much if the hero has been on another level.
---@param monster Entity
---@param due number
---@return number? due again, unless it is whole
local function mend_monster(monster, due)
  local times, most = 1 + math.floor((game.turn - due) / MONSTER_EVERY), monster:stat("max_health")
  -- One that has the hero in sight is not at peace.
  if trails.age(monster) > 1 then combat.heal(monster, times * math.ceil(most * MONSTER_SHARE)) end
  return monster.exists and monster.health < most and game.turn + MONSTER_EVERY or nil
end

on("turn", function()
  local wounded, ready = storage.wounded, {}
  if not wounded then return end
  for monster, due in pairs(wounded) do
    if due <= game.turn and (not monster.exists or monster.level == game.level) then table.insert(ready, monster) end
  end
  for _, monster in ipairs(ready) do
    wounded[monster] = monster.exists and mend_monster(monster, wounded[monster]) or nil
  end
  if next(wounded) == nil then storage.wounded = nil end
end, { id = "mend_monsters" })

return mending
