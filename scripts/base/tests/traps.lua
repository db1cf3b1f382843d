local h = require "tests.helpers"
local statuses = require "base:statuses"

local function tread(id, rest, legend)
  legend = legend or {}
  legend["^"] = { "trap_hidden", conceals = id }
  return h.row("@^" .. (rest or ""), legend)
end

test("21 a hidden trap looks like floor, and a search finds it one time in five", function()
  h.row("@.")
  local bare = dev.map()
  tread("trap_fire")
  expect.equal(dev.map(), bare)
  local trap, found = h.first("trap_hidden"), 0
  for _ = 1, 300 do
    h.act("search")
    if trap.type == "trap_fire" then
      expect.equal({ h.said(), dev.map():find("@^", 1, true) ~= nil }, { "You find a hidden fire trap!", true })
      found = found + 1
      trap:become("trap_hidden")
      trap.conceals = "trap_fire"
    end
  end
  expect.between(found, 40, 80)
end)

for id, check in pairs {
  trap_dart = function(hero) return hero.health < 12 and hero:stat("strength") == 9 end,
  trap_rust = function(hero) return hero:stat("defense") == 3 end,
  trap_alarm = function() return h.first("rat").state == "hunting" end,
  trap_snare = function(hero) return hero:status("held") ~= nil end,
  trap_teleport = function(hero) return hero.x >= 14 end,
  trap_gas = function(hero) return hero:status("poisoned") ~= nil end,
  trap_fire = function(hero) return hero:status("burning") ~= nil and #game.level:find("fire") == 3 end,
} do
  test(id .. " springs on the hero and is laid bare, unless the hero floats", function()
    for _, floats in ipairs { false, true } do
      local hero = tread(id, ("."):rep(20) .. "r", { r = { "rat", state = "asleep" } })
      h.with("wear", "mail_shirt")
      if floats then statuses.apply(hero, "floating", 9) end
      h.act("move", "east")
      expect.equal({ check(hero), h.first(id) ~= nil }, { not floats, not floats })
    end
  end)
end

test("monsters keep off hidden traps, and tread on bare ones", function()
  for id, caught in pairs { trap_hidden = false, trap_snare = true } do
    local legend = h.awake("rat")
    legend["^"] = id
    h.row("@.^m", legend)
    h.wait(2)
    expect.equal({ h.first("rat"):status("held") ~= nil, #game.level:find(id) }, { caught, 1 })
  end
end)

test("6 a teleport never passes a locked or a secret door, or lands on the stairs", function()
  local teleport = require "base:teleport"
  local hero = h.row("..S.@>.L....")
  for _ = 1, 40 do
    expect.equal(teleport.away(hero), true)
    assert(hero.x == 4 or hero.x == 5 or hero.x == 7, hero.x)
  end
end)

test("a mod's trap needs only a spawn weight to be hidden", function()
  define.feature("trap_pit", { like = "trap", spawn = { weight = 1e9 } })
  h.row("@^", { ["^"] = "trap_hidden" })
  h.act("move", "east")
  expect.equal(h.said(), "You set off a trap pit!")
end)

test("a trap falls to pieces when it has sprung three times", function()
  h.row("@^", { ["^"] = "trap_rust" })
  for sprung = 1, 3 do
    h.act("move", "east")
    h.act("move", "west")
    expect.equal(#game.level:find("trap"), sprung < 3 and 1 or 0)
  end
end)
