-- Each burning cell is a feature with a timer, so a level with no fire pays nothing for it.
local CARDINALS = require "terrain.cardinals"
local area = require "terrain.area"
local combat = require "combat"
local digging = require "digging"
local flames = require "flames"
local size = require "combat.size"
local statuses = require "statuses"
local water = require "terrain.water"

local fire = {}

local FUEL_TURNS, OIL_TURNS = 4, 8
local SPREAD_PERCENT = 60
local BURNING_TURNS = 3
local BURN_DAMAGE = "1d3"

define.key("flammable", { of = { "item", "feature" }, type = "boolean", description = "Fire on its cell destroys it." })

define.message("burns_up", { text = "{target} burns up.", color = "#ff9a4a" })

---Sets a creature alight, unless it is fireproof or stands in water.
---@param creature Entity
---@return boolean caught
function fire.ignite(creature)
  if not creature.exists or water.is_wet(creature.level, creature.x, creature.y) then return false end
  if not statuses.apply(creature, "burning", BURNING_TURNS) then return false end
  -- A sleeper has no turns to burn in, so the first pain comes at once.
  if creature.exists and not creature.active then combat.hurt(creature, 1, "Burned to death", { kind = "fire" }) end
  return true
end

---@param level Level
---@param x integer
---@param y integer
local function scorch(level, x, y)
  for _, thing in ipairs(level:at(x, y)) do
    if thing.exists and thing:is("creature") then
      fire.ignite(thing)
    elseif thing.exists and thing.flammable and not thing.essential then
      if thing.category == "item" then emit("burns_up", { target = thing }) end
      digging.destroy(thing)
    end
  end
end

---Starts a fire on a cell, unless it is wet, shut or burning already. A torch there is lit.
---@param level Level
---@param x integer
---@param y integer
---@return boolean lit
function fire.kindle(level, x, y)
  for _, feature in ipairs(level:contains(x, y) and level:features_at(x, y) or {}) do
    flames.light(feature)
  end
  if not area.is_open(level, x, y) or water.is_wet(level, x, y) or area.find(level, x, y, "fire") then return false end
  local remains = game.type(level:tile(x, y)).burns_to
  if remains then level:set_tile(x, y, remains) end
  level:spawn("fire", x, y, area.find(level, x, y, "oil_slick") and { fuel = OIL_TURNS } or nil)
  scorch(level, x, y)
  return true
end

---Kindles every cell within so many steps.
---@param level Level
---@param x integer
---@param y integer
---@param steps integer
function fire.blaze(level, x, y, steps)
  for _, cell in ipairs(area.around(level, x, y, steps)) do
    fire.kindle(level, cell.x, cell.y)
  end
end

---@param level Level
---@param x integer
---@param y integer
---@return boolean
local function catches(level, x, y)
  if not level:passable(x, y) then return false end
  for _, feature in ipairs(level:features_at(x, y)) do
    if feature.flammable and (feature:is("gas") or feature:is("oil_slick")) then return true end
  end
  return game.type(level:tile(x, y)).burns_to ~= nil and math.random(100) <= SPREAD_PERCENT
end

---@param flame Entity
local function burn(flame)
  local level, x, y = flame.level, flame.x, flame.y
  flame.fuel = flame.fuel - 1
  if flame.fuel <= 0 then return flame:remove() end
  flame:after(1, "burn")
  scorch(level, x, y)
  for _, side in ipairs(CARDINALS) do
    local next_x, next_y = grid.step(x, y, side)
    if catches(level, next_x, next_y) then fire.kindle(level, next_x, next_y) end
  end
end

define.feature("fire", {
  article = "",
  description = "It sets you alight, and runs through grass. Most monsters will not step into it.",
  glyph = "▲",
  color = "#ff8a30",
  light = { radius = 4, color = "#ff6a20" },
  harmful = true,
  fields = { fuel = FUEL_TURNS },
  on_create = function(flame) flame:after(1, "burn") end,
  on_enter = function(_, creature) fire.ignite(creature) end,
  callbacks = { burn = burn },
})

define.feature("oil_slick", {
  name = "slick of oil",
  description = "Fire runs through it at once, and burns there twice as long. Whoever treads in it is slowed.",
  glyph = "≈",
  color = "#a88848",
  flammable = true,
  on_enter = function(_, creature)
    if creature:stat("flight") == 0 then statuses.apply(creature, "slowed", 2) end
  end,
})

define.status("burning", {
  like = "ailment",
  name = "Burning",
  adjective = "on fire",
  color = "#ff8a30",
  light = { radius = 2, color = "#ff6a20" },
  resisted_by = "fireproof",
  on_turn = function(_, bearer)
    local level, x, y = bearer.level, bearer.x, bearer.y
    if water.is_wet(level, x, y) or bearer:stat("fireproof") > 0 then
      statuses.cure(bearer, "burning")
      return
    end
    if game.type(level:tile(x, y)).burns_to then fire.kindle(level, x, y) end
    if not bearer.exists then return end
    combat.hurt(bearer, roll(BURN_DAMAGE) + size.extra_burn(bearer), "Burned to death", { kind = "fire" })
  end,
})

return fire
