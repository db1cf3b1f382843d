-- Each ring against the same scene without it. The first five rings are in rings.lua.
local combat = require "base:combat"
local h = require "tests.helpers"
local identity = require "base:identity"

-- Plays a scene bare-handed and then with a ring, and returns what `measure` gives for each.
local function compare(id, fields, map, legend, measure)
  local results = {}
  for i = 1, 2 do
    local hero = h.row(map, legend)
    local ring = hero:give(id, fields or { cursed = false })
    if i == 2 then ring:move_into(hero, "left_hand") end
    results[i] = measure(hero, ring)
  end
  return results
end

test("increase damage adds to blows, and not to missiles", function()
  patch.monster("hero", { damage = "2" })
  patch.item("dart", { thrown_damage = "1" })
  local dealt = compare("ring_increase_damage", { bonus = 3 }, "@d", h.define_dummy(), function(hero)
    local dummy, amounts = h.first("dummy"), {}
    for i, command in ipairs { { "move", "east" }, { "throw", hero:give("dart", { count = 20 }), dummy } } do
      dummy.health = 100
      while dummy.health == 100 do
        h.act(unpack(command))
      end
      amounts[i] = 100 - dummy.health
    end
    return amounts
  end)
  expect.equal(dealt, { { 2, 1 }, { 5, 1 } })
end)

test("dexterity changes the chance to hit", function()
  local legend = h.define_dummy()
  local function chance(hero) return combat.hit_chance(hero, h.first("dummy")) end
  expect.equal(compare("ring_dexterity", { bonus = 2 }, "@d", legend, chance), { 80, 90 })
  expect.equal(compare("ring_dexterity", { bonus = -4 }, "@d", legend, chance), { 80, 60 })
end)

test("maintain armour stops a rust mite, and that identifies it", function()
  h.make_hero_sturdy()
  local results = compare("ring_maintain_armor", nil, "@m", h.awake("rust_mite"), function(hero, ring)
    h.with("wear", "mail_shirt")
    h.wait(20)
    return { hero:stat("defense"), identity.is_identified(ring) }
  end)
  expect.equal(results, { { 0, false }, { 4, true } })
end)

test("sustain strength stops an adder, a dart and poison, and that identifies it", function()
  h.make_hero_sturdy()
  local legend = h.awake("pale_adder")
  legend["^"] = "trap_dart"
  local results = compare("ring_sustain_strength", nil, "@^m", legend, function(hero, ring)
    h.act("move", "east")
    h.with("use", "potion_poison")
    h.wait(10)
    return { hero.strength_lost > 3 or hero.strength_lost, identity.is_identified(ring) }
  end)
  expect.equal(results, { { true, false }, { 0, true } })
end)

test("26 regeneration heals every turn, and is hungry work", function()
  local results = compare("ring_regeneration", nil, "@", nil, function(hero)
    hero.health = 1
    h.wait(8)
    return { hero.health, 1000 - hero.food }
  end)
  expect.equal(results, { { 2, 8 }, { 10, 20 } })
end)

test("stealth rarely wakes a sleeper", function()
  local woken = compare("ring_stealth", nil, "@.....m", { m = { "bellcap", state = "asleep" } }, function()
    local sleeper, count = h.first("bellcap"), 0
    for _ = 1, 400 do
      h.wait(1)
      count = count + (sleeper.state == "asleep" and 0 or 1)
      sleeper.state, sleeper.active = "asleep", false
    end
    return count
  end)
  expect.between(woken[1], 32, 66)
  expect.between(woken[2], 1, 16)
end)

test("6 teleportation strikes about one turn in 50, and never into the locked room", function()
  local jumps = compare("ring_teleportation", nil, "@...L....", nil, function(hero)
    local count = 0
    for _ = 1, 750 do
      local x = hero.x
      h.wait(1)
      count = count + (hero.x == x and 0 or 1)
      expect.between(hero.x, 1, 4)
    end
    return count
  end)
  expect.equal(jumps[1], 0)
  expect.between(jumps[2], 7, 25)
end)

test("aggravate monster brings a far sleeper to the wearer", function()
  local map, legend = "@" .. ("."):rep(20) .. "m", { m = { "rat", state = "asleep" } }
  local near = compare("ring_aggravate_monster", nil, map, legend, function()
    h.wait(22)
    return h.first("rat").x
  end)
  expect.equal(near, { 22, 2 })
end)

test("see invisible shows a shade", function()
  local shown = compare("ring_see_invisible", nil, "@..G", { G = { "shade", state = "asleep" } }, function()
    h.wait(1)
    return dev.map():find("G") ~= nil
  end)
  expect.equal(shown, { false, true })
end)
