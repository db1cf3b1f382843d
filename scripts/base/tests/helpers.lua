-- What the tests share. Each test starts with no game, and what it defines or patches is undone after it.
local helpers = {}

local LEGEND = {
  ["+"] = "door_closed",
  ["'"] = "door_open",
  ["L"] = "door_locked",
  ["S"] = "door_secret",
  ["{"] = "fountain",
  ["C"] = "chest_closed",
  ["c"] = "chest_open",
  [">"] = "way_down",
  ["-"] = "small_key",
  ["K"] = "door_key",
  ['"'] = "grass",
  ["~"] = "shallow_water",
}

-- Draws a scene with the usual legend and any more, and returns the hero.
function helpers.scene(map, legend, seed)
  local all = {}
  for _, source in ipairs { LEGEND, legend or {} } do
    for mark, id in pairs(source) do
      all[mark] = id
    end
  end
  dev.scene(map, all, { seed = seed })
  return game.hero
end

-- One row between walls. Its first character is at x = 1, y = 1.
function helpers.row(cells, legend, seed)
  local wall = ("#"):rep(#cells + 2)
  return helpers.scene(wall .. "\n#" .. cells .. "#\n" .. wall, legend, seed)
end

function helpers.act(...)
  local done, reason = dev.act(...)
  expect.equal(done, true, "the command was stopped: " .. tostring(reason))
end

function helpers.wait(turns)
  for _ = 1, turns do
    helpers.act("wait")
  end
end

-- Gives the hero an item, clean unless the fields say otherwise, and performs an action on it.
function helpers.with(action, id, fields)
  local item = game.hero:give(id, fields or { cursed = false })
  helpers.act(action, item)
  return item
end

function helpers.ring(id, bonus) return helpers.with("put_on_ring", id, bonus and { bonus = bonus }) end

function helpers.first(id) return game.level:find(id)[1] end

function helpers.where(thing) return { thing.x, thing.y } end

-- All that the player read during the last command.
function helpers.said() return table.concat(dev.messages(), " ") end

function helpers.pack(holder)
  local types = {}
  for i, item in ipairs((holder or game.hero):items()) do
    types[i] = item.type
  end
  return types
end

function helpers.lacks(text, part) assert(not text:find(part, 1, true), ("%q gives away %q"):format(text, part)) end

-- A monster that stands still and takes a great deal of hitting.
function helpers.define_dummy()
  define.monster("dummy", { fields = { health = 10000 }, on_act = function() end })
  return { d = "dummy" }
end

-- A legend in which `m` is a monster that is awake.
function helpers.awake(id, health) return { m = { id, state = "wandering", health = health } } end

-- Waits until something has happened, and returns how many turns that took.
function helpers.wait_until(turns, happened)
  for turn = 1, turns do
    dev.act("wait")
    if happened() then return turn end
  end
  error("it did not happen in " .. turns .. " turns", 2)
end

-- Gives the hero an item, and throws or zaps it at a cell.
function helpers.aim(action, id, x, y)
  local item = game.hero:give(id, { cursed = false })
  helpers.act(action, item, { x = x, y = y })
  return item
end

function helpers.make_hero_sturdy() patch.monster("hero", { fields = { health = 10000 } }) end

function helpers.clear_monsters()
  for _, monster in ipairs(game.level:monsters()) do
    monster:remove()
  end
end

-- Puts the hero beside some stairs and steps onto them.
function helpers.step_onto(id)
  local level, stairs = game.level, helpers.first(id)
  for _, direction in ipairs { "north", "east", "south", "west" } do
    local x, y = grid.step(stairs.x, stairs.y, direction)
    if level:passable(x, y) and not level:blocker(x, y) then
      game.hero:move_to(x, y)
      return helpers.act("move", grid.toward(x, y, stairs.x, stairs.y))
    end
  end
  error("no free cell beside the " .. id)
end

-- Starts counting a kind of event, and returns a function that gives the count in this game.
function helpers.count(kind)
  local key = "count of " .. kind
  on(kind, function() storage[key] = (storage[key] or 0) + 1 end)
  return function() return storage[key] or 0 end
end

return helpers
