---@return boolean, string?
return function() return true end
