-- The missiles of the standard library, with this game's odds and noise.
local blows = require "combat.blows"
local combat = require "combat.rules"
local inventory = require "inventory.rules"
local noise = require "noise"

local CLATTER_REACH = 3

return require("std:missiles").setup {
  actions = false,
  health = combat.health,
  pack = inventory.pack,
  weapon = inventory.equipment.held,
  lands = function(attacker, victim) return math.random(100) <= blows.hit_chance(attacker, victim) end,
  adjust = function(amount, item, launcher)
    return math.max(1, amount + (item.plus or 0) + (launcher and launcher.plus or 0))
  end,
  needs_release = function(stack) return stack.cursed and stack.binds end,
  -- This is how to lure a monster away.
  on_fall = function(item)
    if item.x then noise.make(item.level, item.x, item.y, CLATTER_REACH) end
  end,
  words = { missile_misses = { color = "#9a9aa6" }, missile_stopped = { color = "#9a9aa6" } },
}
