local combat = require "base:combat"

local LEGEND = { p = "spores:puffball", r = { "rat", state = "asleep", health = 4 } }

local function wait(turns)
  for _ = 1, turns do
    assert(dev.act("wait"))
  end
end

local function swollen_puffball(map)
  dev.scene(map, LEGEND)
  wait(1)
  expect.contains(dev.messages(), "The puffball swells up!")
  return game.level:find("spores:puffball")[1]
end

test("it hunts the hero", function()
  dev.scene("@...p", LEGEND)
  local puffball = game.level:monsters()[1]
  wait(1)
  expect.equal(puffball.x, 3)
  expect.equal(puffball:time_left("burst"), nil)
end)

test("it bursts two turns after it swells", function()
  local puffball = swollen_puffball("@p")
  wait(1)
  expect.equal(game.hero.health, 12)

  wait(1)
  expect.contains(dev.messages(), "You choke for 3.")
  expect.equal(game.hero.health, 9)
  expect.equal(puffball.exists, false)
end)

test("choking spoils the aim for six turns", function()
  swollen_puffball("@p")
  wait(2 + 5)
  expect.equal(game.hero:stat("accuracy"), 60)
  wait(1)
  expect.equal(game.hero:stat("accuracy"), 80)
end)

test("a step back is enough, and monsters choke too", function()
  swollen_puffball(".@pr")
  assert(dev.act("move", "west"))
  wait(1)
  expect.contains(dev.messages(), "The rat chokes for 3.")
  expect.equal(game.level:find("rat")[1].health, 1)
  expect.equal(game.hero.health, 12)
end)

test("killing it in time stops the burst", function()
  combat.kill(swollen_puffball("@p"), game.hero)
  wait(3)
  expect.equal(game.hero.health, 12)
end)

test("it leaves the key behind", function()
  swollen_puffball("@p"):give("door_key")
  wait(2)
  expect.equal(#game.level:find("door_key"), 1)
end)
