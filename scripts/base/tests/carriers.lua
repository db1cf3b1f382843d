-- The named carriers of keys: their lairs, their glow, and robbing them.
local carriers = require "carriers"
local combat = require "base:combat"
local h = require "tests.helpers"
local inventory = require "base:inventory"
local lairs = require "lairs"
local lair = require "tests.lair"
local lamp = require "base:lamp"
local noise = require "base:noise"
local places = require "base:places"

test("5 from depth 2 the carrier is named, worthy of its depth, and in a lair; no two have the same trait", function()
  local seen = {}
  for depth = 2, 7 do
    dev.start { seed = 5, depth = depth }
    local level = game.level
    local carrier = level.data.base_key_carrier
    local trait = carrier:status("carrier_trait")
    assert(inventory.find(carrier, "door_key") and not seen[trait.type], depth)
    seen[trait.type] = true
    expect.between(game.type(carrier.type).fields.health, 3 * depth, 999)
    expect.equal(h.where(h.first("lair")), h.where(carrier))
    expect.equal(places.vault_at(level, carrier.x, carrier.y), nil)
    expect.contains(dev.label(carrier), trait.epithet)
  end
  dev.start { depth = 1 }
  expect.equal(h.first("lair"), nil)
end)

test("a named carrier does not flee when it is hurt, as others of its kind do", function()
  for is_named, state in pairs { [true] = "hunting", [false] = "fleeing" } do
    h.row("@k......", { k = "scrounger" })
    local scrounger = h.first("scrounger")
    scrounger.health, scrounger.state = 1, "hunting"
    if is_named then game.level.data.base_key_carrier = scrounger end
    h.wait(1)
    expect.equal(scrounger.state, state)
  end
end)

test("5 a level whose key a mod hands out keeps that carrier", function()
  patch.generator("standard", {
    stages = {
      boss = {
        order = 61,
        run = function(level)
          local old = level.data.base_key_carrier
          local x, y = places.nearest_free(level, old.x, old.y)
          inventory.find(old, "door_key"):move_into(level:spawn("iron_sentinel", x, y))
        end,
      },
    },
  })
  dev.start { depth = 2 }
  assert(inventory.find(h.first("iron_sentinel"), "door_key"))
end)

test("a carrier goes by its name, shows its kind on its card, and has the key's mark even asleep", function()
  local _, carrier = lair.row("@...m", "trait_barbed")
  local name = carrier:status("carrier_trait").given_name .. " the Barbed"
  expect.contains(dev.label(carrier), name)
  expect.equal({ dev.card(carrier).Kind, carrier.appearance(carrier).badge }, { "brute", carriers.KEY_MARK })
  expect.equal(dev.overlay()[1].glyph, "z")
  combat.kill(game.hero, carrier)
  expect.equal(game.cause, "Killed by " .. name)
end)

test("a shade that dies with the key is named as it drops it", function()
  h.row("@m", { m = { "shade", health = 1, state = "asleep" } })
  h.first("shade"):give("door_key")
  h.act("move", "east")
  expect.contains(h.said(), "The shade drops a door key")
end)

test("the key glows on the wall between, within 12 steps, until it is taken", function()
  local hero, carrier = lair.row("@..#..........m", "trait_fleet")
  h.wait(1)
  expect.equal({ dev.overlay(), dev.panel().Carrier }, { {} })
  h.act("move", "east")
  h.act("move", "east")
  expect.contains(h.said(), "golden glow")
  local mark = dev.overlay()[1]
  expect.equal({ mark.x, mark.glyph, dev.panel().Carrier }, { 4, carriers.KEY_MARK, "12 east" })
  inventory.find(carrier, "door_key"):move_into(hero)
  h.wait(1)
  expect.equal({ dev.overlay(), dev.panel().Carrier }, { {} })
end)

