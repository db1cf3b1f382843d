-- Commands at random, legal or not. Any script fault fails a test by itself.
local random_play = {}

local ITEM_ACTIONS = { "drop", "wield", "wear", "take_off", "use", "put_on_ring" }
local AIMED_ACTIONS = { "move", "move", "move", "move", "move", "attack", "close", "put" }
local BARE_ACTIONS = { "wait", "search", "pick_up", "remove_left_ring", "remove_right_ring", "take_stairs" }

local function any(list) return list[math.random(#list)] end

local function choose(hero)
  local items, options, chance = hero:items(), dev.options(), math.random(10)
  if options then return "answer", math.random(#options) end
  if chance <= 5 or #items == 0 then return any(AIMED_ACTIONS), any(grid.directions()) end
  if chance <= 8 then return any(ITEM_ACTIONS), any(items) end
  if chance == 9 then return any(BARE_ACTIONS) end
  return "throw", any(items), { x = hero.x + math.random(-4, 4), y = hero.y + math.random(-4, 4) }
end

-- One of everything, close together.
function random_play.crowd(seed)
  dev.scene("#########\n#.......#\n#..C{c..S\n#.+.@.'.#\n#..L....#\n#.......#\n#########", {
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
  for _, kind in ipairs(game.types("monster")) do
    local cell = any(level:cells { passable = true })
    if kind:is("monster") and not level:blocker(cell.x, cell.y) then level:spawn(kind.id, cell.x, cell.y) end
  end
end

-- Gives the hero one of every item, and plays until the commands are spent or the run is over.
function random_play.play(commands)
  local hero = game.hero
  hero.keys = 1
  for _, kind in ipairs(game.types("item")) do
    hero:give(kind.id, { count = kind.stacks and 2 or 1 })
  end
  for _ = 1, commands do
    if game.outcome then return end
    hero.health = 50
    local _, reason = dev.act(choose(hero))
    assert(reason ~= "fault", "a command faulted")
    for _, line in ipairs(dev.messages()) do
      assert(line:match("^[%u%d].*[.!?]$") and not line:find("  ") and not line:find("[{}]"), line)
    end
  end
end

return random_play
