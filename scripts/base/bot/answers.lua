-- Answering the game's questions.
local worth = require "bot.worth"

local answers = {}

local LESSONS = { "Toughness", "Might", "Guard" }
local FAVOURITES = { "curses", "keener", "Stouter", "meal" }

---@param options (Thing|string)[]
---@param word string
---@return integer?
local function find(options, word)
  for i, option in ipairs(options) do
    if type(option) == "string" and option:find(word, 1, true) then return i end
  end
  return nil
end

---Of items, an unknown ring comes first, and then a bow: those are the ones that may be cursed.
---@param mind Mind
---@param options (Thing|string)[]
---@return integer?
local function choose_item(mind, options)
  local choice, id
  for i, option in ipairs(options) do
    if type(option) == "table" then
      if option.kind.id == "ring" then return i end
      if option.kind.fires or (not choice and worth.is_disguise(option.kind)) then
        choice, id = i, option.id
      end
    end
  end
  if id then mind.vetted[id] = true end
  return choice
end

---@param mind Mind
---@param options (Thing|string)[]
---@return integer
function answers.choose(mind, options)
  local lesson = find(options, LESSONS[mind.lessons % #LESSONS + 1])
  if lesson then
    mind.lessons = mind.lessons + 1
    return lesson
  end
  for _, word in ipairs(FAVOURITES) do
    local favourite = find(options, word)
    if favourite then return favourite end
  end
  -- Any answer to a mod's question may be the one with the fault.
  return choose_item(mind, options) or math.random(#options)
end

return answers
