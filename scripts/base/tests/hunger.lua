local h = require "tests.helpers"
local hunger = require "base:hunger"

test("20 food falls by 1 a turn, through hungry, weak and fainting to death", function()
  local hero = h.row("@")
  hero.food = 310
  local began, stage = {}, "fed"
  for food = 309, 1, -1 do
    h.wait(1)
    expect.equal(hero.food, food)
    if dev.panel().Food ~= stage then
      stage = dev.panel().Food
      began[stage] = food
      expect.contains(h.said(), "You are " .. stage)
    end
  end
  expect.equal({ began, game.outcome }, { { hungry = 300, weak = 150, fainting = 50 } })
  h.wait(1)
  expect.equal({ game.outcome, game.cause }, { "died", "Starved to death" })
end)

test("20 a stage begins when its threshold is passed, however large the step", function()
  for left, stage in pairs { [299.5] = "hungry", [149] = "weak", [3] = "fainting" } do
    local hero = h.row("@")
    hunger.spend(hero, hero.food - left)
    expect.equal(dev.panel().Food, stage)
    expect.contains(h.said(), "You are " .. stage)
  end
  hunger.spend(game.hero, 500)
  expect.equal({ game.cause, game.hero.food }, { "Starved to death", 0 })
end)

test("20 hunger weakens, fainting loses turns, and eating ends both", function()
  local hero = h.row("@")
  hero.food = 50
  h.wait(40)
  expect.equal(hero:stat("strength"), 8)
  expect.between(game.turn, 42, 70)
  h.with("use", "ration")
  expect.contains(h.said(), "Your hunger is gone.")
  expect.equal({ hero:stat("strength"), hero:stat("speed") }, { 10, 8 })
end)

test("hunger.spend never feeds, hunger.feed never starves, and monsters need neither", function()
  local hero = h.row("@r", { r = "rat" })
  hero.food = 500
  hunger.spend(hero, -100)
  hunger.feed(hero, -100)
  hunger.spend(h.first("rat"), 9999)
  expect.equal({ hero.food, h.first("rat").health }, { 500, 4 })
end)
