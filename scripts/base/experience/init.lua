-- Growing by what the hero overcomes. Each rank gives a little of itself, and one lesson to spend.
local combat = require "combat"

local experience = {}

local FIRST_STEP = 10
local HEALTH_PER_RANK = 2
local ACCURACY_PER_RANK = 2
local HEALTH_PER_LESSON = 6

-- By the words of each choice, the hero's field that counts it.
local LESSONS = {
  { field = "toughness", label = "Toughness: +" .. HEALTH_PER_LESSON .. " health" },
  { field = "might", label = "Might: +1 strength" },
  { field = "guard", label = "Guard: +1 defense" },
}

define.key("bounty", { of = "monster", type = "integer", description = "The experience that its death gives." })

define.message("rises", { text = "You rise to rank {amount}! Press E to train.", color = "#ffd98a" })
define.message("trains", { text = "You put your experience to use.", color = "#8fd694" })
define.message("no_lesson", { text = "You have nothing to train with until your next rank." })

---The experience that a rank takes.
---@param rank integer
---@return integer
function experience.needed(rank) return FIRST_STEP * (rank - 1) * (rank - 1) end

---@param hero Entity
---@param amount integer
function experience.gain(hero, amount)
  hero.experience = hero.experience + amount
  while hero.experience >= experience.needed(hero.rank + 1) do
    hero.rank, hero.lessons = hero.rank + 1, hero.lessons + 1
    emit("rises", { actor = hero, amount = hero.rank })
    combat.heal(hero, HEALTH_PER_RANK)
  end
end

-- What dies of fire, gas or a trap before the hero's eyes counts too, so cunning pays as well as steel.
on("slain", function(event)
  local hero, victim = game.hero, event.target
  if not victim.exists or victim.summoned or not combat.is_alive(hero) then return end
  if event.actor == hero or (not event.actor and hero.level:visible(victim.x, victim.y)) then
    experience.gain(hero, victim.bounty or 0)
  end
end)

---The hero's callback for the answer to `train`.
---@param hero Entity
---@param label string?
function experience.learn(hero, label)
  for _, lesson in ipairs(LESSONS) do
    if lesson.label == label then
      hero[lesson.field], hero.lessons = hero[lesson.field] + 1, hero.lessons - 1
      emit("trains", { actor = hero })
      if lesson.field == "toughness" then combat.heal(hero, HEALTH_PER_LESSON) end
    end
  end
end

---What rank and training add to the hero's stats.
experience.adds = {
  health = function(hero) return HEALTH_PER_RANK * (hero.rank - 1) + HEALTH_PER_LESSON * hero.toughness end,
  accuracy = function(hero) return ACCURACY_PER_RANK * (hero.rank - 1) end,
}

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

return experience
