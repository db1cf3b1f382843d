-- Disguises by number. Past the end of a list the names are compounded, so they never run out.
local disguises = {}

local STONES = {
  { "agate", "#c9875a" },
  { "amber", "#ffbf47" },
  { "beryl", "#9be8c8" },
  { "coral", "#ff8a75" },
  { "flint", "#a3a8b0" },
  { "garnet", "#d4485f" },
  { "jade", "#5cc98a" },
  { "jasper", "#cf6a48" },
  { "lapis", "#6488f0" },
  { "moonstone", "#d6e2ff" },
  { "onyx", "#8f88a3" },
  { "opal", "#f0c9ec" },
  { "pearl", "#f7f0e0" },
  { "sapphire", "#5aa9ff" },
  { "topaz", "#ffe066" },
  { "zircon", "#8fe3f0" },
}
local CUTS = { "chipped", "clouded", "polished", "rough", "square-cut", "veined" }
local SYLLABLES = { "ash", "bel", "dru", "esk", "fom", "gral", "hux", "ith", "kor", "lum", "nev", "oth", "pry", "ul" }

---@param number integer
---@param noun string
---@return string name, string? color
local function stone(number, noun)
  local round = math.floor((number - 1) / #STONES)
  local entry = STONES[(number - 1) % #STONES + 1]
  local name = entry[1] .. " " .. noun
  if round > 0 then name = CUTS[(round - 1) % #CUTS + 1] .. " " .. name end
  if round > #CUTS then name = name .. " no. " .. math.ceil(round / #CUTS) end
  return name, entry[2]
end

---@param number integer
---@param noun string
---@return string name, string? color
local function title(number, noun)
  local parts, rest = {}, number - 1
  while rest > 0 or #parts < 3 do
    table.insert(parts, SYLLABLES[rest % #SYLLABLES + 1])
    rest = math.floor(rest / #SYLLABLES)
  end
  return ('%s titled "%s %s"'):format(noun, parts[1], table.concat(parts, "", 2)), nil
end

-- `plain` is how many there are before compounding begins.
local SETS = {
  stones = { plain = #STONES, word = stone },
  titles = { plain = (#SYLLABLES) ^ 3, word = title },
}

---@param names string
---@return { plain: integer, word: fun(number: integer, noun: string): string, string? }
local function set_named(names)
  return SETS[names] or error(('a disguise has the names "stones" or "titles", not %q'):format(tostring(names)))
end

---Picks a free number for a kind: a plain one while any is left.
---@param names string
---@param kind string
---@param taken table<integer, boolean>
---@return integer
function disguises.draw(names, kind, taken)
  local plain = set_named(names).plain
  local first = game.lot("disguise of " .. kind, plain)
  for offset = 0, plain - 1 do
    local number = (first + offset - 1) % plain + 1
    if not taken[number] then return number end
  end
  return #taken + 1
end

---@param names string
---@param number integer? nil for a kind that has no disguise yet
---@param noun string
---@return string name, string? color
function disguises.wording(names, number, noun)
  if not number then return "strange " .. noun, nil end
  return set_named(names).word(number, noun)
end

return disguises
