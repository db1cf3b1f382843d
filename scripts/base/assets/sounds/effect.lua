---Defines a sound, and gives it to messages. An event without words takes its sound from `patch.event`.
---@param id string
---@param messages string[]
---@param spec table as for `define.sound`
local function effect(id, messages, spec)
  define.sound(id, spec)
  for _, message in ipairs(messages) do
    patch.message(message, { sound = id })
  end
end

return effect
