-- Ragged chambers and wide tunnels. There are few doors, and few places to fight one enemy at a time.
local bounds = require "levels.bounds"
local carvers = require "levels.carvers"
local circuit = require "levels.circuit"
local tour = require "levels.tour"
local caves = require("std:caves").setup {
  floor = "floor",
  rock = "rock",
  count = 6,
  fewest = 5,
  widths = { 10, 15 },
  heights = { 8, 11 },
  area = bounds(48, 36),
  arrange = tour,
}
local last_room = require "levels.last_room"

define.generator("caves", {
  like = "standard",
  stages = {
    rooms = caves.place,
    hallways = function(level) circuit(level, carvers.burrow) end,
    columns = { order = 25, run = caves.add_columns },
    last_room = last_room.add_on,
  },
})
