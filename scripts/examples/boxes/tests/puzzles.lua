local puzzles = require "puzzles"

local DIRECTIONS = { n = "north", e = "east", s = "south", w = "west" }
-- A shortest solution of each puzzle.
local SOLUTIONS = {
  "eeenes",
  "sennenwwwswseesennswwnnee",
  "nswwneeeesenwwwwwnneeswnwseseee",
  "wwnnsseennwweeseennwnwwwswsesseennn",
}

local function walk(route)
  for letter in route:gmatch(".") do
    assert(dev.act("step", DIRECTIONS[letter]))
  end
end

test("every puzzle can be solved, and the last wins the game", function()
  dev.start()
  for depth = 1, #puzzles do
    expect.equal(game.depth, depth)
    expect.equal(game.outcome, nil)
    walk(SOLUTIONS[depth])
    expect.contains(dev.messages(), "Solved in " .. #SOLUTIONS[depth] .. " moves.")
  end
  expect.equal(game.outcome, "won")
  expect.equal(game.cause, "All in place in 97 moves")
end)

test("walls, diagonals and blocked boxes cost no move", function()
  dev.scene(
    [[
      #####
      #@bb.
      #b###
      #####
    ]],
    { b = "box" }
  )
  expect.refused("solid", "step", "north")
  expect.refused("diagonal", "step", "south_east")
  expect.refused("stuck", "step", "east")
  expect.refused("stuck", "step", "south")
  expect.equal(game.hero.moves, 0)
end)

test("a box counts only while it is on a mark", function()
  dev.scene("@bx.b", { b = "box", x = "mark" })
  walk("e")
  expect.equal(dev.panel(), { Puzzle = "1 of 4", Name = "Delivery", Placed = "1/2", Moves = "1" })
  walk("e")
  expect.equal(dev.panel().Placed, "0/2")
end)

test("restarting puts everything back", function()
  dev.start { depth = 2 }
  local before = dev.map()
  walk("sen")
  assert(dev.map() ~= before)

  assert(dev.act("restart"))
  expect.equal(dev.map(), before)
  expect.equal(game.hero.moves, 0)
end)
