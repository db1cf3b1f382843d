local combat = require "base:combat"

-- Draws a scene whose "d" are dummies, and puts on a ring.
local function wear(map, souls)
  define.monster("reaper:dummy", { fields = { health = 100 }, on_act = function() return "wait" end })
  dev.scene(map, { d = "reaper:dummy" })
  local ring = game.hero:give("reaper:ring", { cursed = false, souls = souls })
  assert(dev.act("put_on_ring", ring))
  return ring, game.level:find("reaper:dummy")
end

test("the wearer's kills fill the ring, up to five, and others' do not", function()
  local ring, dummies = wear("@.ddddddd", 0)
  combat.kill(dummies[1], dummies[2])
  expect.equal(ring.souls, 0)
  for i = 2, 7 do
    combat.kill(dummies[i], game.hero)
    expect.equal(ring.souls, math.min(i - 1, 5))
  end
end)

test("a ring in the pack gathers nothing, and has no row", function()
  local ring, dummies = wear("@.d", 0)
  assert(dev.act("take_off", ring))
  combat.kill(dummies[1], game.hero)
  expect.equal({ ring.souls, dev.panel("reaper:souls") }, { 0, {} })
end)

test("the panel and the card show the souls", function()
  local ring = wear("@", 3)
  expect.contains(dev.panel("reaper:souls").Souls, "3")
  expect.contains(dev.card(ring).Souls, "3")
end)

test("reaping spends every soul on what is near and in line", function()
  local ring, dummies = wear("d#@.dd", 3)
  local bursts = 0
  on("reaper:looses", function() bursts = bursts + 1 end)
  assert(dev.act("reaper:reap"))
  expect.equal({ ring.souls, bursts, dummies[1].health, dummies[3].health }, { 0, 1, 100, 100 })
  expect.between(dummies[2].health, 88, 97)
  expect.contains(dev.messages(), "the souls loose")
end)

test("what the burst kills is gathered", function()
  local ring, dummies = wear("@d", 2)
  dummies[1].health = 1
  assert(dev.act("reaper:reap"))
  expect.equal({ dummies[1].exists, ring.souls }, { false, 1 })
end)

test("reaping needs a ring with a soul in it", function()
  local ring = wear("@", 0)
  expect.refused("reaper:empty", "reaper:reap")
  ring:remove()
  expect.refused("reaper:no_ring", "reaper:reap")
end)

test("souls are saved", function()
  local id = wear("@", 4).id
  dev.save("reaper")
  assert(dev.act("reaper:reap"))
  dev.load("reaper")
  expect.equal(dev.entity(id).souls, 4)
end)
