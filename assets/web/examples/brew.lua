-- id: brew
-- name: A fiery brew
--
-- 1. Press Give, and drink it: a, then its letter.
-- 2. Change "1d4" below to "1d4+6", and press Apply.
-- 3. Press Again: the same turn, under your new code.

local combat = require "base:combat"

define.item("brew:potion", {
  like = "potion",
  name = "fiery brew",
  description = "It burns on the way down.",
  spawn = { weight = 4 },

  -- Also for a monster that it is thrown at.
  on_drink = function(_, drinker)
    local burn = roll "1d4"
    game.say("The brew burns for " .. burn .. ".")
    combat.hurt(drinker, burn, "a fiery brew")
  end,
})
