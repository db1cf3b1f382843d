local movement = require "base:movement"
local flames = require "base:flames"

define.setting("gusts:every", { description = "Turns between gusts.", default = 12, min = 4, max = 100 })
define.message("gusts:stirs", { text = "The air stirs.", always = true })
define.message("gusts:blown", { text = "The gust pushes {actor}.", color = "#a0d0ff" })

---@param wind Entity
---@return table[]
local function lane(wind)
  local cells = {}
  if not wind.row then return cells end
  for x = game.hero.x - 6, game.hero.x + 6 do
    if game.level:passable(x, wind.row) then table.insert(cells, { x = x, y = wind.row, glyph = "→" }) end
  end
  return cells
end

define.status("gusts:wind", {
  name = "Wind",
  color = "#a0d0ff",
  fields = { row = false },
  overlay = lane,
  on_create = function(wind) wind:after(game.setting("gusts:every"), "warn") end,
  callbacks = {
    warn = function(wind)
      wind.row = game.hero.y
      emit("gusts:stirs")
      wind:after(2, "blow")
    end,
    blow = function(wind)
      local cells = lane(wind)
      for i = #cells, 1, -1 do
        local cell = cells[i]
        for _, thing in ipairs(game.level:at(cell.x, cell.y)) do
          if thing:is("creature") and movement.free_direction(thing, "east") then
            movement.enter(thing, cell.x + 1, cell.y)
            emit("gusts:blown", { actor = thing })
          elseif flames.is_lit(thing) then
            flames.douse(thing)
          end
        end
      end
      wind.row = false
      wind:after(game.setting("gusts:every"), "warn")
    end,
  },
})

define.panel("gusts:panel", {
  rows = function(hero)
    local wind = hero:status("gusts:wind")
    return { { label = "Gust in", value = wind and wind:time_left("blow") } }
  end,
})

on("started", function(event) event.actor:add_status("gusts:wind") end)
