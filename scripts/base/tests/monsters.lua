local behaviour = require "base:behaviour"
local combat = require "base:combat"
local h = require "tests.helpers"

local KINDS = { "rat", "cave_bat", "lantern_beetle", "pit_hound", "pale_adder", "scrounger", "bone_warden" }

local awake, wait_until = h.awake, h.wait_until

for _, id in ipairs(KINDS) do
  test(id .. " is made asleep or awake, at full health", function()
    h.row("@.")
    local asleep = 0
    for _ = 1, 100 do
      local monster = game.level:spawn(id, 2, 1)
      expect.equal(monster.health, game.type(id).fields.health)
      asleep = asleep + (monster.state == "asleep" and 1 or 0)
      monster:remove()
    end
    expect.between(asleep, 3, 85)
  end)

  test(id .. " sleeps until the hero is near and in sight, then wakes and attacks", function()
    local hero = h.row("m......@#m", { m = { id, state = "asleep" } })
    local far, hidden = unpack(game.level:monsters())
    h.wait(50)
    expect.equal({ far.x, far.state, hidden.state }, { 1, "asleep", "asleep" })
    h.act("move", "west")
    wait_until(60, function() return far.state == "hunting" end)
    wait_until(60, function() return hero.health < 12 end)
  end)

  test(id .. " wanders when it sees nobody", function()
    h.row("@#m..........", awake(id))
    local monster = h.first(id)
    wait_until(400, function() return monster.x > 8 end)
    expect.equal(monster.state, "wandering")
  end)

  local opens = id == "scrounger" or id == "bone_warden"
  test(id .. (opens and " opens" or " cannot open") .. " a closed door, and no locked or secret one", function()
    h.make_hero_sturdy()
    for _, door in ipairs { "+", "L", "S" } do
      h.row("@." .. door .. "m", awake(id))
      behaviour.wake(h.first(id))
      h.wait(20)
      expect.equal(h.first(id).x < 4, opens and door == "+", door)
    end
  end)

  local flees = id == "rat" or id == "scrounger"
  test(id .. (flees and " flees" or " fights on") .. " when it is nearly dead", function()
    local flights = h.count("flees")
    h.row("@m..........", awake(id, 1))
    game.hero.health = 100
    h.wait(6)
    expect.equal({ h.first(id).state, flights() }, flees and { "fleeing", 1 } or { "hunting", 0 })
    if flees then expect.between(h.first(id).x, 4, 8) end
  end)
end

test("a hunter goes to where it last saw the hero, and there loses the trail", function()
  local hero = h.row(".#@.....m", awake("rat"))
  local rat = h.first("rat")
  h.wait(2)
  hero:move_to(1, 1)
  expect.equal(rat.state, "hunting")
  wait_until(10, function() return rat.state == "wandering" end)
  expect.between(rat.x, 3, 4)
end)

test("a beast gives up when a door is closed on its goal", function()
  h.row(".'@.......m", awake("lantern_beetle"))
  local beetle = h.first("lantern_beetle")
  game.hero:move_to(1, 1)
  h.act("close", "east")
  beetle:move_to(3, 1)
  behaviour.wake(beetle, h.first("door"))
  wait_until(3, function() return beetle.state == "wandering" end)
end)

test("hunters that block each other in a hallway give up", function()
  h.row("@#..mm..", awake("pit_hound"))
  local west, east = unpack(game.level:monsters())
  behaviour.wake(west, { x = 8, y = 1 })
  behaviour.wake(east, { x = 3, y = 1 })
  wait_until(30, function() return west.state == "wandering" and east.state == "wandering" end)
end)

test("a hunter goes around another monster where it can, and queues where it cannot", function()
  local legend = h.define_dummy()
  legend.m = { "rat", state = "wandering" }
  local hero = h.scene(".....\n@.d.m\n.....", legend)
  wait_until(12, function() return hero.health < 12 end)

  h.row("@d..m", legend)
  h.wait(10)
  expect.equal({ h.first("rat").x, h.first("rat").state }, { 3, "hunting" })
end)

test("11 a monster strikes past furniture as the hero can, but not round a corner", function()
  local hero = h.scene("@{\nCm", awake("rat"))
  wait_until(10, function() return hero.health < 12 end)

  hero = h.scene("@#\n#m", awake("rat"))
  h.wait(20)
  expect.equal(hero.health, 12)
  expect.refused("corner", "attack", "south_east")
end)

