local blows = require "combat.blows"
local experience = require "experience"
local hunger = require "hunger"
local inventory = require "inventory"
local peril = require "hero.peril"

define.panel("vitals", {
  order = 10,
  rows = function(hero)
    local stage = hunger.stage(hero)
    local strength, rank = hero:stat("strength"), hero.rank
    return {
      { label = "Health", value = math.max(hero.health, 0), max = hero:stat("max_health"), color = "#c8453c" },
      { label = "Food", value = hero.food, max = hunger.FULL, text = stage.name, color = stage.color },
      { label = "Strength", value = strength, text = hero.strength_lost > 0 and strength .. " (drained)" or nil },
      { label = "Defense", value = hero:stat("defense") },
      { label = "Speed", value = hero:stat("speed") },
      { label = "Rank", value = rank .. " (" .. hero.experience .. "/" .. experience.needed(rank + 1) .. ")" },
      { label = "Gold", value = hero.purse },
      { label = "Small keys", value = hero.keys },
      { label = "Depth", value = game.depth },
    }
  end,
})

define.panel("statuses", {
  order = 20,
  rows = function(hero)
    local rows = {}
    local key = inventory.find(hero, "door_key")
    if key then rows[1] = { label = "Door key", value = "carried", color = key.color } end
    if hero.struck_from then
      table.insert(rows, { label = "Unseen foe", value = (hero.struck_from:gsub("_", "-")), color = "#ff7a5c" })
    end
    if peril.is_near(hero) then table.insert(rows, { label = "Near death", color = "#ff7a5c" }) end
    -- After refilling a flask, it is easy to forget what is in one's hand.
    if not blows.weapon(hero) then table.insert(rows, { label = "No weapon", action = "wield", color = "#ff7a5c" }) end
    if hero.lessons > 0 then
      table.insert(rows, { label = "Train", action = "train", value = hero.lessons, color = "#ffd98a" })
    end
    for _, status in ipairs(hero:statuses()) do
      local left = status:time_left()
      table.insert(rows, { label = status.name, value = left and math.ceil(left), color = status.color })
    end
    return rows
  end,
})
