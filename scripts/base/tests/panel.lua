-- The panel, the quick slots and the last screen.
local combat = require "base:combat"
local embers = require "base:embers"
local h = require "tests.helpers"
local identity = require "base:identity"
local lamp = require "base:lamp"
local sides = require "base:sides"

local function slot(number) return dev.rows("quick")[number] end

local function use_slot(number, ...)
  local row = slot(number)
  h.act(row.action, row.targets[1], ...)
end

test("the panel has the weapon, its damage, the rings and the pack's count", function()
  h.row("@")
  h.with("wield", "dagger", { plus = 1, cursed = false })
  expect.equal(dev.panel("gear"), { Damage = "2-5", Pack = "1/20", dagger = "+1" })
  h.ring("ring_increase_damage", 2)
  expect.equal({ dev.panel("gear").Damage, dev.panel("gear")["increase damage"] }, { "4-7", "+2" })
end)

test("the panel says from how far the hero is seen, in each setting of the lamp", function()
  h.row("@")
  for mode, text in pairs { bright = "8 (lit)", low = "4 (dim)", shuttered = "2 (dark)" } do
    lamp.set_mode(mode)
    expect.equal(dev.panel("lamp")["Seen from"], text)
  end
end)

test("quick slots fill themselves with a cure, a meal, a missile, a wand and the lamp's powers", function()
  local hero = h.row("@...")
  for _, id in ipairs { "wand_fire", "dart", "ration", "water_flask" } do
    hero:give(id)
  end
  embers.grant("ember_flare")
  local actions = {}
  for number = 1, 5 do
    actions[number] = slot(number).action
  end
  expect.equal(actions, { "use", "use", "throw", "zap", "ember_flare" })
  use_slot(3, { x = 4, y = 1 })
  expect.equal({ h.first("dart").x, slot(3).action, slot(4).action }, { 4, nil, "zap" })
  lamp.spend(lamp.oil())
  expect.equal(slot(5).disabled, "That takes 3 oil.")
end)

test("a quick slot does not give away an unknown potion", function()
  local hero = h.row("@")
  local cure, fire = hero:give("potion_healing"), hero:give("potion_fire")
  expect.equal({ slot(1).action, slot(3).action }, {})
  identity.identify(cure)
  identity.identify(fire)
  expect.equal({ slot(1).action, slot(3).action }, { "use", "throw" })
end)

test("an item is put in a quick slot and taken out again, in no time", function()
  local sword = h.row("@"):give("short_sword", { cursed = false })
  h.act("quick_slot", sword)
  h.act("answer", 9)
  expect.equal(game.turn, 0)
  use_slot(9)
  expect.equal(sword.slot, "weapon")
  h.act("quick_slot", sword)
  h.act("answer", 10)
  expect.equal(slot(9).action, nil)
end)

test("an ally has a badge, and a neutral creature has none", function()
  h.row("@.m", h.awake("rat"))
  local rat = h.first("rat")
  sides.set(rat, "hero")
  expect.equal(rat.appearance(rat).badge, "♥")
  sides.set(rat, "neutral")
  expect.equal(rat.appearance(rat).badge, nil)
end)

test("only a foe has cells marked where it would notice an unlit hero", function()
  h.row("@m..", { m = { "rat", state = "asleep" } })
  lamp.set_mode("shuttered")
  expect.equal(#dev.overlay() > 0, true)
  sides.set(h.first("rat"), "neutral")
  expect.equal(dev.overlay(), {})
end)

test("no two disguised potions, and no two rings, share a shape", function()
  for _, family in ipairs { "potion", "ring" } do
    local hero, owners, count = h.row("@"), {}, 0
    for _, kind in ipairs(game.types("item")) do
      if kind.id:find(family .. "_", 1, true) == 1 and kind.disguise then
        local item = hero:give(kind.id)
        local shape = item.appearance(item).variant
        assert(not owners[shape], kind.id .. " has the shape of another")
        owners[shape], count = kind.id, count + 1
        item:remove()
      end
    end
    assert(count > 8)
  end
end)

test("the last screen has the killer, the build, the kills and what the unknown items were", function()
  local hero = h.row("@rrT", { r = "rat", T = "moss_troll" })
  embers.grant("ember_flare")
  local ring = hero:give("ring_protection", { bonus = -2, cursed = true })
  identity.identify(hero:give("potion_haste"))
  for _, rat in ipairs(game.level:find("rat")) do
    combat.kill(rat, hero)
  end
  expect.equal(dev.panel("end_secrets"), {})
  local disguise = ring.appearance(ring).name
  combat.kill(hero, h.first("moss_troll"))
  expect.equal(dev.panel("end_killer"), { ["moss troll"] = "42/42 health left" })
  expect.equal(dev.rows("end_build")[2].label, "Flare")
  expect.equal(dev.panel("end_kills"), { rat = "2" })
  expect.equal(dev.panel("end_secrets"), { [disguise] = "protection, -2, cursed" })
end)

test("the last screen names a worn ring in full", function()
  dev.scene("@")
  local ring = game.hero:give("ring_stealth")
  identity.identify(ring)
  ring:move_into(game.hero, "left_hand")
  expect.equal(dev.rows("end_build")[2].label, "ring of stealth")
end)
