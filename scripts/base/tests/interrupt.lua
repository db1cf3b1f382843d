local combat = require "combat"
local h = require "tests.helpers"
local statuses = require "statuses"

local HALL = "@" .. ("."):rep(20)

-- Waits for up to 20 turns, and lets something happen in the third.
local function idle_while(happen)
  define.routine("idle", {
    step = function(view)
      if view.turn < 20 then return "wait" end
      return nil, "Nothing happened."
    end,
  })
  on("turn", function()
    storage.turns = (storage.turns or 0) + 1
    if storage.turns == 3 and happen then happen(game.hero) end
  end)
  return dev.routine("idle")
end

for words, happen in pairs {
  ["You see a rat."] = function() game.level:spawn("rat", 8, 1, { state = "wandering" }) end,
  ["You see the Lampkeeper, asleep."] = function() game.level:spawn("lampkeeper", 12, 1) end,
  ["You are hurt."] = function(hero) combat.hurt(hero, 1) end,
  ["You stop: you are stuck fast."] = function(hero) statuses.apply(hero, "held", 5) end,
  ["Hunger stops you."] = function(hero) hero.food = 300 end,
  ["You have found something."] = function(hero) emit("finds", { actor = hero, target = hero }) end,
  ["You are somewhere else."] = function(hero) hero:move_to(9, 1) end,
} do
  test("a routine is interrupted with: " .. words, function()
    h.row(HALL)
    expect.equal({ idle_while(happen) }, { words, 3 })
  end)
end

test("good news, a mimic and the invisible at a distance interrupt nothing", function()
  h.row(HALL).food = 290
  local words = idle_while(function(hero)
    statuses.apply(hero, "floating", 5)
    hero.food = 900
    game.level:spawn("mimic", 2, 1)
    game.level:spawn("shade", 9, 1, { state = "asleep" })
  end)
  expect.equal(words, "Nothing happened.")
end)

test("a sleeper in sight interrupts when it wakes, and a hunter as it comes", function()
  h.row("@.......m", { m = { "rat", state = "asleep" } })
  expect.equal({ idle_while(function() require("behaviour").wake(h.first("rat")) end) }, { "You stop for the rat.", 3 })
  expect.equal({ dev.routine("idle") }, { "The rat is coming.", 1 })
end)

test("an awake monster that keeps its distance interrupts nothing", function()
  h.row("@...d", h.define_dummy())
  expect.equal(idle_while(), "Nothing happened.")
end)

test("a blow from the invisible interrupts even if it misses", function()
  patch.monster("shade", { stats = { accuracy = 0 } })
  h.row("@m", h.awake("shade"))
  expect.equal(idle_while(), "Something unseen is here.")
end)

test("of several that come into sight, the strongest is named", function()
  h.row(HALL)
  local words = idle_while(function()
    game.level:spawn("lampkeeper", 12, 1)
    game.level:spawn("rat", 8, 1, { state = "asleep" })
  end)
  expect.equal(words, "You see the Lampkeeper, asleep, and 1 more.")
end)

test("a known poison is rested through, until health runs low", function()
  local hero = h.row(HALL)
  statuses.apply(hero, "poisoned", 4)
  expect.equal(dev.routine("rest"), "You are rested.")
  statuses.apply(hero, "poisoned", 30)
  expect.equal({ (dev.routine("rest")), hero.health }, { "The poison is killing you.", 4 })
  expect.equal({ dev.routine("rest") }, { "The poison is killing you.", 1 })
end)

test("poison hides no other wound", function()
  statuses.apply(h.row(HALL), "poisoned", 6)
  expect.equal({ idle_while(function(hero) combat.hurt(hero, 1) end) }, { "You are hurt.", 3 })
end)

test("hints come at their moments", function()
  local hero = h.row(HALL)
  expect.equal(dev.hints(), {})
  h.wait(5)
  expect.equal(dev.hints(), { "explore" })
  hero.health = 6
  expect.equal(dev.hints(), { "explore", "rest" })
  game.level:spawn("rat", 4, 1)
  game.level:spawn("door_locked", 5, 1)
  expect.equal(dev.hints(), { "look", "locked_door" })
  hero:give("door_key")
  expect.equal(dev.hints(), { "look" })
  hero.food = 300
  expect.equal(dev.hints(), { "look" })
  hero:give("ration")
  expect.equal(dev.hints(), { "look", "eat" })
end)
