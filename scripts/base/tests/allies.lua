local h = require "tests.helpers"
local combat = require "combat"
local movement = require "movement"
local statuses = require "statuses"

local LEGEND = {
  d = "dog",
  r = { "rat", state = "hunting" },
  R = { "rat", state = "hunting", health = 500 },
  z = { "rat", state = "asleep" },
}

-- Returns the hero and a dog, in one row or on a map.
local function with_dog(map, keys)
  define.monster("dog", { like = "ally", name = "dog", damage = "1d4", fields = { health = 200 } })
  if keys then patch.monster("dog", keys) end
  local hero = map:find("\n") and h.scene(map, LEGEND) or h.row(map, LEGEND)
  return hero, h.first("dog")
end

local STILL = { on_act = function() return "wait" end }

test("walking into an ally changes places with it, and takes what lies there", function()
  local hero, dog = with_dog("@d.", STILL)
  game.level:spawn("ration", 2, 1)
  h.act("move", "east")
  expect.equal({ hero.x, dog.x, dog.health, h.pack() }, { 2, 1, 200, { "ration" } })
end)

test("changing places frees neither from a hold", function()
  local hero, dog = with_dog("@d.", STILL)
  statuses.apply(dog, "held", 9)
  expect.refused("in_the_way", "move", "east")
  statuses.cure(dog, "held")
  statuses.apply(hero, "held", 9)
  h.act("move", "east")
  expect.equal({ hero.x, dog.x }, { 1, 2 })
end)

test("an ally follows the hero, and strikes nobody at the end", function()
  local hero, dog = with_dog("@.......d")
  h.wait(10)
  expect.equal({ dog.x - hero.x, hero.health }, { 2, 12 })
end)

test("an ally kills a monster, and the hero gets the experience", function()
  local hero = with_dog("@d..r")
  h.wait(30)
  expect.equal({ h.first("rat") == nil, hero.experience }, { true, game.type("rat").bounty })
end)

test("an ally lets a sleeper lie", function()
  patch.monster("hero", { modifiers = { noise = function() return 0 end } })
  with_dog("@dz")
  local health = h.first("rat").health
  h.wait(10)
  expect.equal({ h.first("rat").state, h.first("rat").health }, { "asleep", health })
end)

test("a monster strikes an ally beside it, but the hero if it can", function()
  local hero, dog = with_dog("@...Rd", STILL)
  h.wait(20)
  assert(dog.health < 200)
  expect.equal(hero.health, 12)

  hero:move_to(4, 1)
  local health, struck = dog.health, 0
  on("hurt", function() struck = struck + 1 end)
  h.wait(6)
  assert(struck > 0)
  expect.equal(dog.health, health)
end)

test("travelling, running and exploring go through an ally", function()
  local hero, dog = with_dog("@..d...........................", STILL)
  dev.routine("travel", { x = 6, y = 1 })
  expect.equal(hero.x, 6)
  dev.routine("run", "west")
  expect.equal({ hero.x, dog.x }, { 1, 4 })
  expect.contains(dev.routine("explore"), "Nothing is left")
  assert(game.level:seen(31, 1))
end)

test("a rest ends when an ally comes to blows, and says so", function()
  local hero = with_dog("@.dR")
  hero.health = 1
  expect.equal(dev.routine("rest"), "The dog is in a fight.")
end)

test("what is meant for monsters passes an ally by", function()
  local hero, dog = with_dog("@d.")
  expect.refused("no_enemy", "use", hero:give("wand_lightning"))
  h.with("use", "scroll_lullaby")
  h.with("use", "scroll_terror")
  h.ring("ring_aggravate_monster")
  expect.equal({ dog.active, dog:statuses(), dev.label(dog) }, { true, {}, "a dog (ally, 200/200)" })
  expect.equal(dev.card(dog).Health, "200/200")
end)

test("a sweeping weapon spares an ally", function()
  define.item("flail", { like = "weapon", also_strikes = function() return { "west" } end })
  local _, dog = with_dog("d@R", STILL)
  h.with("wield", "flail")
  on("misses", function(event) assert(event.target ~= dog) end)
  h.act("attack", "east")
  expect.equal(dog.health, 200)
end)

test("no ally is given a level's key", function()
  define.monster("dog", { like = "ally", spawn = { weight = 500 } })
  for seed = 1, 3 do
    dev.start { seed = seed }
    assert(h.first("dog"))
    for _, dog in ipairs(game.level:find("dog")) do
      expect.equal(h.pack(dog), {})
    end
  end
end)

test("the bot walks on past an ally", function()
  local hero, dog = with_dog("@d...........................", STILL)
  dev.autoplay(10)
  expect.equal({ hero.x > dog.x, dog.health }, { true, 200 })
end)

-- An ally has neither the hero's fields nor a monster's, and a rule that assumed either would fault.
test("every monster can fight an ally, and be killed by one", function()
  define.monster("dog", { like = "ally", damage = "1d2", stats = { accuracy = 200 }, fields = { health = 900 } })
  for _, kind in ipairs(game.types("monster")) do
    if kind:is("monster") then
      local hero = h.scene("@#...\n.#.dm\n.#...", { d = "dog", m = { kind.id, state = "hunting" } })
      local monster, dog = h.first(kind.id), h.first("dog")
      for _ = 1, 8 do
        if monster.exists then monster:act("attack", grid.toward(monster.x, monster.y, dog.x, dog.y)) end
        if not game.outcome then h.wait(1) end
      end
      assert(dog.health < 900, kind.id)
      combat.kill(monster, dog)
      assert(hero.experience >= kind.bounty, kind.id)
    end
  end
end)

test("every potion, wand and trap can work on an ally", function()
  define.monster("dog", { like = "ally", fields = { health = 900 } })
  local function meet(use)
    h.row("@..d..", { d = "dog" })
    game.hero.health_gained, game.hero.health = 900, 900
    local dog = h.first("dog")
    use(dog)
    h.wait(3)
    assert(dog.exists)
  end
  for _, kind in ipairs(game.types("item")) do
    local action = (kind:is("potion") and "throw") or (kind:is("wand") and "zap")
    if action then meet(function() h.act(action, game.hero:give(kind.id), { x = 4, y = 1 }) end) end
  end
  for _, kind in ipairs(game.types("feature")) do
    if kind.on_enter then
      meet(function(dog)
        game.level:spawn(kind.id, 5, 1)
        movement.enter(dog, 5, 1)
      end)
    end
  end
end)
