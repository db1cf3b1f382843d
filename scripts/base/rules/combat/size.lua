-- A large monster has more to burn.
local size = {}

local BURNT_SHARE = 0.1 -- of its full health, each turn

define.key("large", {
  of = "monster",
  type = "boolean",
  yields = true,
  description = "While it burns, it also loses a tenth of its maximum health each turn.",
})

---What a turn of burning costs a creature, besides the dice.
---@param creature Entity
---@return integer
function size.extra_burn(creature)
  -- The type is asked, since a mod's monster may have a field of this name.
  return game.type(creature.type).large and math.ceil(BURNT_SHARE * creature:stat("max_health")) or 0
end

return size
