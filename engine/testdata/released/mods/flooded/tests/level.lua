local canal = require "canal"
local terrain = require "base:terrain"

local function each_level(check)
  for seed = 1, 4 do
    dev.start { seed = seed, depth = 4 }
    check(game.level, "seed " .. seed)
  end
end

-- A generator that gives up is a fault, which fails a test: so these levels also pass the game's own check.
test("the depth has wet channels and coral on every seed, and its way down can be reached", function()
  each_level(function(level, note)
    local channel = assert(level:cells({ tile = "flooded:halls_hallway" })[1], note)
    assert(terrain.is_wet(level, channel.x, channel.y), note)
    assert(level:find("flooded:coral")[1], note)
    local stairs = level:find("way_down")[1]
    assert(level:path(game.hero.x, game.hero.y, stairs.x, stairs.y), note)
  end)
end)

test("the depth above is left alone", function()
  dev.start { depth = 3 }
  expect.equal(game.level:cells { tile = "flooded:halls_wall" }, {})
end)

test("a canal joins two rooms by a shortest way with many bends", function()
  dev.scene("#\n#@\n" .. (("#"):rep(24) .. "\n"):rep(22))
  local level = game.level
  level:fill(1, 1, 1, 1, "floor", 1)
  level:fill(21, 21, 1, 1, "floor", 2)
  canal(level, unpack(level:rooms()))
  local way, bends = assert(level:path(1, 1, 21, 21, { diagonal = 0 })), 0
  for i = 3, #way do
    if way[i].x ~= way[i - 2].x and way[i].y ~= way[i - 2].y then bends = bends + 1 end
  end
  expect.equal(#way, 40)
  expect.between(bends, 6, 13)
end)

test("the wreck is built with its two corals", function()
  for _, vault in ipairs(game.vaults()) do
    if vault.id ~= "flooded:wreck" then patch.vault(vault.id, { disabled = true }) end
  end
  local wrecks = 0
  each_level(function(level, note)
    for _, box in ipairs(level.data.vaults or {}) do
      local corals = 0
      for _, coral in ipairs(level:find("flooded:coral")) do
        local x, y = coral.x - box.x, coral.y - box.y
        if x >= 0 and x < box.width and y >= 0 and y < box.height then corals = corals + 1 end
      end
      expect.equal({ box.id, corals }, { "flooded:wreck", 2 }, note)
      wrecks = wrecks + 1
    end
  end)
  assert(wrecks > 0)
end)

test("the coral has its picture", function()
  local shown
  define.event("flooded:shows", {})
  on("flooded:shows", function(event) shown = event.was.target.sprite end)
  dev.scene("@c", { c = "flooded:coral" })
  emit("flooded:shows", { target = game.level:find("flooded:coral")[1] })
  expect.equal(shown, "flooded:coral")
end)
