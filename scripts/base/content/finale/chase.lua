-- What comes of taking the First Flame: every other light goes out, and the dark comes after it.
local behaviour = require "base:behaviour"
local ending = require "base:ending"
local flames = require "base:flames"
local inventory = require "base:inventory"

local FIRST_PACK = 2
local COMING_EVERY = 4 -- turns
local FEWEST, MOST, ONE_MORE_EVERY = 5, 16, 20 -- at one time, so that making a stand only makes it worse
local NEAREST, FARTHEST = 5, 8 -- steps from the hero, at which one comes
local TRIES = 60
local TRAIL = 4 -- steps of the way out that are shown
local DARK = "#9a88e8"

define.message("darkens", { text = "Every other light goes out. The dark is coming for the Flame. Run!", color = DARK })
define.message("takes_shape", { text = "The dark takes shape.", color = DARK })

define.monster("darkling", {
  description = "A piece of the dark, come for the Flame. There is no end to them: kill those in your way, and run.",
  tricks = { "always finds the Flame", "has no end" },
  glyph = "v",
  color = DARK,
  opens_doors = true,
  damage = "2d7",
  verbs = { "clutch[es]", "chill[s]", "drag[s] at" },
  fields = { health = 14, state = "hunting" },
  stats = { speed = 10, accuracy = 130, flight = 1, bloodless = 1, darkvision = 1, shuns_light = 1 },
  bounty = 0,
  on_act = behaviour.standard {
    function(darkling)
      if behaviour.enemy(darkling) or not game.hero:status("flame_bearer") then return nil end
      return behaviour.approach(darkling, game.hero)
    end,
  },
})

---@param level Level
local function darken(level)
  level.data.base_darkened = true
  for _, thing in ipairs(level:near(0, 0, math.max(level.width, level.height))) do
    if thing.exists and thing:is("fire") then
      thing:remove()
    elseif thing.exists and thing ~= game.hero and not thing:is("first_flame") then
      if not flames.douse(thing) and thing.light then thing.light = false end
    end
  end
end

---How far each cell is from where the hero should be heading.
---@param level Level
---@return Distances
local function way_out(level)
  return level:distances(level:find("way_down"), { features = true, through = { "door_closed", "door_locked" } })
end

---Calls a darkling, ahead of the hero or behind, if there is a cell for it.
---@param hero Entity
---@param way Distances
---@param ahead boolean
local function call_darkling(hero, way, ahead)
  if game.type("darkling").disabled then return end
  local level = hero.level
  local walk, left = level:distances({ hero }, { features = true, limit = FARTHEST }), way:at(hero.x, hero.y) or 0
  for try = 1, TRIES do
    local x, y = hero.x + math.random(-FARTHEST, FARTHEST), hero.y + math.random(-FARTHEST, FARTHEST)
    local is_on_side = ((way:at(x, y) or 0) < left) == ahead or try > TRIES * 0.75
    if (walk:at(x, y) or 0) >= NEAREST and is_on_side and #level:at(x, y) == 0 then
      return emit("takes_shape", { actor = level:spawn("darkling", x, y) })
    end
  end
end

---@param bearer Entity the status
---@param hero Entity
---@param way Distances
local function lay_trail(bearer, hero, way)
  local trail, x, y = {}, hero.x, hero.y
  for i = 1, TRAIL do
    local direction = way:downhill(x, y)
    if not direction then break end
    x, y = grid.step(x, y, direction)
    trail[i] = { x = x, y = y }
  end
  bearer.trail, bearer.steps_left = trail, way:at(hero.x, hero.y) or 0
end

define.status("flame_bearer", {
  name = "Hunted",
  color = "#ffd070",
  light = { radius = 6, color = "#ffd070", flicker = 0.3 },
  fields = { turns = 0, trail = {}, steps_left = 0 },
  overlay = function(bearer)
    local marks = {}
    for i, cell in ipairs(bearer.trail) do
      marks[i] = { x = cell.x, y = cell.y, glyph = "·" }
    end
    return marks
  end,
  on_turn = function(bearer, hero)
    if not inventory.find(hero, "first_flame") then return bearer:remove() end
    local level = hero.level
    if not level.data.base_darkened then darken(level) end
    local way = way_out(level)
    bearer.turns = bearer.turns + 1
    lay_trail(bearer, hero, way)
    local most = math.min(MOST, FEWEST + math.floor(bearer.turns / ONE_MORE_EVERY))
    if bearer.turns % COMING_EVERY == 0 and #level:find("darkling") < most then
      call_darkling(hero, way, bearer.turns % (2 * COMING_EVERY) == 0)
    end
  end,
})

define.panel("chase", {
  order = 22,
  rows = function(hero)
    local bearer = hero:status("flame_bearer")
    if not (bearer and bearer.trail[1]) then return {} end
    local trail = bearer.trail
    local far = trail[#trail]
    local facts = { x = far.x, y = far.y, direction = grid.toward(hero.x, hero.y, trail[1].x, trail[1].y) }
    return { { id = "way_out", label = "Way out", value = bearer.steps_left, facts = facts, color = bearer.color } }
  end,
})

---Begins the chase, or takes it up again.
---@param hero Entity
local function begin(hero)
  local level = hero.level
  local is_first, way = not level.data.base_darkened, way_out(level)
  lay_trail(hero:add_status("flame_bearer"), hero, way)
  if not is_first then return end
  darken(level)
  emit("darkens", { actor = hero })
  for _, monster in ipairs(level:monsters()) do
    if monster.exists and not monster.lurks then behaviour.wake(monster) end
  end
  for _ = 1, ending.is_last(level) and FIRST_PACK or 0 do
    call_darkling(hero, way, false)
  end
end

patch.item("first_flame", {
  on_take = wrap(function(previous, flame, actor)
    previous(flame, actor)
    if actor == game.hero then begin(actor) end
  end),
})
