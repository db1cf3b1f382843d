-- How the hero walks when exploring, travelling or running.
local views = require "std:views"

---@type std.Walking
return {
  through = function(view, known)
    for _, thing in ipairs(known) do
      if thing.kind:is("door_locked") and views.carries(view, "door_key") then
        return { "door_closed", "door_locked" }
      end
    end
    return { "door_closed" }
  end,
  doors = { "door" },
  is_harmless = function(kind, view)
    if not kind:is("fire") then return false end
    for _, status in ipairs(view:statuses()) do
      if status.kind:is("ember_salamander") then return select(4, view:row("lamp")).mode ~= "shuttered" end
    end
    return false
  end,
  is_fleeting = function(kind) return kind:is("fire") or kind:is("gas") end,
  is_friend = function(thing) return thing.facts.ally end,
  unseen_threat = function(view) return view:row("unseen_foe") and "Not with something unseen beside you." or nil end,
  hindrance = function(view)
    for _, status in ipairs(view:statuses()) do
      if status.kind:is("confused") then return "You are too confused to find your way." end
    end
    return nil
  end,
}
