-- What appears at each depth. There is no list to edit: an item, a monster or a trap with a `spawn` key takes part.
local spawns = {}

define.key("spawn", {
  of = { "item", "monster", "feature" },
  type = { weight = "number", from = "integer", to = "integer", count = "dice" },
  description = "How often it appears (`weight`; common things have 10), at which depths (`from`, `to`), "
    .. "and how many to a stack (`count`).",
})

---@param kind Type
---@param depth integer
---@return number
local function weight_at(kind, depth)
  local spawn = kind.spawn
  if not spawn or depth < (spawn.from or 1) or depth > (spawn.to or depth) then return 0 end
  return spawn.weight or 10
end

---Returns a function that draws one kind each time, or nil if none can appear.
---@param category "item"|"monster"|"feature"
---@param depth integer
---@param accepts? fun(kind: Type): boolean?
---@return fun(): Type?
function spawns.drawer(category, depth, accepts)
  local kinds, limits, total = {}, {}, 0
  for _, kind in ipairs(game.types(category)) do
    local weight = weight_at(kind, depth)
    if weight > 0 and (not accepts or accepts(kind)) then
      total = total + weight
      table.insert(kinds, kind)
      table.insert(limits, total)
    end
  end
  return function()
    local drawn = math.random() * total
    for i, limit in ipairs(limits) do
      if drawn < limit then return kinds[i] end
    end
    return nil
  end
end

---The fields to make a drawn kind with.
---@param kind Type
---@return table?
function spawns.fields(kind)
  if kind.stacks and kind.spawn and kind.spawn.count then return { count = roll(kind.spawn.count) } end
  return nil
end

return spawns
