-- What a rank is worth: a little of itself, and one lesson to spend.
local combat = require "combat"

local ranks = {}

ranks.HEALTH = 2
local ACCURACY_PER_RANK = 2
local HEALTH_PER_LESSON = 6

-- By the words of each choice, the hero's field that counts it.
local LESSONS = {
  { field = "toughness", label = "Toughness: +" .. HEALTH_PER_LESSON .. " health" },
  { field = "might", label = "Might: +1 strength" },
  { field = "guard", label = "Guard: +1 defense" },
}

define.message("trains", { text = "You put your experience to use.", color = "#8fd694" })
define.message("no_lesson", { text = "You have nothing to train with until your next rank." })

---The hero's callback for the answer to `train`.
---@param hero Entity
---@param label string?
function ranks.learn(hero, label)
  for _, lesson in ipairs(LESSONS) do
    if lesson.label == label then
      hero[lesson.field], hero.lessons = hero[lesson.field] + 1, hero.lessons - 1
      emit("trains", { actor = hero })
      if lesson.field == "toughness" then combat.heal(hero, HEALTH_PER_LESSON) end
    end
  end
end

---What rank and training add to the hero's health.
---@param hero Entity
---@return integer
function ranks.health(hero) return ranks.HEALTH * (hero.rank - 1) + HEALTH_PER_LESSON * hero.toughness end

---@param hero Entity
---@return integer
function ranks.accuracy(hero) return ACCURACY_PER_RANK * (hero.rank - 1) end

-- An action, and not a question at the moment of rising, so that it never breaks into a fight.
define.action("train", {
  help = "spend the lesson of a new rank",
  keys = { "E" },
  perform = function(actor)
    if (actor.lessons or 0) < 1 then refuse("no_lesson") end
    local options = {}
    for i, lesson in ipairs(LESSONS) do
      options[i] = lesson.label
    end
    game.request_choice { prompt = "Train what?", options = options, from = actor, callback = "learn", optional = true }
  end,
})

return ranks
