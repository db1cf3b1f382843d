-- Prints the public names of one module of the standard library, while a game sets it up.

local NESTED = { "", "ids.", "words.", "walking.", "walking.words." }

---A function that is given an unknown option lists those that it has.
---@param label string
---@param call function
---@param given table?
local function print_options(label, call, given)
  for _, path in ipairs(NESTED) do
    local wrong = {}
    for name, value in pairs(given or {}) do
      wrong[name] = value
    end
    local inner = wrong
    for name in path:gmatch "%w+" do
      inner[name] = {}
      inner = inner[name]
    end
    inner["?"] = ""
    local _, mistake = pcall(call, wrong)
    local known = tostring(mistake):match '%?"[^;]*; there are: (.*)'
    assert(known or path ~= "", mistake)
    for name in (known or ""):gmatch "[%w_]+" do
      print(("setup %s(%s%s)"):format(label, path, name))
    end
  end
end

---@param name string
---@param load_game function
return function(name, load_game)
  local label = "std:" .. name
  local module = require(label)
  local setup, was_called = module.setup, false
  module.setup = function(given)
    was_called = true
    print_options(label, setup, given)
    local result = setup(given)
    for member in pairs(result or {}) do
      print(("setup %s().%s"):format(label, member))
    end
    if result and result.define_trip then
      print_options(label .. "().define_trip", function(spec) result.define_trip("trip", spec) end)
    end
    return result
  end
  load_game()
  assert(was_called or not setup, "the game does not call setup")
end
