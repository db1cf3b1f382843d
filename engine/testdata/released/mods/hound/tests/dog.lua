local function dog() return game.level:find("hound:dog")[1] end

local function steps_apart() return grid.steps(game.hero.x, game.hero.y, dog().x, dog().y) end

local function wait(turns)
  for _ = 1, turns do
    assert(dev.act("wait"))
  end
end

-- The hound starts on the free cell nearest to the hero.
local function hallway(cells, legend)
  local wall = ("#"):rep(#cells + 2)
  dev.scene(wall .. "\n#" .. cells .. "#\n" .. wall, legend)
end

test("a new game has one hound, beside the hero", function()
  dev.start()
  expect.equal({ #game.level:find("hound:dog"), steps_apart() }, { 1, 1 })
end)

test("walking into it changes places, and does no harm", function()
  hallway("@..")
  local health = dog().health
  assert(dev.act("move", "east"))
  expect.equal({ game.hero.x, dog().x, dog().health }, { 2, 1, health })
end)

test("it keeps up", function()
  hallway("@..............")
  game.hero:move_to(15, 1)
  wait(30)
  expect.between(steps_apart(), 1, 4)
end)

test("it kills what comes for the hero", function()
  define.monster("hound:pest", { fields = { health = 1 }, damage = "1d1" })
  hallway("@...p", { p = { "hound:pest", state = "hunting" } })
  local pest, killer = game.level:find("hound:pest")[1], nil
  on("slain", function(event) killer = event.actor end)
  dog().health_gained, dog().health = 200, 200
  wait(100)
  expect.equal({ pest.exists, killer }, { false, dog() })
end)

test("it follows down the stairs, and grows there", function()
  hallway(".@>", { [">"] = "way_down" })
  local same = dog()
  same:move_to(1, 1)
  local most = same:stat("max_health")
  assert(dev.act("move", "east"))
  expect.equal({ game.depth, dog(), same:stat("max_health") }, { 2, same, most + 4 })
  expect.between(steps_apart(), 1, 2)
end)

test("out of earshot it stays behind", function()
  hallway("..............@>", { [">"] = "way_down" })
  local same = dog()
  same:move_to(1, 1)
  assert(dev.act("move", "east"))
  expect.equal({ game.depth, same.level.depth }, { 2, 1 })
end)

test("exploring goes past it to the end of a hallway", function()
  hallway("@" .. ("."):rep(60))
  expect.equal(game.level:seen(61, 1), false)
  dev.routine("explore")
  expect.equal(game.level:seen(61, 1), true)
end)

test("it is saved, and follows after loading", function()
  dev.start()
  local id = dog().id
  dog().health = 3
  dev.save("hound")
  dog():remove()
  dev.load("hound")
  expect.equal({ dog().id, dog().health }, { id, 3 })
  dev.go(2)
  expect.equal(dog().id, id)
end)
