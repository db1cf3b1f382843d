local LEGEND = { r = { "rat", state = "asleep" }, ["+"] = "door_locked", ["%"] = "ration" }

local function cell(x) return { x = x, y = 0 } end

test("the hero leaps over a monster, and takes what lies there", function()
  dev.scene("@r.%", LEGEND)
  assert(dev.act("acrobat:leap", cell(3)))
  expect.contains(dev.messages(), "You leap.")
  expect.equal(game.hero.x, 3)
  expect.equal(game.hero:items()[1].type, "ration")
end)

test("a leap needs a free cell in range and in sight", function()
  dev.scene("@r...", LEGEND)
  expect.refused("acrobat:no_landing", "acrobat:leap", cell(1))
  expect.refused("out_of_range", "acrobat:leap", cell(4))

  dev.scene("@+.", LEGEND)
  expect.refused("acrobat:no_landing", "acrobat:leap", cell(2))
end)

test("two leaps in a row leave no breath for a third", function()
  dev.scene("@.........")
  assert(dev.act("acrobat:leap", cell(3)))
  assert(dev.act("acrobat:leap", cell(6)))
  expect.equal(game.hero.acrobat_breath, 2)
  expect.refused("acrobat:winded", "acrobat:leap", cell(9))
end)

test("breath comes back a point a turn, and the panel shows it", function()
  dev.scene("@")
  game.hero.acrobat_breath = 18
  for _, shown in ipairs { "19/20", "20/20", "20/20" } do
    assert(dev.act("wait"))
    expect.equal(dev.panel().Breath, shown)
  end
end)
