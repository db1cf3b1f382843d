-- What looking at a monster tells: how a fight with it would go.
local blows = require "combat.blows"
local combat = require "combat"
local identity = require "identity"
local odds = require "cards.odds"
local size = require "combat.size"

local DANGER, WARNING = "#ff7a5c", "#ffd98a"
local PROOFS = { { "fireproof", "fire" }, { "bloodless", "poison" }, { "resolve", "fear" } }

define.key(
  "tricks",
  { of = "monster", type = "string[]", description = "Its abilities, in a few words each, for its card." }
)
define.key(
  "great_blow",
  { of = "monster", type = "dice", description = "The dice for the damage of its `wind_up` attack." }
)

---@param health number
---@param first number what the first blow deals
---@param later number
---@return integer
local function blows_to_take(health, first, later) return 1 + math.max(0, math.ceil((health - first) / later)) end

---@param typical integer
---@param worst integer
---@return string
local function hits(typical, worst)
  local words = typical == 1 and "1 hit" or typical .. " hits"
  return typical == worst and words or ("%s, %d at worst"):format(words, worst)
end

---@param rows Row[]
---@param monster Entity
---@param hero Entity
local function add_attack(rows, monster, hero)
  local blow, is_sneak = odds.blow(hero, monster), blows.is_sneak(hero, monster)
  local factor = is_sneak and blows.sneak_factor(hero) or 1
  local chance = math.floor(combat.hit_chance(hero, monster))
  table.insert(rows, { label = "You hit", value = ("%d%% for %s"):format(chance, odds.range(blow)) })
  if is_sneak then
    local label = monster.state == "asleep" and "While it sleeps" or "From the dark"
    table.insert(rows, { label = label, value = "100% for " .. odds.range(blow, factor) })
  end
  local typical = blows_to_take(monster.health, blow.mean * factor, blow.mean)
  local worst = blows_to_take(monster.health, blow.least * factor, blow.least)
  table.insert(rows, { label = "You kill it in", value = hits(typical, worst) })
end

---@param rows Row[]
---@param monster Entity
---@param hero Entity
local function add_defence(rows, monster, hero)
  local blow, chance = odds.blow(monster, hero), math.floor(combat.hit_chance(monster, hero))
  local most = blow.most
  table.insert(rows, { label = "It hits", value = ("%d%% for %s"):format(chance, odds.range(blow)) })
  if monster.great_blow then
    local great = odds.of_dice(monster.great_blow)
    most = math.max(most, great.most)
    table.insert(rows, { label = "Its great blow", value = "100% for " .. odds.range(great) })
  end
  local worst = blows_to_take(hero.health, most, most)
  table.insert(rows, {
    label = "It kills you in",
    value = hits(blows_to_take(hero.health, blow.mean, blow.mean), worst),
    color = (worst == 1 and DANGER) or (worst <= 3 and WARNING) or nil,
  })
end

---@param its number
---@param yours number
---@return string
local function pace(its, yours)
  if its == yours then return "the same as yours" end
  if its == 2 * yours then return "twice yours" end
  if 2 * its == yours then return "half yours" end
  return ("%d%% %s than you"):format(
    math.floor(100 * math.abs(its / yours - 1) + 0.5),
    its > yours and "faster" or "slower"
  )
end

---@param rows Row[]
---@param monster Entity
local function add_tricks(rows, monster)
  local weapon, proofs, tricks = monster:in_slot("weapon"), {}, {}
  if weapon and identity.is_identified(weapon) then table.insert(rows, { label = "Wields", value = weapon.name }) end
  if monster.ranged then table.insert(rows, { label = "Reach", value = monster.ranged .. " steps" }) end
  for _, proof in ipairs(PROOFS) do
    if monster:stat(proof[1]) > 0 then table.insert(proofs, proof[2]) end
  end
  if proofs[1] then table.insert(rows, { label = "Proof against", value = table.concat(proofs, ", ") }) end
  local burn = monster:stat("fireproof") == 0 and size.extra_burn(monster) or 0
  if burn > 0 then table.insert(rows, { label = "Large", value = ("burns for %d more a turn"):format(burn) }) end

  for i, trick in ipairs(monster.tricks or {}) do
    tricks[i] = trick
  end
  if monster:stat("flight") > 0 then table.insert(tricks, "flies") end
  if monster.opens_doors then table.insert(tricks, "opens doors") end
  for i, trick in ipairs(tricks) do
    table.insert(rows, { label = i == 1 and "Tricks" or "", value = trick })
  end
end

---@param monster Entity
---@param hero Entity
---@return Row[] never nil, so that a wrap can add to it
return function(monster, hero)
  if not (monster.x and identity.is_shown(monster)) then return {} end
  -- Before anything is taken off, since the list of what is in view shows these as they are.
  local health, most = math.ceil(monster.health), math.ceil(monster:stat("max_health"))
  local rows = { { id = "health", label = "Health", value = health, max = most, color = "#c8453c" } }
  odds.strip_unseen()
  odds.strip_secrets(hero)
  odds.strip_secrets(monster)

  add_attack(rows, monster, hero)
  add_defence(rows, monster, hero)
  table.insert(rows, { label = "Speed", value = pace(monster:stat("speed"), hero:stat("speed")) })
  add_tricks(rows, monster)
  return rows
end
