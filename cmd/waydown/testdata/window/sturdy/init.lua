-- The hero wins every fight however the game is tuned, and dies only when the test says so.
local combat = require "base:combat"

patch.monster("hero", { stats = { max_health = 900 } })

define.action("sturdy:perish", {
  keys = { "ctrl+k" },
  perform = function(hero) combat.hurt(hero, hero.health, "Felled by a test") end,
})

-- Each of these says its key, so that the order in which they arrived can be read from the screen.
for _, key in ipairs { "f4", "f3", "tab", "z", "~" } do
  define.action("sturdy:echo_" .. key:byte(-1), {
    keys = { key },
    time = 0,
    perform = function()
      storage.echo = (storage.echo or "Echo") .. " " .. key
      game.say(storage.echo)
    end,
  })
end
