local combat = require "base:combat"
local h = require "tests.helpers"
local inventory = require "base:inventory"

local function fill_pack(holder)
  for _ = #holder:items() + 1, holder.pack_size do
    holder:give("dagger")
  end
end

test("14 the hero can drop and pick up, wield, wear and take off", function()
  local hero = h.row("@")
  local sword, mail = h.with("wield", "short_sword"), h.with("wear", "mail_shirt")
  expect.equal({ sword.slot, mail.slot }, { "weapon", "body" })
  h.act("drop", sword)
  expect.equal({ h.where(sword), hero:in_slot("weapon") }, { { 1, 1 } })
  h.act("pick_up")
  h.act("take_off", mail)
  expect.equal({ sword.holder, hero:stat("defense"), mail.slot }, { hero, 0 })
end)

test("14 wielding or wearing a thing puts the old one in the pack", function()
  local hero = h.row("@")
  local dagger, jerkin = h.with("wield", "dagger"), h.with("wear", "leather_jerkin")
  local sword, mail = h.with("wield", "short_sword"), h.with("wear", "mail_shirt")
  expect.equal(
    { hero:in_slot("weapon"), hero:in_slot("body"), dagger.holder, jerkin.holder },
    { sword, mail, hero, hero }
  )
  expect.refused("in_use", "wield", sword)
  expect.refused("in_use", "wear", mail)
  expect.refused("not_armor", "wear", dagger)
  expect.refused("not_armor", "wear", hero:give("ring_adornment"))
  expect.refused("not_in_use", "take_off", dagger)
end)

test("14 armour or a ring in the hand does nothing, and shows no curse", function()
  local hero = h.row("@")
  for _, id in ipairs { "mail_shirt", "ring_protection" } do
    local item = h.with("wield", id, { cursed = true })
    expect.equal(hero:stat("defense"), 0)
    h.lacks(h.said() .. dev.label(item), "cursed")
  end
end)

test("14 a mod's garment goes in the slot that it names", function()
  patch.monster("creature", { slots = { head = "on head" } })
  define.item("helmet", { like = "armor", worn_in = { "head" } })
  define.item("robe", { worn_in = { "body" } })
  local hero = h.row("@")
  expect.equal(
    { h.with("wear", "helmet").slot, h.with("wear", "robe").slot, hero:stat("defense") },
    { "head", "body", 1 }
  )
end)

test("14 monsters use the same actions, gain from what they wear, and drop it on death", function()
  h.row("@.d", h.define_dummy())
  local dummy, mail = h.first("dummy"), game.level:spawn("mail_shirt", 3, 1, { cursed = true })
  dummy:act("pick_up")
  dummy:act("wear", mail)
  dummy:act("put_on_ring", dummy:give("ring_protection", { bonus = 3 }))
  expect.equal(dummy:stat("defense"), 5)
  combat.kill(dummy)
  expect.equal({ h.where(mail), h.where(h.first("ring")) }, { { 3, 1 }, { 3, 1 } })
end)

test("14 a monster strikes with what it wields", function()
  define.item("pike", { damage = "7" })
  define.monster("guard", { gear = { "pike" }, stats = { accuracy = 95 } })
  local hero = h.row("@g", { g = "guard" })
  while hero.health == 12 do
    h.wait(1)
  end
  expect.equal(hero.health, 5)
  assert(h.said():match("^The guard %a+s you for 7%.$"), h.said())
end)

test("14 a full pack refuses more, but takes keys and adds to stacks", function()
  local hero = h.row("@s-Kr", { s = "short_sword", r = "ration" })
  local rations = hero:give("ration")
  fill_pack(hero)
  h.act("move", "east")
  expect.equal(h.said(), "You have no room for a short sword.")
  expect.refused("pack_full", "pick_up")
  for _ = 1, 3 do
    h.act("move", "east")
  end
  expect.equal({ hero.keys, inventory.find(hero, "door_key").holder, rations.count }, { 1, hero, 2 })
end)

test("14 use takes any item with on_use, and no other", function()
  define.item("whistle", { on_use = function(_, actor) actor.keys = 9 end })
  local hero = h.row("@")
  h.with("use", "whistle")
  expect.equal(hero.keys, 9)
  expect.refused("no_use", "use", hero:give("dagger"))
  expect.refused("not_carried", "use", game.level:spawn("whistle", 1, 1))
end)

test("15 a small key is counted, and a chest takes one", function()
  local hero = h.row("-@C")
  local chest = h.first("chest")
  chest:give("short_sword")
  expect.refused("chest_locked", "move", "east")
  h.act("move", "west")
  expect.equal({ hero.keys, h.pack() }, { 1, {} })
  h.act("move", "east")
  h.act("move", "east")
  expect.equal({ hero.keys, hero.x, chest.type, h.pack() }, { 0, 2, "chest_open", { "short_sword" } })
  expect.refused("chest_empty", "move", "east")
end)

test("15 with a full pack a chest still opens, and gives up what fits", function()
  local hero = h.row("@C")
  local chest = h.first("chest")
  chest:give("short_sword")
  fill_pack(hero)
  hero.keys = 1
  h.act("move", "east")
  expect.refused("pack_full", "move", "east")
  local key = chest:give("door_key")
  h.act("move", "east")
  expect.equal({ key.holder, h.pack(chest) }, { hero, { "short_sword" } })
end)

test("17 put stores the wielded item in an open chest", function()
  local hero = h.row("C@c")
  local sword = h.with("wield", "short_sword")
  expect.refused("in_the_way", "put", "west")
  h.act("put", "east")
  expect.equal({ sword.holder, hero:in_slot("weapon") }, { h.first("chest_open") })
  h.act("move", "east")
  expect.equal(sword.holder, hero)
end)

test("17 put drops it on a free cell, and is refused toward a wall or with nothing wielded", function()
  h.row("d@.", h.define_dummy())
  expect.refused("empty_handed", "put", "east")
  local sword = h.with("wield", "short_sword")
  expect.refused("solid", "put", "north")
  expect.refused("in_the_way", "put", "west")
  h.act("put", "east")
  expect.equal(h.where(sword), { 3, 1 })
end)

test("18 items that differ do not stack, and alike ones do", function()
  define.item("quarrel", { stacks = true })
  local hero = h.row("@aab", { a = { "quarrel", cursed = false, count = 2 }, b = { "quarrel", cursed = true } })
  for _ = 1, 3 do
    h.act("move", "east")
  end
  expect.equal({ #hero:items(), hero:items()[1].count, hero:items()[2].count }, { 2, 4, 1 })
end)

test("18 darts that have been wielded stack with those that have not", function()
  h.row("@/", { ["/"] = "dart" })
  local darts = h.with("wield", "dart", { count = 2 })
  h.act("move", "east")
  expect.equal({ h.pack(), darts.count }, { { "dart" }, 3 })
end)

test("inventory.split, consume and issue serve a mod", function()
  local hero = h.row("@/", { ["/"] = { "dart", count = 3 } })
  local stack = h.first("dart")
  local one = inventory.split(stack)
  expect.equal({ stack.count, one.count, h.where(one) }, { 2, 1, { 2, 1 } })
  inventory.consume(stack)
  inventory.consume(one)
  expect.equal({ stack.count, one.exists }, { 1, false })

  local slots = {}
  for i = 1, 3 do
    slots[i] = inventory.issue(hero, "ring_adornment").slot or "pack"
  end
  expect.equal(slots, { "left_hand", "right_hand", "pack" })
end)
