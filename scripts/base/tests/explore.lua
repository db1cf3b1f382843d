local h = require "tests.helpers"

local FAR = ("."):rep(20)

local function explore() return (dev.routine("explore")) end

local function is_all_seen()
  for _, cell in ipairs(game.level:cells { passable = true }) do
    if not game.level:seen(cell.x, cell.y) then return false end
  end
  return true
end

-- A monster that never stirs, whatever the hero does.
local function define_statue(state)
  define.monster("statue", { fields = { state = state }, on_act = function(statue) statue.active = false end })
  patch.monster("hero", { stats = { noise = 0 } })
  return { m = "statue" }
end

test("exploring opens doors, fetches items, and spends a key on a chest seen before it", function()
  h.row("C@..+" .. FAR .. "-.%", { ["%"] = "ration" })
  expect.equal(explore(), "Nothing is left to explore. There may be a secret door: press s to search beside a wall.")
  expect.equal({ is_all_seen(), h.pack(), h.first("chest").type }, { true, { "ration" }, "chest_open" })
  expect.equal(select(2, dev.routine("explore")), 0)
end)

test("it ends by saying what is left, and which key goes there", function()
  h.row("C@..L.>")
  expect.equal(
    explore(),
    "Nothing is left to explore. 1 chest still locked. "
      .. "A monster still has the key of the locked door. Press > to go to the door."
  )
  game.hero:give("door_key")
  expect.equal(explore(), "Nothing is left to explore. 1 chest still locked. Press > to take the way down.")
  expect.equal(game.depth, 1)
end)

test("it keeps off stairs, traps, gates, and whatever a mod makes happen underfoot, and names them", function()
  define.feature("rune", { on_enter = function() error("trodden on") end })
  for id, name in pairs { way_down = "way down", trap_dart = "dart trap", gate = "gate", rune = "rune" } do
    local hero = h.row("@..X" .. FAR, { X = id })
    hero.keys = 1
    local words = explore()
    expect.equal({ game.depth, hero.x <= 3, hero.keys, hero.health }, { 1, true, 1, 12 }, id)
    expect.contains(words, ("The way on is barred by a %s, to the east."):format(name))
  end
end)

test("it goes round a trap, even one that is remembered only under an item", function()
  h.scene(
    [[
    ###########################
    #@.....................^..#
    #.........................#
    ###########################
  ]],
    { ["^"] = "trap_dart" }
  )
  game.level:spawn("ration", 23, 1)
  game.level:spawn("ration", 25, 1)
  dev.reveal()
  explore()
  expect.equal({ h.pack(), h.first("trap").springs_left }, { { "ration" }, 3 })
  game.hero:move_to(1, 1)
  expect.equal(select(2, dev.routine("explore")), 0)
end)

test("it stays out of fire and gas, and goes on when they are gone", function()
  for _, id in ipairs { "fire", "poison_gas" } do
    local hero = h.row(FAR .. "@..." .. FAR)
    local hazard = game.level:spawn(id, 23, 1)
    hazard:cancel(id == "fire" and "burn" or "drift")
    expect.contains(explore(), hazard.name .. ", to the east. Press . to wait until it clears.")
    expect.equal({ hero.x < 23, hero.health, hero:statuses() }, { true, 12, {} })
    hero:move_to(1, 1)
    hazard:remove()
    explore()
    assert(is_all_seen(), "the memory of it is in the way")
  end
end)

test("it leaves alone what has a price or asks a question, in sight or not", function()
  local hero = h.scene("#A#H#_#\n#@....." .. FAR, { A = "altar", H = "spring", _ = "plinth" })
  game.level:spawn("short_sword", 5, 0)
  hero.purse, hero.health = 500, 1
  explore()
  expect.equal({ h.pack(), hero.purse, dev.options(), h.first("spring") ~= nil }, { {}, 500, nil, true })
  expect.equal(select(2, dev.routine("explore")), 0)
end)

