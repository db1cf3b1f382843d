local puzzles = require "puzzles"
local warehouse = require "warehouse"

local STRAIGHT = { north = true, east = true, south = true, west = true }

define.message("diagonal", { text = "You can only walk along the aisles." })
define.message("solid", { text = "A wall is in the way." })
define.message("stuck", { text = "{target} will not budge." })
define.message("restarts", { text = "Everything is back where it was." })
define.message("solves", { text = "Solved in {amount} moves.", color = "#8fd694" })

---@param box Entity
---@param direction string
local function push(box, direction)
  local level, x, y = box.level, grid.step(box.x, box.y, direction)
  if not level:passable(x, y) or level:blocker(x, y) then refuse("stuck", box) end
  box:move_to(x, y)
  box:become(level:tile(x, y) == "mark" and "placed_box" or "box")
end

---@param porter Entity
local function finish_puzzle(porter)
  emit("solves", { actor = porter, amount = porter.moves })
  porter.earlier_moves = porter.earlier_moves + porter.moves
  if game.depth == #puzzles then
    return game.finish("won", ("All in place in %d moves"):format(porter.earlier_moves))
  end
  porter.moves = 0
  game.request_level(game.depth + 1)
end

define.action("step", {
  help = "walk, or push a box",
  targets = { { kind = "direction", accepts = function(way) return STRAIGHT[way] end, refusal = "diagonal" } },
  perform = function(porter, direction)
    local level, x, y = porter.level, grid.step(porter.x, porter.y, direction)
    if not level:passable(x, y) then refuse("solid") end

    local box = level:blocker(x, y)
    if box then push(box, direction) end
    porter:move_to(x, y)
    porter.moves = porter.moves + 1
    if box and #level:find("placed_box") == #level:find("box") then finish_puzzle(porter) end
  end,
})

define.action("restart", {
  help = "start this puzzle again",
  keys = { "r" },
  perform = function(porter)
    local level = porter.level
    warehouse.lay_out(level)
    porter:move_to(level.data.start.x, level.data.start.y)
    porter.moves = 0
    emit("restarts", { actor = porter })
  end,
})
