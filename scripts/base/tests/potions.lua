local combat = require "base:combat"
local h = require "tests.helpers"
local identity = require "base:identity"
local statuses = require "base:statuses"

for id, wanted in pairs {
  haste = { speed = 16 },
  rage = { damage = 5, defense = -3 },
  invisibility = { invisibility = 1 },
  keen_sight = { true_sight = 1, accuracy = 95 },
  fireproofing = { fireproof = 1 },
  floating = { flight = 1, noise = 6 },
  strength = { strength = 11 },
  poison = { strength = 8 },
  tar = { speed = 4 },
} do
  test("19 drinking a potion of " .. id .. " works, and identifies its kind", function()
    local hero = h.row("@")
    local potions = h.with("use", "potion_" .. id, { count = 2 })
    for stat, value in pairs(wanted) do
      expect.equal(hero:stat(stat), value, stat)
    end
    expect.equal({ potions.count, identity.is_identified(potions) }, { 1, true })
  end)
end

test("healing heals 25, or raises the maximum of the unhurt", function()
  local hero = h.row("@")
  h.with("use", "potion_healing")
  expect.equal(dev.panel().Health, "14/14")
  hero.health_gained, hero.health = 50, 1
  h.with("use", "potion_healing")
  expect.equal(dev.panel().Health, "26/62")
end)

test("cleansing ends ailments and leaves boons", function()
  local hero = h.row("@")
  for _, id in ipairs { "poisoned", "held", "raging" } do
    statuses.apply(hero, id, 9)
  end
  combat.drain_strength(hero, 3)
  h.with("use", "potion_cleansing")
  expect.equal({ #hero:statuses(), hero:statuses()[1].type, hero:stat("strength") }, { 1, "raging", 10 })
end)

for id, status in pairs {
  poison = "poisoned",
  confusion = "confused",
  fire = "burning",
  tar = "held",
  rage = "raging",
} do
  test("a thrown potion of " .. id .. " leaves its victim " .. status .. ", and is identified", function()
    local hero = h.row("@......d", h.define_dummy())
    expect.equal(h.aim("throw", "potion_" .. id, 8, 1).exists, false)
    assert(h.first("dummy"):status(status))
    expect.equal({ #hero:statuses(), identity.is_identified(hero:give("potion_" .. id)) }, { 0, true })
  end)
end

test("drunk, fire burns and confusion confuses", function()
  for id, status in pairs { potion_fire = "burning", potion_confusion = "confused" } do
    local hero = h.row("@")
    h.with("use", id)
    assert(hero:status(status))
  end
end)

test("19 a potion that breaks to no effect keeps its secret", function()
  local hero = h.row("@..")
  h.aim("throw", "potion_haste", 3, 1)
  h.lacks(h.said() .. dev.label(hero:give("potion_haste")), "haste")
end)

test("19 every potion and wand has a disguise of its own", function()
  local hero, seen = h.row("@"), {}
  for _, kind in ipairs(game.types("item")) do
    if kind:is("potion") or kind:is("wand") then
      local name = dev.label(hero:give(kind.id))
      assert(name:match("^an? %a+ potion$") or name:match("^an? %a+ wand$"), name)
      expect.equal(seen[name], nil, name)
      seen[name] = true
    end
  end
end)

test("a monster cannot find an invisible hero who is not next to it", function()
  local behaviour = require "base:behaviour"
  local hero = h.row("d@.d", h.define_dummy())
  h.with("use", "potion_invisibility")
  local near, far = unpack(game.level:monsters())
  expect.equal({ behaviour.sees(near, hero), behaviour.sees(far, hero) }, { true, false })
end)