test("a cornered coward fights", function()
  local hero = h.row("@m", awake("rat", 1))
  wait_until(10, function() return hero.health < 12 end)
end)

test("6 a fleeing key carrier can be run down, even round a loop", function()
  local hero = h.scene("@m.......\n.........\n..#####..\n.........\n.........", awake("rat", 1))
  local rat = h.first("rat")
  for _ = 1, 40 do
    if rat.exists then h.act("move", game.level:first_step(hero.x, hero.y, rat.x, rat.y)) end
  end
  expect.equal(hero.kills, 1)
end)

test("hounds are faster than the hero, beetles slower, and bats fly crooked", function()
  local gone = {}
  for _, id in ipairs { "pit_hound", "rat", "lantern_beetle", "cave_bat" } do
    gone[id] = 0
    for seed = 1, 10 do
      h.row("@.......m", awake(id), seed)
      h.wait(4)
      gone[id] = gone[id] + (9 - h.first(id).x) / 10
    end
  end
  expect.between(gone.pit_hound, 4.9, 6.1)
  expect.between(gone.rat, 2.9, 4.1)
  expect.between(gone.lantern_beetle, 0.9, 2.1)
  expect.between(gone.cave_bat, 2.5, 5.5)
end)

test("scroungers and wardens carry gear, and leave it behind", function()
  for id, gear in pairs { scrounger = { "dagger" }, bone_warden = { "short_sword", "mail_shirt" } } do
    h.row("@m", awake(id))
    expect.equal({ h.pack(h.first(id)), h.first(id):in_slot("weapon").type }, { gear, gear[1] })
    combat.kill(h.first(id))
    h.act("move", "east")
    expect.equal(h.pack(), gear)
  end
end)

test("a mod's monster needs no keys to hunt, fight and die", function()
  define.monster("blob", {})
  local hero = h.row("@..m", { m = "blob" })
  expect.equal(dev.label(h.first("blob")), "a blob (wandering, 4/4)")
  wait_until(15, function() return hero.health < 12 end)
  combat.hurt(h.first("blob"), 4)
  expect.equal(game.level:monsters(), {})
end)

test("a mod sets a monster's health as a field or as a stat", function()
  define.monster("big_rat", { like = "rat", fields = { health = 20 } })
  define.monster("huge_rat", { like = "rat", stats = { max_health = 30 } })
  h.row("@bh", { b = "big_rat", h = "huge_rat" })
  expect.contains(dev.label(h.first("big_rat")), "20/20")
  expect.contains(dev.label(h.first("huge_rat")), "30/30")
end)

test("a mod's own on_create and on_act cost a monster neither its gear nor an honest label", function()
  define.monster("thief", {
    like = "scrounger",
    drowsiness = 100,
    on_create = function(thief) thief:give("ration") end,
    on_act = function() return "move", "west" end,
  })
  h.row("@#....m", { m = "thief" })
  h.wait(2)
  expect.equal({ h.pack(h.first("thief")), h.first("thief").state }, { { "dagger", "ration" }, "wandering" })
end)

test("the hero can share a cell with a mod's passable monster", function()
  define.monster("mist", { passable = true, on_act = function() end })
  local hero = h.row("@m", { m = "mist" })
  h.act("move", "east")
  expect.equal(hero.x, 2)
end)

test("a far wanderer naps between steps, until the hero comes near", function()
  local hero = h.row("@#" .. ("."):rep(40) .. "m", awake("rat"))
  local rat = h.first("rat")
  h.wait(2)
  expect.equal(rat.active, false)
  h.wait(30)
  expect.between(rat.x, 38, 43)
  hero:move_to(rat.x - 5, 1)
  wait_until(10, function() return rat.state == "hunting" end)
end)

test("in time the key's carrier comes looking for the hero", function()
  local hero = h.row("@" .. ("."):rep(40) .. "r", { r = { "rat", state = "wandering" } })
  local rat = h.first("rat")
  rat:give("door_key")
  hero.arrived_at = -250
  h.wait(30)
  expect.between(rat.x, 11, 13)
end)
