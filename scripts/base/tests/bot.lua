local h = require "tests.helpers"

local ROOM = [[
  #######
  #.....#
  #..@..#
  #.....#
  #######
]]

-- Lets the bot play until something holds, and fails if it never does.
local function play_until(most, holds)
  for _ = 1, most do
    if holds() then return end
    dev.autoplay(1)
  end
  assert(holds(), "the bot did not get there in " .. most .. " commands")
end

local function carries(id) return require("base:inventory").find(game.hero, id) ~= nil end

test("the bot fetches a small key, and opens a chest behind a door", function()
  h.row("-.@..+..C")
  h.first("chest_closed"):give("ration")
  play_until(20, function() return carries("ration") end)
end)

test("the bot kills the key's carrier, unlocks the door and descends", function()
  h.row("r...@..L.>", { r = { "rat", state = "asleep", health = 1 } })
  h.first("rat"):give("door_key")
  play_until(40, function() return game.depth == 2 end)
end)

test("the bot tries the locked door with no key, once it has had one there", function()
  local hero = h.row("@.....L.>")
  game.level.data.base_had_key = true
  local key = hero:give("door_key")
  dev.autoplay(1)
  key:remove()
  h.act("move", "west")
  play_until(20, function() return game.depth == 2 end)
end)

test("the bot walks round stairs and a known trap", function()
  local hero =
    h.scene("########\n#......#\n#@<.^.%#\n########", { ["<"] = "way_up", ["^"] = "trap_dart", ["%"] = "ration" })
  play_until(8, function()
    assert(hero.y == 1 or (hero.x ~= 2 and hero.x ~= 4), "it trod on something")
    return carries("ration")
  end)
end)

test("the bot does not know of a hidden trap", function()
  local hero = h.scene("########\n#......#\n#@..^.%#\n########", { ["^"] = "trap_hidden", ["%"] = "ration" })
  dev.autoplay(3)
  expect.equal(h.where(hero), { 4, 2 })
end)

test("the bot gets past a trap that is the only way", function()
  for _, trap in ipairs { "trap_fire", "trap_teleport" } do
    h.row("@..^...>", { ["^"] = trap }).health_gained = 100
    game.hero.health = 112
    play_until(100, function() return game.depth == 2 end)
  end
end)

test("the bot finds out a mimic that bars the way", function()
  h.row("@..m...>", { m = { "mimic", health = 1 } }).health_gained = 100
  game.hero.health = 112
  play_until(100, function() return game.depth == 2 end)
end)

test("the bot goes back to a mimic in its way, if its first visit came to nothing", function()
  local hero = h.row("@..m...>", { m = { "mimic", health = 1 } })
  hero.health_gained, hero.health, hero.food = 100, 112, 2000
  before("move", function(act)
    if game.turn < 400 and hero.x == 3 and act.targets[1] == "east" then act:cancel("struggles") end
  end)
  play_until(1500, function() return game.depth == 2 end)
end)

test("the bot searches a dead end", function()
  h.row("@...S..>")
  play_until(200, function() return game.depth == 2 end)
end)

test("the bot steps out of gas", function()
  local hero = h.scene(ROOM)
  game.level:spawn("poison_gas", hero.x, hero.y, { density = 2 })
  dev.autoplay(1)
  assert(hero.x ~= 3 or hero.y ~= 2)
end)

test("the bot eats when hungry, and rests when hurt", function()
  local hero = h.row("@.....>")
  hero.food, hero.health = 200, 4
  hero:give("ration")
  repeat
    dev.autoplay(1)
  until hero.x > 1
  expect.equal({ hero.health >= 10, hero.food > 900 }, { true, true })
end)

test("the bot wears the best that it has, and drops the rest", function()
  local hero = h.scene(ROOM)
  for _, id in ipairs { "dagger", "short_sword", "mail_shirt", "leather_jerkin" } do
    hero:give(id, { cursed = false })
  end
  dev.autoplay(4)
  expect.equal(h.pack(), { "short_sword", "mail_shirt" })
  assert(hero:in_slot("weapon") and hero:in_slot("body"))
end)

