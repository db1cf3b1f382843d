-- Plays down to depth 2, and prints the direction of each step.
-- luacheck: read globals dev

local ROUTE = { features = true, through = { "door_closed" } }
local MOST_STEPS = 1500

local function carries_key(creature)
  for _, item in ipairs(creature:items()) do
    if item:is("door_key") then return true end
  end
  return false
end

local function goal(level)
  local door = level:find("door_locked")[1]
  if not door then return level:find("way_down")[1] end
  if carries_key(game.hero) then return door end
  for _, monster in ipairs(level:monsters()) do
    if carries_key(monster) then return monster end
  end
  return assert(level:find("door_key")[1], "the key is gone")
end

for _ = 1, MOST_STEPS do
  local hero, to = game.hero, goal(game.level)
  local direction = assert(game.level:first_step(hero.x, hero.y, to.x, to.y, ROUTE), "no way to the " .. to.name)
  assert(dev.act("move", direction))
  print(direction)
  if game.depth == 2 then return end
end
error("depth 2 was not reached")
