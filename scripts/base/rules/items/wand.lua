local behaviour = require "behaviour"
local identity = require "identity"
local missiles = require "missiles"
local sides = require "sides"

define.key("on_zap", {
  of = "item",
  type = "function",
  signature = "fun(self: Entity, user: Entity, aim: Cell): boolean?",
  description = "A wand's effect. It returns true if that was obvious, which identifies the kind.",
})
define.key("zap_damage", { of = "item", type = "dice", description = "The dice for the damage of a wand's bolt." })

define.message("zaps", { text = "{actor} point[s] {a target}." })
define.message("no_effect", { text = "Nothing seems to happen.", color = "#9a9aa6" })
define.message("wand_spent", { text = "{target} is spent." })
define.message("not_a_wand", { text = "That is no wand." })
define.message("no_aim", { text = "Point it away from yourself." })
define.message("no_enemy", { text = "No enemy is in its reach. Press {key zap} to aim it yourself." })

---@param actor Entity
---@param wand Entity
---@param aim Cell
local function zap(actor, wand, aim)
  if wand.charges < 1 then
    if wand.known then refuse("wand_spent", wand) end
    -- Finding out costs a turn, or trying would be a free way to count charges.
    wand.known = actor == game.hero
    return emit("wand_spent", { actor = actor, target = wand })
  end
  wand.charges = wand.charges - 1
  emit("zaps", { actor = actor, target = wand, x = aim.x, y = aim.y })
  if not (wand.exists and actor.exists) then return end
  local obvious = wand.on_zap and wand.on_zap(wand, actor, aim)
  if actor ~= game.hero then return end
  if obvious then return identity.identify(wand) end
  emit("no_effect", { actor = actor })
end

---Whether a bolt at a foe would first meet a friend or a bystander.
---@param user Entity
---@param foe Entity
---@return boolean
local function is_shielded(user, foe)
  for _, cell in ipairs(missiles.line(user, foe)) do
    local other = user.level:blocker(cell.x, cell.y)
    if other and not sides.is_foe(other) and identity.is_shown(other) then return true end
  end
  return false
end

---@param user Entity
---@return Entity?
local function nearest_enemy(user)
  if sides.of(user) ~= sides.of(game.hero) then return behaviour.enemy(user) end
  local nearest, least = nil, missiles.RANGE + 1
  for _, monster in ipairs(user.level:monsters()) do
    local steps = grid.steps(user.x, user.y, monster.x, monster.y)
    local is_nearer = steps > 0 and steps < least
    if is_nearer and sides.is_foe(monster) and identity.is_shown(monster) and not is_shielded(user, monster) then
      nearest, least = monster, steps
    end
  end
  return nearest
end

define.item("wand", {
  abstract = true,
  description = "Point it at something to learn what it does. It holds only a few charges.",
  glyph = "\\",
  color = "#c9a878",
  protected = true,
  disguise = { family = "wand", names = "woods" },
  fields = { charges = 0 },
  rolls = {
    charges = function() return roll("1d3+2") end,
  },
  spawn = { weight = 3 },
  on_use = function(wand, user)
    local enemy = nearest_enemy(user) or refuse("no_enemy")
    zap(user, wand, { x = enemy.x, y = enemy.y })
  end,
})

define.action("zap", {
  help = "aim a wand (using one points it at the nearest foe)",
  keys = { "Z" },
  targets = {
    {
      kind = "item",
      prompt = "Aim which wand?",
      refusal = "not_a_wand",
      accepts = function(item) return item:is("wand") end,
    },
    {
      kind = "cell",
      prompt = "Aim it where?",
      range = missiles.RANGE,
      refusal = "no_aim",
      accepts = function(cell, actor) return cell.x ~= actor.x or cell.y ~= actor.y end,
    },
  },
  perform = zap,
})
