-- Embers that let the flame out of the lamp.
local area = require "base:terrain.area"
local combat = require "base:combat"
local embers = require "base:embers"
local flames = require "base:flames"
local lamp = require "base:lamp"
local missiles = require "base:missiles"
local movement = require "base:movement"
local terrain = require "base:terrain"

local SIGHT = 8
local HALO_STEPS = 2

define.message("sparks", { text = "A spark leaps from your lamp.", color = "#ff8a30" })
define.message("steps_through", { text = "You step through the flame.", color = "#ff8a30" })
define.message("no_flame", { text = "You see no flame there." })
define.message("no_footing", { text = "There is no room beside that flame." })
define.message("bursts", { text = "{target} burst[s] into flame!", color = "#ff8a30" })

define.status("ember_fire", { like = "ember", abstract = true, name = "fire", color = "#ff8a40" })

---@param aim Cell
---@param hero Entity
---@return Cell?
local function spark_lands(aim, hero)
  for _, feature in ipairs(hero.level:visible(aim.x, aim.y) and hero.level:features_at(aim.x, aim.y) or {}) do
    if flames.is_out(feature) then return aim end
  end
  return (missiles.flight(hero, aim))
end

embers.define_power("ember_spark", {
  like = "ember_fire",
  name = "Spark",
  description = "Starts a fire up to 8 cells away, or lights a torch there.",
}, {
  oil = 1,
  needs_flame = true,
  targets = {
    {
      kind = "cell",
      prompt = "Send the spark where?",
      range = missiles.RANGE,
      area = function(aim, hero) return { spark_lands(aim, hero) } end,
    },
  },
  perform = function(hero, aim)
    local cell = spark_lands(aim, hero) or refuse("no_aim")
    emit("sparks", { actor = hero, x = cell.x, y = cell.y })
    terrain.kindle(hero.level, cell.x, cell.y)
  end,
})

---@param thing Entity
---@param hero Entity
---@return boolean
local function is_flame(thing, hero)
  local burns = flames.is_lit(thing) or thing:is("fire") or thing:status("burning") ~= nil
  return burns and thing ~= hero and hero.level:visible(thing.x, thing.y)
end

---The free cell beside a flame that is farthest from the hero. It is one that the hero could have walked to.
---@param flame Entity
---@param hero Entity
---@return Cell?
local function footing(flame, hero)
  local level, best, farthest = hero.level, nil, 0
  local walk = level:distances({ hero }, { features = true, through = { "door_closed" }, limit = 60 })
  for _, direction in ipairs(grid.directions()) do
    local x, y = grid.step(flame.x, flame.y, direction)
    local is_free = walk:at(x, y) and level:passable(x, y) and not level:blocker(x, y)
    if is_free and level:seen(x, y) and not level:features_at(x, y)[1] then
      local steps = grid.steps(hero.x, hero.y, x, y)
      if steps > farthest then
        best, farthest = { x = x, y = y }, steps
      end
    end
  end
  return best
end

embers.define_power("ember_step", {
  like = "ember_fire",
  name = "Flame step",
  description = "Step to any flame in sight: a torch, a fire or whatever burns. You leave a fire where you stood.",
}, {
  oil = 1,
  targets = {
    {
      kind = "entity",
      prompt = "Step to which flame?",
      accepts = is_flame,
      refusal = "no_flame",
      area = function(flame, hero) return { footing(flame, hero) } end,
    },
  },
  perform = function(hero, flame)
    local x, y, cell = hero.x, hero.y, footing(flame, hero) or refuse("no_footing")
    emit("steps_through", { actor = hero, x = cell.x, y = cell.y })
    local held = hero:status("held")
    if held then held:remove() end
    movement.enter(hero, cell.x, cell.y)
    terrain.kindle(hero.level, x, y)
  end,
})

---@param hero Entity
---@return Cell[]
local function halo(hero)
  local cells = {}
  for _, cell in ipairs(area.around(hero.level, hero.x, hero.y, HALO_STEPS)) do
    if cell.x ~= hero.x or cell.y ~= hero.y then table.insert(cells, cell) end
  end
  return cells
end

embers.define_power("ember_halo", {
  like = "ember_fire",
  name = "Halo",
  description = "Sets every cell within 2 steps alight, but for your own. Most monsters will not cross it. "
    .. "Mind the grass.",
}, {
  oil = 3,
  needs_flame = true,
  perform = function(hero)
    emit("flares", { actor = hero })
    for _, cell in ipairs(halo(hero)) do
      terrain.kindle(hero.level, cell.x, cell.y)
    end
  end,
})

define.status("ember_salamander", {
  like = "ember_fire",
  name = "Salamander",
  description = "While your lamp is open fire cannot harm you, and each turn that you stand in it heals 1.",
  modifiers = {
    fireproof = function(_, value) return lamp.mode() == "shuttered" and value or value + 1 end,
  },
  on_turn = function(_, hero)
    if lamp.mode() ~= "shuttered" and area.find(hero.level, hero.x, hero.y, "fire") then combat.heal(hero, 1) end
  end,
})

define.status("ember_brand", {
  like = "ember_fire",
  name = "Brand",
  description = "While your lamp is bright and holds any oil, your blows set their victims alight.",
  listens = {
    hits = function(ember, event)
      local is_hot = event.actor == ember.holder and lamp.mode() == "bright" and lamp.oil() > 0
      if is_hot and event.target.exists and event.target.health > event.amount then terrain.ignite(event.target) end
    end,
  },
})

define.status("ember_pyre", {
  like = "ember_fire",
  name = "Pyre",
  description = "A foe that dies burning gives you 2 oil, and sets the foes within 2 steps of it alight.",
  listens = {
    slain = function(_, event)
      local victim = event.target
      if not (victim.exists and victim:status("burning") and victim.level:visible(victim.x, victim.y)) then return end
      local x, y = victim.x, victim.y
      if not victim.summoned then lamp.add_oil(2) end
      emit("bursts", { target = victim })
      for _, foe in ipairs(embers.foes(SIGHT)) do
        if combat.is_alive(foe) and grid.steps(x, y, foe.x, foe.y) <= 2 then terrain.ignite(foe) end
      end
    end,
  },
})

---@param creature Entity
---@return boolean
local function is_alight(creature)
  return (creature:status("burning") or area.find(creature.level, creature.x, creature.y, "fire")) and true or false
end

---Most turns nothing burns, and this is far quicker than telling foes from others.
---@param hero Entity
---@return boolean
local function is_any_alight(hero)
  for _, thing in ipairs(hero.level:near(hero.x, hero.y, SIGHT)) do
    if thing ~= hero and thing.category == "monster" and is_alight(thing) then return true end
  end
  return false
end

define.status("ember_heat", {
  like = "ember_fire",
  name = "White heat",
  description = "Each turn, foes in sight that burn or stand in fire take 1 and a quarter of your depth more, even the "
    .. "fireproof.",
  on_turn = function(_, hero)
    if not is_any_alight(hero) then return end
    local level = hero.level
    for _, foe in ipairs(embers.foes(SIGHT)) do
      if foe.exists and is_alight(foe) then
        combat.hurt(foe, 1 + math.floor(level.depth / 4), "Burned to death", { kind = "heat" })
      end
    end
  end,
})
