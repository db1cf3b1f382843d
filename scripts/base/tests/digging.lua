local combat = require "base:combat"
local digging = require "base:digging"
local h = require "tests.helpers"
local inventory = require "base:inventory"
local places = require "base:places"

test("digging makes hallway with walls around it, but not at the edge or in the open", function()
  h.scene("#####%\n#@#%%%\n###%%%", { ["%"] = "rock" })
  local level = game.level
  expect.equal({ digging.dig(level, 2, 1), level:tile(2, 1), level:tile(3, 1) }, { true, "hallway", "wall" })
  for _, cell in ipairs { { 1, 1 }, { 0, 1 }, { 2, 0 }, { 2, 2 }, { 5, 1 }, { -4, 99 } } do
    expect.equal(digging.dig(level, unpack(cell)), false)
  end
end)

test("digging lays a secret door bare", function()
  h.row("@S.")
  expect.equal({ digging.dig(game.level, 2, 1), h.first("door").type }, { true, "door_closed" })
end)

test("6 digging all around the last room gives it no second entrance", function()
  dev.start()
  local level, door, dug = game.level, h.first("door_locked"), 0
  local room = level:rooms()[12]
  for y = room.y - 2, room.y + room.height + 1 do
    for x = room.x - 2, room.x + room.width + 1 do
      dug = dug + (digging.dig(level, x, y) and 1 or 0)
    end
  end
  expect.between(dug, 8, 100)
  local stairs, hero = h.first("way_down"), game.hero
  level:set_tile(door.x, door.y, "wall")
  expect.equal(level:path(hero.x, hero.y, stairs.x, stairs.y, { cut_corners = true }), nil)
end)

test("6 destroying and consuming spare what is essential", function()
  local hero = h.row("@L>K{")
  for _, id in ipairs { "hero", "door_locked", "way_down", "door_key" } do
    expect.equal(digging.destroy(h.first(id)), false, id)
  end
  inventory.consume(h.first("door_key"))
  local bag = hero:give("dagger")
  bag:give("door_key")
  expect.equal({ digging.destroy(bag), digging.destroy(h.first("fountain")) }, { false, true })
  expect.equal(#game.level:near(1, 1, 9), 4)
end)

test("6 a destroyed carrier or chest leaves the key on the floor", function()
  for _, id in ipairs { "rat", "chest_open" } do
    h.row("@x", { x = id })
    local key = h.first(id):give("door_key")
    expect.equal({ digging.destroy(h.first(id)), h.where(key) }, { true, { 2, 1 } })
  end
end)

test("6 a carrier that dies inside a wall drops the key outside it", function()
  h.row("@.#")
  local ghost = game.level:spawn("rat", 3, 1)
  local key = ghost:give("door_key")
  combat.kill(ghost)
  expect.equal(h.where(key), { 2, 1 })
end)

test("the hero's cell is not free", function()
  h.row(".@{")
  expect.equal({ places.nearest_free(game.level, 2, 1) }, { 1, 1 })
end)

test("places finds cells on a level with no rooms", function()
  h.row("@{.#.")
  local level = game.level
  expect.equal({ places.start(level), places.last_room(level) }, { { x = 3, y = 1 } })
  expect.equal({ places.nearest_free(level, 5, 1) }, { 5, 1 })
  expect.equal({ places.nearest_free(level, 2, 1) }, { 3, 1 })
  local cells = level:cells { passable = true }
  expect.equal(places.take(cells, function(cell) return cell.x == 5 end), { x = 5, y = 1 })
  expect.equal({ #cells, places.take(cells, function(cell) return cell.x == 5 end) }, { 3 })
end)
