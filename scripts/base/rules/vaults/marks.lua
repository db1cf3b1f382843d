-- Functions for legends. They draw from the spawn tables and name no kinds, so a mod's things turn up in vaults too.
local loot = require "levels.loot"
local spawns = require "spawns"

local marks = {}

marks.DEEPER = 2 -- how far below its own depth a vault's prizes and worst monsters come from

---@alias Mark fun(level: Level, x: integer, y: integer)

---A prize of some family, or any prize if that family has none at this depth.
---@param family string?
---@return Mark
function marks.prize(family)
  return function(level, x, y)
    local kind = loot.draw(level.depth + marks.DEEPER, family)
    if kind then level:spawn(kind.id, x, y, spawns.fields(kind)) end
  end
end

---@param kind Type
---@return boolean
local function can_sleep(kind) return (kind.drowsiness or 0) > 0 end

---A sleeper, so that the player sees the danger and can still turn back.
---@param deeper integer
---@return Mark
function marks.sleeper(deeper)
  return function(level, x, y)
    local kind = spawns.drawer("monster", level.depth + deeper, can_sleep)()
    if kind then level:spawn(kind.id, x, y, { state = "asleep" }) end
  end
end

---A prize that lies on a feature.
---@param id string
---@param family string?
---@return Mark
function marks.prize_on(id, family)
  return function(level, x, y)
    level:spawn(id, x, y)
    marks.prize(family)(level, x, y)
  end
end

---A locked chest with two prizes.
---@type Mark
function marks.chest(level, x, y)
  if game.type("chest_closed").disabled then return end
  local box = level:spawn("chest_closed", x, y)
  for _ = 1, 2 do
    local kind = loot.draw(level.depth + marks.DEEPER)
    if kind then box:give(kind.id, spawns.fields(kind)) end
  end
end

---@param kind Type
---@return boolean
local function is_trap(kind) return kind:is("trap") end

---A trap in plain sight.
---@type Mark
function marks.trap(level, x, y)
  local kind = spawns.drawer("feature", level.depth, is_trap)()
  if kind then level:spawn(kind.id, x, y) end
end

---A pile of gold that grows with the depth.
---@type Mark
function marks.gold(level, x, y)
  if not game.type("gold").disabled then level:spawn("gold", x, y, { count = roll("3d8") + 2 * level.depth }) end
end

return marks
