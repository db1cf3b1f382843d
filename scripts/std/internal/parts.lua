-- Defines the messages, events, keys and actions of a module, under the ids and with the words that the game chose.
local sorted_keys = require "std:internal.sorted_keys"

local parts = {}

---@class std.Naming
---@field ids? table<string, string> By its default id, another id for anything that `setup` defines.
---@field words? table<string, string|table> By its default id, the text of a message, or its whole definition.

---@class std.Parts
---@field messages? table<string, string> the default text of each
---@field events? table<string, table>
---@field keys? table<string, table>
---@field others? string[] what the module defines itself

---@param option string
---@param given table
---@param known table
local function check_names(option, given, known)
  for name in pairs(given) do
    if not known[name] then
      error(
        ("unknown name %q in `%s`; there are: %s"):format(
          tostring(name),
          option,
          table.concat(sorted_keys(known), ", ")
        ),
        4
      )
    end
  end
end

---@param chosen { ids: table, words: table } the module's options
---@param all std.Parts
---@return table<string, string> ids by default id, the one in use
function parts.define(chosen, all)
  local messages, events, keys, ids = all.messages or {}, all.events or {}, all.keys or {}, {}
  for _, names in ipairs { sorted_keys(messages), sorted_keys(events), sorted_keys(keys), all.others or {} } do
    for _, name in ipairs(names) do
      ids[name] = chosen.ids[name] or name
    end
  end
  check_names("ids", chosen.ids, ids)
  check_names("words", chosen.words, messages)

  for _, name in ipairs(sorted_keys(keys)) do
    define.key(ids[name], keys[name])
  end
  for _, name in ipairs(sorted_keys(events)) do
    define.event(ids[name], events[name])
  end
  for _, name in ipairs(sorted_keys(messages)) do
    local words = chosen.words[name] or messages[name]
    local spec = { text = messages[name] }
    for key, value in pairs(type(words) == "table" and words or { text = words }) do
      spec[key] = value
    end
    define.message(ids[name], spec)
  end
  return ids
end

---Defines some actions in order, unless the game would rather do that itself.
---@param chosen { actions: boolean }
---@param ids table<string, string>
---@param specs table<string, table>
---@param order string[]
function parts.define_actions(chosen, ids, specs, order)
  for _, name in ipairs(chosen.actions and order or {}) do
    define.action(ids[name], specs[name])
  end
end

return parts
