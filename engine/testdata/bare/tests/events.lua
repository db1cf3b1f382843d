local h = require "tests.helpers"

test("listeners run inside emit, in load order, and entities after them", function()
  local heard = {}
  define.item("ear", { listens = { ping = function(ear, event) table.insert(heard, ear.slot .. event.note) end } })
  on("ping", function(event) table.insert(heard, "first" .. event.amount) end)
  on("ping", function() table.insert(heard, "second") end)
  local hero = h.hall()
  hero:give("ear")
  game.level:spawn("ear", 2, 2)
  hero:give("ear"):move_into(hero, "left")
  emit("ping", { amount = 1, note = "!" })
  expect.equal(heard, { "first1", "second", "left!" })
end)

test("an event has live handles, with descriptors of how they were", function()
  define.item("other", {})
  local seen
  on("ping", function(event) event.target:become("other") end)
  on("ping", function(event) seen = { event.target.type, event.was.target, event.actor } end)
  emit("ping", { target = h.hall():give("thing") })
  expect.equal(seen, {
    "other",
    { type = "thing", name = "thing", glyph = "*", passable = true, transparent = true, x = 1, y = 1 },
  })
end)

test("unknown events and details are errors", function()
  h.hall()
  expect.fault('unknown event "pign"', function() emit("pign") end)
  expect.fault('did you mean "target"', function() emit("ping", { targte = game.hero }) end)
  expect.fault('unknown message "nope"', function() refuse("nope") end)
end)

test("events, actions and stats nest 64 deep", function()
  local hero = h.hall()
  on("ping", function(event)
    hero.n = event.amount
    if event.amount < 64 then emit("ping", { amount = event.amount + 1 }) end
  end)
  patch.monster("hero", {
    modifiers = {
      might = function(self, value, _, depth) return depth < 64 and self:stat("might", depth + 1) + 1 or value end,
    },
  })
  define.action("nest", {
    perform = function(actor)
      actor.any = (actor.any or 0) + 1
      if actor.any < 64 then actor:act("nest") end
    end,
  })
  assert(dev.act("use", h.tool(function() emit("ping", { amount = 1 }) end)) and dev.act("nest"))
  expect.equal({ hero.n, hero:stat("might", 0), hero.any }, { 64, 74, 64 })
end)

test("words come in causal order, and only for what the hero perceives", function()
  define.message("pokes", { text = "{actor} poke[s] {target}." })
  define.message("yelps", { text = "{actor} yelp[s]." })
  define.message("booms", { text = "{actor} boom[s].", always = true })
  on("pokes", function(event) emit("yelps", { actor = event.target }) end)
  local hero = h.hall()
  local near, far = game.level:spawn("drone", 2, 1), game.level:spawn("drone", 12, 1)
  assert(dev.act(
    "use",
    h.tool(function()
      emit("pokes", { actor = hero, target = near })
      emit("pokes", { actor = far, target = far })
      emit("pokes", { actor = far, target = hero })
      emit("booms", { actor = far })
      game.say("As [it] {is}.")
    end)
  ))
  expect.equal(dev.messages(), {
    "You poke the drone.",
    "The drone yelps.",
    "Something pokes you.",
    "You yelp.",
    "Something booms.",
    "As [it] {is}.",
  })
end)

test("a message keeps the name that a thing had then", function()
  define.item("other", {})
  define.message("shows", { text = "{a target}." })
  h.hall()
  assert(dev.act(
    "use",
    h.tool(function(_, hero)
      local item = hero:give("other")
      emit("shows", { target = item })
      item:remove()
    end)
  ))
  expect.equal(dev.messages(), { "An other." })
end)

test("a question waits as state; its answer is the next command and takes no time", function()
  define.item("oracle", {
    on_use = function(oracle, hero)
      local gone = hero:give("thing")
      game.request_choice { prompt = "?", options = { gone, "tea", hero }, from = oracle, callback = "told", data = 7 }
      gone:remove()
      oracle:remove()
    end,
    callbacks = { told = function(oracle, choice, data) game.hero.any = { oracle.exists, choice, data } end },
  })
  local hero = h.hall()
  expect.refused("no_question", "answer", 1)
  assert(dev.act("use", hero:give("oracle")))
  expect.equal(dev.options(), { "tea", "a hero" })
  expect.refused("question_pending", "wait")
  expect.refused("question_pending", "answer")
  expect.fault("from 1 to 2", function() dev.act("answer", 3) end)
  assert(dev.act("answer", 1))
  expect.equal({ hero.any, game.turn, dev.options() }, { { false, "tea", 7 }, 1 })
end)
