-- Whether a level can be finished. The engine makes a level again if it cannot.
--
--   local check = require("std:level_check").setup { goal = "hatch", through = { "door" } }
--   define.game { check_level = check.level }
local must_exist = require "std:internal.must_exist"
local options = require "std:internal.options"
local places = require "std:places"

local module = {}

---@class std.LevelCheckOptions
---@field goal string|fun(level: Level): string What the hero must reach, such as the way down.
---@field through? string[] Features that open to anyone who walks into them.
---@field lock? string A feature that opens only to whoever has the `key`.
---@field key? string The item for that. It must be reachable without passing the lock.
---@field key_holder? fun(level: Level): Entity? Who has the key, or the key where it lies. Default: it is searched for.
---@field doors? string[] What may close a passage off. Default: `through` and `lock`.

---@param level Level
---@return Entity[]
local function everything(level) return level:near(0, 0, math.max(level.width, level.height)) end

---@param thing Entity
---@param id string
---@return boolean
local function is_or_holds(thing, id)
  for _, item in ipairs(thing:items()) do
    if is_or_holds(item, id) then return true end
  end
  return thing:is(id)
end

---@param level Level
---@param id string
---@return Entity?
local function find_holder(level, id)
  for _, thing in ipairs(everything(level)) do
    if is_or_holds(thing, id) then return thing end
  end
  return nil
end

---Whether a hero could stand on a thing, or walk into it if it is in the way itself, as a chest is.
---@param walk Distances
---@param thing Entity
---@return boolean
local function gets_to(walk, thing)
  if walk:at(thing.x, thing.y) then return true end
  if thing.passable or thing.category == "monster" then return false end
  for _, side in ipairs { "north", "east", "south", "west" } do
    if walk:at(grid.step(thing.x, thing.y, side)) then return true end
  end
  return false
end

---@param given std.LevelCheckOptions
---@return std.LevelCheck
function module.setup(given)
  local chosen = options.read(given, {
    goal = options.required "string|function",
    through = {},
    lock = options.optional "string",
    key = options.optional "string",
    key_holder = options.optional "function",
    doors = options.optional "table",
  })
  must_exist.all("feature", chosen.lock)
  must_exist.all("item", chosen.key)
  must_exist.types("goal", type(chosen.goal) == "string" and { chosen.goal })
  must_exist.types("through", chosen.through)
  if (chosen.lock == nil) ~= (chosen.key == nil) then error('the options "lock" and "key" go together', 2) end
  local unlocked = { unpack(chosen.through) }
  unlocked[#unlocked + 1] = chosen.lock
  local doors = chosen.doors or unlocked
  local holder = chosen.key_holder or function(level) return find_holder(level, chosen.key) end

  ---@class std.LevelCheck
  local check = {}

  ---Whether a thing can be walked to.
  ---@param level Level
  ---@param thing Entity
  ---@param from? Cell Default: where the hero lands.
  ---@param through? string[] The features that are no obstacle. Default: the option of that name.
  ---@return boolean
  function check.reaches(level, thing, from, through)
    local route = { features = true, through = through or chosen.through }
    return gets_to(level:distances({ from or places.landing(level) }, route), thing)
  end

  ---Whether the key, if the level has a lock, and then the goal can be reached.
  ---@param level Level
  ---@param from? Cell
  ---@return boolean, string?
  function check.is_solvable(level, from)
    local id = type(chosen.goal) == "function" and chosen.goal(level) or chosen.goal
    local goal = level:find(id)[1]
    if not goal then return false, "the level has no " .. id end
    if chosen.lock and level:find(chosen.lock)[1] then
      local key = holder(level)
      if not key then return false, "the level has no " .. chosen.key end
      if not check.reaches(level, key, from) then return false, ("the %s cannot be reached"):format(chosen.key) end
    end
    if not check.reaches(level, goal, from, unlocked) then return false, ("the %s cannot be reached"):format(id) end
    return true
  end

  ---@param thing Entity
  ---@return boolean
  local function is_furniture(thing)
    if thing.category == "monster" or thing.passable then return false end
    for _, id in ipairs(doors) do
      if thing:is(id) then return false end
    end
    return true
  end

  ---Whether furniture cuts off any cell that the bare terrain would let one reach.
  ---@param level Level
  ---@return boolean
  function check.is_plugged(level)
    local start = places.landing(level)
    local bare, taken = level:distances { start }, 0
    for _, thing in ipairs(everything(level)) do
      if is_furniture(thing) and bare:at(thing.x, thing.y) then taken = taken + 1 end
    end
    return level:distances({ start }, { features = true, through = doors }).reached + taken < bare.reached
  end

  ---For the game's `check_level`.
  ---@param level Level
  ---@param x integer? where the hero will arrive
  ---@param y integer?
  ---@return boolean, string?
  function check.level(level, x, y)
    local solvable, reason = check.is_solvable(level, x and y and { x = x, y = y } or nil)
    if not solvable then return false, reason end
    if check.is_plugged(level) then return false, "a feature plugs a passage" end
    return true
  end

  return check
end

return module
