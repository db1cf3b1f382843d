-- The Chandlery: two levels beside the main way, where light wakes what stands in it. The prize is a better wick.
local behaviour = require "base:behaviour"
local carvers = require "base:levels.carvers"
local lamp = require "base:lamp"
local places = require "base:places"
local themes = require "base:levels.themes"

local ENTRANCE, TOP, BOTTOM = 4, 5, 6
local EFFIGIES, CANDLES, SPILLS = 4, 10, 5
local COOLING_TURNS = 3

define.branch("chandlery", { name = "the Chandlery", generator = "chandlery", from = TOP, to = BOTTOM })

-- It has no depths, so the main way never draws it.
themes.define("chandlery", {
  wall = { color = "#8a6a30", background = "#d0b070" },
  floor = { color = "#a08a60", background = "#352c1e" },
  hallway = { color = "#857250", background = "#292218" },
}, {})

define.feature("chandlery_stair", {
  like = "stairs",
  name = "waxen stair",
  description = "A side way, to the Chandlery: two levels as hard as depths 5 and 6, "
    .. "with the Chandler's wick at the end.",
  glyph = ">",
  color = "#ffd070",
  light = { radius = 3, color = "#c09030" },
  on_enter = function(_, actor)
    if actor == game.hero then game.request_level(TOP, "chandlery") end
  end,
})

define.message("smells_wax", {
  text = "Wax runs down the walls, and figures of it stand about. Light softens them. They do not like it.",
  color = "#b9c7e0",
})
define.message("softens", { text = "{actor} soften[s] in the light, and move[s]!", color = "#e0793c" })
define.message("sets_hard", { text = "{actor} set[s] hard in the dark.", color = "#9aa6c8" })

---Whether any light falls on it, but for the glimmer of a shuttered lamp.
---@param effigy Entity
---@return boolean
local function is_warmed(effigy)
  local level, hero = effigy.level, game.hero
  if not lamp.is_lit(effigy) then return false end
  if lamp.mode() ~= "shuttered" or effigy:status("burning") then return true end
  for _, thing in ipairs(level:near(effigy.x, effigy.y, 8)) do
    local light, dx, dy = thing ~= hero and thing.light, thing.x - effigy.x, thing.y - effigy.y
    local reaches = light and dx * dx + dy * dy <= light.radius * light.radius
    if reaches and level:in_line(thing.x, thing.y, effigy.x, effigy.y) then return true end
  end
  return false
end

---Stands as a sleeper does, unless light has fallen on it in the last few turns.
---@param effigy Entity
---@return string?
local function keep_still(effigy)
  local was_soft = effigy.warmth > 0
  effigy.warmth = is_warmed(effigy) and COOLING_TURNS or math.max(0, effigy.warmth - 1)
  if was_soft ~= (effigy.warmth > 0) then emit(was_soft and "sets_hard" or "softens", { actor = effigy }) end
  if was_soft and effigy.warmth > 0 then return nil end
  effigy.state, effigy.goal = "wandering", false
  return "wait"
end

define.monster("wax_effigy", {
  description = "It moves only in light, and sets hard after 3 turns of dark. Set, it is hard to harm. It burns well.",
  tricks = { "moves only in light" },
  glyph = "Y",
  color = "#f0dca0",
  large = true,
  damage = "2d5",
  verbs = { "smother[s]", "scald[s]" },
  fields = { health = 26, warmth = 0 },
  stats = { accuracy = 105, bloodless = 1, resolve = 1 },
  bounty = 8,
  appearance = wrap(function(previous, effigy)
    local look = previous(effigy)
    if effigy.warmth == 0 and look.facts and not look.facts.has_key then
      look.threat, look.badge, look.note =
        false, nil, ("set hard, %d/%d"):format(look.facts.health, look.facts.max_health)
    end
    return look
  end),
  on_damage = function(effigy, amount, harm)
    local is_hard = effigy.warmth == 0 and harm.attacker
    return is_hard and math.min(amount, 1) or nil
  end,
  on_act = behaviour.standard { keep_still },
})

