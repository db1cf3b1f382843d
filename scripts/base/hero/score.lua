local PER_DEPTH = 100
local PER_KILL = 10

---@param hero Entity
---@return number
return function(hero)
  local points = PER_DEPTH * (hero.deepest - 1) + PER_KILL * hero.kills
  for _, item in ipairs(hero:items()) do
    points = points + (item.worth or 0)
  end
  return points
end