test("the place where the key last glowed is forgotten, once the hero finds nothing there", function()
  local hero, carrier = lair.row("@.....m" .. ("."):rep(20), "trait_fleet")
  h.wait(1)
  carrier:move_to(27, 1)
  carrier.active = false
  h.wait(1)
  expect.equal(dev.panel().Carrier, "6 east")
  hero:move_to(6, 1)
  h.wait(1)
  expect.equal(dev.panel().Carrier, nil)
end)

test("the glow of a carrier in sight is on the carrier, though it has just moved", function()
  local _, carrier = lair.row("@.....m", "trait_fleet")
  h.wait(1)
  carrier.state = "hunting"
  carrier:move_to(5, 1)
  local marks = dev.overlay()
  expect.equal({ #marks, marks[1].x, marks[1].glyph }, { 1, 5 })
end)

test("exploring stops at the glow, does all else first, stops short, and goes on only when asked again", function()
  local hero = lair.row(("."):rep(16) .. "@" .. ("."):rep(24) .. "m.", "trait_fleet")
  hero:move_to(29, 1)
  h.wait(1)
  expect.equal((dev.routine("explore")), "The key's carrier is near.")
  local words
  repeat
    words = dev.routine("explore")
  until not words:find("You see")
  expect.contains(words, "near the key's carrier, to the east")
  assert(game.level:seen(1, 1) and hero.x <= 35)
  expect.contains(words .. dev.routine("explore"), "You see " .. lair.name() .. ", asleep.")
end)

test("a carrier is lured by a noise while its guard stays, then goes home and sleeps", function()
  local _, carrier = lair.scene("@#......g.\n##.......m", "trait_fleet")
  local guard = lair.guard(carrier)
  noise.make(game.level, 2, 1, 9)
  h.wait_until(9, function() return carrier.x <= 3 end)
  expect.equal(h.where(guard), { 8, 0 })
  h.wait_until(40, function() return carrier.state == "asleep" end)
  expect.equal(h.where(carrier), { 9, 1 })
end)

test("a guard keeps its post until it is hurt", function()
  local hero, carrier = lair.row("@.....g.#m", "trait_fleet")
  local guard = lair.guard(carrier)
  noise.make(game.level, guard.x, guard.y, 1)
  h.wait(4)
  expect.equal(guard.x, 7)
  combat.hurt(guard, 1, hero)
  h.wait(2)
  expect.equal(guard.x, 5)
end)

test("6 a carrier that is shut out of its lair comes looking in the end", function()
  local hero, carrier = lair.row("@" .. ("."):rep(14) .. "+m", "trait_fleet")
  carrier:move_to(14, 1)
  carrier.state, hero.arrived_at = "wandering", -1000
  h.wait_until(20, function() return carrier.x == 2 end)
end)

test("robbing takes the key first, earns experience once, and needs a sleeper with something loose", function()
  local hero, carrier = lair.row("@m", "trait_fleet")
  carrier:give("ration")
  h.act("rob")
  expect.equal({ h.pack(), hero.experience, carrier.state }, { { "door_key" }, 5, "hunting" })
  expect.refused("nobody_to_rob", "rob")
  inventory.find(hero, "door_key"):move_into(carrier)
  lairs.settle(carrier)
  h.act("rob")
  expect.equal(hero.experience, 5)
  h.row("@m", { m = { "bone_warden", state = "asleep" } })
  expect.refused("nobody_to_rob", "rob")
end)

test("a sleeper that is robbed in the dark sleeps on", function()
  patch.monster("hero", { stats = { noise = 0 } })
  local _, carrier = lair.row("@m", "trait_fleet")
  lamp.set_mode("shuttered")
  h.act("rob")
  expect.equal({ h.pack(), carrier.state }, { { "door_key" }, "asleep" })
end)

test("with its lamp shuttered, the bot robs a sleeping carrier", function()
  patch.monster("hero", { stats = { noise = 0 } })
  local _, carrier = lair.row("m....@..L>", "trait_fleet")
  lamp.set_mode("shuttered")
  local robberies = h.count("robs")
  for _ = 1, 12 do
    dev.autoplay(1 - robberies())
  end
  expect.equal({ robberies(), carrier.state, carrier.health }, { 1, "asleep", 70 })
end)
