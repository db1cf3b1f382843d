-- The engine keeps what it has worked out about a level's obstacles. None of that may show.
local h = require "tests.helpers"

local function field()
  dev.scene(("."):rep(60) .. "\n" .. (("."):rep(60) .. "\n"):rep(58) .. "@" .. ("."):rep(59))
  return game.level
end

test("a way follows each change to tiles and obstacles, and each undo", function()
  dev.scene([[
    #######
    #@....#
    #######
  ]])
  local level = game.level
  local function is_open(options) return level:path(1, 1, 5, 1, options or { features = true }) ~= nil end
  assert(is_open())
  local post = level:spawn("post", 3, 1)
  assert(not is_open() and is_open { creatures = true } and is_open { features = true, through = { "post" } })
  assert(level:path(1, 1, 3, 1, { features = true }) and not is_open(), "only the goal is exempt, and only once")
  pcall(function()
    post:remove()
    assert(is_open())
    error("undo")
  end)
  assert(not is_open())
  assert(dev.act("use", h.tool(function() post:move_to(0, 0) end)))
  assert(is_open())
  dev.rewind(1)
  assert(not is_open())
  post:remove()
  level:set_tile(4, 1, "wall")
  assert(not is_open())
  level:fill(1, 1, 5, 1, "floor")
  assert(is_open())
  level:spawn("post", 2, 1)
  assert(not is_open())
  patch.feature("post", { passable = true })
  assert(is_open())
end)

test("a limited field is the same whether or not it is worked out on part of the level", function()
  local level = field()
  for _ = 1, 500 do
    level:set_tile(math.random(0, 59), math.random(0, 58), "wall")
  end
  for _, source in ipairs { { x = 30, y = 30 }, { x = 0, y = 2 }, { x = 57, y = 59 } } do
    -- Costs, even none, make it use the whole level.
    local part = level:distances({ source }, { limit = 6, diagonal = 1.5 })
    local whole = level:distances({ source }, { limit = 6, diagonal = 1.5, costs = {} })
    for _ = 1, 2 do
      expect.equal(part.reached, whole.reached)
      for y = source.y - 8, source.y + 8 do
        for x = source.x - 8, source.x + 8 do
          expect.equal({ part:at(x, y), part:downhill(x, y) }, { whole:at(x, y), whole:downhill(x, y) })
        end
      end
      part:flee()
      whole:flee()
    end
  end
end)
