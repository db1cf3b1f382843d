local check = require "levels.check"
local places = require "places"
local score = require "hero.score"

---@param level Level
---@param from integer?
---@return integer, integer
local function arrive(level, from)
  local from_below = from ~= nil and from > level.depth
  local stairs = from_below and level:find("way_down")[1] or places.start(level)
  return places.nearest_free(level, stairs.x, stairs.y)
end

define.game {
  name = "Waydown",
  goal = "Go as deep as you can. On each level the way down lies behind a locked door, "
    .. "and one monster carries the key. Walk into things to attack, open or take them.",
  hero = "hero",
  floor = "floor",
  wall = "wall",
  families = { item = "item", monster = "monster" },
  step_action = "move",
  speed_stat = "speed",
  generator = "standard",
  check_level = check.level,
  arrive = arrive,
  score = score,
}
