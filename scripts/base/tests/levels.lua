local h = require "tests.helpers"
local hallways = require "base:levels.hallways"
local level_rules = require "tests.level_rules"
local places = require "base:places"

local function layout()
  local parts = {}
  for _, thing in ipairs(game.level:near(0, 0, 100)) do
    if thing ~= game.hero then table.insert(parts, ("%s %d %d"):format(thing.type, thing.x, thing.y)) end
  end
  return table.concat(parts, "\n")
end

local function add_stage(run)
  define.generator("modded", { like = "standard", attempts = 8, stages = { extra = { order = 100, run = run } } })
  patch.game { choose_generator = function() return "modded" end }
end

test("1-6 hold at depths 1 to 3, and either leg of a hallway comes first at even odds", function()
  local tally = level_rules.sweep(1, 12, 3)
  expect.equal(tally.failures, {})
  expect.between(tally.horizontal / (tally.horizontal + tally.vertical), 0.42, 0.58)
end)

test("1-6 hold at every depth (sweep)", function() expect.equal(level_rules.sweep(13, 15).failures, {}) end)

test("1-6 the checker notices a level that breaks them", function()
  local function wall_in(thing)
    for _, direction in ipairs(grid.directions()) do
      local x, y = grid.step(thing.x, thing.y, direction)
      if game.level:passable(x, y) then game.level:spawn("fountain", x, y) end
    end
  end
  for complaint, spoil in pairs {
    ["1: a wall is missing"] = function() game.level:outline("wall", "rock") end,
    ["2: a room's floor"] = function() game.level:set_tile(game.hero.x, game.hero.y, "hallway") end,
    ["3: 4 of small_key"] = function() h.first("small_key"):remove() end,
    ["4: room 1 holds"] = function() h.first("small_key"):move_to(game.hero.x, game.hero.y) end,
    ["5: 0 of door_locked"] = function() h.first("door_locked"):become("door_closed") end,
    ["6: the way down cannot"] = function() wall_in(h.first("way_down")) end,
  } do
    dev.start()
    spoil()
    expect.contains(select(2, pcall(level_rules.check)), complaint)
  end
end)

test("1-6 hold when a mod replaces only the hallways with winding ones", function()
  patch.generator("standard", {
    stages = {
      hallways = function(level)
        local rooms = level:rooms()
        for i = 2, #rooms do
          local at, goal = places.center(rooms[i - 1]), places.center(rooms[i])
          while at.x ~= goal.x or at.y ~= goal.y do
            local axis = math.random(2) == 1 and "x" or "y"
            local step = math.random(4) == 1 and 2 * math.random(2) - 3 or (goal[axis] > at[axis] and 1 or -1)
            at[axis] = math.max(1, math.min(at[axis] + step, (axis == "x" and level.width or level.height) - 2))
            hallways.carve(level, at.x, at.y)
          end
        end
      end,
    },
  })
  for seed = 1, 8 do
    dev.start { seed = seed }
    level_rules.check()
  end
end)

test("2 carving spares rooms and the level's edge", function()
  dev.start()
  local level, hero = game.level, game.hero
  hallways.carve(level, hero.x, hero.y)
  hallways.carve(level, 0, 5)
  hallways.carve(level, 1, 1)
  expect.equal({ level:tile(hero.x, hero.y), level:room_at(hero.x, hero.y) }, { "floor", 1 })
  expect.equal({ level:passable(0, 5), level:tile(1, 1) }, { false, "hallway" })
end)

test("2 a hallway along a wall makes no doorways, and one through it makes one", function()
  h.scene(
    [[
      #######
      #,,,,,#
      #..@..#
      #.....#
      ###,###
      ###,###
      #######
    ]],
    { [","] = "hallway" }
  )
  game.level:fill(1, 2, 5, 2, "floor", 1)
  require("levels.doors").hang(game.level)
  expect.equal(game.level:cells { tile = "doorway" }, { { x = 3, y = 4 } })
end)

