-- The keys for stairs belong to the routines `descend` and `ascend`.
local ending = require "ending"

local stairs = require("std:stairs").setup {
  down = "way_down",
  up = "way_up",
  branch_depth = ending.LAST_DEPTH,
  words = {
    descends = { text = "You take the way down, to depth {amount}.", color = "#ffd98a" },
    ascends = { text = "You climb back up to depth {amount}.", color = "#ffd98a" },
    enters_branch = { text = "You come into {name}, at depth {amount}.", color = "#ffd98a" },
    leaves_branch = { text = "You are back on the main way, at depth {amount}.", color = "#ffd98a" },
  },
  -- A mod's stairs, and its patches of the game's, work through `on_enter`.
  try_take = function(thing, actor)
    if not (thing:is("stairs") and thing.on_enter) then return false end
    thing.on_enter(thing, actor)
    return true
  end,
}

define.feature("stairs", { abstract = true, color = "#fff3c4", essential = true })

define.feature("way_down", {
  like = "stairs",
  name = "way down",
  description = "Step on it to go deeper.",
  glyph = ">",
  light = { radius = 3, color = "#8a5cf0" },
  on_enter = stairs.descend,
})

define.feature("way_out", {
  like = "way_down",
  name = "way out",
  description = "Step on it to go back to where you turned aside.",
  light = { color = "#60c890" },
})

define.feature("way_up", {
  like = "stairs",
  name = "way up",
  description = "Step on it to return to the level above, as you left it.",
  glyph = "<",
  on_enter = stairs.ascend,
})

return stairs
