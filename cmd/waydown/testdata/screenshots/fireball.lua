local terrain = require "base:terrain"

local RADIUS = 1

define.action("fireball:cast", {
  help = "cast a fireball",
  keys = { "X" },
  perform = function(hero)
    local level = hero.level
    local x, y = hero.x, hero.y - 3
    game.say("You cast a fireball.")
    terrain.blaze(level, x, y, RADIUS)
  end,
})
