local h = require "tests.helpers"

test("a write to nested data takes effect, through whichever reference", function()
  local item = h.hall():give("thing")
  local list = { { name = "a" }, { name = "b" } }
  item.list = list
  local second = list[2]
  table.remove(item.list, 1)
  table.insert(list, { name = "c" })
  second.name = "B"
  expect.equal(item.list, { { name = "B" }, { name = "c" } })
  expect.equal({ #item.list, type(item.list), item.list == list }, { 2, "table", true })
end)

test("each entity has its own copy of a default", function()
  local hero = h.hall()
  hero:give("thing").list[1] = "mine"
  expect.equal(hero:give("thing").list, {})
end)

test("saved tables iterate in one order, however they were built", function()
  local hero = h.hall()
  storage.t = { z = 1, [2] = 1, [hero] = 1 }
  storage.t.a, storage.t[1], storage.t[-1] = 1, 1, 1
  local keys = {}
  for key in pairs(storage.t) do
    table.insert(keys, key)
    storage.t[key] = nil
  end
  expect.equal(keys, { -1, 1, 2, "a", "z", hero })
  expect.equal(next(storage.t), nil)
end)

test("shared and cyclic tables are stored as they are", function()
  h.hall()
  local ring = { n = 1 }
  ring.next = ring
  storage.a, storage.b = ring, ring
  storage.a.next.next.n = 2
  expect.equal(storage.b.n, 2)
  local shared = game.hash()
  storage.b = { n = 2, next = ring }
  assert(game.hash() ~= shared)
end)

test("what cannot be saved is refused, and the table is left as it was", function()
  h.hall()
  local mixed = { { 1 }, print }
  expect.fault("holds a function", function() storage.x = mixed end)
  expect.equal(setmetatable(mixed[1], {}), { 1 })
  expect.fault("metatable", function() storage.x = mixed[1] end)
  expect.fault("NaN", function() storage.x = 0 / 0 end)
  expect.fault("whole number", function() storage[1.5] = 1 end)
  expect.fault("cannot be kept", function() storage.x = game.level end)
  expect.equal(storage, {})
end)

test("fields keep their type, and keys are read-only", function()
  local item = h.hall():give("thing")
  expect.fault("must be a number", function() item.n = "one" end)
  expect.fault('no field "lsit" (did you mean "list"?)', function() item.lsit = {} end)
  expect.fault('has no "lsit" (did you mean "list"?)', function() return item.lsit end)
  expect.fault("read-only", function() item.glyph = "x" end)
  expect.fault("read-only", function() item.x = 1 end)
  expect.fault("read-only", function() game.hero.light.radius = 9 end)
  item.any = game.hero
  assert(item.any == game.hero)
  item.any = nil
  expect.equal(item.any, false)
end)

test("a key or field that only other types have reads as nil", function()
  local hero = h.hall()
  expect.equal({ hero.list, hero.on_use, hero:give("thing").x }, {})
end)

test("a handle to a removed entity says so", function()
  local bag = h.hall():give("thing")
  local inner = bag:give("thing")
  storage.kept = inner
  bag:remove()
  assert(not storage.kept.exists and storage.kept == inner)
  expect.fault("has been removed", function() return inner.n end)
  expect.fault("cannot be removed", function() game.hero:remove() end)
end)

test("an entity is only ever in one sensible place", function()
  local hero = h.hall()
  local bag, other = hero:give("thing"), hero:give("thing")
  local inner = bag:give("thing")
  bag:move_into(hero, "left")
  expect.fault("already holds", function() other:move_into(hero, "left") end)
  expect.fault('did you mean "left"', function() other:move_into(hero, "lfet") end)
  expect.fault("inside itself", function() bag:move_into(inner) end)
  expect.fault("outside the level", function() bag:move_to(14, 0) end)
  expect.fault("cannot be carried", function() game.level:spawn("post", 2, 2):move_into(hero) end)
  expect.fault("with a colon", function() hero.give("thing") end)
  expect.equal(hero:items(), { bag, other })
end)
