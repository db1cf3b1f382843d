local combat = require "base:combat"
local ending = require "base:ending"
local h = require "tests.helpers"
local inventory = require "base:inventory"
local places = require "base:places"

test("5 the guardian has the last depth's only key, and the prize is in the locked room", function()
  for seed = 1, 3 do
    dev.start { seed = seed, depth = ending.LAST_DEPTH }
    local carriers, prize = {}, h.first("first_flame")
    for _, monster in ipairs(game.level:monsters()) do
      if inventory.find(monster, "door_key") then table.insert(carriers, monster.type) end
    end
    expect.equal({ carriers, game.level:room_at(prize.x, prize.y) }, { { "lampkeeper" }, places.last_room(game.level) })
  end
end)

test("the last way down is refused without the prize, and wins with it", function()
  dev.start { depth = ending.LAST_DEPTH }
  local hero, stairs, prize = game.hero, h.first("way_down"), h.first("first_flame")
  combat.kill(h.first("lampkeeper"))
  h.clear_monsters()
  hero:move_to(stairs.x, stairs.y)
  expect.refused("needs_prize", "take_stairs")
  local before = ending.score(hero)
  hero:move_to(prize.x, prize.y)
  h.act("pick_up")
  h.step_onto("way_down")
  expect.equal({ game.outcome, game.depth, ending.score(hero) - before }, { "won", 12, 5000 })
end)

test("traps and gold begin at depth 2, and grow with depth", function()
  for depth, traps in pairs { [1] = 0, [2] = 2, [8] = 6 } do
    dev.start { depth = depth }
    expect.between(#game.level:find("trap_hidden"), traps, 4 * traps) -- vaults add their own
    expect.between(#game.level:find("gold"), depth > 1 and 1 or 0, 20)
  end
end)

test("stocking gives a pack its companions, and a mender its escort", function()
  patch.monster("ditch_jackal", { spawn = { weight = 1e9, to = 9 }, companions = "1" })
  patch.monster("hollow_mender", { spawn = { weight = 1e9, from = 10 } })
  dev.start { depth = 2 }
  expect.between(#game.level:find("ditch_jackal"), 12, 40)
  dev.start { depth = 10 }
  expect.between(#game.level:find("moss_troll"), 10, 40)
end)