test("the bot refills a flask, and takes up its weapon again", function()
  local hero = h.row("@...{")
  h.with("wield", "dagger")
  hero:give("empty_flask")
  play_until(10, function() return carries("water_flask") and hero:in_slot("weapon"):is("dagger") end)
end)

test("the bot drinks when the next blow could kill it", function()
  local hero = h.row("@r", { r = { "rat", state = "hunting" } })
  hero.health = 2
  hero:give("water_flask")
  dev.autoplay(1)
  expect.equal(h.pack(), { "empty_flask" })
end)

test("the bot throws at what is coming, and shoots a bow that it trusts", function()
  local thrown, shot = h.count("throws"), h.count("shoots")
  h.row("@.....a", { a = { "lantern_beetle", state = "hunting" } }):give("dart")
  dev.autoplay(1)
  expect.equal(thrown(), 1)
  h.row("@.....a", { a = { "lantern_beetle", state = "hunting" } }):give("arrow")
  h.with("wield", "short_bow")
  dev.autoplay(1)
  expect.equal(shot(), 1)
end)

test("the bot steps out from under a raised blow", function()
  local hero = h.scene(ROOM)
  game.level:spawn("quarry_ogre", 4, 2, { state = "hunting", poised = { x = 3, y = 2 } })
  dev.autoplay(1)
  expect.equal(hero.health, 12)
end)

test("the bot strikes back at what it cannot see", function()
  h.make_hero_sturdy()
  h.scene(ROOM)
  local shade = game.level:spawn("shade", 2, 3, { state = "hunting", health = 1 })
  play_until(30, function() return not shade.exists end)
end)

test("the bot tries unknown things, and answers what they ask", function()
  local hero = h.scene(ROOM)
  for _, id in ipairs { "scroll_identify", "potion_strength" } do
    hero:give(id)
  end
  local ring = hero:give("ring_protection", { bonus = 2 })
  play_until(6, function() return ring.worn and hero:stat("strength") == 11 end)
  expect.equal(h.pack(), { "ring_protection" })
end)

test("the bot frees a hand for an unknown ring, and goes back to the better one", function()
  local hero = h.scene(ROOM)
  local first, second = h.ring("ring_protection", 2), h.ring("ring_protection", 3)
  local unknown = hero:give("ring_adornment", { cursed = false })
  play_until(2, function() return unknown.worn end)
  play_until(120, function() return first.worn and second.worn end)
end)

test("the bot uses a mod's item, and finds its fault", function()
  define.item("gizmo:horn", { on_use = function() error("the horn is cracked") end })
  h.row("@..h", { h = "gizmo:horn" })
  expect.fault("the horn is cracked", function() dev.autoplay(6) end)
end)

test("the bot wears a mod's garment, and finds its fault", function()
  define.item("gizmo:cape", { worn_in = { "body" }, on_turn = function() error("the cape is torn") end })
  h.row("@..k", { k = "gizmo:cape" })
  expect.fault("the cape is torn", function() dev.autoplay(6) end)
end)

test("the bot tires of a mod's items that refuse, or never run out", function()
  define.item("gizmo:bell", { on_use = function() storage.rung = (storage.rung or 0) + 1 end })
  define.item("gizmo:dud", { on_use = function(dud) refuse("no_use", dud) end })
  local hero = h.scene(ROOM)
  hero:give("gizmo:bell")
  hero:give("gizmo:dud")
  dev.autoplay(300)
  expect.equal(storage.rung, 3)
  expect.between(game.turn, 290, 300)
end)

test("the bot takes the prize before the last way down, and wins", function()
  h.make_hero_sturdy()
  dev.start { seed = 1, depth = 12 }
  h.clear_monsters()
  game.hero:give("door_key")
  dev.reveal()
  dev.autoplay(1500)
  expect.equal(game.outcome, "won")
end)
