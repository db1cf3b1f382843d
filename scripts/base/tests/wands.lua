local h = require "tests.helpers"
local identity = require "base:identity"

test("19 a wand is identified by an obvious effect, and not by none", function()
  h.row(".@.d", h.define_dummy())
  local wand = h.aim("zap", "wand_slowness", 1, 1)
  expect.contains(h.said(), "Nothing seems to happen.")
  expect.equal(identity.is_identified(wand), false)
  h.act("zap", wand, { x = 4, y = 1 })
  expect.equal({ dev.label(wand), h.first("dummy"):stat("speed") }, { "a wand of slowness", 4 })
end)

test("a wand's charges run out, and finding that out costs one turn", function()
  local hero = h.row("@.")
  local wand, aim = hero:give("wand_lightning", { charges = 1 }), { x = 2, y = 1 }
  expect.refused("no_aim", "zap", wand, hero)
  h.act("zap", wand, aim)
  h.act("zap", wand, aim)
  expect.equal({ dev.label(wand), game.turn }, { "a wand of lightning (0 charges)", 2 })
  expect.refused("wand_spent", "zap", wand, aim)
end)

test("using a wand points it at the nearest monster, but never at a hidden one", function()
  local legend = h.define_dummy()
  legend.G, legend.m = { "shade", state = "asleep" }, "mimic"
  local hero = h.row("m@..G", legend)
  local wand = hero:give("wand_exchange")
  expect.refused("no_enemy", "use", wand)
  local dummy = game.level:spawn("dummy", 4, 1)
  h.act("use", wand)
  expect.equal({ hero.x, dummy.x }, { 4, 2 })
end)

test("lightning strikes all in its line, and all in water that it touches", function()
  h.scene("@dd~~\n...~~\n....d", h.define_dummy())
  game.level:spawn("dummy", 4, 1)
  h.aim("zap", "wand_lightning", 3, 0)
  local first, second, dry, wet = unpack(game.level:monsters())
  for _, struck in ipairs { first, second, wet } do
    expect.between(10000 - struck.health, 4, 16)
  end
  expect.equal({ dry.health, game.hero.health }, { 10000, 12 })
end)

test("a wand of fire lays a line, as far as a door", function()
  h.row("@...+.")
  h.aim("zap", "wand_fire", 6, 1)
  expect.equal(#game.level:find("fire"), 3)
end)

test("6 banishment leaves the key carrier within reach", function()
  local legend = h.define_dummy()
  for seed = 1, 5 do
    h.row("@d...S" .. ("."):rep(15), legend, seed)
    h.aim("zap", "wand_banishment", 2, 1)
    expect.between(h.first("dummy").x, 3, 5)
  end
end)

test("6 digging bores a passage that can be walked, and spares the locked room", function()
  h.scene("#######\n#@#####\n#######\n#######\n#######")
  h.aim("zap", "wand_digging", 5, 3)
  expect.equal(#game.level:path(1, 1, 5, 3), 6)

  h.row("@###.")
  game.level:set_room(1, 1, 1)
  game.level:set_room(5, 1, 2)
  h.aim("zap", "wand_digging", 5, 1)
  expect.equal({ game.level:passable(3, 1), game.level:passable(4, 1) }, { true, false })
end)
