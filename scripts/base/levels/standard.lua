local doors = require "levels.doors"
local hallways = require "levels.hallways"
local last_room = require "levels.last_room"
local rooms = require "levels.rooms"
local things = require "levels.things"

-- A mod replaces one stage and keeps the rest:
--   patch.generator("standard", { stages = { hallways = function(level, plan) ... end } })
define.generator("standard", {
  width = 85,
  height = 64,
  fill = "rock",
  stages = {
    rooms = { order = 10, run = rooms.place_all },
    hallways = { order = 20, run = hallways.join_all },
    last_room = { order = 30, run = last_room },
    walls = { order = 40, run = function(level) level:outline("rock", "wall") end },
    doors = { order = 50, run = doors.hang },
    things = { order = 60, run = things },
    secrets = { order = 70, run = doors.hide },
  },
})
