-- Torches, braziers and candles, which can be lit and doused. Each is a pair of types that name each other.
local flames = {}

define.key("doused_to", {
  of = "feature",
  type = "feature",
  yields = true,
  description = "The type that this flame becomes when it is put out.",
})
define.key(
  "lit_to",
  { of = "feature", type = "feature", yields = true, description = "The type that this becomes when it is lit." }
)

define.message("douses", { text = "{actor} put[s] out {target}.", color = "#9aa6c8" })
define.message("lights", { text = "{actor} light[s] {target}.", color = "#ffc266" })
define.event("flame_doused", { description = "The flame `target` has been put out, by `actor` if anyone." })
define.event("flame_lit", { description = "The flame `target` has been lit, by `actor` if anyone." })

---The other of a pair. An heir that names no pair of its own has none, since it could never turn back.
---@param feature Entity
---@param key string
---@param back string
---@return string?
local function partner(feature, key, back)
  local id = feature.exists and feature.category == "feature" and game.type(feature.type)[key]
  return id and game.type(id)[back] == feature.type and id or nil
end

---Whether it is a flame that burns, and can be put out.
---@param feature Entity
---@return boolean
function flames.is_lit(feature) return partner(feature, "doused_to", "lit_to") ~= nil end

---Whether it is a flame that is out.
---@param feature Entity
---@return boolean
function flames.is_out(feature) return partner(feature, "lit_to", "doused_to") ~= nil end

---Turns a flame into its `doused_to`. Returns false for anything that is not a burning flame.
---@param feature Entity
---@param actor Entity? who is told of as doing it
---@return boolean doused
function flames.douse(feature, actor)
  local id = partner(feature, "doused_to", "lit_to")
  if not id then return false end
  if actor then emit("douses", { actor = actor, target = feature }) end
  if not feature.exists then return true end
  feature:become(id)
  emit("flame_doused", { actor = actor and actor.exists and actor or nil, target = feature })
  return true
end

---Turns a flame that is out into its `lit_to`. Returns false for anything else.
---@param feature Entity
---@param actor Entity? who is told of as doing it
---@return boolean lit
function flames.light(feature, actor)
  local id = partner(feature, "lit_to", "doused_to")
  if not id then return false end
  feature:become(id)
  if actor then emit("lights", { actor = actor, target = feature }) end
  if feature.exists then emit("flame_lit", { actor = actor and actor.exists and actor or nil, target = feature }) end
  return true
end

---For `met_by`: walking into a flame puts it out, or lights it.
---@param feature Entity
---@param mover Entity
function flames.meet(feature, mover)
  if not (flames.douse(feature, mover) or flames.light(feature, mover)) then refuse("in_the_way", feature) end
end

return flames
