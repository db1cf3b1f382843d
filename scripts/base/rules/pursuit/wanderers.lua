-- From depth 2, monsters come looking for a hero who lingers on a level, or who takes its key by an open lamp.
local lamp = require "lamp"
local minds = require "minds"
local places = require "places"
local sides = require "sides"
local spawns = require "spawns"
local trails = require "pursuit.trails"

local FIRST_AFTER, THEN_EVERY = 250, 70 -- turns on the level; time away does not start the count again
local MOST = 8 -- to a level, so that waiting for them is no way to grow
local DRAWN_BY_KEY, KEY_LAG = 2, 2 -- monsters, from so many depths higher up
local NEAREST, FARTHEST = 9, 14 -- steps from the hero

define.key("rooted", {
  of = "monster",
  type = "boolean",
  yields = true,
  description = "It never moves, so it is not sent to hunt a hero who stays long on a level.",
})

define.message("prowls", {
  text = "You have lingered. Something is coming for your light.",
  color = "#e0793c",
  always = true,
})

define.message("key_flashes", {
  text = "The key flashes in your lamp's light, and something has seen it.",
  color = "#e0793c",
  always = true,
})

---@param level Level
---@return { turns: number, sent: integer, warned: boolean? } stay what the hero's earlier visits came to
local function stay_on(level)
  local key = (level.branch or "") .. level.depth
  if not storage.stays then storage.stays = {} end
  if not storage.stays[key] then storage.stays[key] = { turns = 0, sent = 0 } end
  return storage.stays[key]
end

---@param kind Type
---@return boolean?
local function can_wander(kind)
  return kind.threat and kind:is("monster") and not (kind.rooted or kind.lurks or kind.side)
end

---A cell out of sight, from which the hero can be walked to.
---@param hero Entity
---@param kind Type
---@return Cell?
local function way_in(hero, kind)
  local level, cells = hero.level, {}
  local through = kind.opens_doors and { "door_closed" } or nil
  local walk = level:distances({ hero }, { features = true, through = through, limit = FARTHEST })
  for y = hero.y - FARTHEST, hero.y + FARTHEST do
    for x = hero.x - FARTHEST, hero.x + FARTHEST do
      if (walk:at(x, y) or 0) >= NEAREST then table.insert(cells, { x = x, y = y }) end
    end
  end
  return places.take(
    cells,
    function(cell) return places.is_empty(level, cell) and not level:visible(cell.x, cell.y) end
  )
end

---@param hero Entity
---@param depth integer whose monsters may come
---@return boolean came
local function send(hero, depth)
  local kind, cell
  -- A beast finds no way to a hero behind closed doors, and then another may.
  for _, accepts in ipairs { can_wander, function(other) return can_wander(other) and other.opens_doors end } do
    kind = spawns.drawer("monster", depth, accepts)()
    cell = kind and way_in(hero, kind)
    if cell then break end
  end
  if not (kind and cell) then return false end
  local monster = hero.level:spawn(kind.id, cell.x, cell.y, { state = "wandering" })
  if not (monster.exists and sides.hostile(monster, hero)) then return false end
  minds.wake(monster)
  trails.mark(monster)
  return true
end

on("takes", function(event)
  local hero, key, data = game.hero, event.target, game.level.data
  if event.actor ~= hero or not (key.exists and key:is("door_key")) then return end
  if not data.base_key_carrier or data.base_key_taken then return end
  data.base_key_taken = true
  local came = false
  for _ = 1, lamp.mode() ~= "shuttered" and DRAWN_BY_KEY or 0 do
    came = send(hero, math.max(1, game.depth - KEY_LAG)) or came
  end
  if came then emit("key_flashes", { target = hero }) end
end, { id = "draw_to_key" })

on("leaves", function(event)
  local stay = stay_on(game.level)
  stay.turns = stay.turns + game.turn - event.actor.arrived_at
end, { id = "count_stay" })

on("turn", function(event)
  if game.depth == 1 then return end
  local hero, stay = event.actor, stay_on(game.level)
  local overdue = stay.turns + game.turn - hero.arrived_at - FIRST_AFTER - stay.sent * THEN_EVERY
  if overdue < 0 or stay.sent >= MOST then return end
  -- A run from before this rule may be far overdue, and must not get them all at once.
  stay.turns, stay.sent = stay.turns - overdue, stay.sent + 1
  if send(hero, game.depth) and not stay.warned then
    stay.warned = true
    emit("prowls", { target = hero })
  end
end, { id = "send_wanderers" })