define.message(
  "threads_wick",
  { text = "You thread the wick into your lamp, and it brims with oil.", color = "#ffd98a" }
)

---@param wick Entity
local function brim(wick) lamp.add_oil(wick.holder:stat("oil_capacity")) end

define.status("fine_wick", {
  name = "Chandler's wick",
  description = "Your lamp holds 10 more oil, its powers cost 1 less, and it fills at each new depth.",
  color = "#ffd070",
  modifiers = {
    oil_capacity = function(_, value) return value + 10 end,
    oil_discount = function(_, value) return value + 1 end,
  },
  on_create = brim,
  listens = { hardens = brim },
})

define.item("chandlers_wick", {
  name = "Chandler's wick",
  article = "the",
  description = "With it your lamp holds 10 more oil, its powers cost 1 less, and it fills at each new depth.",
  glyph = "§",
  color = "#ffd070",
  light = { radius = 3, color = "#c09030" },
  protected = true,
  weightless = true,
  essential = true,
  on_take = function(wick, actor)
    if actor ~= game.hero then return end
    wick:remove()
    actor:add_status("fine_wick")
    emit("threads_wick", { actor = actor })
  end,
})

---@param level Level
---@param cells Cell[]
---@param id string
---@param count integer
---@param where fun(level: Level, cell: Cell): boolean?
---@return Entity[]
local function scatter(level, cells, id, count, where)
  local placed = {}
  for _ = 1, game.type(id).disabled and 0 or count do
    local cell = places.take(cells, function(free) return where(level, free) end)
    if cell then table.insert(placed, level:spawn(id, cell.x, cell.y)) end
  end
  return placed
end

---@param level Level
local function furnish(level)
  local cells = places.between(level)
  -- The depth's own lights give way to candles.
  for _, thing in ipairs(level:find(themes.at(level.depth).lamp or "torch")) do
    if not places.vault_at(level, thing.x, thing.y) then thing:remove() end
  end
  scatter(level, cells, "candle", CANDLES, places.is_by_wall)
  -- Those that stood in light would be wandering before the hero came.
  local function is_dark(_, cell) return places.is_in_the_open(level, cell) and level:light_at(cell.x, cell.y) == 0 end
  scatter(level, cells, "wax_effigy", EFFIGIES, is_dark)
  for _, spill in ipairs(scatter(level, cells, "oil_slick", SPILLS, places.is_in_the_open)) do
    for _, direction in ipairs(grid.directions()) do
      local x, y = grid.step(spill.x, spill.y, direction)
      if math.random(3) > 1 then level:spawn("oil_slick", x, y) end
    end
  end
  if level.depth == BOTTOM then
    scatter(level, level:cells { room = places.last_room(level) }, "chandlers_wick", 1, places.is_empty)
  end
end

define.generator("chandlery", {
  like = "warren",
  stages = {
    hallways = function(level)
      local rooms = level:rooms()
      for i = 2, #rooms do
        carvers.gallery(level, rooms[i - 1], rooms[i])
      end
    end,
    ground = function() end,
    waxworks = { order = 64, run = furnish },
    paint = function(level)
      for _, plain in ipairs { "wall", "floor", "hallway" } do
        level:outline(plain, "chandlery_" .. plain)
      end
    end,
  },
})

---@param level Level
---@return boolean?, string?
local function add_entrance(level)
  if level.branch or level.depth ~= ENTRANCE then return end
  scatter(level, places.between(level), "chandlery_stair", 1, places.is_in_the_open)
end

patch.generator("standard", { stages = { chandlery_entrance = { order = 63, run = add_entrance } } })

on("enters_branch", function(event)
  if game.branch ~= "chandlery" or storage.smelt_wax then return end
  storage.smelt_wax = true
  emit("smells_wax", { actor = event.actor })
end, { id = "describe_chandlery" })
