local h = require "tests.helpers"

local function throw(id, x, y)
  local item = game.hero:give(id, { cursed = false })
  h.act("throw", item, { x = x, y = y })
  return h.where(item)
end

test("14 a thrown item lands where it was aimed, within 8 cells", function()
  local hero = h.row("@..........")
  expect.equal(throw("dagger", 9, 1), { 9, 1 })
  expect.refused("out_of_range", "throw", hero:give("dagger"), { x = 10, y = 1 })
  expect.refused("no_room_to_throw", "throw", hero:give("dagger"), hero)
  expect.refused("no_room_to_throw", "throw", hero:give("dagger"), { x = 1, y = 0 })
end)

test("14 one of a stack is thrown, and the rest stays in hand", function()
  h.row("@..")
  local darts = h.with("wield", "dart", { count = 3 })
  h.act("throw", darts, { x = 3, y = 1 })
  expect.equal({ darts.count, darts.slot, h.first("dart").count, h.said() }, { 2, "weapon", 1, "You throw a dart." })
end)

test("14 a missile strikes the first creature in its way, and falls there", function()
  for id, wanted in pairs { dart = { 0, 2, 3, 4 }, dagger = { 0, 1, 2, 3, 4 }, ration = { 0, 1 } } do
    h.row("@.rr", { r = { "rat", health = 1000 } })
    local near, far = unpack(game.level:monsters())
    local seen, dealt = {}, {}
    for _ = 1, 50 do
      local health, item = near.health, game.hero:give(id)
      game.hero:act("throw", item, far)
      expect.equal(item.x, 3)
      seen[health - near.health] = true
    end
    for amount in pairs(seen) do
      table.insert(dealt, amount)
    end
    table.sort(dealt)
    expect.equal({ dealt, far.health }, { wanted, 1000 })
  end
end)

test("a missile wakes its target, hit or miss", function()
  for seed = 1, 20 do
    h.row("@......r", { r = { "rat", state = "asleep", health = 50 } }, seed)
    throw("dart", 8, 1)
    expect.equal(h.first("rat").state, "hunting")
  end
end)

test("6 the key cannot be thrown where the hero cannot walk", function()
  for _, obstacle in ipairs { "#", "L", "S", "{", "+" } do
    h.row("@." .. obstacle .. ".")
    expect.equal(throw("door_key", 4, 1), { 2, 1 }, obstacle)
    h.scene("@..\n.." .. obstacle .. "\n##.")
    expect.equal(throw("door_key", 2, 2), { 1, 1 }, obstacle)
  end
end)
