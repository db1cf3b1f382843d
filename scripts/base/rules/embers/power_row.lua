local embers = require "embers"
local lamp = require "lamp"

---The row that calls on a power, for the caller to colour.
---@param kind Type
---@return Row row
---@return boolean affordable
return function(kind)
  local cost = embers.cost(kind.id)
  return { id = kind.id, about = kind.id, label = kind.name, value = cost, action = kind.id }, lamp.oil() >= cost
end
