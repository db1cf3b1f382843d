local h = require "tests.helpers"

local function read(id) h.with("use", "scroll_" .. id) end

test("honing and warding better what is in use, and clear its curse and rust", function()
  local hero = h.row("@")
  read("honing")
  expect.contains(h.said(), "nothing to work on")
  local sword = h.with("wield", "short_sword", { cursed = true })
  h.with("wear", "mail_shirt", { cursed = false, plus = -3 })
  read("honing")
  read("warding")
  expect.equal({ dev.label(sword), hero:stat("damage"), hero:stat("defense") }, { "a short sword (+1)", 1, 5 })
end)

test("recharging adds 2 to every wand", function()
  local hero = h.row("@")
  local empty, full = hero:give("wand_fire", { charges = 0 }), hero:give("wand_digging", { charges = 4 })
  read("recharging")
  expect.equal({ empty.charges, full.charges }, { 2, 6 })
end)

test("revealing lays bare traps and secret doors, however far", function()
  h.row("@#S.^", { ["^"] = { "trap_hidden", conceals = "trap_gas" } })
  read("revealing")
  expect.equal({ h.first("door").type, h.first("trap").type }, { "door_closed", "trap_gas" })
end)

test("seeking tells where the key is", function()
  h.row("@#..d", h.define_dummy())
  read("seeking")
  expect.contains(h.said(), "No key")
  h.first("dummy"):give("door_key")
  read("seeking")
  expect.contains(h.said(), "The key is 4 cells away, to the east.")
end)

test("teleport sends the reader far off", function()
  local hero = h.row("@" .. ("."):rep(15))
  read("teleport")
  expect.between(hero.x, 13, 16)
end)

test("terror routs, and a lullaby lulls, all in sight but the resolute", function()
  for scroll, state in pairs { terror = "fleeing", lullaby = "asleep" } do
    h.row("I......@......m...#m", { m = { "rat", state = "wandering" }, I = { "iron_sentinel", state = "hunting" } })
    read(scroll)
    local sentinel, seen, unseen = unpack(game.level:monsters())
    expect.equal({ sentinel.state, seen.state, unseen.state }, { "hunting", state, "wandering" })
  end
end)

test("wildfire spares the reader's cell, and a flood puts it out", function()
  local hero = h.row(".@.....")
  read("wildfire")
  expect.equal({ #game.level:find("fire"), hero.health }, { 4, 12 })
  read("flood")
  expect.equal({ #game.level:find("fire"), #game.level:cells { tile = "shallow_water" } }, { 0, 5 })
end)

test("a challenge calls two monsters", function()
  h.row(".@.")
  read("challenge")
  expect.equal(#game.level:monsters(), 2)
end)
