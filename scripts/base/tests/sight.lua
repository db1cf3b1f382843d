local h = require "tests.helpers"

local function open_field(size)
  local rows = {}
  for y = 1, size do
    rows[y] = ("."):rep(size)
  end
  rows[1] = "@" .. rows[1]:sub(2)
  return h.scene(table.concat(rows, "\n"))
end

test("10 the lamp reaches 8 cells in a straight line, and monsters see just as far", function()
  local hero = open_field(11)
  local rat = game.level:spawn("rat", 1, 1)
  for _, cell in ipairs(game.level:cells()) do
    local within = cell.x ^ 2 + cell.y ^ 2 <= 64
    rat:move_to(cell.x, cell.y)
    expect.equal(game.level:visible(cell.x, cell.y), within, cell.x .. ", " .. cell.y)
    expect.equal(require("base:behaviour").sees(rat, hero), within)
  end
end)

test("10 walls are lit and stop sight", function()
  h.row("@.#.")
  expect.equal({ game.level:visible(3, 1), game.level:visible(4, 1) }, { true, false })
end)

test("10 sight is symmetric", function()
  h.scene [[
    @..#....
    .#....#.
    ....#...
    #.....#.
  ]]
  local level = game.level
  local cells = level:cells { passable = true }
  for _, a in ipairs(cells) do
    for _, b in ipairs(cells) do
      expect.equal(level:in_line(a.x, a.y, b.x, b.y), level:in_line(b.x, b.y, a.x, a.y))
    end
  end
end)

for _, id in ipairs { "fountain", "torch", "lantern_beetle" } do
  test("10 a " .. id .. " shows from beyond the lamp", function()
    h.row("@" .. ("."):rep(19) .. "x", { x = id })
    expect.equal({ game.level:visible(21, 1), game.level:visible(12, 1) }, { true, false })
  end)
end

test("10 terrain is remembered, and monsters are not", function()
  h.row("@'.d{", h.define_dummy())
  expect.contains(dev.map(), "#@'·m{#")
  h.act("close", "east")
  expect.contains(dev.map(), "#@+··{#")
  expect.equal({ game.level:visible(4, 1), game.level:seen(4, 1) }, { false, true })
end)
