local combat = require "combat"
local inventory = require "inventory"

define.key("thrown_damage", { of = "item", type = "dice", description = "What it deals when thrown. Default 1." })

define.message("throws", { text = "{actor} throw[s] {a target}." })
define.message("missile_hits", { text = "{helper} hits {target} for {amount}." })
define.message("missile_misses", { text = "{helper} misses {target}.", color = "#9a9aa6" })
define.message("no_room_to_throw", { text = "There is no room to throw that way." })

---Follows a flight. It goes only where one could walk, so nothing lands out of reach.
---@param thrower Entity
---@param aim Cell
---@return integer x, integer y, Entity? victim
local function flight(thrower, aim)
  local level, x, y = thrower.level, thrower.x, thrower.y
  for _, cell in ipairs(grid.line(x, y, aim.x, aim.y)) do
    if not level:passable(cell.x, cell.y) then break end
    if not (level:passable(x, cell.y) or level:passable(cell.x, y)) then break end
    local blocker = level:blocker(cell.x, cell.y)
    if blocker and blocker:is("creature") then return cell.x, cell.y, blocker end
    if blocker then break end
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
    if stack.count == 1 then inventory.release(stack) end
    local item = inventory.split(stack)
    emit("throws", { actor = actor, target = item, x = x, y = y })
    item:move_to(x, y)
    if not victim then return end

    if math.random(100) > combat.hit_chance(actor, victim) then
      return emit("missile_misses", { actor = actor, target = victim, helper = item })
    end
    local amount = roll(item.thrown_damage or "1")
    emit("missile_hits", { actor = actor, target = victim, helper = item, amount = amount })
    combat.hurt(victim, amount, actor)
  end,
})
