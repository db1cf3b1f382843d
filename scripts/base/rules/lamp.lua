-- The hero's lamp: how far it is open, the oil in it, and who can be seen by it.
local lamp = {}

local FIRST_OIL = 10
local DARK_STEPS = 2 -- within which an unlit hero is noticed
local FULL_SIGHT = 8

local RADIUS = { low = 4, shuttered = 1 } -- bright is the hero's own `light`, which a mod may have changed
local COLOR = { low = "#e8b070", shuttered = "#6070a8" }

define.stat("oil_capacity", { name = "oil", default = 20, min = 1 })
-- How many cells farther a low or shuttered lamp shows, without showing the hero.
define.stat("night_sight", { default = 0, min = 0 })
-- Within how many steps an unlit hero is noticed.
define.stat("outline", { default = DARK_STEPS, min = 1 })
-- Above 0, the hero is lit whatever the lamp does.
define.stat("glow", { default = 0 })
-- A monster that has this above 0 notices the unlit too.
define.stat("darkvision", { default = 0 })
-- Above 0, light hurts it more.
define.stat("shuns_light", { default = 0 })

define.event(
  "lamp_changed",
  { description = "The hero's lamp has changed to the setting `mode`.", details = { "mode" } }
)
define.message("no_oil", { text = "Your lamp has too little oil for that." })

---@alias LampMode "bright"|"low"|"shuttered"

---@return LampMode
function lamp.mode() return storage.lamp_mode or "bright" end

---Makes the hero's light fit the mode. It is called after each turn, since what the hero wears may have changed.
function lamp.refresh()
  local hero, mode = game.hero, lamp.mode()
  if mode == "bright" then return end
  local full, light = game.type(hero.type).light, hero.light
  local radius = math.min(RADIUS[mode] + math.floor(hero:stat("night_sight")), full and full.radius or 0)
  if radius > 0 and not (light and light.radius == radius) then
    hero.light = { radius = radius, corners = radius == 1, color = COLOR[mode] }
  end
end

---Sets the lamp at once, and emits `lamp_changed` if the mode differs.
---@param mode LampMode
function lamp.set_mode(mode)
  if mode ~= "bright" and not RADIUS[mode] then error('set_mode: mode must be "bright", "low" or "shuttered"', 2) end
  if mode == lamp.mode() then return end
  storage.lamp_mode = mode ~= "bright" and mode or nil
  game.hero.light = nil
  lamp.refresh()
  emit("lamp_changed", { actor = game.hero, mode = mode })
end

---Whether any light but the hero's lamp falls on a creature.
---@param creature Entity
---@return boolean
local function is_lit_by_others(creature)
  local own = creature.light and 1 or 0
  return creature.level:light_at(creature.x, creature.y) > own + 0.01 or creature:stat("glow") > 0
end

---Whether something stands in light. The glimmer of a shuttered lamp does not count for the hero.
---@param thing Entity
---@return boolean
function lamp.is_lit(thing)
  if not thing.x then return false end
  if thing ~= game.hero then return thing.level:light_at(thing.x, thing.y) > 0 end
  return storage.lamp_mode ~= "shuttered" or is_lit_by_others(thing)
end

---From how many cells away the hero can be noticed.
---@return integer
function lamp.exposure()
  local hero, mode = game.hero, storage.lamp_mode
  if not mode or is_lit_by_others(hero) then return FULL_SIGHT end
  return mode == "low" and RADIUS.low or hero:stat("outline")
end

---How much oil the lamp holds now.
---@return integer
function lamp.oil() return storage.oil or FIRST_OIL end

---Pours oil in, as much as fits, or with a negative amount takes it out.
---@param amount integer
---@return integer added
function lamp.add_oil(amount)
  local before = lamp.oil()
  storage.oil = math.max(0, math.min(before + math.floor(amount), math.max(before, game.hero:stat("oil_capacity"))))
  return storage.oil - before
end

---Burns oil for a power, or refuses.
---@param amount integer
function lamp.spend(amount)
  if lamp.oil() < amount then refuse("no_oil") end
  lamp.add_oil(-amount)
end

return lamp
