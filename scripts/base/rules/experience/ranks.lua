-- What a rank is worth: a little of itself, and one lesson to spend.
local combat = require "combat"

local ranks = {}

ranks.HEALTH = 3
local ACCURACY_PER_RANK = 2
local HEALTH_PER_LESSON = 6

-- A lesson's id is the hero's field that counts it.
local LESSONS = {
  { id = "toughness", label = "Toughness: +" .. HEALTH_PER_LESSON .. " health" },
  { id = "might", label = "Might: +1 strength" },
  { id = "guard", label = "Guard: +1 defense" },
}

define.message("trains", { text = "You put your experience to use.", color = "#8fd694" })
define.message("no_lesson", { text = "You have nothing to train with until your next rank." })

---The hero's callback for the answer to `train`.
---@param hero Entity
---@param choice string? an id, or from a question that release 1.0 saved, a label
function ranks.learn(hero, choice)
  for _, lesson in ipairs(LESSONS) do
    if lesson.id == choice or lesson.label == choice then
      hero[lesson.id], hero.lessons = hero[lesson.id] + 1, hero.lessons - 1
      emit("trains", { actor = hero })
      if lesson.id == "toughness" then combat.heal(hero, HEALTH_PER_LESSON) end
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
  time = 0,
  perform = function(actor)
    if (actor.lessons or 0) < 1 then refuse("no_lesson") end
    game.request_choice { prompt = "Train what?", options = LESSONS, from = actor, callback = "learn", optional = true }
  end,
})

return ranks
