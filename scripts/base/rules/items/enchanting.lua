local enchanting = {}

define.key("improves", {
  of = "item",
  type = "string",
  description = 'What using it improves permanently: "strength", "wands", or the slot "weapon" or "body".',
})

define.message("gleams", { text = "{actor's} {name target} gleams.", color = "#8fd694" })

---The item in a slot, if it can be improved.
---@param creature Entity
---@param slot string
---@return Entity?
function enchanting.subject(creature, slot)
  local item = creature:in_slot(slot)
  return item and item.worn and item.plus and item or nil
end

---Adds 1 to the `plus` of what is in a slot, after clearing it of rust and curse.
---@param creature Entity
---@param slot string
---@return boolean improved
function enchanting.improve(creature, slot)
  local item = enchanting.subject(creature, slot)
  if not item then return false end
  item.plus, item.cursed = math.max(item.plus, 0) + 1, false
  emit("gleams", { actor = creature, target = item })
  return true
end

return enchanting
