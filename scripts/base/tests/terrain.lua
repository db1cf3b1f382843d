local h = require "tests.helpers"
local noise = require "base:noise"
local statuses = require "base:statuses"
local terrain = require "base:terrain"

local function count(id) return #game.level:find(id) end
local function sleeper(id) return { m = { id or "rat", state = "asleep" } } end

test("fire runs through grass, stops at water, leaves ash and goes out", function()
  h.row('@#""""~""')
  terrain.kindle(game.level, 3, 1)
  h.wait_until(40, function() return count("fire") == 0 end)
  local tiles = {}
  for x = 3, 9 do
    tiles[x - 2] = game.level:tile(x, 1)
  end
  expect.equal(tiles, { "ash", "ash", "ash", "ash", "shallow_water", "grass", "grass" })
end)

test("fire lights what the lamp does not reach", function()
  h.row("@..............")
  expect.equal(game.level:visible(14, 1), false)
  terrain.kindle(game.level, 13, 1)
  h.wait(1)
  expect.equal(game.level:visible(14, 1), true)
end)

test("whoever walks into fire burns, until water puts it out", function()
  local hero = h.row("@.~")
  terrain.kindle(game.level, 2, 1)
  h.act("move", "east")
  expect.between(hero.health, 9, 11)
  local health = hero.health
  h.act("move", "east")
  expect.equal({ hero.health, hero:status("burning"), terrain.ignite(hero) }, { health, nil, false })
end)

test("6 fire burns scrolls and spares the key, even a flammable one", function()
  patch.item("door_key", { flammable = true })
  h.row("@#K?", { ["?"] = "scroll_identify" })
  terrain.blaze(game.level, 3, 1, 1)
  expect.equal({ count("door_key"), count("scroll"), count("fire") }, { 1, 0, 2 })
end)

test("a thrown water flask puts out fire, and is left empty", function()
  h.row("@....")
  terrain.blaze(game.level, 4, 1, 1)
  expect.equal({ h.aim("throw", "water_flask", 4, 1).type, count("fire") }, { "empty_flask", 0 })
end)

test("a monster waits for a fire to die, unless it is fireproof", function()
  for id, crosses in pairs { pit_hound = false, cinder_hound = true } do
    h.row("@....m", h.awake(id))
    terrain.kindle(game.level, 5, 1)
    h.wait(2)
    expect.equal(h.first(id).x < 6, crosses, id)
  end
end)

test("gas drifts through an open door but not a closed one, and clears", function()
  for door, reaches in pairs { ["'"] = true, ["+"] = false } do
    local hero = h.row("@" .. door .. ".")
    terrain.release_gas(game.level, 3, 1, "poison_gas")
    h.wait(15)
    expect.equal({ hero.health < 12, count("gas") }, { reaches, 0 })
  end
end)

test("a door can be closed on gas", function()
  h.row("@'.")
  terrain.release_gas(game.level, 2, 1, "dazing_gas")
  h.act("close", "east")
  expect.equal({ h.first("door").type, count("gas") }, { "door_closed", 0 })
end)

test("fire runs through poison gas, and smoke stops sight", function()
  h.row("@#...")
  terrain.release_gas(game.level, 4, 1, "poison_gas", 2)
  terrain.kindle(game.level, 3, 1)
  h.wait(1)
  expect.equal({ count("gas"), count("fire") }, { 0, 2 })

  h.row("@...")
  h.aim("throw", "potion_smoke", 3, 1)
  expect.equal(game.level:visible(4, 1), false)
end)

test("noise wakes sleepers within its reach, and a closed door shuts it in", function()
  for map, state in pairs { ["@#.'.m"] = "hunting", ["@#.+.m"] = "asleep", ["@#.....m"] = "asleep" } do
    h.row(map, sleeper())
    noise.make(game.level, 3, 1, 4)
    expect.equal(h.first("rat").state, state, map)
  end
end)

test("wading is loud unless you float, and grass muffles", function()
  for _, floats in ipairs { false, true } do
    local hero = h.scene("@~..\n###.\n###m", sleeper())
    if floats then statuses.apply(hero, "floating", 5) end
    h.act("move", "east")
    expect.equal(h.first("rat").state, floats and "asleep" or "hunting")
  end
  local hero = h.row('@"')
  h.act("move", "east")
  expect.equal(hero:stat("noise"), 6)
end)

test("a thrown thing lures a sleeper to where it falls", function()
  h.scene("@.......\n#######.\n#######m", sleeper())
  game.hero:act("throw", game.hero:give("dagger"), { x = 7, y = 0 })
  expect.equal(h.first("rat").goal, { x = 7, y = 0 })
end)

test("a status is told of, shown, and ends", function()
  local hero = h.row("@")
  statuses.apply(hero, "raging", 3)
  expect.equal(dev.panel().Raging, "3")
  h.wait_until(4, function() return not hero:status("raging") end)
  expect.equal(h.said(), "You are no longer in a rage.")
end)

test("the held can strike but not step, and the confused lose half their moves", function()
  local hero = h.row(".@d", h.define_dummy())
  statuses.apply(hero, "held", 5)
  expect.equal({ dev.act("move", "west") }, { false, "struggles" })
  h.act("move", "east")
  expect.equal({ hero.x, game.turn }, { 2, 2 })

  hero = h.row(".@.")
  statuses.apply(hero, "confused", 200)
  local done = 0
  for _ = 1, 100 do
    hero:move_to(2, 1)
    done = done + (dev.act("move", "west") and 1 or 0)
  end
  expect.between(done, 35, 65)
end)

test("each rare fountain fills one flask with its potion, and then runs clear", function()
  for id, brew in pairs { rosy = "healing", racing = "haste", seething = "fire" } do
    h.row("@F", { F = "fountain_" .. id })
    local flask = h.with("wield", "empty_flask")
    h.act("put", "east")
    expect.equal({ dev.label(flask), h.first("fountain").type }, { "a potion of " .. brew, "fountain" })
  end
end)

test("a monster's struggle is told as its own", function()
  h.row("@..m", h.awake("rat"))
  statuses.apply(h.first("rat"), "held", 5)
  h.wait(2)
  expect.equal(h.said(), "The rat struggles, but stays stuck.")
end)
