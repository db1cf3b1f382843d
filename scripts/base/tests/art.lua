-- Everything has a picture, and no picture tells what the hero should not know.
local h = require "tests.helpers"

-- Starts a game, and returns a function that gives the sprite of a type. Only an event's descriptor has it.
local function gallery()
  local shown
  define.event("shows", { description = "A test looks at `target`." })
  on("shows", function(event) shown = event.was.target.sprite end)
  local hero = h.row("@..")
  return function(id)
    local thing = hero.level:spawn(id, 3, 1)
    emit("shows", { target = thing })
    thing:remove()
    return shown
  end
end

test("every monster has a sprite and a pitch of its own", function()
  local sprite_of = gallery()
  for _, kind in ipairs(game.types("monster")) do
    expect.equal(sprite_of(kind.id), kind.id)
    assert(kind.pitch, kind.id .. " has no pitch")
  end
end)

test("every item has a sprite of its own, unless it is disguised: then it has its family's", function()
  local sprite_of = gallery()
  for _, kind in ipairs(game.types("item")) do
    expect.equal(sprite_of(kind.id), kind.disguise and kind.disguise.family or kind.id)
  end
end)

test("a new weapon or armour has its family's sprite, and a new monster or other item only its glyph", function()
  define.item("club", { like = "weapon" })
  define.item("robe", { like = "armor" })
  define.item("pebble", {})
  define.monster("newt", {})
  local sprite_of = gallery()
  expect.equal({ sprite_of("club"), sprite_of("robe") }, { "weapon", "armor" })
  expect.equal(sprite_of("pebble"), nil)
  expect.equal(sprite_of("newt"), nil)
end)
