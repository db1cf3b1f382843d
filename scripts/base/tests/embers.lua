-- Choosing embers, and what each does.
local h = require "tests.helpers"

local combat = require "combat"
local embers = require "embers"
local lamp = require "lamp"
local terrain = require "terrain"

-- A row with some embers. `d` is a foe that never acts, and `m` one that does.
local function row(cells, ...)
  h.make_hero_sturdy()
  h.define_dummy()
  define.monster("brute", { fields = { health = 10000 }, damage = "2000", stats = { accuracy = 500 } })
  local hero = h.row(cells, { d = "dummy", m = "brute", T = "torch", t = "torch_out", ["^"] = "trap_hidden" })
  for _, id in ipairs { ... } do
    embers.grant("ember_" .. id)
  end
  return hero, h.first("dummy") or h.first("brute")
end

local function offered()
  h.act("choose_ember")
  local ids = {}
  for i, option in ipairs(dev.question().options) do
    ids[i] = option.id
  end
  return ids
end

test("there are 24 embers or more, each with a name and a description", function()
  local count = 0
  for _, kind in ipairs(game.types("status")) do
    if kind:is("ember") then
      count = count + 1
      assert(kind.description and kind.name ~= game.type(kind.like).name, kind.id)
    end
  end
  expect.between(count, 24, 100)
end)

test("a level's key brings one ember, and asks nothing until the hero wants it", function()
  local hero = h.row("@K.")
  expect.refused("none_due", "choose_ember")
  h.act("move", "east")
  expect.equal({ embers.due(), dev.question() }, { 1 })
  h.act("drop", hero:items()[1])
  h.act("pick_up")
  expect.equal(embers.due(), 1)

  local turn, ids = game.turn, offered()
  h.act("answer")
  expect.equal(offered(), ids, "declining must not draw others")
  h.act("answer", 2)
  expect.equal({ embers.owned()[1].id, embers.due(), game.turn }, { ids[2], 0, turn })
end)

test("the three are of different families, and one is of the hero's favourite", function()
  for seed = 1, 20 do
    h.row("@.", nil, seed)
    embers.grant("ember_eel")
    embers.offer()
    local families = {}
    for i, id in ipairs(offered()) do
      families[i] = game.type(id).like
      assert(id ~= "ember_eel")
    end
    expect.equal(families[1], "ember_water")
    assert(families[1] ~= families[2] and families[2] ~= families[3] and families[1] ~= families[3])
  end
end)

test("every ember can be taken in the end, and then none is offered", function()
  h.row("@.")
  repeat
    embers.offer()
    local asked = dev.act("choose_ember")
    if asked then h.act("answer", 1) end
  until not asked
  expect.refused("all_embers", "choose_ember")
  h.wait(3)
end)

test("a run from before there were embers is owed one for each level behind it", function()
  dev.start { depth = 5 }
  storage.embers_due = nil
  expect.equal(embers.due(), 4)
end)

test("a power needs its ember, its oil and perhaps an open lamp", function()
  row("@.")
  expect.refused("no_ember", "ember_flare")
  embers.grant("ember_flare")
  lamp.set_mode("shuttered")
  expect.refused("needs_flame", "ember_flare")
  lamp.set_mode("low")
  h.act("ember_flare")
  expect.equal(lamp.oil(), 7)
  lamp.add_oil(-5)
  expect.refused("no_oil", "ember_flare")
end)

test("a flare blinds, and the blind are open to one blow from the dark", function()
  local _, foe = row("@m", "flare")
  foe.state = "hunting"
  h.act("ember_flare")
  lamp.set_mode("shuttered")
  h.act("move", "east")
  expect.contains(h.said(), "from the dark")
  expect.equal(foe:status("blinded"), nil)
end)

test("the lance sears all in a line", function()
  row("@d.d", "lance")
  h.act("ember_lance", { x = 4, y = 1 })
  for _, foe in ipairs(game.level:monsters()) do
    expect.between(10000 - foe.health, 3, 9)
  end
end)

test("dazzle blinds what steps up to a bright lamp", function()
  local _, foe = row("@.m", "dazzle")
  h.wait(1)
  assert(foe:status("blinded"))
end)

