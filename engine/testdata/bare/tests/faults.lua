local h = require "tests.helpers"

local function count_faults(turns)
  local calls = 0
  local function fail()
    calls = calls + 1
    error("boom")
  end
  return fail, function()
    expect.fault("switched off", function() h.wait(turns) end)
    return calls
  end
end

test("a listener that always fails is switched off after three tries", function()
  local fail, play = count_faults(10)
  on("turn", fail)
  h.hall()
  expect.equal(play(), 3)
  expect.equal(game.turn, 10)
end)

test("so is a hook before an action", function()
  local fail, play = count_faults(10)
  before("wait", fail)
  h.hall()
  expect.equal(play(), 3)
end)

test("so is a modifier", function()
  local fail, play = count_faults(10)
  patch.monster("hero", { modifiers = { pace = fail } })
  h.hall()
  expect.equal(play(), 3)
end)

test("so is a monster, but not the others that share its code", function()
  local fail, play = count_faults(10)
  patch.monster("being", { on_act = function(self) return self.type == "broken" and fail() or "wait" end })
  define.monster("broken", { like = "being" })
  on("acted", function(event) event.actor.any = game.turn end)
  h.hall()
  game.level:spawn("broken", 4, 1)
  local drone = game.level:spawn("drone", 5, 1)
  expect.equal({ play(), drone.any }, { 3, 10 })
end)

test("a success in between keeps a hook on, and a reload switches it on again", function()
  local hero = h.hall()
  on("turn", function()
    assert(hero.any or game.turn % 3 == 2, "boom")
    hero.n = hero.n + 1
  end)
  expect.fault("boom", function() h.wait(9) end)
  expect.equal(hero.n, 3)
  on("turn", function() assert(hero.any, "bang") end)
  on("turn", function() storage.ran = assert(hero.any, "crash") end)
  expect.fault("switched off", function() h.wait(3) end)
  hero.any = true
  h.wait(1)
  expect.equal(storage.ran, nil)
  dev.reload()
  h.wait(1)
  expect.equal(storage.ran, true)
end)

test("a broken wrap or replacement of an action gives way to what it covered", function()
  for _, broken in ipairs { wrap(function() error("boom") end), function() error("boom") end } do
    patch.action("move", { perform = broken })
  end
  h.hall()
  expect.fault("switched off", function()
    for _ = 1, 6 do
      assert(not dev.act("move", "east"))
    end
  end)
  assert(dev.act("move", "east"))
end)

test("an endless listener is blamed at once, and the action works the next time", function()
  on("ping", function()
    while true do
    end
  end)
  h.hall()
  local tool = h.tool(function() emit("ping") end)
  expect.fault('listener of "ping" keeps failing', function() assert(not dev.act("use", tool)) end)
  assert(dev.act("use", tool))
end)

test("an endless action is not blamed on the listener that it was calling", function()
  local hero = h.hall()
  on("ping", function()
    for _ = 1, 1000 do
      hero.n = 1
    end
  end)
  local tool = h.tool(function()
    while true do
      emit("ping")
    end
  end)
  expect.fault("steps", function() assert(not dev.act("use", tool)) end)
  emit("ping")
  expect.equal(hero.n, 1)
end)

test("a broken panel or appearance is left out, and drawing changes nothing", function()
  define.panel("broken", { rows = function() storage.x = 1 end })
  define.panel("odd", { rows = function() return { { lable = "x" } } end })
  define.panel("sound", { rows = function(hero) return { { label = "n", value = hero.n, max = 4 } } end })
  h.hall()
  local before = game.hash()
  expect.fault('did you mean "label"', function()
    for _ = 1, 5 do
      expect.equal(dev.panel(), { n = "0/4" })
    end
  end)
  expect.equal(game.hash(), before)

  define.item("odd", { appearance = function() return 5 end })
  local odd = game.hero:give("odd")
  expect.fault("must be a table", function() expect.equal(dev.label(odd), "an odd") end)
end)

test("callbacks can neither drive the game nor define things", function()
  h.hall()
  expect.fault("from outside", function()
    dev.act("use", h.tool(function() dev.act("wait") end))
  end)
  expect.fault("fixed once mods have loaded", function()
    dev.act("use", h.tool(function() on("ping", print) end))
  end)
end)

test("a declared callback that keeps failing is switched off only if its key says so", function()
  define.key("on_touch", { of = "item", type = "function", switchable = true })
  define.item("nettle", { on_touch = function() error("boom") end })
  local nettle = h.hall():give("nettle")
  local touch, broken = h.tool(function() nettle.on_touch() end), h.tool(function() error("bang") end)
  expect.fault('on_touch of item "nettle" keeps failing', function()
    for try = 1, 5 do
      expect.equal({ (dev.act("use", touch)), (dev.act("use", broken)) }, { try > 3, false })
    end
  end)
end)
