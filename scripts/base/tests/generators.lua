local carvers = require "levels.carvers"
local h = require "tests.helpers"
local level_rules = require "tests.level_rules"
local places = require "base:places"
local themes = require "levels.themes"

for _, id in ipairs { "standard", "warren", "caves", "keep", "rotunda" } do
  test("1-6 hold for the generator " .. id .. " under any theme", function()
    patch.game {
      choose_generator = function() return id end,
    }
    for seed, depth in ipairs { 4, 8, 11 } do
      dev.start { seed = seed, depth = depth }
      level_rules.check()
    end
  end)
end

test("1-6 hold for every carver, and no two dig alike", function()
  local names = { "elbow", "dogleg", "gallery", "branching", "drift", "burrow" }
  define.setting("carver", { default = "elbow" })
  patch.generator("warren", {
    stages = {
      hallways = function(level) carvers.network(level, carvers[game.setting("carver")], 2) end,
    },
  })
  local dug = {}
  for _, name in ipairs(names) do
    dev.start { depth = 4, settings = { carver = name } }
    level_rules.check()
    local sum = 0
    for _, cell in ipairs(game.level:cells { tile = "hallway" }) do
      sum = sum + cell.x + 100 * cell.y
    end
    expect.equal(dug[sum], nil, name)
    dug[sum] = name
  end
end)

test("a warren has pillars, which stand free", function()
  local pillars = 0
  for seed = 1, 3 do
    dev.start { seed = seed, depth = 4 }
    local level = game.level
    for _, room in ipairs(level:rooms()) do
      local y = room.y + math.floor(room.height / 2)
      for x = room.x + 1, room.x + room.width - 2 do
        if not (level:passable(x, y) or places.vault_at(level, x, y)) then
          pillars = pillars + 1
          for _, direction in ipairs(grid.directions()) do
            assert(level:passable(grid.step(x, y, direction)))
          end
        end
      end
    end
  end
  assert(pillars > 0)
end)

test("from depth 2, bands of a higher depth's monsters roam awake", function()
  define.monster("vermin", { drowsiness = 100, spawn = { weight = 10000, from = 2, to = 2 } })
  dev.start { seed = 1, depth = 6 }
  local awake = 0
  for _, monster in ipairs(game.level:find("vermin")) do
    awake = awake + (monster.state == "wandering" and 1 or 0)
  end
  expect.between(awake, 8, 12)
end)

test("each depth has its own walls and greeting, and secret doors that match the walls", function()
  local walls, greetings, doors = {}, {}, 0
  for depth = 1, 12 do
    dev.start { depth = depth }
    local level, theme = game.level, themes.at(depth)
    local wall = theme.wall or "wall"
    expect.equal({ walls[wall], greetings[theme.arrival or ""] }, {})
    walls[wall], greetings[theme.arrival or ""] = true, true
    for _, door in ipairs(level:find("door")) do
      if not level:room_at(door.x, door.y) and not door:is("gate") then
        door:become("door_secret")
        expect.equal(door.appearance(door), { like = wall })
        doors = doors + 1
      end
    end
  end
  expect.between(doors, 50, 1000)
end)

test("a theme greets the hero once", function()
  h.row("@>")
  h.act("move", "east")
  expect.contains(h.said(), "Roots have split")
  h.act("take_stairs")
  h.act("take_stairs")
  expect.equal(game.depth, 2)
  h.lacks(h.said(), "Roots have split")
end)

test("themes bring grass, water and their own lights", function()
  dev.start { depth = 5 }
  expect.between(#game.level:cells { tile = "grass" }, 50, 1000)
  expect.between(#game.level:cells { tile = "shallow_water" }, 5, 1000)
  expect.between(#game.level:find("glowcap"), 8, 14)
end)

test("a mod can add a theme, change one and disable one", function()
  local looks = { wall = { color = "#ffffff" }, floor = {}, hallway = {} }
  themes.define("ice", looks, { from = 2, generators = { "caves" } })
  patch.tile("roots_wall", { disabled = true })
  patch.tile("sump_wall", { theme = { water = 0 } })
  dev.start { depth = 2 }
  expect.between(#game.level:cells { tile = "ice_wall" }, 100, 5000)
  expect.equal(#game.level:rooms() < 12, true)
  expect.equal({ themes.at(3).water, themes.at(3).wall }, { 0, "sump_wall" })
end)

test("a theme of higher priority has its depths on every seed, and one of lower priority on none", function()
  local looks = { wall = {}, floor = {}, hallway = {} }
  themes.define("ice", looks, { from = 2, priority = 1 })
  themes.define("mud", looks, { from = 2, to = 3, priority = -1 })
  for seed = 1, 20 do
    h.row("@", nil, seed)
    expect.equal({ themes.at(2).wall, themes.at(3).wall }, { "ice_wall", "sump_wall" })
  end
end)

test("the hero takes the stairs before seeing what is below", function()
  h.row("@>")
  h.act("move", "east")
  expect.contains(dev.messages()[1], "You take the way down")
  expect.equal(dev.messages()[2], themes.at(2).arrival)
end)
