local function wear_ring(settings)
  dev.scene("@.", {}, { settings = settings })
  assert(dev.act("put_on_ring", game.hero:give("fury:ring", { cursed = false })))
  return game.hero
end

test("it costs defense until it comes off", function()
  local hero = wear_ring()
  expect.contains(dev.messages(), "You itch for a fight.")
  expect.equal(hero:stat("defense"), -2)

  assert(dev.act("remove_left_ring"))
  expect.equal(hero:stat("defense"), 0)
end)

test("it adds damage at half health, and not above", function()
  local hero = wear_ring()
  hero.health = 7
  expect.equal(hero:stat("damage"), 0)
  hero.health = 6
  expect.equal(hero:stat("damage"), 3)
end)

test("a drink ends the fury", function()
  local hero = wear_ring()
  hero.health = 6
  assert(dev.act("use", hero:give("water_flask")))
  expect.equal(hero:stat("damage"), 0)
end)

test("the player chooses how much it adds", function()
  local hero = wear_ring { ["fury:damage"] = 8 }
  hero.health = 1
  expect.equal(hero:stat("damage"), 8)
end)
