-- What lets a mod stop or change the deeds of monsters.
local behaviour = require "base:behaviour"
local combat = require "base:combat"
local h = require "tests.helpers"

local DEEDS = { "attack", "shoot", "cast", "summon", "mend", "raise_alarm", "wind_up", "smash" }
local ROOM = "#######\n#.....#\n#@..m.#\n#.....#\n#######"

local function hunter(id) return { m = { id, state = "hunting" }, ["*"] = "rune" } end

test("with every deed cancelled, no monster does anything to the hero or the level", function()
  local seen = {}
  for _, deed in ipairs(DEEDS) do
    before(deed, function(act)
      seen[deed] = true
      act:cancel("struggles")
    end)
  end
  for _, kind in ipairs(game.types("monster")) do
    if kind:is("monster") then
      local hero = h.scene(ROOM, { m = { kind.id, state = "hunting" } })
      local monster, patient = h.first(kind.id), game.level:spawn("bellcap", 5, 1, { health = 1 })
      if kind.id == "lampkeeper" then monster.health = 1 end
      if kind.great_blow then monster.poised = { x = 1, y = 2 } end
      h.wait(12)
      local after = { hero.health, #hero:statuses(), #game.level:monsters(), #game.level:find("fire"), patient.health }
      expect.equal(after, { 12, 0, 2, 0, 1 }, kind.id)
    end
  end
  for _, deed in ipairs(DEEDS) do
    assert(seen[deed], deed)
  end
end)

test("a spell is announced as its action, and gets through a wrap that passes on one target", function()
  patch.monster("web_spinner", {
    on_act = wrap(function(previous, spinner)
      local action, target = previous(spinner)
      return action, target
    end),
  })
  local actions = {}
  on("acted", function(event) table.insert(actions, event.action) end)
  local hero = h.scene(ROOM, { m = { "web_spinner", state = "hunting" } })
  h.wait(1)
  expect.equal({ actions, hero:status("held") ~= nil }, { { "wait", "cast" }, true })
end)

test("a trick that a mod calls itself happens at once, whatever the mod does with the result", function()
  local cast = 0
  local trick = behaviour.cast { message = "spits_web", rest = 1, spell = function() cast = cast + 1 end }
  local nested = behaviour.first_of { behaviour.when(function() return true end, trick) }
  for i, on_act in ipairs {
    function(toad) return trick(toad) or "wait" end,
    function(toad) return nested(toad) or "wait" end,
    function(toad)
      trick(toad)
      return "wait"
    end,
    behaviour.standard { function(toad) return trick(toad) or "wait" end },
  } do
    define.monster("toad" .. i, { ranged = 6, on_act = on_act })
    h.scene(ROOM, { m = { "toad" .. i, state = "hunting" } })
    h.wait(1)
    expect.equal(cast, i)
  end
  before("cast", function(act) act:cancel("struggles") end)
  h.wait(3)
  expect.equal(cast, 4)
end)

test("a caster whose spell is stopped comes on, and does not stall", function()
  before("cast", function(act) act:cancel("struggles") end)
  h.scene(ROOM, { m = { "web_spinner", state = "hunting" } })
  h.wait(3)
  expect.equal(h.first("web_spinner").x, 2)
end)

test("on_damage changes harm from the cell, the body, what is worn and what is borne, in that order", function()
  define.feature("rune", { on_damage = function(_, amount) return amount - 2 end })
  patch.monster("hero", { on_damage = function(_, amount) return amount / 2 end })
  define.item("charm", { like = "ring", on_damage = function(_, amount) return amount - 1 end })
  define.status(
    "brittle",
    { on_damage = function(_, amount, harm) return harm.kind == "fall" and amount * 3 or nil end }
  )
  local hero = h.row("@.")
  game.level:spawn("rune", 1, 1)
  game.level:spawn("charm", 1, 1)
  hero:give("charm")
  hero:add_status("brittle")
  h.ring("charm")
  combat.hurt(hero, 8, "Fell", { kind = "fall" })
  expect.equal(hero.health, 12 - ((8 - 2) / 2 - 1) * 3)
  combat.hurt(hero, 8)
  expect.equal(hero.health, 4)
end)

test("messages tell the changed amount, and a blow that does nothing has no effect", function()
  define.monster("golem", {
    fields = { health = 50, state = "asleep", limit = 1, kinds = {} },
    on_act = behaviour.sleep,
    on_damage = function(golem, amount, harm)
      golem.kinds[harm.kind] = harm.attacker == game.hero
      return math.min(amount, golem.limit)
    end,
  })
  patch.monster("hero", { stats = { accuracy = 500 }, on_hit = function(hero) hero.purse = hero.purse + 1 end })
  local hero = h.row("@g", { g = "golem" })
  local golem = h.first("golem")
  h.act("attack", "east")
  expect.contains(h.said(), "the golem for 1.")
  h.aim("zap", "wand_lightning", 2, 1)
  expect.contains(h.said(), "the golem for 1.")
  h.aim("throw", "javelin", 2, 1)
  expect.contains(h.said(), "the golem for 1.")
  expect.equal({ golem.health, hero.purse, golem.kinds }, { 47, 1, { blow = true, bolt = true, missile = true } })

  golem.limit, golem.state = 0, "asleep"
  h.act("attack", "east")
  expect.contains(h.said(), "The golem is unharmed.")
  expect.equal({ golem.health, hero.purse, golem.state }, { 47, 1, "hunting" })
end)

test("stops_missile ends a throw and a bolt short, and spoils a monster's aim", function()
  define.feature("rune", { stops_missile = function() return true end })
  define.status("shield", { stops_missile = function(_, shooter) return shooter == game.hero end })
  h.row("@.*d", { ["*"] = "rune", d = h.define_dummy().d })
  local dummy = h.first("dummy")
  expect.equal(h.aim("throw", "dagger", 4, 1).x, 2)
  expect.contains(h.said(), "stops short of the rune")
  h.aim("zap", "wand_lightning", 4, 1)
  h.first("rune"):move_to(2, 1)
  expect.equal(h.aim("throw", "dagger", 4, 1).x, 1)
  h.first("rune"):remove()
  dummy:add_status("shield")
  expect.equal({ h.aim("throw", "dagger", 4, 1).x, dummy.health }, { 3, 10000 })

  local shots = h.count("shoots")
  h.row("@*....m", hunter("tunnel_archer"))
  h.wait(2)
  expect.equal({ shots(), h.first("tunnel_archer").x }, { 0, 5 })
end)

test("a monster goes round what its route_costs forbid, and waits where there is no way round", function()
  define.feature("rune", {})
  patch.monster("monster", { route_costs = { rune = 0 } })
  h.make_hero_sturdy()
  on("steps", function(event) assert(#game.level:features_at(event.x, event.y) == 0, "it trod on a rune") end)
  for _, id in ipairs { "pit_hound", "cave_bat" } do
    local hero = h.scene("@.*.m\n..*..\n..*..\n.....", hunter(id))
    h.wait_until(60, function() return hero.health < 10000 end)
    h.row("@*...m", hunter(id))
    h.wait(30)
    assert(h.first(id).x > 2)
  end
end)

test("approach takes costs of its own, for tiles too", function()
  h.scene("@~~m\n....", { m = "rat" })
  local rat = h.first("rat")
  expect.equal({ behaviour.approach(rat, game.hero) }, { "move", "west" })
  expect.equal({ behaviour.approach(rat, game.hero, { shallow_water = 9 }) }, { "move", "south_west" })
end)

test("combat.strike is one blow by the game's rules, at any distance", function()
  local hero = h.row("@...d", { d = { h.define_dummy().d, state = "asleep" } })
  local dummy, hits = h.first("dummy"), h.count("hits")
  hero:give("dagger", { cursed = false }):move_into(hero, "weapon")
  combat.strike(hero, dummy)
  expect.equal({ hits(), (10000 - dummy.health) % 4, game.turn }, { 1, 0, 0 })
  expect.between(10000 - dummy.health, 4, 16)
  dummy:remove()
  combat.strike(hero, dummy)
  expect.equal(hits(), 1)
end)
