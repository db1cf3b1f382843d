-- id: wish
-- name: A wishing lantern
--
-- Press Give, and walk into it. Then rewind, and try
-- your luck with other gifts.

local GIFTS = { "potion_rage", "wand_fire", "spear" }

define.feature("wish:lantern", {
  name = "wishing lantern",
  description = "It has one wish left in it.",
  glyph = "*",
  color = "#ffc552",
  light = { radius = 6, color = "#ff9a3c" },
  passable = false,
  met_by = {
    hero = function(lantern, hero)
      hero:give(GIFTS[math.random(#GIFTS)])
      game.say("It gutters. Your pack is heavier.")
      lantern:become("wish:spent")
    end,
  },
})

-- A change of state is a change of type.
define.feature("wish:spent", {
  name = "cold lantern",
  glyph = "*",
  color = "#6a6470",
})
