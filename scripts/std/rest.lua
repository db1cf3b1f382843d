-- A routine that waits until the hero is well. It reads the row beside the map whose id is "health".
--
--   require("std:rest").setup()
local options = require "std:internal.options"
local views = require "std:views"
local walking = require "std:internal.walking"
local wording = require "std:internal.wording"

local module = {}

---@class std.RestOptions
---@field id? string Default "rest".
---@field keys? string[] Default `{ "z" }`.
---@field help? string
---@field walking? std.Walking
---@field wait? string The action that lets a turn pass. Default "wait".
---@field row? string The id of the row that is to fill up. Default "health".
---@field patience? integer How many turns it waits without getting better. Default 100.
---@field is_ailing? fun(view: View): boolean? Whether there is something else to wait out, such as a poison.
---@field objection? fun(view: View): string? Why waiting would heal nothing, such as hunger.
---@field words? { rested?: string, no_need?: string, no_good?: string, near?: string }

---Defines the routine.
---@param given? std.RestOptions
function module.setup(given)
  local chosen = options.read(given, {
    id = "rest",
    keys = { "z" },
    help = "rest until you are well",
    walking = walking,
    wait = "wait",
    row = "health",
    patience = 100,
    is_ailing = function() end,
    objection = function() end,
    words = options.nested {
      rested = "You are rested.",
      no_need = "You have no need of rest.",
      no_good = "Rest is doing you no good.",
      near = "Not with {a} so near.",
    },
  })
  local rules, words = chosen.walking, chosen.words

  ---Why it would be unwise to lie down here. A fleeting pitfall may spread.
  ---@param view View
  ---@return string?
  local function disturbance(view)
    local things = view:things()
    local assailant = views.assailant(view, things)
    if assailant then return wording(view, rules.words.beside, assailant) end
    for _, thing in ipairs(things) do
      local is_near = grid.steps(view.x, view.y, thing.x, thing.y) <= 1
      local kind = thing.kind
      if is_near and rules.is_fleeting(kind) and rules.is_pitfall(kind) and not rules.is_harmless(kind, view) then
        return wording(view, words.near, thing)
      end
    end
    return rules.unseen_threat(view)
  end

  define.routine(chosen.id, {
    help = chosen.help,
    keys = chosen.keys,
    step = function(view, memory)
      local _, health, most = view:row(chosen.row)
      if not (health and most) then return nil, ("The panel has no bar with the id %q."):format(chosen.row) end
      local is_hurt, is_ailing = health < most, chosen.is_ailing(view)
      if not (is_hurt or is_ailing) then return nil, wording(view, memory.since and words.rested or words.no_need) end
      local trouble = not is_ailing and chosen.objection(view) or disturbance(view)
      if trouble then return nil, trouble end

      if is_ailing or health ~= memory.health then
        memory.health, memory.since = health, view.turn
      end
      if view.turn - memory.since >= chosen.patience then return nil, wording(view, words.no_good) end
      return chosen.wait
    end,
  })
end

return module
