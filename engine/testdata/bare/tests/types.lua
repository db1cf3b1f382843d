local h = require "tests.helpers"

test("like resolves after all patches, and tables merge by key", function()
  define.item("child", { like = "thing", fields = { extra = 1 }, worn_in = { "left", "right" } })
  patch.item("thing", { fields = { n = 5 }, glyph = "!" })
  patch.item("child", { worn_in = { "right" } })
  local child = h.hall():give("child")
  expect.equal({ child.n, child.extra, child.glyph, child.worn_in }, { 5, 1, "!", { "right" } })
  assert(child:is("thing") and not game.hero:give("thing"):is("child"))
end)

test("false removes an inherited key", function()
  define.monster("dark", { like = "hero", light = false })
  h.hall()
  expect.equal(game.type("dark").light, nil)
end)

test("wraps stack, over an inherited callback or over none", function()
  local function append(text)
    return wrap(function(previous, ...) return (previous(...) or "") .. text end)
  end
  define.item("parent", { on_use = append("a") })
  define.item("child", { like = "parent", on_use = append("b") })
  patch.item("child", { on_use = append("c") })
  patch.item("parent", { on_use = append("A") })
  expect.equal(h.hall():give("child").on_use(), "aAbc")
end)

test("given fields are set first, and rolls fill the rest, family first", function()
  define.item("parent", { fields = { z = 0 }, rolls = { z = function() return 3 end } })
  define.item("child", { like = "parent", fields = { a = 0 }, rolls = { a = function(item) return item.z * 2 end } })
  local hero = h.hall()
  expect.equal(hero:give("child"):fields(), { z = 3, a = 6 })
  expect.equal(hero:give("child", { z = 5 }):fields(), { z = 5, a = 10 })
  expect.fault('no field "q"', function() hero:give("child", { q = 1 }) end)
  expect.equal(#hero:items(), 2)
end)

test("become keeps the handle, the place and shared fields, and rolls nothing", function()
  define.item("other", { fields = { n = 1, fresh = 2 }, rolls = { fresh = function() return 9 end } })
  local hero = h.hall()
  local item = hero:give("thing", { n = 4, list = { 1 } })
  item:move_into(hero, "right")
  item:become("other")
  expect.equal({ item.type, item.slot, item:fields() }, { "other", "right", { n = 4, fresh = 2 } })
  item:become("thing")
  expect.equal(item.list, {})
  expect.fault("can only become another item", function() item:become("post") end)
end)

test("families and disabled types are left out of lists", function()
  patch.item("thing", { disabled = true })
  h.hall()
  expect.equal(game.types("item"), {})
  expect.equal(game.types("monster"), { game.type("hero"), game.type("drone") })
  expect.fault("only a family", function() game.level:spawn("being", 2, 2) end)
  patch.action("wait", { disabled = true })
  expect.refused("disabled", "wait")
end)

test("mistakes in a definition name the nearest right thing", function()
  local function wrong(part, spec)
    expect.fault(part, function() define.item("x", spec) end)
  end
  wrong('unknown key "on_uze" (did you mean "on_use"?)', { on_uze = print })
  wrong('unknown item "thign" (did you mean "thing"?)', { like = "thign" })
  wrong('unknown stat "mihgt" (did you mean "might"?)', { modifiers = { mihgt = print } })
  wrong('unknown event "pign" (did you mean "ping"?)', { listens = { pign = print } })
  wrong("glyph must be one printable character", { glyph = "ab" })
  wrong("color must be a colour", { color = "red" })
  wrong("needs light.radius", { light = { color = "#fff" } })
  wrong("cannot be a function", { fields = { f = print } })
  wrong('"slot" is taken', { fields = { slot = 1 } })
  wrong("goes round in a circle", { like = "x" })
  expect.fault("already defined at", function() define.feature("thing", {}) end)
  expect.fault('unknown placeholder "targte"', function() define.message("m", { text = "{targte}" }) end)
end)

test("modifiers fold by order, then load order, and never by hand", function()
  define.item("double", { modifiers = { might = function(_, value) return value * 2 end } })
  define.item("plus", { modifiers = { might = function(_, value) return value + 1 end } })
  define.status("early", { modifiers = { might = { order = -1, modify = function(_, value) return value - 5 end } } })
  for _, slots in ipairs { { "left", "right" }, { "right", "left" } } do
    local hero = h.hall()
    local plus, double = hero:give("plus"), hero:give("double")
    expect.equal(hero:stat("might"), 10)
    plus:move_into(hero, slots[1])
    double:move_into(hero, slots[2])
    expect.equal(hero:stat("might"), 21)
    hero:add_status("early")
    expect.equal(hero:stat("might"), 11)
  end
end)

test("a modifier gets its owner and the context, and counts only in its own slots", function()
  define.item("charm", {
    worn_in = { "left" },
    modifiers = { might = function(_, value, owner, context) return value + owner.n + context.bonus() end },
  })
  local hero = h.hall()
  local charm, context = hero:give("charm"), { bonus = function() return 100 end }
  hero.n = 3
  charm:move_into(hero, "right")
  expect.equal({ hero:stat("might", context), charm.worn }, { 10, false })
  charm:move_into(hero, "left")
  expect.equal({ hero:stat("might", context), charm.worn }, { 113, true })
end)

test("a write or a roll inside a modifier is a fault, and changes nothing", function()
  for id, misdeed in pairs {
    writes = function(item) item.n = 1 end,
    stores = function() storage.x = 1 end,
    rolls = function() math.random(2) end,
    emits = function() emit("ping") end,
  } do
    define.item(id, { like = "thing", modifiers = { might = function(item) return misdeed(item) or 99 end } })
    local hero = h.hall()
    hero:give(id):move_into(hero, "left")
    local before = game.hash()
    expect.fault("only answers a question", function() expect.equal(hero:stat("might"), 10) end)
    expect.equal(game.hash(), before)
  end
end)

test("settings are checked, and fixed for the run", function()
  define.setting("size", { default = 3, min = 1, max = 5 })
  dev.start()
  expect.equal(game.setting("size"), 3)
  local default = game.hash()
  dev.start { settings = { size = 5 } }
  expect.equal(game.setting("size"), 5)
  assert(game.hash() ~= default)
  expect.fault("at most 5", function() dev.start { settings = { size = 6 } } end)
end)

test("sprites are checked against their palette, and named like any other id", function()
  define.sprite("gem", { palette = { o = "#f00" }, pixels = ".o.\nooo" })
  define.item("ruby", { sprite = "gem" })
  local sprite
  on("ping", function(event) sprite = event.was.target.sprite end)
  emit("ping", { target = h.hall():give("ruby") })
  expect.equal(sprite, "gem")
  expect.fault('unknown sprite "gme" (did you mean "gem"?)', function() define.item("x", { sprite = "gme" }) end)
  expect.fault("'x' at (1, 0)", function() define.sprite("odd", { like = "gem", pixels = "ox" }) end)
end)
