-- What the last screen tells of a run.
local embers = require "embers"
local gear = require "hero.gear"
local identity = require "identity"
local looks = require "identity.looks"

local DIM = "#9a9aa6"

patch.game { pictures = { won = "victory" } }

on("slain", function(event)
  if event.actor ~= game.hero or not event.target.exists then return end
  storage.kills = storage.kills or {}
  storage.kills[event.target.type] = (storage.kills[event.target.type] or 0) + 1
end, { id = "tally_kills" })

on("dies", function(event)
  if event.target == game.hero then storage.killer = event.actor end
end, { id = "note_killer" })

define.panel("end_killer", {
  ending = true,
  order = 10,
  rows = function(hero)
    local killer = game.outcome == "died" and hero.health <= 0 and storage.killer
    if not (killer and killer.exists and killer ~= hero and killer.category == "monster") then return {} end
    local health = ("%d/%d health left"):format(math.max(killer.health, 0), killer:stat("max_health"))
    return { { id = "killer", about = killer, label = looks.name(killer), text = health, color = "#ff8a7a" } }
  end,
})

define.panel("end_build", {
  ending = true,
  title = "Build",
  order = 20,
  rows = function(hero)
    local numbers = "Rank %d, health %d, strength %d, defense %d"
    local rows = {
      {
        label = numbers:format(hero.rank, hero:stat("max_health"), hero:stat("strength"), hero:stat("defense")),
      },
    }
    for _, kind in ipairs(embers.owned()) do
      table.insert(rows, { id = kind.id, about = kind.id, label = kind.name, color = kind.color })
    end
    for _, row in ipairs(gear.add_rows({}, hero, { "weapon", "body", "left_hand", "right_hand" })) do
      if row.about:is("ring") then row.label = looks.name(row.about) end -- there is room for all of it here
      table.insert(rows, row)
    end
    return rows
  end,
})

---@param a Row
---@param b Row
---@return boolean
local function most_first(a, b) return a.value > b.value or (a.value == b.value and a.id < b.id) end

define.panel("end_kills", {
  ending = true,
  title = "Kills",
  order = 40,
  rows = function(hero)
    local rows, tally, others = {}, storage.kills or {}, hero.kills
    for _, kind in ipairs(game.types("monster")) do
      local count = tally[kind.id]
      if count then table.insert(rows, { id = kind.id, about = kind.id, label = kind.name, value = count }) end
      others = others - (count or 0)
    end
    table.sort(rows, most_first)
    -- Those of a mod that is gone, or from before the run was saved by an older release.
    if others > 0 then table.insert(rows, { label = "Others", value = others }) end
    return rows[1] and rows or { { label = "None", color = DIM } }
  end,
})

---What an item really is, if the hero did not know all of that.
---@param item Entity
---@return string?
local function truth(item)
  local is_known, parts = identity.is_identified(item), {}
  if not is_known then parts[1] = item.name:match(" of (.+)") or item.name end
  if item.bonus and not (is_known and item.known) then table.insert(parts, ("%+d"):format(item.bonus)) end
  if item.charges and not item.known then table.insert(parts, identity.charges_text(item)) end
  if item.cursed and not item.known then table.insert(parts, "cursed") end
  return parts[1] and table.concat(parts, ", ")
end

define.panel("end_secrets", {
  ending = true,
  title = "What you never knew",
  order = 30,
  rows = function(hero)
    local rows = {}
    for _, item in ipairs(game.outcome and hero:items() or {}) do
      local text = truth(item)
      if text then table.insert(rows, { about = item, label = looks.name(item), text = text, color = "#9fd0ff" }) end
    end
    return rows
  end,
})
