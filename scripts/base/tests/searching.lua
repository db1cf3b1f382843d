local h = require "tests.helpers"

test("21 a search has a 20% chance for each adjacent secret door, and none for a farther one", function()
  h.scene("S#S#\n#@.S")
  local doors, found, both = game.level:find("door"), { 0, 0, 0 }, 0
  for _ = 1, 1000 do
    game.hero.food = 1000
    h.act("search")
    if #game.level:find("door_closed") == 2 then both = both + 1 end
    for i, door in ipairs(doors) do
      if door.type == "door_closed" then found[i] = found[i] + 1 end
      door:become("door_secret")
    end
  end
  expect.between(found[1], 165, 235)
  expect.between(found[2], 165, 235)
  expect.between(both, 20, 60)
  expect.equal({ found[3], game.turn }, { 0, 1000 })
end)

test("21 a found door is told of, drawn, and opens", function()
  h.row("@S.")
  repeat
    h.act("search")
  until h.first("door_closed")
  expect.equal(h.said(), "You find a hidden door!")
  expect.contains(dev.map(), "@+")
  h.act("move", "east")
  expect.equal(h.first("door").type, "door_open")
end)

test("21 until it is found, nothing tells a secret door from a wall", function()
  local function explore(stone)
    local hero = h.scene("#....\n#.@" .. stone .. ".\n#....")
    local dagger, seen = h.with("wield", "dagger"), {}
    for _, direction in ipairs { "east", "north_east" } do
      local x, y = grid.step(hero.x, hero.y, direction)
      for _, action in ipairs { "move", "attack", "close", "put" } do
        table.insert(seen, { select(2, dev.act(action, direction)), h.said(), dev.map() })
      end
      table.insert(seen, { dev.act("throw", dagger, { x = x, y = y }), h.said(), dev.map() })
    end
    return seen
  end
  expect.equal(explore("S"), explore("#"))
end)

test("21 levels have secret doors", function()
  local count = 0
  for seed = 1, 8 do
    dev.start { seed = seed }
    count = count + #game.level:find("door_secret")
  end
  expect.between(count, 3, 30)
end)