test("the hearth heals beside a flame that burns", function()
  local hero = row("T@", "hearth")
  hero.health = 10
  h.wait(3)
  expect.equal(hero.health, 13)
  h.act("move", "west")
  expect.equal(hero.health, 13)
end)

test("tallow gives oil for a kill in bright light, and the feast health for one in the dark", function()
  local hero, foe = row("@dd", "tallow", "feast")
  hero.health = 10
  combat.kill(foe, hero)
  expect.equal({ lamp.oil(), hero.health }, { 11, 11 })
  lamp.set_mode("shuttered")
  combat.kill(h.first("dummy"), hero)
  expect.equal({ lamp.oil(), hero.health }, { 11, 11 + 2500 })
end)

test("true light shows traps and the invisible", function()
  local hero = row("@..^", "truth")
  h.wait(1)
  expect.equal({ h.first("trap_hidden"), hero:stat("true_sight") }, { nil, 1 })
end)

test("noon turns the oil in a bright lamp into damage", function()
  local hero = row("@.", "noon")
  expect.equal(hero:stat("damage"), 1)
  lamp.add_oil(2)
  expect.equal(hero:stat("damage"), 2)
  lamp.set_mode("low")
  expect.equal(hero:stat("damage"), 0)
end)

test("owl's eyes see farther in the dark, and are seen no farther", function()
  local hero = row("@.......", "owl")
  local aim = hero:stat("accuracy")
  lamp.set_mode("shuttered")
  expect.equal({ hero.level:visible(6, 1), hero.level:visible(7, 1) }, { true, false })
  expect.equal({ lamp.exposure(), lamp.is_lit(hero), hero:stat("accuracy") }, { 2, false, aim })
end)

test("hush and cutthroat: unnoticed until arm's length, and four times a harder blow", function()
  local _, foe = row("@d", "hush", "cutthroat")
  lamp.set_mode("shuttered")
  expect.equal({ lamp.exposure(), dev.card(foe)["From the dark"] }, { 1, "100% for 12-16" })
end)

test("the shadow takes grave blows while there is oil, unless the lamp is bright", function()
  local hero, foe = row("@d", "shadow")
  combat.hurt(hero, 2000, foe)
  lamp.set_mode("low")
  combat.hurt(hero, 2000, foe)
  combat.hurt(hero, 1, foe)
  expect.equal({ hero.health, lamp.oil() }, { 7999, 9 })
end)

test("an eclipse puts out the flames in sight and the hunt, and the wick thief drains each once", function()
  local _, foe = row("@..T..d", "eclipse", "wick")
  foe.state = "hunting"
  h.act("ember_eclipse")
  expect.equal({ lamp.mode(), foe.state, h.first("torch"), lamp.oil() }, { "shuttered", "wandering", nil, 10 })
  require("flames").light(h.first("torch_out"))
  h.act("ember_eclipse")
  expect.equal(lamp.oil(), 8)
end)

test("a spark starts a fire or lights a torch", function()
  local _, foe = row("t.@..d", "spark")
  h.act("ember_spark", { x = 6, y = 1 })
  h.act("ember_spark", { x = 1, y = 1 })
  assert(foe:status("burning") and h.first("torch"))
end)

test("a flame step goes to a flame in sight, and leaves fire behind", function()
  local hero, foe = row("@d...T", "step")
  expect.refused("no_flame", "ember_step", foe)
  h.act("ember_step", h.first("torch"))
  expect.equal({ hero.x, h.first("fire").x }, { 5, 1 })
end)

test("5 a flame step passes no bars", function()
  h.row("@=.T", { ["="] = "bars", T = "torch" })
  embers.grant("ember_step")
  expect.refused("no_footing", "ember_step", h.first("torch"))
end)

