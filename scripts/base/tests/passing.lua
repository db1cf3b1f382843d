local h = require "tests.helpers"

test("walking passes over gear that is carried already, and g still takes it", function()
  local hero = h.row("@d.", { d = "dagger" })
  hero:give("dagger")
  expect.equal(dev.label(h.first("dagger")), "a dagger (spare)")
  h.act("move", "east")
  expect.equal({ h.pack(), h.said() }, { { "dagger" }, "You step over a dagger. Press g to take it." })
  h.act("pick_up")
  expect.equal(h.pack(), { "dagger", "dagger" })
end)

test("a second one is taken if it is better, stacks, is in disguise, or can replace a known curse", function()
  for _, case in ipairs {
    { "dagger", lying = { plus = 1 } },
    { "dagger", carried = { cursed = true, known = true } },
    { "dart" },
    { "ring_stealth" },
    { "water_flask" },
  } do
    local hero = h.row("@.")
    hero:give(case[1], case.carried)
    game.level:spawn(case[1], 2, 1, case.lying)
    h.act("move", "east")
    expect.equal(h.first(case[1]), nil, case[1])
  end
end)

test("whether gear is spare tells nothing of a hidden curse", function()
  for _, cursed in ipairs { true, false } do
    h.row("@d", { d = { "dagger", cursed = not cursed } }):give("dagger", { cursed = cursed })
    expect.equal(dev.label(h.first("dagger")), "a dagger (spare)")
  end
end)

test("what the hero dropped or put down stays there, and stacks again once it is taken", function()
  local hero = h.row("@..")
  h.with("drop", "dart")
  h.with("wield", "ration")
  h.act("put", "east")
  for _, direction in ipairs { "east", "west" } do
    h.act("move", direction)
  end
  expect.equal({ h.pack(), dev.label(h.first("dart")) }, { {}, "a dart (left here)" })
  hero:give("dart")
  h.act("pick_up")
  expect.equal(dev.label(hero:items()[1]), "2 darts")
end)

test("what the hero threw, what a monster dropped, and the door key are picked up", function()
  local hero = h.row("@.")
  hero:give("dagger")
  h.aim("throw", "dagger", 2, 1)
  h.act("move", "east")
  expect.equal(h.pack(), { "dagger", "dagger" })

  h.row("@.")
  h.with("drop", "door_key")
  local rat = game.level:spawn("rat", 2, 1)
  rat:give("ration")
  require("combat").kill(rat)
  h.act("move", "east")
  h.act("move", "west")
  expect.equal(h.pack(), { "ration", "door_key" })
end)

test("an item's note tells of the trap under it only if that is known", function()
  define.feature("sly_trap", { like = "trap", appearance = function() return { hidden = true } end })
  for id, note in pairs { trap_dart = " (on the dart trap)", trap_hidden = "", sly_trap = "" } do
    h.row("@^", { ["^"] = id })
    expect.equal(dev.label(game.level:spawn("ration", 2, 1)), "a ration" .. note)
  end
end)
