-- Every run starts in one known hall, with a marker of pure magenta to measure, and a rat asleep beyond the lamp.
define.sprite("stage:marker", { palette = { o = "#ff00ff" }, glowing = "o", pixels = ("oooooooooooooooo\n"):rep(16) })
define.feature("stage:marker", { name = "marker", glyph = "&", description = "It marks the spot." })

define.generator("stage:hall", {
  width = 40,
  height = 7,
  fill = "wall",
  stages = {
    all = function(level)
      level:fill(1, 1, 38, 5, "floor")
      level:spawn("stage:marker", 6, 2)
      level:spawn("rat", 30, 3, { state = "asleep" })
    end,
  },
})

patch.game {
  choose_generator = function() return "stage:hall" end,
  check_level = false,
  arrive = function() return 3, 3 end,
}

define.panel("stage:place", {
  order = -1,
  rows = function(hero) return { { label = ("Standing at %d,%d"):format(hero.x, hero.y) } } end,
})
