define.tile("floor", { glyph = "." })
define.tile("wall", { glyph = "#", passable = false, transparent = false })
define.stat("pace", { default = 8 })
define.stat("might", { default = 10 })
define.message("no", { text = "Not {target}." })
define.event("ping", { details = { "note" } })
define.key("on_use", { of = "item", type = "function" })

define.monster(
  "being",
  { abstract = true, slots = { left = "left", right = "right" }, fields = { n = 0, any = false } }
)
define.monster("hero", { like = "being", glyph = "@", light = { radius = 4 } })
define.monster("drone", { like = "being", glyph = "d", on_turn = function(drone) drone.n = drone.n + 1 end })
define.item("thing", { glyph = "*", fields = { n = 0, list = {}, any = false } })
define.feature("post", { glyph = "P", passable = false, transparent = false })

define.action("wait", { perform = function() end })
define.action("use", { targets = { { kind = "item" } }, perform = function(actor, item) item.on_use(item, actor) end })
define.action("move", {
  targets = { { kind = "direction" } },
  perform = function(actor, direction)
    local x, y = grid.step(actor.x, actor.y, direction)
    if not actor.level:passable(x, y) or actor.level:blocker(x, y) then refuse("no") end
    actor:move_to(x, y)
  end,
})

define.generator("hall", {
  width = 20,
  height = 5,
  fill = "wall",
  stages = {
    carve = { order = 1, run = function(level) level:fill(1, 1, 18, 3, "floor", 1) end },
    litter = {
      order = 2,
      run = function(level) level:spawn("thing", math.random(2, 18), 2, { n = math.random(1e6) }) end,
    },
  },
})

define.game {
  name = "Bare",
  hero = "hero",
  floor = "floor",
  wall = "wall",
  generator = "hall",
  step_action = "move",
  speed_stat = "pace",
  check_level = function(level) return level:passable(1, 1), "the corner is closed" end,
  arrive = function() return 1, 1 end,
}
