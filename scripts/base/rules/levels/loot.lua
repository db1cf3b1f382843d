-- What is worth locking up.
local spawns = require "spawns"

local loot = {}

---Whether an item is worth a chest: it does not stack, and is not a flask.
---@param kind Type|Entity
---@return boolean
function loot.is_treasure(kind) return not kind.stacks and not kind:is("flask") end

---Draws an item of a family, or any treasure if no family is given or it has nothing at that depth.
---@param depth integer
---@param family string?
---@return Type?
function loot.draw(depth, family)
  return family and spawns.drawer("item", depth, function(kind) return kind:is(family) end)()
    or spawns.drawer("item", depth, loot.is_treasure)()
end

return loot
