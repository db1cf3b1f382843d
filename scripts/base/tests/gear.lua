local combat = require "base:combat"
local h = require "tests.helpers"
local terrain = require "base:terrain"

local function harmed()
  local list = {}
  for i, dummy in ipairs(game.level:monsters()) do
    list[i] = dummy.health < 10000
  end
  return list
end

for id, wanted in pairs {
  short_sword = { false, true, false },
  spear = { false, true, true },
  great_axe = { true, true, false },
} do
  test("whom a " .. id .. " strikes", function()
    h.row("d@dd", h.define_dummy())
    h.with("wield", id)
    for _ = 1, 20 do
      h.act("attack", "east")
    end
    expect.equal(harmed(), wanted)
  end)
end

test("a dagger deals a sleeper four times its roll", function()
  patch.item("dagger", { damage = "2" })
  h.row("@r", { r = { "rat", state = "asleep", health = 20 } })
  game.hero:give("dagger", { cursed = false }):move_into(game.hero, "weapon")
  h.act("move", "east")
  expect.equal(h.first("rat").health, 12)
end)

test("a war hammer slows, and an ember blade ignites", function()
  local legend = h.define_dummy()
  for id, status in pairs { war_hammer = "slowed", ember_blade = "burning" } do
    h.row("@d", legend)
    h.with("wield", id)
    repeat
      h.act("move", "east")
      assert(game.turn < 60, id)
    until h.first("dummy"):status(status)
  end
end)

test("a bow needs to be wielded and to have arrows, which deal 2 to 8 and sometimes break", function()
  local hero = h.row("@..d", h.define_dummy())
  local dummy, least, most = h.first("dummy"), 99, 0
  expect.refused("no_launcher", "shoot", dummy)
  h.with("wield", "short_bow")
  expect.refused("no_ammunition", "shoot", dummy)
  hero:give("arrow", { count = 100 })
  for _ = 1, 100 do
    local health = dummy.health
    h.act("shoot", dummy)
    local dealt = health - dummy.health
    least, most = math.min(least, dealt > 0 and dealt or 99), math.max(most, dealt)
  end
  expect.equal({ least, most }, { 2, 8 })
  expect.between(#game.level:find("arrow"), 68, 90)
end)

test("a javelin deals 3 to 12", function()
  patch.monster("hero", { stats = { accuracy = 200 } })
  h.row("@.d", h.define_dummy())
  h.aim("throw", "javelin", 3, 1)
  expect.between(10000 - h.first("dummy").health, 3, 12)
end)

test("a cloak is quiet, a cuirass loud, a hide fireproof, and spikes prick", function()
  for id, noise in pairs { dusk_cloak = 4, iron_cuirass = 18, salamander_hide = 12 } do
    local hero = h.row("@")
    h.with("wear", id)
    expect.equal({ hero:stat("noise"), terrain.ignite(hero) }, { noise, id ~= "salamander_hide" })
  end
  h.row("@m", h.awake("rat", 50))
  game.hero:give("spiked_harness", { cursed = false }):move_into(game.hero, "body")
  h.wait_until(20, function() return game.hero.health < 12 end)
  expect.equal(h.first("rat").health, 48)
end)

test("gold is counted, and buys one blessing at an altar", function()
  local hero = h.row("@$A", { ["$"] = { "gold", count = 130 }, A = "altar" })
  h.act("move", "east")
  expect.equal({ hero.purse, h.pack() }, { 130, {} })
  local sword = h.with("wield", "short_sword")
  h.act("move", "east")
  expect.equal(dev.options(), { "A meal: 40 gold", "A keener weapon: 120 gold" })
  h.act("answer", 2)
  expect.equal({ hero.purse, sword.plus }, { 10, 1 })
  expect.refused("in_the_way", "move", "east")
  h.row("@A", { A = "altar" })
  expect.refused("too_poor", "move", "east")
end)

test("an altar lifts the curses that cling, and tells of no others", function()
  local hero = h.row("@A", { A = "altar" })
  hero.purse = 50
  local hidden = hero:give("short_sword", { cursed = true })
  local ring = h.ring("ring_protection", -1)
  h.act("move", "east")
  h.act("answer", "Freedom from curses: 50 gold")
  expect.equal({ ring.cursed, ring.bonus, hidden.cursed, hero.purse }, { false, -1, true, 0 })
end)

test("kills bring ranks, and each rank one lesson", function()
  local hero = h.row("@#O", { O = "quarry_ogre" })
  expect.refused("no_lesson", "train")
  combat.kill(h.first("quarry_ogre"), hero)
  expect.equal({ dev.panel().Rank, hero.health, hero:stat("accuracy") }, { "2 (18/40)", 15, 82 })
  require("base:experience").gain(hero, 72)
  for lesson = 1, 3 do
    h.act("train")
    h.act("answer", lesson)
  end
  expect.equal({ hero:stat("max_health"), hero:stat("strength"), hero:stat("defense") }, { 27, 11, 1 })
  expect.refused("no_lesson", "train")
end)

test("a death by fire counts only if the hero sees it", function()
  local hero = h.row("r#@.r", { r = "rat" })
  for _, rat in ipairs(game.level:monsters()) do
    combat.kill(rat, "Burned to death")
  end
  expect.equal(hero.experience, 2)
end)
