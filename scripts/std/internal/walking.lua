-- The option `walking`, which explore, travel, run, rest and the bot share, so that a game writes it once.
local has_key = require "std:internal.has_key"
local options = require "std:internal.options"

---@class std.Walking
---@field move? string The action that takes a step. Default "move".
---@field through? string[]|fun(view: View, known: Thing[]): string[] What opens when walked into, such as a door.
---@field doors? string[] All that might open, so that a locked one can be named as the obstacle. Default: `through`.
---@field is_pitfall? fun(kind: Type): boolean? What not to step on. Default: it has `harmful`, `on_enter` or `met_by`.
---@field is_harmless? fun(kind: Type, view: View): boolean? A pitfall that the hero is proof against now.
---@field is_fleeting? fun(kind: Type): boolean? A pitfall that passes by itself, as fire does.
---@field is_friend? fun(thing: Thing): boolean? A monster that makes way.
---@field unseen_threat? fun(view: View): string? Why neither to walk nor to rest, though no foe is seen.
---@field hindrance? fun(view: View): string? Why not to set out now.
---@field words? { beside?: string, no_headway?: string, circles?: string, no_way?: string, in_the_way?: string }

---The same with every default filled in.
---@class std.WalkingRules
---@field move string
---@field through string[]|fun(view: View, known: Thing[]): string[]
---@field doors string[]?
---@field is_pitfall fun(kind: Type): boolean?
---@field is_harmless fun(kind: Type, view: View): boolean?
---@field is_fleeting fun(kind: Type): boolean?
---@field is_friend fun(thing: Thing): boolean?
---@field unseen_threat fun(view: View): string?
---@field hindrance fun(view: View): string?
---@field words table<string, string>

---An item's `met_by` is how it is picked up, so that does not count.
---@param kind Type
---@return boolean
local function is_pitfall(kind)
  if kind.category == "item" then return has_key(kind, "on_enter") end
  return kind.passable and (has_key(kind, "harmful") or has_key(kind, "on_enter") or has_key(kind, "met_by"))
end

local function never() end

local DEFAULTS = {
  move = "move",
  through = options.optional("table|function", {}),
  doors = options.optional "table",
  is_pitfall = is_pitfall,
  is_harmless = never,
  is_fleeting = never,
  is_friend = never,
  unseen_threat = never,
  hindrance = never,
  words = options.nested {
    beside = "Not with {a} beside you.",
    no_headway = "You make no headway.",
    circles = "You are going round in circles.",
    no_way = "You know of no way there.",
    in_the_way = "{A} is in the way.",
  },
}

-- Stands for the option in a module's defaults.
return options.nested(DEFAULTS)
