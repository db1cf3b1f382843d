local h = require "tests.helpers"

local function define_ghost()
  define.monster("ghost", { stats = { invisibility = 1 }, fields = { health = 1000 }, on_act = function() end })
  return { g = "ghost" }
end

test("no action finds the invisible for free", function()
  local legend = define_ghost()
  for _, cells in ipairs { "@g", "@." } do
    for _, action in ipairs { "attack", "put", "close", "move" } do
      h.row(cells, legend):give("dagger", { cursed = false }):move_into(game.hero, "weapon")
      game.level:spawn("door_open", 2, 1)
      h.act(action, "east")
      expect.equal(game.turn, 1, action .. " in " .. cells)
      h.lacks(h.said(), "ghost")
    end
  end
end)

test("striking at nobody says so, and striking at furniture is still refused", function()
  h.row("{@.")
  h.act("attack", "east")
  expect.equal(h.said(), "You strike the empty air.")
  expect.refused("nobody_there", "attack", "west")
end)

test("an unseen attacker gives its side away until the hero has acted", function()
  h.make_hero_sturdy()
  h.row("m@", h.awake("shade"))
  expect.equal(dev.panel()["Unseen foe"], nil)
  h.wait(2)
  expect.equal(dev.panel()["Unseen foe"], "west")
  h.first("shade"):remove()
  h.wait(1)
  expect.equal(dev.panel()["Unseen foe"], nil)

  h.row("m@", h.awake("rat"))
  h.wait(2)
  expect.equal(dev.panel()["Unseen foe"], nil)
end)

test("confusion spoils half of all attacks, however they are asked for", function()
  local legend, hits, misses = h.define_dummy(), h.count("hits"), h.count("misses")
  for _, action in ipairs { "move", "attack" } do
    h.row("@d", legend):add_status("confused")
    for _ = 1, 400 do
      dev.act(action, "east")
    end
    expect.equal(game.turn, 400)
    expect.between(hits() + misses(), 170, 230, action)
  end
end)
