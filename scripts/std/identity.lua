-- Items that go by a disguise, another in each run, until their kind is identified. Disguises never run out.
--
--   local identity = require("std:identity").setup { storage = storage, names = { inks = { "red", "blue" } } }
--   define.item("pill", { abstract = true, disguise = { family = "pill" }, appearance = identity.appearance })
--   define.item("pep_pill", { like = "pill", on_use = function(pill) identity.identify(pill) end })
local options = require "std:internal.options"
local parts = require "std:internal.parts"
local sorted_keys = require "std:internal.sorted_keys"

-- More would not fit in one call's steps. The game gives the rest theirs with `assign`.
local MOST_ASSIGNED_AT_START = 6000

local module = {}

---A list of words, each alone or with its colour as in `{ "jade", "#5cc98a" }`.
---@class std.Names
---@field variants? string[] Put before the words once those are used up.
---@field count? integer In place of a list: how many disguises to draw from, each worded by `word`.
---@field word? fun(number: integer, noun: string): string

---@class std.IdentityOptions: std.Naming
---@field storage table Your `storage`. It gets the keys `disguises` and `identified`.
---@field names table<string, std.Names|(string|string[])[]> Sets of disguises, by any names.
---@field default? string The set for a `disguise` that names none. Default: the first by name.
---@field family? string What an item passes for if its `disguise` has no `family`.
---@field unassigned? string The word for a kind that has no disguise yet. Default "strange".

---@param set table
---@param number integer
---@param noun string
---@return string
local function wording(set, number, noun)
  if set.word then return set.word(number, noun) end
  local entry, round, variants = set[(number - 1) % #set + 1], math.floor((number - 1) / #set), set.variants or {}
  local name = (type(entry) == "table" and entry[1] or entry) .. " " .. noun
  if round > 0 and variants[1] then name = variants[(round - 1) % #variants + 1] .. " " .. name end
  if round > #variants then name = name .. " no. " .. (variants[1] and math.ceil(round / #variants) or round + 1) end
  return name
end

---@param set table
---@param number integer
---@return string?
local function color_of(set, number)
  local entry = set[1] and set[(number - 1) % #set + 1]
  return type(entry) == "table" and entry[2] or nil
end

---Picks a free number for a kind: a plain one while any is left. It rolls no dice, so it cannot alter a level.
---@param plain integer
---@param id string
---@param taken table<integer, boolean>
---@return integer
local function draw(plain, id, taken)
  if #taken >= plain then return #taken + 1 end
  local number = game.lot("disguise of " .. id, plain)
  while taken[number] do
    number = number % plain + 1
  end
  return number
end

---Defines the key `disguise` and the message `identified`.
---@param given std.IdentityOptions
---@return std.Identity
function module.setup(given)
  local chosen = options.read(given, {
    ids = {},
    words = {},
    storage = options.required "table|userdata",
    names = options.required "table",
    default = options.optional "string",
    family = options.optional "string",
    unassigned = "strange",
  })
  local saved, all = chosen.storage, sorted_keys(chosen.names)
  for _, name in ipairs(all) do
    local set = chosen.names[name]
    if type(set) ~= "table" or not (set[1] or set.word and set.count) then
      error(("names.%s must be a list of words, or have `count` and `word`"):format(name), 2)
    end
  end
  local default = chosen.default or all[1] or error('the option "names" needs at least one list', 2)
  local choices = '"' .. table.concat(all, '", "') .. '"'
  local id = parts.define(chosen, {
    keys = {
      disguise = {
        of = "item",
        type = { family = "item", names = "string" },
        description = "Until its kind is identified, it looks like its `family`, with a name from the set `names`: "
          .. ('%s. Default "%s".'):format(choices, default),
      },
    },
    messages = { identified = "You recognise {a target}." },
    others = { "assign_disguises" },
  })
  local key = id.disguise

  ---@param names string
  ---@return table
  local function set_named(names)
    return chosen.names[names] or error(("a disguise has one of the names %s, not %q"):format(choices, names), 0)
  end

  ---@class std.Identity
  local identity = { ids = id }

  ---Gives a kind its disguise for this run, unless it has one. The choice is saved, so that it holds when mods change.
  ---All kinds get theirs as a run starts. Call this in `on_create` for those that are added later.
  ---@param kind Type
  function identity.assign(kind)
    saved.disguises = saved.disguises or {}
    if not kind[key] then return end
    local names = kind[key].names or default
    saved.disguises[names] = saved.disguises[names] or { of = {}, taken = {} }
    local dealt, set = saved.disguises[names], set_named(names)
    if dealt.of[kind.id] then return end

    local number = draw(set.count or #set, kind.id, dealt.taken)
    dealt.of[kind.id], dealt.taken[number] = number, true
  end

  ---Whether the kind with this id has been identified in this run.
  ---@param kind_id string
  ---@return boolean
  function identity.knows(kind_id)
    local identified = saved.identified
    return identified ~= nil and identified[kind_id] == true
  end

  ---Whether an item has no disguise, or its disguise has fallen.
  ---@param item Entity
  ---@return boolean
  function identity.is_identified(item) return not item[key] or identity.knows(item.type) end

  ---Drops the disguise of an item's whole kind, and tells the player if that is news.
  ---@param item Entity
  ---@param quietly boolean? for a caller that tells it in its own words
  function identity.identify(item, quietly)
    if not item.exists or identity.is_identified(item) then return end
    saved.identified = saved.identified or {}
    saved.identified[item.type] = true
    if not quietly then emit(id.identified, { actor = game.hero, target = item }) end
  end

  ---@param kind_id string
  ---@param names string
  ---@return integer?
  local function number_of(kind_id, names)
    local all_dealt = saved.disguises
    local dealt = all_dealt and all_dealt[names]
    return dealt and dealt.of[kind_id]
  end

  ---A kind's disguise in this run, identified or not.
  ---@param kind_id string
  ---@param disguise { family: string?, names: string? } its key of that name
  ---@return string name, string? color, string family, integer? number
  function identity.guise(kind_id, disguise)
    local names, family = disguise.names or default, disguise.family or chosen.family
    if not family then error(("the disguise of %q needs a `family` to pass for"):format(kind_id), 0) end
    local number, noun = number_of(kind_id, names), game.type(family).name
    if not number then return chosen.unassigned .. " " .. noun, nil, family, nil end
    local set = set_named(names)
    return wording(set, number, noun), color_of(set, number), family, number
  end

  ---For `appearance`. An identified kind keeps the colour and the `variant` of its disguise.
  ---@param item Entity
  ---@return Appearance?
  function identity.appearance(item)
    local disguise, kind_id = item[key], item.type
    if not disguise then return nil end
    if not identity.knows(kind_id) then
      local name, color, family, number = identity.guise(kind_id, disguise)
      return { like = family, name = name, color = color, variant = number, facts = { guise = number } }
    end
    local names = disguise.names or default
    local number = number_of(kind_id, names)
    return number and { color = color_of(set_named(names), number), variant = number } or nil
  end

  on("started", function()
    local kinds = game.types("item")
    for i = 1, math.min(#kinds, MOST_ASSIGNED_AT_START) do
      identity.assign(kinds[i])
    end
  end, { id = id.assign_disguises })

  return identity
end

return module
