local combat = require "base:combat"
local ending = require "base:ending"
local h = require "tests.helpers"

local function record()
  local heard = {}
  for _, kind in ipairs { "takes_coins", "takes_key", "rallies", "falls", "triumphs" } do
    on(kind, function() table.insert(heard, kind) end)
  end
  return heard
end

test("coins and keys are heard apart from other things", function()
  local heard = record()
  local hero = h.row("@.")
  for _, id in ipairs { "gold", "water_flask", "small_key" } do
    game.level:spawn(id, hero.x, hero.y)
    h.act("pick_up")
  end
  expect.equal(heard, { "takes_coins", "takes_key" })
end)

test("a draught is shown, and slow mending is not", function()
  local heard = record()
  local hero = h.row("@.")
  hero.health = 1
  h.wait(12)
  expect.equal({ hero.health, heard }, { 4, {} })
  combat.heal(hero, 8)
  expect.equal(heard, { "rallies" })
end)

test("the knell is for the hero alone", function()
  local heard = record()
  local hero = h.row("@.r", { r = "rat" })
  combat.kill(h.first("rat"))
  expect.equal(heard, {})
  combat.kill(hero)
  expect.equal(heard, { "falls" })
end)

test("only the last way down is a triumph", function()
  local heard = record()
  dev.start { depth = ending.LAST_DEPTH - 1 }
  game.hero:give("first_flame")
  for _, want in ipairs { {}, { "triumphs" } } do
    h.clear_monsters()
    h.step_onto("way_down")
    expect.equal(heard, want)
  end
end)
