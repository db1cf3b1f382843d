local h = require "tests.helpers"

local cards = 0

local function with_card(card, appearance)
  cards = cards + 1
  define.item("carded" .. cards, { like = "thing", card = card, appearance = appearance })
  return game.level:spawn("carded" .. cards, 2, 1)
end

test("a card may try anything out, and all of it is taken back", function()
  patch.monster("hero", { callbacks = { later = function() end } })
  on("no", function() storage.heard = true end)
  h.hall()
  local drone = game.level:spawn("drone", 3, 1)
  local thing = with_card(function(self, hero)
    self:move_into(hero, "left")
    hero.n, storage.tried = 7, true
    hero:after(1, "later")
    hero:move_to(12, 2)
    drone:remove()
    game.level:set_tile(2, 2, "wall")
    emit("no", { actor = hero, target = self })
    game.request_choice { prompt = "?", options = { "a" }, from = hero, callback = "later" }
    game.request_level(2)
    game.finish("won")
    return { { label = "Slot", value = self.slot }, { label = "N", value = hero.n, max = 9 } }
  end)
  local before = { game.hash(), dev.map(), dev.messages() }
  expect.equal(dev.card(thing), { Slot = "left", N = "7/9" })
  expect.equal({ game.hash(), dev.map(), dev.messages() }, before)
  h.wait(1)
  expect.equal({ game.depth, drone.n, game.outcome }, { 1, 1 })
end)

test("a card that rolls dice or is malformed is a fault, which changes nothing", function()
  h.hall()
  for part, card in pairs {
    ["a card cannot roll dice"] = function() return { { value = roll("1d6") } } end,
    ["cannot roll dice, or"] = function() return { { value = math.random(6) } } end,
    ["lable"] = function() return { { lable = "x" } } end,
  } do
    local thing = with_card(card)
    local hash = game.hash()
    expect.fault(part, function()
      for _ = 1, 5 do
        dev.card(thing)
      end
    end)
    expect.equal(game.hash(), hash)
  end
end)

test("there is no card for what refuses, has none, or passes for another type", function()
  h.hall()
  local function tell() return { { label = "Secret", value = 1 } } end
  expect.equal(dev.card(with_card(function() refuse("no") end)), {})
  expect.equal(dev.card(game.hero), {})
  expect.equal(dev.card(with_card(tell, function() return { like = "thing" } end)), {})
  expect.equal(dev.card(with_card(tell, function() return { hidden = true } end)), {})
  expect.equal(dev.card(with_card(tell, function() return { note = "odd" } end)), { Secret = "1" })
end)

test("a panel with keys is a screen, and is not beside the map", function()
  define.panel("side", { rows = function() return { { label = "Near", value = 1 } } end })
  define.panel("book", { keys = { "B" }, rows = function() return { { label = "Far", value = 2 } } end })
  h.hall()
  expect.equal({ dev.panel(), dev.panel("book") }, { { Near = "1" }, { Far = "2" } })
end)

test("an appearance or a type can make a thing a threat", function()
  define.monster("wolf", { like = "drone", threat = true })
  define.monster(
    "pet",
    { like = "wolf", appearance = function() return { threat = false, gauge = 1, badge = "p" } end }
  )
  define.routine("count", {
    step = function(view)
      local things = view:things()
      return nil,
        ("%s %s %s"):format(tostring(things[1].threat), tostring(things[2].threat), tostring(things[3].threat))
    end,
  })
  dev.scene("@dwp", { d = "drone", w = "wolf", p = "pet" })
  expect.equal(dev.routine("count"), "false true false")
end)
