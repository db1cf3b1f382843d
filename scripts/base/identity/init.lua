-- What the hero knows of items: of a kind, whether its disguise has fallen; of one item, its bonus and curse.
-- Also which monsters the hero can make out.
local disguises = require "identity.disguises"

local identity = {}

local HISSES = { s = true, x = true, z = true, ch = true, sh = true }

define.key("disguise", {
  of = "item",
  type = { family = "item", names = "string" },
  description = "Until its kind is identified it passes for its `family`, "
    .. 'under one of the `names`: "stones", "liquids", "woods", or by default "titles".',
})

define.key("plural", { of = "item", type = "string", description = "The name of several, if it is irregular." })

define.message("identified", { text = "You recognise {a target}.", color = "#9fd0ff" })

---@param item Entity
---@return boolean
function identity.is_identified(item)
  return not item.disguise or (storage.identified ~= nil and storage.identified[item.type] == true)
end

---Whether a scroll of identify would tell anything about it.
---@param item Entity
---@return boolean
function identity.has_secret(item)
  local varies = item.bonus ~= nil or item.charges ~= nil or not item.protected
  return not identity.is_identified(item) or (not item.known and varies)
end

---Whether a monster passes for something else now.
---@param monster Entity
---@return boolean
function identity.is_disguised(monster)
  if monster.state ~= "lurking" or not monster.lurks then return false end
  for _, item in ipairs(monster:items()) do
    if item.essential then return false end -- a key that hid for good would end the game
  end
  return true
end

---Whether the hero sees a creature, and sees it for what it is.
---@param creature Entity
---@return boolean
function identity.is_shown(creature)
  if not creature.level:visible(creature.x, creature.y) then return false end
  local look = creature.appearance and creature.appearance(creature)
  return not (look and (look.hidden or look.like))
end

---@param item Entity
---@return string
function identity.charges(item) return item.charges == 1 and "1 charge" or item.charges .. " charges" end

---Drops the disguise of an item's whole kind, and tells the player if that is news.
---@param item Entity
---@param quietly boolean? for a caller that tells it in its own words
function identity.identify(item, quietly)
  if not item.exists or identity.is_identified(item) then return end
  storage.identified = storage.identified or {}
  storage.identified[item.type] = true
  if not quietly then emit("identified", { actor = game.hero, target = item }) end
end

---Gives a kind its disguise for this run, unless it has one. The choice is saved, so that it holds when mods
---change, and rolls no dice, so that it cannot alter a level.
---@param kind Type
function identity.assign(kind)
  storage.disguises = storage.disguises or {}
  if not kind.disguise then return end
  local names = kind.disguise.names or "titles"
  storage.disguises[names] = storage.disguises[names] or { of = {}, taken = {} }
  local set = storage.disguises[names]
  if set.of[kind.id] then return end

  local number = disguises.draw(names, kind.id, set.taken)
  set.of[kind.id], set.taken[number] = number, true
end

on("started", function()
  for _, kind in ipairs(game.types("item")) do
    identity.assign(kind)
  end
end)

-- A kind whose mod came after the run began gets its disguise in `on_create`, or here if it has replaced that.
on("takes", function(event)
  if event.target.exists then identity.assign(game.type(event.target.type)) end
end)

---"Scrolls of identify", "torches": the noun is the word before "of" or "titled", or else the last.
---@param name string
---@return string
local function plural_of(name)
  local split = name:find(" of ", 1, true) or name:find(" titled ", 1, true) or #name + 1
  local noun, rest = name:sub(1, split - 1), name:sub(split)
  local last, ending = noun:sub(-1), noun:sub(-2)
  if HISSES[last] or HISSES[ending] then return noun .. "es" .. rest end
  if last == "y" and ending:match("[^aeiou]y") then return noun:sub(1, -2) .. "ies" .. rest end
  return noun .. "s" .. rest
end

---@param item Entity
---@return string?
local function note(item)
  -- A `plus` is no secret: it only changes before the hero's eyes.
  local plus = item.plus or 0
  local text = plus ~= 0 and ("%+d"):format(plus) or nil
  if not item.known then return text end

  local parts = { text }
  if item.charges then parts[#parts + 1] = identity.charges(item) end
  if item.bonus and identity.is_identified(item) then parts[#parts + 1] = ("%+d"):format(item.bonus) end
  if item.cursed then parts[#parts + 1] = "cursed" end
  return parts[2] and table.concat(parts, ", ") or parts[1]
end

---An item's `appearance`: its disguise, its count, and what is known of it. It is asked of the whole pack at
---every command, so it words no more than will be shown.
---@param item Entity
---@return Appearance?
function identity.appearance(item)
  local disguise, count, remark = item.disguise, item.count, note(item)
  if not disguise and count == 1 and not remark then return nil end

  local like, name, color
  if disguise then
    local id, names, saved = item.type, disguise.names or "titles", storage.disguises
    local set, identified = saved and saved[names], storage.identified
    local number = set and set.of[id]
    color = disguises.color(names, number)
    if not (identified and identified[id]) then
      like = disguise.family or "item"
      name = disguises.wording(names, number, game.type(like).name)
    end
  end
  if count == 1 then return (name or color or remark) and { like = like, name = name, color = color, note = remark } end
  local plural = name and plural_of(name) or item.plural or plural_of(item.name)
  return { like = like, name = count .. " " .. plural, article = "", color = color, note = remark }
end

return identity
