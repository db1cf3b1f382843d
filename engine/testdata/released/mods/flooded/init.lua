-- A theme that takes over one depth, with a carver, a lamp and a vault of its own.
local canal = require "canal"
local themes = require "base:levels.themes"

require "sprites"

local DEPTH = 4

define.feature("flooded:coral", {
  name = "glowing coral",
  article = "",
  description = "It has never seen the sun, and makes its own.",
  glyph = "¥",
  color = "#45c0a8",
  passable = false,
  light = { radius = 4, color = "#45c0a8", flicker = 0.1 },
})

themes.define("flooded:halls", {
  wall = { color = "#143d42", background = "#3f7f86" },
  floor = { color = "#4f8f96", background = "#16303a" },
  hallway = { name = "channel", glyph = "~", color = "#6fb4f0", background = "#14304a", wet = true },
}, {
  from = DEPTH,
  priority = 1,
  arrival = "Black water fills every passage to the knee.",
  generators = { "warren" },
  carver = canal,
  water = 30,
  lamp = "flooded:coral",
})

define.vault("flooded:wreck", {
  like = "vault",
  from = DEPTH,
  to = DEPTH,
  weight = 100,
  map = [[
    #######
    #c~&~c#
    #~~m~~#
    ###+###
       *
  ]],
  legend = { c = "flooded:coral" },
})
