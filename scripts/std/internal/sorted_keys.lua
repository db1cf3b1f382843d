---A table's keys in an order that does not depend on how it was filled.
---@param set table<string, any>?
---@return string[]
return function(set)
  local keys = {}
  for key in pairs(set or {}) do
    table.insert(keys, key)
  end
  table.sort(keys)
  return keys
end
