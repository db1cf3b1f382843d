-- What is worth locking up.
local loot = {}

---@param kind Type
---@return boolean
function loot.is_treasure(kind) return not kind.stacks and not kind:is("flask") end

return loot
