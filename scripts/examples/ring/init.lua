-- The ring always costs defense, and pays only while you are badly hurt. So: drink the flask, or fight on?
local DEFENSE_LOST = 2

define.setting("fury:damage", {
  description = "What the ring of fury adds to each blow.",
  default = 3,
  min = 1,
  max = 10,
})

---@param creature Entity
---@return boolean
local function is_furious(creature) return creature.health <= creature:stat("max_health") / 2 end

define.item("fury:ring", {
  like = "ring", -- which also gives it a disguise, and a sprite with that disguise's stone
  name = "ring of fury",
  description = "You are easier to hit, but at half health or less your blows land much harder.",
  put_on_text = "You itch for a fight.",
  take_off_text = "Your temper cools.",
  spawn = { weight = 3 },

  -- These are asked each time that a stat is needed, so there is nothing to undo when the ring comes off.
  modifiers = {
    defense = function(_, value) return value - DEFENSE_LOST end,
    damage = function(_, value, wearer)
      if not is_furious(wearer) then return value end
      return value + game.setting("fury:damage")
    end,
  },
})
