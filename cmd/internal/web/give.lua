-- Brings the hero what has an id: an item into the pack, a status on them, and anything else as near as there is room.
local id = ...
local identity = require "base:identity"
local hero, level, category = game.hero, game.level, game.type(id).category

if category == "item" then
  local item = hero:give(id)
  identity.identify(item, true)
  game.say("In your pack: " .. dev.label(item) .. ".")
  return
end
if category == "status" then
  hero:add_status(id, 20)
  return
end

-- A monster gets a little distance, so that it can be watched as it comes.
local wanted = category == "monster" and 3 or 1
local best, least = nil, math.huge
for _, cell in ipairs(level:cells { passable = true }) do
  local miss = math.abs(grid.steps(hero.x, hero.y, cell.x, cell.y) - wanted)
  if miss < least and level:visible(cell.x, cell.y) and #level:at(cell.x, cell.y) == 0 then
    best, least = cell, miss
  end
end
if not best then error("there is no free cell in sight", 0) end

if category == "tile" then
  level:set_tile(best.x, best.y, id)
else
  level:spawn(id, best.x, best.y)
end
