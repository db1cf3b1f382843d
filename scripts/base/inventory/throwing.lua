local combat = require "combat"
local inventory = require "inventory"

define.key("thrown_damage", { of = "item", type = "dice", description = "What it deals when thrown. Default 1." })

define.message("throws", { text = "{actor} throw[s] {a target}." })
define.message("missile_hits", { text = "{helper} hits {target} for {amount}." })
define.message("missile_misses", { text = "{helper} misses {target}.", color = "#9a9aa6" })
define.message("no_room_to_throw", { text = "There is no room to throw that way." })

---Whether a missile can brush past a cell: neither stone nor a door nor furniture fills it.
---@param level Level
---@param x integer
---@param y integer
---@return boolean
local function is_open(level, x, y)
  local blocker = level:blocker(x, y)
  return level:passable(x, y) and (not blocker or blocker:is("creature"))
end

---Follows a flight. It goes only where one could walk, so nothing lands out of reach.
---@param thrower Entity
---@param aim Cell
---@return integer x, integer y, Entity? victim
local function flight(thrower, aim)
  local level, x, y = thrower.level, thrower.x, thrower.y
  for _, cell in ipairs(grid.line(x, y, aim.x, aim.y)) do
    if not is_open(level, cell.x, cell.y) then break end
    if not (is_open(level, x, cell.y) or is_open(level, cell.x, y)) then break end
    local victim = level:blocker(cell.x, cell.y)
    if victim then return cell.x, cell.y, victim end
    x, y = cell.x, cell.y
  end
  return x, y, nil
end

define.action("throw", {
  help = "throw an item",
  keys = { "t" },
  targets = {
    { kind = "item", prompt = "Throw what?" },
    { kind = "cell", prompt = "Throw it where?", range = 8 },
  },
  perform = function(actor, stack, aim)
    local x, y, victim = flight(actor, aim)
    if x == actor.x and y == actor.y then refuse("no_room_to_throw") end
    -- The rest of a wielded stack stays in hand, but a curse holds all of it.
    local parts = stack.count == 1 or (stack.cursed and stack.binds)
    if parts and not inventory.release(stack) then return end
    local item = inventory.split(stack)
    item:move_to(x, y)
    emit("throws", { actor = actor, target = item, x = x, y = y })
    if not (victim and victim.exists and actor.exists and item.exists) then return end

    if math.random(100) > combat.hit_chance(actor, victim) then
      return emit("missile_misses", { actor = actor, target = victim, helper = item })
    end
    local amount = roll(item.thrown_damage or "1")
    emit("missile_hits", { actor = actor, target = victim, helper = item, amount = amount })
    combat.hurt(victim, amount, actor)
  end,
})
