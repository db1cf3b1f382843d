-- The key of a level's `key_carrier` shines through stone. The hero remembers the last place where it did,
-- and forgets it on finding nothing there.
local carriers = require "carriers"
local inventory = require "inventory"

local RANGE = 12

define.message("key_glows", {
  text = "A golden glow comes through the stone. The key's carrier is near: {key go_to_carrier} goes to it.",
  color = carriers.GOLD,
})

---@param level Level
---@return Entity? carrier nil once it has lost the key, or left
local function carrier_of(level)
  local carrier = level.data.base_key_carrier
  local is_here = carrier and carrier.exists and carrier.level == level
  return is_here and inventory.find(carrier, "door_key") and carrier or nil
end

define.status("key_near", {
  name = "A key glows",
  color = carriers.GOLD,
  -- Nothing can be drawn where the hero has never seen, so then it shows on the nearest stone in that direction.
  overlay = function()
    local hero, level = game.hero, game.level
    local spot = level.data.base_key_sensed
    if not spot then return nil end
    -- It may have stepped since it was sensed, and would seem to have two keys.
    local carrier = carrier_of(level)
    if carrier and level:visible(carrier.x, carrier.y) then spot = carrier end
    local line = grid.line(hero.x, hero.y, spot.x, spot.y)
    for i = #line, 1, -1 do
      local cell = line[i]
      if level:seen(cell.x, cell.y) then
        local is_shown = i == #line and level:visible(cell.x, cell.y)
        return { { x = cell.x, y = cell.y, glyph = not is_shown and carriers.KEY_MARK or nil } }
      end
    end
    return nil
  end,
})

local function sense()
  local hero, level = game.hero, game.level
  local data, carrier, glow = level.data, carrier_of(level), hero:status("key_near")
  if not (carrier and grid.steps(hero.x, hero.y, carrier.x, carrier.y) <= RANGE) then
    if glow then glow:remove() end
    local last = data.base_key_sensed
    local is_stale = last and (not carrier or grid.steps(hero.x, hero.y, last.x, last.y) <= 1)
    if is_stale then data.base_key_sensed = nil end
    return
  end
  local spot = data.base_key_sensed
  if not (spot and spot.x == carrier.x and spot.y == carrier.y) then
    data.base_key_sensed = { x = carrier.x, y = carrier.y }
  end
  if not glow then hero:add_status("key_near") end
  if not spot then emit("key_glows", { actor = hero }) end
end

on("turn", sense, { id = "sense_key" })
on("arrived", sense, { id = "sense_key_on_arrival" })

define.panel("key_carrier", {
  order = 21,
  rows = function(hero)
    local spot = hero.level.data.base_key_sensed
    local way = spot and carrier_of(hero.level) and grid.toward(hero.x, hero.y, spot.x, spot.y)
    if not way then return {} end
    return {
      {
        id = "key_carrier",
        label = "Carrier",
        value = ("%d %s"):format(grid.steps(hero.x, hero.y, spot.x, spot.y), (way:gsub("_", "-"))),
        facts = { x = spot.x, y = spot.y },
        color = carriers.GOLD,
      },
    }
  end,
})
