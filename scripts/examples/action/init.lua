local movement = require "base:movement"

local FULL_BREATH = 20
local LEAP_COST = 10

-- A field that is added to someone else's type starts with this mod's id.
patch.monster("hero", { fields = { acrobat_breath = FULL_BREATH } })

on("turn", function(event)
  local hero = event.actor
  hero.acrobat_breath = math.min(hero.acrobat_breath + 1, FULL_BREATH)
end)

define.panel("acrobat:breath", {
  order = 15, -- between the game's vitals and its statuses
  rows = function(hero)
    return { { label = "Breath", value = hero.acrobat_breath, max = FULL_BREATH, color = "#5aa9ff" } }
  end,
})

define.message("acrobat:leaps", { text = "{actor} leap[s]." })
define.message("acrobat:winded", { text = "You are too short of breath to leap." })
define.message("acrobat:no_landing", { text = "You cannot land there." })

---@param cell Cell
---@param actor Entity
---@return boolean
local function can_land(cell, actor)
  local level, x, y = actor.level, cell.x, cell.y
  return level:passable(x, y) and not level:blocker(x, y) and level:in_line(actor.x, actor.y, x, y)
end

-- The help line, the prompt, the cursor and the checks of the target all follow from this definition.
define.action("acrobat:leap", {
  name = "leap",
  help = "leap up to three cells, over anything low",
  keys = { "v" },
  targets = {
    { kind = "cell", range = 3, prompt = "Leap where?", accepts = can_land, refusal = "acrobat:no_landing" },
  },
  perform = function(actor, cell)
    if actor.acrobat_breath < LEAP_COST then refuse("acrobat:winded") end
    actor.acrobat_breath = actor.acrobat_breath - LEAP_COST
    emit("acrobat:leaps", { actor = actor })
    -- Unlike `move_to`, this picks up what lies there and takes the stairs.
    movement.enter(actor, cell.x, cell.y)
  end,
})
