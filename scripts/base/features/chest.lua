local inventory = require "inventory"

define.message("chest_locked", { text = "The chest is locked. You need a small key." })
define.message("chest_empty", { text = "The chest is empty." })
define.message("unlocks", { text = "{actor} unlock[s] {target}.", color = "#ffd98a" })
define.message("stores", { text = "{actor} store[s] {a target} in {helper}." })

---@param chest Entity
---@param hero Entity
local function empty_out(chest, hero)
  for _, item in ipairs(chest:items()) do
    inventory.try_take(hero, item)
  end
end

define.feature("chest", { abstract = true, glyph = "■", passable = false })

define.feature("chest_closed", {
  like = "chest",
  name = "chest",
  description = "Walk into it with a small key to open it.",
  color = "#e0a458",
  met_by = {
    hero = function(chest, hero)
      if hero.keys < 1 then refuse("chest_locked", chest) end
      hero.keys = hero.keys - 1
      emit("unlocks", { actor = hero, target = chest })
      chest:become("chest_open")
      empty_out(chest, hero)
    end,
  },
})

define.feature("chest_open", {
  like = "chest",
  name = "open chest",
  description = "Put things in it to keep them. Walk into it to take them out.",
  glyph = "□",
  color = "#a07a48",
  met_by = {
    hero = function(chest, hero)
      local first = chest:items()[1] or refuse("chest_empty", chest)
      inventory.take(hero, first)
      empty_out(chest, hero)
    end,
  },
  on_put = function(chest, actor, item)
    inventory.release(item)
    emit("stores", { actor = actor, target = item, helper = chest })
    item:move_into(chest)
  end,
})