test("3 deeper levels have more monsters, and other kinds", function()
  local kinds = { {}, {} }
  for seed = 1, 4 do
    for i, depth in ipairs { 1, 8 } do
      dev.start { seed = seed, depth = depth }
      expect.equal(#game.level:monsters() > 6, depth > 1)
      for _, monster in ipairs(game.level:monsters()) do
        kinds[i][monster.type] = true
      end
    end
  end
  expect.equal({ kinds[1].rat, kinds[1].bone_warden }, { true })
  expect.equal({ kinds[2].bone_warden, kinds[2].rat }, { true })
end)

test("3 what a mod disables appears nowhere", function()
  for _, id in ipairs { "weapon", "flask", "ration", "small_key" } do
    patch.item(id, { disabled = true })
  end
  for _, id in ipairs { "door_secret", "door_open", "fountain" } do
    patch.feature(id, { disabled = true })
  end
  patch.monster("rat", { disabled = true })
  for seed = 1, 5 do
    dev.start { seed = seed }
    for _, thing in ipairs(game.level:near(0, 0, 100)) do
      expect.equal(thing.disabled, nil, thing.type)
      for _, item in ipairs(thing:items()) do
        expect.equal(item.disabled, nil, item.type)
      end
    end
  end
end)

test("4 placement ends with a clear error when no cell qualifies", function()
  patch.generator("standard", {
    attempts = 2,
    stages = {
      clutter = {
        order = 55,
        run = function(level)
          for _, cell in ipairs(level:cells { room = 12 }) do
            level:spawn("torch", cell.x, cell.y)
          end
        end,
      },
    },
  })
  expect.fault("no cell qualifies for the way down", dev.start)
end)

test("5 the carrier drops the key, which opens the locked door once", function()
  local hero = h.row("r@L>", { r = { "rat", state = "asleep", health = 1 } })
  h.first("rat"):give("door_key")
  expect.contains(dev.label(h.first("rat")), "has the key")
  expect.refused("door_locked", "move", "east")
  h.act("move", "west")
  expect.equal(h.where(h.first("door_key")), { 1, 1 })
  h.act("move", "west")
  expect.equal(dev.panel()["Door key"], "carried")
  h.act("move", "east")
  h.act("move", "east")
  expect.equal({ h.where(hero), h.where(h.first("door_open")), h.pack() }, { { 2, 1 }, { 3, 1 }, {} })
end)

test("5 small keys do not open the locked door", function()
  h.row("@L>").keys = 5
  expect.refused("door_locked", "move", "east")
end)

test("5 the locked door opens from inside without a key", function()
  h.row(".L@>")
  h.act("move", "west")
  expect.equal(h.where(h.first("door_open")), { 2, 1 })
end)

for complaint, spoil in pairs {
  ["no monster carries"] = function(level)
    for _, monster in ipairs(level:monsters()) do
      for _, item in ipairs(monster:items()) do
        item:remove()
      end
    end
  end,
  ["cannot be reached"] = function(level)
    for _, cell in ipairs(level:cells { tile = "doorway" }) do
      level:spawn("door_secret", cell.x, cell.y)
    end
  end,
  ["one entrance"] = function(level) level:find("door_locked")[1]:remove() end,
  ["no way_down"] = function(level) level:find("way_down")[1]:remove() end,
  ["plugs a passage"] = function(level)
    level:fill(0, 0, 1, level.height, "hallway")
    local start = places.start(level)
    level:fill(0, start.y, start.x, 1, "hallway")
    level:spawn("fountain", 0, 1)
  end,
} do
  test("6 a mod's generator gives way to the game's after a few tries: " .. complaint, function()
    add_stage(spoil)
    patch.generator("modded", { attempts = 2 })
    expect.fault(complaint, dev.start)
    level_rules.check()
  end)
end

test("6 hiding doors never spoils a level that was in order", function()
  h.scene("@+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+rL>", { r = "rat" })
  game.level:fill(0, 0, 1, 1, "floor", 1)
  h.first("rat"):give("door_key")
  for _ = 1, 5 do
    require("levels.doors").hide(game.level)
  end
  expect.equal(game.level:find("door_secret"), {})
end)

test("6 a level that fails the check is made again", function()
  add_stage(function(level)
    level.data.touched = true
    if math.random(2) == 1 then level:find("way_down")[1]:remove() end
  end)
  for seed = 1, 6 do
    dev.start { seed = seed }
    expect.equal({ game.level.data.touched, #game.level:find("way_down") }, { true, 1 })
  end
end)

test("6 with every monster disabled, the key lies on the floor", function()
  patch.monster("monster", { disabled = true })
  dev.start()
  expect.equal({ #game.level:monsters(), #game.level:find("door_key") }, { 0, 1 })
end)

test("7 the level changes after the action, and no monster moves in that turn", function()
  on("steps", function(event)
    if event.actor == game.hero then storage.depth_at_step = game.depth end
  end)
  h.row("b....@>", { b = { "pit_hound", state = "wandering" } })
  local hound = h.first("pit_hound")
  h.act("move", "east")
  expect.equal({ storage.depth_at_step, game.depth, hound.x }, { 1, 2, 1 })
  expect.contains(h.said(), "to depth 2")

  local arrived = layout()
  dev.start { depth = 2 }
  expect.equal(arrived, layout())
end)

test("7 on arrival, exactly what is in sight is visible and remembered", function()
  h.row("@>")
  h.act("move", "east")
  local level, hero = game.level, game.hero
  for _, cell in ipairs(level:cells()) do
    local visible, in_line = level:visible(cell.x, cell.y), level:in_line(hero.x, hero.y, cell.x, cell.y)
    assert(level:seen(cell.x, cell.y) == visible and (in_line or not visible))
    assert(visible or level:room_at(cell.x, cell.y) ~= 1)
  end
end)

test("7 a monster on the way down changes no level", function()
  h.row("@.>r", { r = { "rat", state = "wandering" } })
  h.wait(1)
  expect.equal({ h.first("rat").x, game.depth }, { 3, 1 })
end)

test("8 the way up returns to the level as it was left, and arriving triggers no stairs", function()
  dev.start { seed = 4 }
  h.first("small_key"):remove()
  local left, stairs = layout(), h.first("way_down")
  h.step_onto("way_down")
  expect.equal(h.where(game.hero), h.where(h.first("way_up")))
  h.wait(3)
  expect.equal(game.depth, 2)
  h.step_onto("way_up")
  expect.equal({ game.depth, h.where(game.hero), layout() }, { 1, h.where(stairs), left })
  h.wait(1)
  expect.equal(game.depth, 1)
  h.act("take_stairs")
  expect.equal(game.depth, 2)
end)

test("8 the hero arrives beside stairs that a monster stands on", function()
  local hero = h.row("@>.")
  local above = game.level
  h.act("move", "east")
  above:spawn("rat", 2, 1)
  h.act("take_stairs")
  expect.equal({ game.depth, math.abs(hero.x - 2) }, { 1, 1 })
  expect.refused("no_stairs", "take_stairs")
end)

test("9 the hero keeps everything across levels, and a field that a mod adds", function()
  patch.monster("hero", { fields = { luck = 3 } })
  local hero = h.row("@>")
  local ring, sword = h.ring("ring_add_strength", 2), h.with("wield", "short_sword")
  expect.equal(hero.luck, 3)
  hero.keys, hero.luck, hero.food, hero.strength_lost = 2, 7, 900, 1
  h.act("move", "east")
  expect.equal({ game.hero, hero:in_slot("left_hand"), hero:in_slot("weapon") }, { hero, ring, sword })
  expect.equal({ hero.keys, hero.luck, hero:stat("strength") }, { 2, 7, 11 })
  expect.between(hero.food, 898, 899)
end)

test("only a new depth hardens the hero", function()
  local hero = h.row("@>")
  h.act("move", "east")
  expect.equal(dev.panel().Health, "15/15")
  hero.health = 5
  h.act("take_stairs")
  h.act("take_stairs")
  expect.equal({ game.depth, dev.panel().Health }, { 2, "5/15" })
end)
