-- A companion. Being like "ally" makes it follow, fight and change places; this adds the stairs.
local combat = require "base:combat"
local places = require "base:places"

local EARSHOT = 10 -- steps from which it comes along
local TURNS_TO_MEND = 5
local HEALTH_PER_DEPTH = 4

define.monster("hound:dog", {
  like = "ally",
  name = "hound",
  description = "It has decided that you are worth following.",
  glyph = "d",
  color = "#e0b87d",
  damage = "1d4",
  verbs = { "bite[s]" },
  opens_doors = true,
  fields = { health = 14, deepest = 1 },
  on_turn = function(dog)
    if game.turn % TURNS_TO_MEND == 0 then combat.heal(dog, 1) end
  end,
})

define.message("hound:follows", { text = "{actor} pad[s] after you.", color = "#e0b87d" })

on("started", function(event)
  local hero = event.actor
  game.level:spawn("hound:dog", places.nearest_free(game.level, hero.x, hero.y))
end)

-- Who comes along is settled on the old level, and they are moved once the hero stands on the new one.
on("leaves", function(event)
  local hero = event.actor
  storage.coming = {}
  for _, dog in ipairs(game.level:find("hound:dog")) do
    if grid.steps(hero.x, hero.y, dog.x, dog.y) <= EARSHOT then table.insert(storage.coming, dog) end
  end
end)

on("arrived", function(event)
  local hero, level = event.actor, game.level
  for _, dog in ipairs(storage.coming or {}) do
    if dog.exists then
      local x, y = places.nearest_free(level, hero.x, hero.y)
      dog:move_to(x, y, level)
      if level.depth > dog.deepest then
        dog.deepest, dog.health_gained = level.depth, dog.health_gained + HEALTH_PER_DEPTH
      end
      emit("hound:follows", { actor = dog })
    end
  end
  storage.coming = nil
end)
