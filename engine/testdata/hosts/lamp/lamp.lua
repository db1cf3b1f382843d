-- Shows the turn as a bar in a colour that nothing else has, so that a test can read it from the pixels.
local colors = { "#ff00ff", "#00ffff" }

define.panel("lamp:lamp", {
  order = -100,
  rows = function() return { { label = "Lamp", value = 1, max = 1, color = colors[game.turn % 2 + 1] } } end,
})
