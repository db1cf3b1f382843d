-- Retreat has a price: hunters track and follow, the wounded heal, and wanderers come.
local combat = require "base:combat"
local h = require "tests.helpers"
local inventory = require "base:inventory"
local lamp = require "base:lamp"
local statuses = require "base:statuses"

local MAZE = [[
  #########
  #m..@...#
  #######.#
  #.......#
  #.#######
  #.......#
  #########
]]

local function define_hunter()
  h.make_hero_sturdy()
  define.monster("hunter", { fields = { health = 50 }, opens_doors = true })
  return h.awake("hunter")
end

-- The hero is seen, and is then two corners away.
local function slip_away(mode)
  local hero = h.scene(MAZE, h.awake("hunter"))
  h.wait(1)
  hero:move_to(7, 5)
  lamp.set_mode(mode)
  h.wait(9)
  return h.first("hunter")
end

test("a hunter follows a bright lamp round corners, and loses a shuttered one", function()
  define_hunter()
  expect.equal(slip_away("bright").y, 3)
  expect.equal(slip_away("shuttered").state, "wandering")
end)

-- A hunter has seen the hero, who stands beside the way down of a real level.
local function at_the_stairs(prepare)
  dev.start { seed = 3 }
  h.clear_monsters()
  local level, stairs, free = game.level, h.first("way_down"), {}
  for _, direction in ipairs { "north", "east", "south", "west" } do
    local x, y = grid.step(stairs.x, stairs.y, direction)
    if level:passable(x, y) then table.insert(free, { x = x, y = y }) end
  end
  game.hero:move_to(free[1].x, free[1].y)
  local hunter = level:spawn("hunter", free[2].x, free[2].y)
  h.wait(1)
  prepare(hunter)
  h.act("move", grid.toward(game.hero.x, game.hero.y, stairs.x, stairs.y))
  expect.equal({ game.depth, hunter.level.depth }, { 2, 1 }, "7: no monster moves in that turn")
  h.clear_monsters()
  return hunter
end

test("a near hunter follows by the stairs, after its walk", function()
  define_hunter()
  local hunter = at_the_stairs(function() end)
  h.wait_until(4, function() return hunter.level == game.level end)
  expect.contains(h.said(), "A hunter follows you")
  expect.equal(grid.steps(hunter.x, hunter.y, game.hero.x, game.hero.y), 1)
end)

test("6 the key's carrier never leaves its level, nor does a sleeper or one that is held", function()
  define_hunter()
  for _, prepare in ipairs {
    function(hunter) hunter:give("door_key") end,
    function(hunter) hunter.state = "asleep" end,
    function(hunter) statuses.apply(hunter, "held", 9) end,
  } do
    local hunter = at_the_stairs(prepare)
    h.wait(8)
    expect.equal(hunter.level.depth, 1)
  end
end)

test("a monster that is left in peace heals, and one that hunts in sight does not", function()
  define_hunter()
  for row, health in pairs { ["@#m"] = 50, ["@m"] = 20 } do
    h.row(row, h.awake("hunter"))
    combat.hurt(h.first("hunter"), 30)
    h.wait(12)
    expect.equal(h.first("hunter").health, 20)
    h.wait(30)
    expect.equal(h.first("hunter").health, health, row)
  end
end)

test("a monster has healed by the time that the hero comes back", function()
  define_hunter()
  local hunter = at_the_stairs(function(other)
    combat.hurt(other, 40)
    other.state = "asleep"
  end)
  h.wait(60)
  h.act("take_stairs")
  h.wait(1)
  expect.equal(hunter.health, 50)
end)

test("after 6 turns of peace, the hero heals a tenth of full health each turn", function()
  local hero = h.row("@")
  hero.health_gained = 48
  combat.hurt(hero, 1)
  h.wait(6)
  expect.equal(hero.health, 12)
  h.wait(3)
  expect.equal(hero.health, 12 + 3 * 6)
end)

test("a carrier's key, taken by an open lamp, draws two hunters once; in the dark it draws none", function()
  h.make_hero_sturdy()
  for mode, drawn in pairs { bright = 2, low = 2, shuttered = 0 } do
    dev.start { seed = 3, depth = 3 }
    local hero, level = game.hero, game.level
    inventory.find(level.data.base_key_carrier, "door_key"):move_to(hero.x, hero.y)
    h.clear_monsters()
    lamp.set_mode(mode)
    h.act("pick_up")
    expect.equal({ #level:monsters(), h.said():find("The key flashes") ~= nil }, { drawn, drawn > 0 }, mode)
    lamp.set_mode("bright")
    h.act("drop", inventory.find(hero, "door_key"))
    h.act("pick_up")
    expect.equal(#level:monsters(), drawn, mode)
  end
end)

test("from depth 2, wanderers come one by one to a hero who lingers", function()
  h.make_hero_sturdy()
  for depth, most in ipairs { 0, 1 } do
    dev.start { seed = 3, depth = depth }
    h.clear_monsters()
    h.wait(240)
    expect.equal(#game.level:monsters(), 0)
    game.hero.arrived_at = -1000
    h.wait(1)
    local wanderer = game.level:monsters()[1]
    if wanderer then
      expect.contains(h.said(), "Something is coming")
      expect.equal({ wanderer.state, game.level:visible(wanderer.x, wanderer.y) }, { "hunting", false })
    end
    h.wait(5)
    expect.equal(#game.level:monsters(), most)
  end
end)
