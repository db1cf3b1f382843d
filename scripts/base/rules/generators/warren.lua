-- The standard generator's rooms with pillars, joined in a chain with a loop by the theme's carver.
local carvers = require "levels.carvers"
local circuit = require "levels.circuit"
local last_room = require "levels.last_room"
local pillars = require "levels.pillars"
local themes = require "levels.themes"

define.generator("warren", {
  like = "standard",
  stages = {
    hallways = function(level) circuit(level, themes.at(level.depth).carver or carvers.dogleg) end,
    last_room = last_room.add_on,
    warren_pillars = { order = 56, run = pillars },
  },
})