test("a halo spares the hero's cell, and a salamander heals in fire", function()
  local hero = row("..@...", "halo", "salamander")
  hero.health = 10
  h.act("ember_halo")
  expect.equal(#game.level:find("fire"), 4)
  h.act("move", "east")
  expect.equal({ hero.health, hero:status("burning") }, { 11 })
end)

test("a salamander travels through fire, unless the lamp is shuttered", function()
  local hero = row("@.....", "halo", "salamander")
  h.act("ember_halo")
  for _, case in ipairs { { "shuttered", 1 }, { "bright", 6 } } do
    lamp.set_mode(case[1])
    dev.routine("travel", { x = 6, y = 1 })
    expect.equal(hero.x, case[2], case[1])
  end
end)

test("an eclipse buys a turn, even beside a light that it cannot put out", function()
  local hero = row("{@.", "eclipse")
  local rat = game.level:spawn("rat", 3, 1, { state = "hunting" })
  h.act("ember_eclipse")
  expect.equal({ lamp.is_lit(hero), rat.state }, { true, "wandering" })
end)

test("a brand sets alight, white heat adds to it, and a pyre spreads it", function()
  local hero, foe = row("@dd", "brand", "heat", "pyre")
  repeat
    h.act("move", "east")
  until foe:status("burning")
  local health = foe.health
  h.wait(1)
  expect.between(health - foe.health, 2, 4)
  combat.kill(foe, hero)
  expect.equal(lamp.oil(), 12)
  assert(h.first("dummy"):status("burning"))
end)

test("the wellspring and the eel make more of a flask, and the heron of its puddle", function()
  local hero = row("@.", "wellspring", "eel", "heron")
  hero.health = 10
  h.act("use", hero:items()[1])
  assert(terrain.is_wet(hero.level, 1, 1))
  expect.equal({ hero.health, hero:stat("damage"), hero:stat("defense"), hero:stat("noise") }, { 2516, 5, 4, 0 })
end)

test("an undertow floods and holds", function()
  local _, foe = row("@...d.", "undertow")
  h.act("ember_undertow", { x = 5, y = 1 })
  assert(foe:status("held") and foe:status("slowed") and terrain.is_wet(foe.level, 6, 1))
end)

test("the skimmer takes oil from each fountain once", function()
  row("@{", "skimmer")
  h.wait(3)
  expect.equal(lamp.oil(), 14)
end)

test("the jeweller knows every ring, and brings one", function()
  local hero = row("@.", "jeweller")
  local found = hero.level:spawn("ring_stealth", 2, 1)
  h.act("move", "east")
  expect.equal({ hero:items()[1].bonus, found.known }, { 3, true })
  expect.contains(dev.label(found), "stealth")
end)

test("twin stones make powers cheaper, and the crucible melts even a cursed ring", function()
  local hero = row("@.", "twins", "flare", "smelt")
  h.ring("ring_adornment")
  local cursed = h.ring("ring_protection", -2)
  expect.equal(embers.cost("ember_flare"), 2)
  h.act("ember_smelt", cursed)
  expect.equal({ cursed.exists, lamp.oil(), hero.health_gained, embers.cost("ember_flare") }, { false, 17, 4, 3 })
end)

test("a wardstone saves a life once on a level", function()
  local hero, foe = row("@d", "wardstone")
  h.ring("ring_adornment")
  h.ring("ring_stealth")
  hero.health = 5
  combat.hurt(hero, 5, foe)
  expect.equal({ hero.health, #hero:items() }, { 5000, 1 })
  combat.hurt(hero, 5000, foe)
  expect.equal(game.outcome, "died")
end)

test("the rings of noon, midnight and the cat's eye follow the lamp", function()
  local hero = row("@.....")
  h.ring("ring_noon", 2)
  h.ring("ring_midnight", 2)
  expect.equal({ hero:stat("damage"), hero:stat("defense") }, { 2, 0 })
  lamp.set_mode("shuttered")
  expect.equal({ hero:stat("damage"), hero:stat("defense") }, { 0, 4 })
  h.act("remove_left_ring")
  h.ring("ring_cats_eye")
  assert(hero.level:visible(5, 1))
  h.act("remove_left_ring")
  assert(not hero.level:visible(3, 1))
end)

test("rings that seep oil, snuff flames and glow", function()
  local hero = row("@...T")
  lamp.set_mode("shuttered")
  h.ring("ring_wellhead")
  h.ring("ring_snuffing")
  h.wait(25)
  expect.equal({ lamp.oil(), lamp.is_lit(hero) }, { 11, false })
  h.act("remove_left_ring")
  h.ring("ring_foxfire")
  expect.equal(lamp.exposure(), 8)
end)
