-- A small game that uses every part of the stored formats. The kept samples come from it: add, but change nothing.
define.tile("floor", { glyph = "." })
define.tile("wall", { glyph = "#", passable = false, transparent = false })
define.setting("damp", { default = 2 })
define.message("blocked", { text = "The way is blocked." })
define.event("counts", { details = { "note" } })
define.message("counts", { text = { "{actor} count[s] {amount}.", "{actor} make[s] it {amount}." } })

define.monster("hero", {
  glyph = "@",
  light = { radius = 4 },
  slots = { hand = "in hand" },
  fields = { coins = 0, drink = false },
  callbacks = {
    chosen = function(hero, choice, data) hero.drink = { choice or "nothing", data.asked } end,
    chime = function(hero, data) emit("counts", { actor = hero, amount = data.times }) end,
  },
})
define.monster("mouse", {
  glyph = "m",
  on_act = function() return "move", grid.directions()[math.random(8)] end,
})
define.item("jar", {
  glyph = "!",
  fields = { plums = 0 },
  rolls = { plums = function() return roll("1d6") end },
})
define.status("tipsy", {})

define.action("wait", { keys = { "s" }, perform = function() end })
define.action("move", {
  targets = { { kind = "direction" } },
  perform = function(actor, direction)
    local x, y = grid.step(actor.x, actor.y, direction)
    if not actor.level:passable(x, y) or actor.level:blocker(x, y) then refuse("blocked") end
    actor:move_to(x, y)
  end,
})
define.action("count", {
  keys = { "c" },
  perform = function(hero)
    hero.coins = hero.coins + roll("1d4") * game.setting("damp")
    emit("counts", { actor = hero, amount = hero.coins, note = { "twice" } })
  end,
})
define.action("stock", {
  perform = function(hero)
    local jar = hero:give("jar")
    jar:give("jar")
    hero:add_status("tipsy", 500)
    hero:after(300, "chime", { times = 3 })
    local shared = { 0.1, -1 / 0, 2 ^ 53, "\255\0", true }
    storage.shelf = { shared, shared, [jar] = hero, [-4] = false }
    storage.shelf.itself = storage.shelf
    hero.level.data.stocked = game.turn
    hero.level:find("mouse")[1].active = false
  end,
})
define.action("hold", {
  targets = { { kind = "item" } },
  perform = function(hero, item) item:move_into(hero, "hand") end,
})
define.action("dig", {
  targets = { { kind = "cell" } },
  perform = function(hero, cell) hero.level:set_tile(cell.x, cell.y, "floor") end,
})
define.action("offer", {
  perform = function(hero)
    local options = { "cider", hero }
    local data = { asked = game.turn }
    game.request_choice { prompt = "Which?", options = options, from = hero, callback = "chosen", data = data }
  end,
})
define.action("stumble", { perform = function() error("a loose step") end })
define.action("descend", { keys = { ">" }, perform = function() game.request_level(game.depth + 1) end })
define.action("drown", { keys = { "D" }, perform = function() game.finish("died", "drowned in cider") end })

define.panel("purse", { rows = function(hero) return { { label = "Coins", value = hero.coins } } end })

define.generator("vault", {
  width = 16,
  height = 7,
  fill = "wall",
  stages = {
    carve = function(level)
      level:fill(1, 1, 14, 5, "floor", 1)
      level:spawn("jar", 3, math.random(3))
      for y = 4, 5 do
        level:spawn("mouse", math.random(8, 14), y)
      end
    end,
  },
})

define.game {
  name = "Cellar",
  goal = "Count the plums.",
  hero = "hero",
  floor = "floor",
  wall = "wall",
  generator = "vault",
  step_action = "move",
  arrive = function() return 1, 1 end,
  score = function(hero) return hero.coins end,
}
