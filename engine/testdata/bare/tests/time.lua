local h = require "tests.helpers"

test("actors act by speed", function()
  h.hall()
  local drones = {}
  for i, pace in ipairs { 16, 8, 4, 12 } do
    define.monster("drone" .. pace, { like = "drone", stats = { pace = pace } })
    drones[i] = game.level:spawn("drone" .. pace, i + 1, 2)
  end
  h.wait(12)
  expect.equal({ game.turn, drones[1].n, drones[2].n, drones[3].n, drones[4].n }, { 12, 24, 12, 6, 18 })
end)

test("a quick hero takes half a world turn, and a free action none", function()
  patch.monster("hero", { stats = { pace = 16 } })
  define.action("glance", { time = 0, perform = function() end })
  on("turn", function(event) event.actor.n = event.actor.n + 1 end)
  local hero = h.hall()
  h.wait(6)
  assert(dev.act("glance"))
  expect.equal({ game.turn, hero.n }, { 3, 6 })
end)

test("ties go to timers, then to the oldest actor; actors may come and go mid-turn", function()
  local order = {}
  define.monster("usher", {
    like = "being",
    callbacks = { ring = function() table.insert(order, "timer") end },
    on_turn = function(self)
      table.insert(order, self.n)
      if self.any and self.any.exists then
        self.any:remove()
        game.level:spawn("usher", 9, 2, { n = 4 })
      end
    end,
  })
  h.hall()
  local first = game.level:spawn("usher", 5, 2, { n = 1 })
  first.any = game.level:spawn("usher", 4, 2, { n = 2 })
  game.level:spawn("usher", 3, 2, { n = 3 }):after(1, "ring")
  h.wait(2)
  expect.equal(order, { "timer", 1, 3, 1, 3, 4 })
end)

test("an inactive monster gets no turns", function()
  h.hall()
  local drone = game.level:spawn("drone", 5, 1)
  drone.active = false
  h.wait(3)
  drone.active = true
  h.wait(2)
  expect.equal(drone.n, 2)
end)

test("on_turn runs exactly while worn, for monsters too", function()
  define.item("ticker", {
    like = "thing",
    on_turn = function(item, wearer)
      item.n, item.any = item.n + 1, wearer
    end,
  })
  local hero = h.hall()
  local item, drone = hero:give("ticker"), game.level:spawn("drone", 5, 1)
  h.wait(1)
  item:move_into(hero, "left")
  h.wait(2)
  item:move_into(drone, "left")
  h.wait(3)
  item:move_to(2, 2)
  h.wait(1)
  expect.equal({ item.n, item.any }, { 5, drone })
end)

test("a timer follows its entity, and pauses off the level", function()
  define.item(
    "bomb",
    { like = "thing", callbacks = { boom = function(bomb, data) bomb.any = { game.turn, data } end } }
  )
  local hero = h.hall()
  local carried, left = hero:give("bomb"), game.level:spawn("bomb", 2, 2)
  local stairs = h.tool(function() game.request_level(3 - game.depth) end)
  carried:after(4, "boom", "carried")
  left:after(4, "boom", "left")
  h.wait(1)
  assert(dev.act("use", stairs))
  h.wait(5)
  expect.equal({ carried.any, left.any, left:time_left("boom") }, { { 4, "carried" }, false, 3 })
  assert(dev.act("use", stairs))
  h.wait(3)
  expect.equal(left.any, { 11, "left" })
end)

test("timers can be cancelled, and take only a callback's name", function()
  define.item("bomb", { like = "thing", callbacks = { boom = function(bomb) bomb.n = 1 end } })
  local bomb = h.hall():give("bomb")
  expect.fault("cannot be saved", function() bomb:after(1, print) end)
  expect.fault('did you mean "boom"', function() bomb:after(1, "bom") end)
  expect.fault("above 0", function() bomb:after(0, "boom") end)
  bomb:after(1, "boom")
  bomb:cancel("boom")
  h.wait(2)
  expect.equal(bomb.n, 0)
end)

test("a status lasts for the longer of its times, then ends", function()
  define.status("glow", { on_end = function(_, bearer) bearer.n = game.turn end })
  local hero = h.hall()
  local glow = hero:add_status("glow", 3)
  assert(hero:add_status("glow", 2) == glow)
  expect.equal({ glow:time_left(), hero:items(), hero:statuses() }, { 3, {}, { glow } })
  hero:add_status("glow", 4)
  h.wait(3)
  assert(hero:status("glow"))
  h.wait(1)
  expect.equal({ hero:status("glow"), hero.n }, { nil, 4 })
end)
