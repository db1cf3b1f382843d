local h = require "tests.helpers"

local function define_march()
  define.routine("march", {
    targets = { { kind = "direction" } },
    step = function(_, memory, direction)
      memory.steps = (memory.steps or 0) + 1
      if memory.steps > 3 then return nil, "Far enough." end
      return "move", direction
    end,
    route = function(_, direction) return { direction, direction, direction } end,
  })
end

-- Asks a routine one thing about its view.
local function seen_by_a_routine(look)
  local found
  patch.routine("peek", { step = function(view) found = look(view) end })
  dev.routine("peek")
  return found
end

test("a routine gives commands until it says why not, with a fresh memory each time", function()
  define_march()
  local hero = h.hall()
  for _, x in ipairs { 4, 7 } do
    expect.equal({ dev.routine("march", "east") }, { "Far enough.", 3 })
    expect.equal(hero.x, x)
  end
  dev.rewind(1)
  expect.equal(hero.x, 6)
end)

test("its dice and its route are no part of the game", function()
  define.routine("dither", {
    step = function(view) return view.turn < 2 and math.random(6) and "wait" or nil end,
    route = function() return { grid.directions()[math.random(8)] } end,
  })
  h.hall()
  h.wait(2)
  local by_hand = game.hash()
  h.hall()
  expect.equal(#dev.route("dither"), 1)
  dev.routine("dither")
  expect.equal(game.hash(), by_hand)
end)

test("it ends at a refusal, a cancellation, a question, the end of the run, and after 2000 commands", function()
  define.routine("mash", { step = function(view) return "use", view:pack()[1] end })
  patch.monster("hero", { callbacks = { answered = function() end } })
  for _, effect in ipairs {
    function() refuse("no") end,
    function(_, hero) game.request_choice { prompt = "?", options = { "a" }, from = hero, callback = "answered" } end,
    function() game.finish("won") end,
  } do
    h.hall()
    h.tool(effect)
    expect.equal({ dev.routine("mash") }, { "", 1 })
  end
  h.hall()
  h.tool(function() end)
  expect.equal({ dev.routine("mash") }, { "That is 2000 turns. Ask again to go on.", 2000 })
  before("use", function(act) act:cancel("no") end)
  expect.equal({ dev.routine("mash") }, { "", 1 })
end)

test("the interrupt looks once before the first command, and then stops it with its words", function()
  define_march()
  patch.game {
    interrupt = function(view, memory)
      memory.from = memory.from or view.x
      if view.x == memory.from or view.x == memory.from + 2 then return "Halt at " .. view.x end
    end,
  }
  h.hall()
  expect.equal({ dev.routine("march", "east") }, { "Halt at 3", 2 })
  patch.game { interrupt = wrap(function(previous, view, memory) return previous(view, memory) or "A mod says so" end) }
  expect.equal({ dev.routine("march", "east") }, { "A mod says so", 1 })
end)

test("a routine, its route, the interrupt and a hint cannot reach past the view", function()
  local function cheat() return game.hero end
  define.routine("spy", { step = cheat, route = cheat })
  define.hint("spy", { text = "Psst.", when = cheat })
  define_march()
  h.hall()
  expect.fault("only what the hero knows", function() dev.routine("spy") end)
  expect.fault("only what the hero knows", function() dev.route("spy") end)
  expect.fault("only what the hero knows", dev.hints)
  patch.game { interrupt = cheat }
  expect.fault("only what the hero knows", function() dev.routine("march", "east") end)
end)

test("a routine's mistakes are told", function()
  define_march()
  define.routine("clumsy", { step = function() return "mvoe" end, route = function() return { "up" } end })
  define.routine("endless", {
    step = function()
      while true do
        math.abs(1)
      end
    end,
  })
  h.hall()
  expect.fault("the routine's command", function() dev.routine("clumsy") end)
  expect.fault("a route", function() dev.route("clumsy") end)
  expect.fault("takes 1 targets", function() dev.routine("march") end)
  expect.fault("routines.lua", function() dev.routine("endless") end)
  expect.equal({ dev.route("endless"), game.turn }, { nil, 0 })
  expect.equal(dev.route("march", "east"), { "east", "east", "east" })
end)

test("a route keeps off given cells or things, unless they are its goal", function()
  define.routine("peek", { step = function() end })
  dev.scene("@*.\n...", { ["*"] = "thing" })
  local function route(x, avoid)
    return seen_by_a_routine(
      function(view) return view:route({ { x = x, y = 0 } }, { avoid_cells = avoid or view:things() }) end
    )
  end
  expect.equal(route(2), { "south_east", "north_east" })
  expect.equal(route(1), { "east" })
  expect.equal(route(2, { { x = 1, y = 0 }, { x = 1, y = 1 }, { x = -5, y = 99 } }), nil)
  expect.fault("a list of cells or things", function() route(2, { "east" }) end)
end)

test("the view has the hero's statuses, but not hidden ones", function()
  define.routine("peek", { step = function() end })
  define.status("glad", {})
  define.status("doomed", { appearance = function() return { hidden = true } end })
  h.hall():add_status("doomed")
  game.hero:add_status("glad")
  local seen = seen_by_a_routine(function(view) return view:statuses() end)
  expect.equal({ #seen, seen[1].kind.id }, { 1, "glad" })
end)

test("hints are asked in load order, and see what has just happened", function()
  define.hint("bumped", { text = "Try {wait}.", when = function(view) return view:events()[1] == "no" end })
  define.hint("always", { text = "Hello.", when = function() return true end })
  h.hall()
  expect.equal(dev.hints(), { "always" })
  dev.act("move", "north")
  expect.equal(dev.hints(), { "bumped", "always" })
end)
