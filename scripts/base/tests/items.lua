local combat = require "base:combat"
local h = require "tests.helpers"
local spawns = require "base:spawns"

local function share_cursed(id, count)
  local cursed = 0
  for _ = 1, count do
    local item = game.hero:give(id)
    cursed = cursed + (item.cursed and 1 or 0)
    item:remove()
  end
  return cursed / count
end

test("16 a water flask heals a little and leaves an empty one in the same slot", function()
  local hero = h.row("@")
  local flask = h.with("wield", "water_flask")
  hero.health = 2
  h.act("use", flask)
  expect.equal({ hero.health, flask.type, flask.slot }, { 7, "empty_flask", "weapon" })
  expect.refused("flask_empty", "use", flask)
end)

test("16 flasks are protected and never stack", function()
  h.row("@wwee", { w = "water_flask", e = "empty_flask" })
  for _ = 1, 4 do
    h.act("move", "east")
  end
  expect.equal({ #h.pack(), share_cursed("water_flask", 100), share_cursed("empty_flask", 100) }, { 4, 0, 0 })
end)

test("17 a fountain fills an empty flask, which stays wielded, and refuses anything else", function()
  h.row("@{")
  local flask = h.with("wield", "empty_flask")
  h.act("put", "east")
  expect.equal({ flask.type, flask.slot }, { "water_flask", "weapon" })
  expect.equal(h.said(), "You refill the water flask at the fountain.")
  expect.refused("cannot_refill", "put", "east")
  h.with("wield", "door_key")
  expect.refused("cannot_refill", "put", "east")
  expect.refused("fountain_hint", "move", "east")
end)

test("18 15% of items are cursed, and a protected one never is", function()
  define.item("pebble", {})
  define.item("holy_ring", { like = "numbered_ring", protected = true })
  h.row("@")
  for _, id in ipairs { "dagger", "mail_shirt", "ring_protection", "pebble" } do
    expect.between(share_cursed(id, 1500), 0.125, 0.175, id)
  end
  expect.equal(share_cursed("holy_ring", 100), 0)
end)

test("18 dropping, picking up and wearing never roll again", function()
  local hero = h.row("@")
  for _ = 1, 30 do
    local ring = hero:give("ring_protection")
    local made = { ring.cursed, ring.bonus }
    h.act("drop", ring)
    h.act("pick_up")
    h.act("put_on_ring", ring)
    expect.equal({ ring.cursed, ring.bonus }, made)
    ring:remove()
  end
end)

test("food feeds by its kind, one at a time, up to a limit", function()
  local hero = h.row("@")
  hero.food = 400
  local mushrooms = h.with("use", "cave_mushroom", { count = 2 })
  expect.equal({ hero.food, mushrooms.count, h.said() }, { 549, 1, "You eat a cave mushroom." })
  expect.equal({ h.with("use", "ration").exists, hero.food }, { false, 1348 })
  hero.food = 1900
  h.with("use", "ration")
  expect.equal(hero.food, 1999)
end)

test("27 water washes out venom", function()
  local hero = h.row("@")
  combat.drain_strength(hero, 4)
  h.with("use", "water_flask")
  expect.equal(hero:stat("strength"), 10)
  expect.contains(h.said(), "Your strength returns.")
end)

test("a scroll of identify asks which item, and the answer takes no time", function()
  local hero = h.row("@")
  local ring, sword = hero:give("ring_protection", { bonus = -2 }), hero:give("short_sword", { cursed = true })
  hero:give("ration")
  local scrolls = h.with("use", "scroll_identify", { count = 3 })
  expect.equal(dev.options(), { dev.label(ring), "a short sword" })
  h.act("answer", ring)
  expect.equal({ game.turn, h.said() }, { 1, "You recognise a ring of protection: -2, cursed." })
  expect.equal({ dev.label(ring), dev.label(sword) }, { "a ring of protection (-2, cursed)", "a short sword" })

  h.act("use", scrolls)
  expect.equal({ dev.label(sword), dev.options() }, { "a short sword (cursed)" })
  h.act("use", scrolls)
  expect.contains(h.said(), "nothing that holds a secret")
  expect.equal(scrolls.exists, false)
end)

test("a scroll of remove curse cleans the whole pack, and nothing else", function()
  local hero = h.row("@")
  local worn, carried = h.with("wear", "mail_shirt", { cursed = true }), hero:give("dagger", { cursed = true })
  local dropped = game.level:spawn("dagger", 1, 1, { cursed = true })
  h.with("use", "scroll_remove_curse")
  expect.equal({ worn.cursed, carried.cursed, dropped.cursed }, { false, false, true })
  h.with("use", "scroll_remove_curse")
  expect.contains(h.said(), "passes through your pack, and finds nothing")
end)

test("stacks are named in the plural", function()
  local names =
    { torch = "torches", ruby = "rubies", ["war offering"] = "war offerings", ["old box of tea"] = "old boxes of tea" }
  for name in pairs(names) do
    define.item("some_" .. name:gsub(" ", "_"), { name = name })
  end
  define.item("knife", { plural = "knives" })
  local hero = h.row("@")
  for name, plural in pairs(names) do
    expect.equal(dev.label(hero:give("some_" .. name:gsub(" ", "_"), { count = 2 })), "2 " .. plural)
  end
  expect.equal(dev.label(hero:give("knife", { count = 2 })), "2 knives")
  expect.contains(dev.label(hero:give("scroll_identify", { count = 2 })), '2 scrolls titled "')
end)

test("spawns.drawer draws by weight, within each kind's depths", function()
  define.item("gem", { abstract = true, stacks = true })
  define.item("quartz", { like = "gem", spawn = { weight = 30, to = 3, count = "4" } })
  define.item("diamond", { like = "gem", spawn = { weight = 10, from = 2, to = 4 } })
  h.row("@")
  local function is_gem(kind) return kind:is("gem") end
  for depth, range in ipairs { { 0, 0 }, { 200, 300 }, { 200, 300 }, { 1000, 1000 } } do
    local draw, diamonds = spawns.drawer("item", depth, is_gem), 0
    for _ = 1, 1000 do
      diamonds = diamonds + (draw().id == "diamond" and 1 or 0)
    end
    expect.between(diamonds, unpack(range))
  end
  expect.equal(spawns.drawer("item", 5, is_gem)(), nil)
  expect.equal(spawns.fields(game.type("quartz")), { count = 4 })
end)
