-- What a puzzle is made of, and how it is laid out.
local puzzles = require "puzzles"

local warehouse = {}

local TILES = { ["#"] = "wall", [" "] = "outside", x = "mark", ["*"] = "mark" }
local BOXES = { b = "box", ["*"] = "placed_box" }

-- Walls and boxes are left transparent, so the whole puzzle is in view.
define.tile("floor", { glyph = "·", color = "#6f6a78", background = "#2b2a30" })
define.tile("mark", { like = "floor", glyph = "x", color = "#8fd694", background = "#24402a" })
define.tile("wall", { glyph = "#", color = "#4d5566", background = "#7d8799", passable = false })
define.tile("outside", { glyph = " ", passable = false, transparent = false })

define.feature("box", { glyph = "■", color = "#e0a35c", passable = false })
define.feature("placed_box", { like = "box", name = "box on its mark", color = "#8fd694" })

---Sets a level out as its puzzle begins. The porter is left to the caller.
---@param level Level
function warehouse.lay_out(level)
  for _, box in ipairs(level:find("box")) do
    box:remove()
  end
  local puzzle = puzzles[level.depth] or error("there are only " .. #puzzles .. " puzzles")
  for row, line in ipairs(puzzle) do
    for column = 1, #line do
      local x, y, character = column - 1, row - 1, line:sub(column, column)
      level:set_tile(x, y, TILES[character] or "floor")
      if BOXES[character] then level:spawn(BOXES[character], x, y) end
      if character == "@" then level.data.start = { x = x, y = y } end
    end
  end
end

define.generator("warehouse", { width = 12, height = 10, fill = "outside", stages = { puzzle = warehouse.lay_out } })

return warehouse
