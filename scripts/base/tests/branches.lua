local function take(id)
  local stairs = assert(game.level:find(id)[1], "there is no " .. id)
  game.hero:move_to(stairs.x, stairs.y)
  assert(dev.act("take_stairs"))
  return { game.depth, game.branch }
end

local function define_entrance(id, like, depth, branch)
  define.feature(id, {
    like = like,
    on_enter = function(_, actor)
      if actor == game.hero then game.request_level(depth, branch) end
    end,
  })
end

-- A branch of bare halls, of which the last has no way down.
local function define_halls(id, from, to)
  local function carve(level)
    level:fill(1, 1, 7, 1, "floor")
    level:spawn("way_up", 1, 1)
    if level.depth < to then level:spawn("way_down", 7, 1) end
  end
  define.generator(id, { width = 9, height = 3, fill = "wall", stages = { carve = carve } })
  define.branch(id, { generator = id, from = from, to = to })
end

test("the stairs of a branch keep to it, and both of its ends lead back to its entrance", function()
  define.branch("pit", { name = "the Pit", from = 11, to = 12 })
  define_entrance("hole", "stairs", 11, "pit")
  dev.scene("@..h", { h = "hole" })
  local most = game.hero:stat("max_health")
  expect.equal(take("hole"), { 11, "pit" })
  expect.contains(dev.messages(), "You come into the Pit, at depth 11.")
  expect.equal(take("way_up"), { 1 })
  expect.equal(game.hero.x, 3)

  take("hole")
  expect.equal(take("way_down"), { 12, "pit" })
  expect.equal(#game.level:find("lampkeeper") + #game.level:find("first_flame"), 0)
  expect.equal(take("way_up"), { 11, "pit" })
  take("way_down")
  expect.equal(take("way_out"), { 1 })
  expect.contains(dev.messages(), "You are back on the main way, at depth 1.")
  expect.equal({ game.hero.x, game.hero.deepest, game.hero:stat("max_health"), game.outcome }, { 3, 1, most })
end)

test("a branch of a branch leads back to the first, and that to the main line", function()
  define_halls("outer", 1, 2)
  define_halls("inner", 5, 5)
  define_entrance("hole", "stairs", 1, "outer")
  define_entrance("crack", "stairs", 5, "inner")
  dev.scene("@.h", { h = "hole" })
  take("hole")
  take("way_down")
  game.level:spawn("crack", 4, 1)
  expect.equal(take("crack"), { 5, "inner" })
  expect.equal(take("way_up"), { 2, "outer" })
  expect.equal(game.hero.x, 4)
  take("way_up")
  expect.equal(take("way_up"), { 1 })
end)

test("a level of a branch may have any shape, but its stairs must be within reach", function()
  define_halls("halls", 1, 2)
  patch.generator("halls", { stages = { cut = { order = 1, run = function(level) level:set_tile(4, 1, "wall") end } } })
  expect.fault("the way_down at (7, 1) cannot be reached", function() dev.start { branch = "halls" } end)
end)

test("the keys for stairs find a branch's", function()
  define_halls("halls", 2, 3)
  define_entrance("hole", "stairs", 2, "halls")
  dev.scene("@...h", { h = "hole" })
  dev.routine("descend")
  expect.equal({ game.depth, game.branch }, { 2, "halls" })
  dev.routine("ascend")
  expect.equal({ game.depth, game.branch }, { 1 })
  dev.routine("descend")
  expect.equal(game.branch, "halls")
end)

for _, like in ipairs { "stairs", "way_down" } do
  test("the bot goes through a branch once, from an entrance like " .. like, function()
    define_halls("halls", 1, 2)
    define_entrance("hole", like, 1, "halls")
    local visits = {}
    on("arrived", function() table.insert(visits, game.depth .. (game.branch or "")) end)
    dev.scene(">......@..h", { h = "hole", [">"] = "way_down" })
    for _ = 1, 200 do
      if #visits < 5 then dev.autoplay(1) end
    end
    expect.equal(visits, { "1halls", "2halls", "1halls", "1", "2" })
  end)
end

test("a branch's new level can be entered from below, since its locked door opens from inside", function()
  define.branch("rift", { to = 3 })
  for seed = 1, 3 do
    dev.start { seed = seed }
    dev.go(2, "rift")
    dev.go(1, "rift")
    expect.equal({ game.depth, game.branch }, { 1, "rift" })
  end
end)
