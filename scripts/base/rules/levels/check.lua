-- Whether a level can be finished. Every new level is asked, whichever generator made it.
local inventory = require "inventory"
local places = require "places"
local sides = require "sides"

local check = {}

---Only where there are no foes may the key lie on the floor, and then it stands in for its carrier.
---@param level Level
---@return Entity?
local function key_carrier(level)
  local monsters = level:monsters()
  for _, monster in ipairs(monsters) do
    if inventory.find(monster, "door_key") then return monster end
  end
  for _, monster in ipairs(monsters) do
    if monster.threat and sides.hostile(monster, game.hero) then return nil end
  end
  return level:find("door_key")[1]
end

local ways = require("std:level_check").setup {
  goal = "way_down",
  through = { "door_closed" },
  lock = "door_locked",
  key = "door_key",
  key_holder = key_carrier,
  doors = { "door" },
}

---Whether the key, and then the way down, can be reached without finding anything hidden.
---@param level Level
---@return boolean
function check.needs_no_secret(level) return (ways.is_solvable(level)) end

---Whether a hero who is put somewhere else, as by a mod's `arrive`, can get to the key or else to the way down.
---@param level Level
---@param cell Cell
---@param goals Entity[]
---@return boolean
local function leads_on(level, cell, goals)
  for _, goal in ipairs(goals) do
    if ways.reaches(level, goal, cell, { "door_closed", "gate" }) then return true end
  end
  return false
end

---A level of a branch or from a file may have any shape, if its stairs can be reached. On the main line it needs both.
---@param level Level
---@param start Cell
---@return boolean, string?
local function check_free_form(level, start)
  if not level.branch and #level:find("way_down") == 0 then return false, "there is no way_down" end
  if not level.branch and level.depth > 1 and #level:find("way_up") == 0 then return false, "there is no way_up" end
  local passed = { "door_closed", "door_secret", "gate" }
  local key = key_carrier(level) or level:find("door_key")[1]
  local has_key = key and ways.reaches(level, key, start, passed)
  local way_down = level:find("way_down")[1]
  local is_inside = way_down and ways.reaches(level, way_down, start, passed) -- from where the locked door opens
  if has_key or is_inside then table.insert(passed, "door_locked") end
  for _, stairs in ipairs(level:find("stairs")) do
    if not ways.reaches(level, stairs, start, passed) then
      return false, ("the %s at (%d, %d) cannot be reached"):format(stairs.type, stairs.x, stairs.y)
    end
  end
  return true
end

---@param level Level
---@param x integer? where the hero will arrive
---@param y integer?
---@return boolean, string?
function check.level(level, x, y)
  if level.branch or level.data.engine_file then
    return check_free_form(level, x and y and { x = x, y = y } or places.landing(level))
  end
  local rooms, stairs = level:rooms(), level:find("way_down")[1]
  if #rooms < 2 or rooms[1].number ~= 1 then return false, "a level needs a room 1 and a last room" end
  if not stairs or level:room_at(stairs.x, stairs.y) ~= rooms[#rooms].number then
    return false, "the last room has no way_down"
  end
  if level.depth > 1 and #level:find("way_up") == 0 then return false, "there is no way_up" end

  local start = places.landing(level)
  local bypass = level:path(start.x, start.y, stairs.x, stairs.y, { costs = { door_locked = 0 } })
  if bypass or #level:find("door_locked") ~= 1 then return false, "the last room needs one entrance, a door_locked" end
  local carrier = key_carrier(level)
  if not carrier then return false, "no monster carries the door_key" end
  if not check.needs_no_secret(level) then return false, "the key or the way down cannot be reached" end
  if ways.is_plugged(level) then return false, "a feature plugs a passage" end
  if x and y and (x ~= start.x or y ~= start.y) and not leads_on(level, { x = x, y = y }, { carrier, stairs }) then
    return false, "there is no way on from where the hero arrives"
  end
  return true
end

return check
