-- Commands at random, legal or not. Any script fault fails a test by itself.
local random_play = {}

local ITEM_ACTIONS = { "drop", "wield", "wear", "take_off", "use", "put_on_ring" }
local AIMED_ACTIONS = { "move", "move", "move", "move", "move", "attack", "close", "put" }
local BARE_ACTIONS = { "wait", "search", "pick_up", "remove_left_ring", "remove_right_ring", "take_stairs", "train" }

local CROWD = [[
  ###########
  #""".^..~~#
  #""C{c..~~S
  #.+.@.'...#
  #..L^AF.^.#
  #"""....~~#
  ###########
]]

local function any(list) return list[math.random(#list)] end

local function choose(hero)
  local items, options, chance = hero:items(), dev.options(), math.random(10)
  if options then return "answer", math.random(#options) end
  if chance <= 5 or #items == 0 then return any(AIMED_ACTIONS), any(grid.directions()) end
  if chance <= 8 then return any(ITEM_ACTIONS), any(items) end
  if chance == 9 then return any(BARE_ACTIONS) end
  local aim = { x = hero.x + math.random(-4, 4), y = hero.y + math.random(-4, 4) }
  if math.random(4) == 1 then return "shoot", aim end
  local item = any(items)
  return item:is("wand") and "zap" or "throw", item, aim
end

-- Some of everything, close together. Which monsters find room depends on the seed.
function random_play.crowd(seed)
  dev.scene(CROWD, {
    ['"'] = "grass",
    ["~"] = "shallow_water",
    ["^"] = "trap_hidden",
    A = "altar",
    F = "fountain_rosy",
    C = "chest_closed",
    c = "chest_open",
    S = "door_secret",
    L = "door_locked",
    ["{"] = "fountain",
    ["+"] = "door_closed",
    ["'"] = "door_open",
  }, { seed = seed })
  local level = game.level
  level:find("chest_closed")[1]:give("dagger")
  local cells, monsters = level:cells { passable = true }, game.types("monster")
  for _ = 1, 12 do
    local cell, kind = any(cells), any(monsters)
    if kind:is("monster") and not level:blocker(cell.x, cell.y) then level:spawn(kind.id, cell.x, cell.y) end
  end
  for _, kind in ipairs(game.types("feature")) do
    local cell = any(cells)
    if kind:is("trap") and #level:at(cell.x, cell.y) == 0 then level:spawn(kind.id, cell.x, cell.y) end
  end
end

-- Gives the hero one of every item, and plays until the commands are spent or the run is over.
function random_play.play(commands)
  local hero = game.hero
  hero.keys, hero.purse = 1, 200
  for _, kind in ipairs(game.types("item")) do
    hero:give(kind.id, { count = kind.stacks and 2 or 1 })
  end
  for _ = 1, commands do
    if game.outcome then return end
    hero.health, hero.strength_lost = 200, 0
    local _, reason = dev.act(choose(hero))
    assert(reason ~= "fault", "a command faulted")
    for _, line in ipairs(dev.messages()) do
      assert(line:match("^[%u%d].*[.!?]$") and not line:find("  ") and not line:find("[{}]"), line)
    end
  end
end

return random_play