test("it fetches neither spare nor dropped gear, but does take what is underfoot", function()
  local hero = h.row("@..d", { d = "dagger" })
  hero:give("dagger")
  h.with("drop", "spear")
  game.level:spawn("ration", 1, 1)
  expect.equal({ select(2, dev.routine("explore")), h.pack() }, { 1, { "dagger", "ration" } })
end)

test("with a full pack it takes only what needs no room, and says so", function()
  local hero = h.row("s.@.$", { s = "spear", ["$"] = "gold" })
  for _ = 1, hero.pack_size do
    hero:give("water_flask")
  end
  expect.contains(explore(), "Your pack has no room for 1 item.")
  expect.equal({ hero.purse, select(2, dev.routine("explore")) }, { 1, 0 })
end)

test("with a full pack it tops up a stack, and is not held up by what only looks as if it would", function()
  local hero = h.row("!.@.a" .. FAR, { ["!"] = "potion_haste", a = "arrow" })
  hero:give("potion_rage")
  local arrows = hero:give("arrow")
  hero:give("dart", { plus = 1 })
  game.level:spawn("dart", hero.x, hero.y)
  for _ = 4, hero.pack_size do
    hero:give("water_flask")
  end
  expect.contains(explore(), "Your pack has no room for")
  expect.equal({ is_all_seen(), arrows.count }, { true, 2 })
end)

test("an item that will not be taken gets one visit", function()
  define.item("mirage", { met_by = { hero = function() end } })
  h.row("m.@.m", { m = "mirage" })
  local words, commands = dev.routine("explore")
  expect.equal({ words:match("^Nothing is left") ~= nil, commands }, { true, 6 })
end)

test("a sleeper stops it once, is walked round, and is never struck", function()
  h.scene("@" .. FAR .. "m" .. FAR .. "\n." .. FAR .. "." .. FAR, define_statue("asleep"))
  expect.equal(explore(), "You see a statue, asleep.")
  expect.contains(explore(), "Nothing is left")
  expect.equal({ is_all_seen(), h.first("statue").health }, { true, 4 })
end)

test("a sleeper that plugs a hallway is named, and the rest is explored", function()
  h.row(FAR .. FAR .. "@..m" .. FAR, define_statue("asleep"))
  expect.contains(explore(), "The way on is barred by a statue, to the east.")
  assert(game.level:seen(1, 1))
end)

test("a hunter behind bars does not keep the hero from exploring", function()
  h.scene(
    "###m" .. FAR .. "\n" .. ("|"):rep(24) .. "\n@..." .. FAR,
    { ["|"] = "bars", m = { "rat", state = "hunting" } }
  )
  for _ = 1, 24 do
    explore()
  end
  assert(game.level:seen(23, 2))
end)

test("it does not start in a fight or in confusion, and ends in a web", function()
  h.row("m@" .. FAR, h.awake("rat"))
  expect.equal({ dev.routine("explore") }, { "Not with a rat beside you.", 0 })
  h.row("@" .. FAR):add_status("confused", 9)
  expect.equal({ dev.routine("explore") }, { "You are too confused to find your way.", 0 })
  h.row("@" .. FAR):add_status("held", 9)
  expect.equal({ select(2, dev.routine("explore")), h.said() }, { 1, "You struggle, but stay stuck." })
end)

test("it gives up on a door that something keeps shutting", function()
  on("turn", function() h.first("door"):become("door_closed") end)
  h.row("@+" .. FAR)
  local words, commands = dev.routine("explore")
  expect.equal({ words, commands }, { "You make no headway.", 3 })
end)

test("it gives up on a floor that keeps pushing the hero back", function()
  on("turn", function()
    if game.hero.x == 4 then game.hero:move_to(2, 1) end
  end)
  h.row("@" .. FAR)
  local words, commands = dev.routine("explore")
  expect.equal({ words, commands < 40 }, { "You are going round in circles.", true })
end)
