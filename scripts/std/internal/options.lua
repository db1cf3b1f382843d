-- Reads the table of options that a game gives to a module, so that every module reports a mistake alike.
local sorted_keys = require "std:internal.sorted_keys"

local options = {}

local MARK = {}

---Stands in `defaults` for an option that must be given.
---@param kinds string Lua's names for the types allowed, as in "string|function"
---@return any
function options.required(kinds) return { mark = MARK, kinds = kinds, required = true } end

---Stands in `defaults` for an option that may have several types, or no default.
---@param kinds string
---@param default? any
---@return any
function options.optional(kinds, default) return { mark = MARK, kinds = kinds, default = default } end

---Stands in `defaults` for a table of further options.
---@param defaults table<string, any>
---@return any
function options.nested(defaults) return { mark = MARK, kinds = "table", nested = defaults } end

---@param given table
---@param defaults table<string, any>
---@param path string of the options that these are nested in
---@return table? read, string? mistake
local function fill(given, defaults, path)
  for name in pairs(given) do
    if defaults[name] == nil then
      return nil,
        ("unknown option %q; there are: %s"):format(path .. tostring(name), table.concat(sorted_keys(defaults), ", "))
    end
  end
  local read = {}
  for name, rule in pairs(defaults) do
    if type(rule) ~= "table" or rule.mark ~= MARK then rule = { kinds = type(rule), default = rule } end
    local value = given[name]
    if value == nil then
      if rule.required then return nil, ("the option %q is missing"):format(path .. name) end
      value = rule.default
    elseif not rule.kinds:find(type(value), 1, true) then
      local kinds = rule.kinds:gsub("|", " or a ")
      return nil, ("the option %q must be a %s, not a %s"):format(path .. name, kinds, type(value))
    end
    if rule.nested then
      local inner, mistake = fill(value or {}, rule.nested, path .. name .. ".")
      if not inner then return nil, mistake end
      value = inner
    end
    read[name] = value
  end
  return read, nil
end

---Returns the options with their defaults filled in. A mistake is reported at the line that called the caller.
---@param given table?
---@param defaults table<string, any> a default also fixes the option's type
---@return table
function options.read(given, defaults)
  if given ~= nil and type(given) ~= "table" then error("this takes a table of options, not a " .. type(given), 3) end
  if given and type(given.setup) == "function" then error("call setup with a dot, not a colon", 3) end
  local read, mistake = fill(given or {}, defaults, "")
  if not read then error(mistake, 3) end
  return read
end

return options
