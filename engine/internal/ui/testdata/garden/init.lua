-- A game that shares no word with the packaged one, so that the interface cannot lean on any.

define.tile("lawn", { glyph = ".", color = "#a0a0a0", background = "#404040" })
define.tile("hedge", { glyph = "#", color = "#407040", background = "#609060", passable = false, transparent = false })

define.monster("gardener", {
  glyph = "@",
  light = { radius = 8, color = "#ffd8a0" },
  fields = { vigour = 5 },
  slots = { hand = "in hand" },
  callbacks = { answered = function(_, choice) game.say("You chose " .. tostring(choice) .. ".") end },
})
define.monster("snail", { glyph = "s", color = "#101010", description = "It is in no hurry." })
define.monster("crow", { glyph = "c" })
define.monster("ghost", { glyph = "G", appearance = function() return { hidden = true } end })
define.item("apple", { glyph = "%", description = "Red and crisp." })
define.item("spade", { glyph = "/" })
define.feature("glow", { glyph = "*", light = { radius = 3, color = "#0000ff" } })

define.generator("plot", {
  width = 9,
  height = 9,
  fill = "lawn",
  stages = { nothing = function() end },
})

define.game {
  headings = { won = "Won, at last" },
  name = "Garden",
  goal = "Tend the garden.",
  hero = "gardener",
  floor = "lawn",
  wall = "hedge",
  generator = "plot",
  step_action = "walk",
  arrive = function() return 4, 4 end,
  score = function() return 4321 end,
}

define.panel("self", {
  title = "Gardener",
  rows = function(hero)
    return { { label = "Vigour", value = hero.vigour, max = 10 }, { label = "Day", value = game.turn } }
  end,
})

local STEPS = {
  north = { 0, -1 },
  north_east = { 1, -1 },
  east = { 1, 0 },
  south_east = { 1, 1 },
  south = { 0, 1 },
  south_west = { -1, 1 },
  west = { -1, 0 },
  north_west = { -1, -1 },
}

define.message("prickles", { text = "The hedge prickles." })

define.action("walk", {
  help = "stroll about",
  targets = { { kind = "direction" } },
  perform = function(actor, direction)
    local x, y = actor.x + STEPS[direction][1], actor.y + STEPS[direction][2]
    if not actor.level:passable(x, y) then refuse("prickles") end
    actor:move_to(x, y)
  end,
})

define.action("rest", { keys = { "." }, perform = function() game.say("You rest.") end })

define.action("gather", {
  keys = { "g" },
  perform = function(actor)
    actor:give("apple")
    actor:give("spade")
  end,
})

define.action("eat", {
  keys = { "e" },
  targets = { { kind = "item", prompt = "Eat what?", accepts = function(item) return item:is("apple") end } },
  perform = function(_, item) item:remove() end,
})

define.action("toss", {
  keys = { "t" },
  targets = { { kind = "item", prompt = "Toss what?" }, { kind = "cell", prompt = "Toss it where?", range = 4 } },
  perform = function(_, item, cell) game.say(("The %s lands at %d,%d."):format(item.name, cell.x, cell.y)) end,
})

define.action("shoo", {
  keys = { "s" },
  targets = { { kind = "entity", range = 4, accepts = function(thing, actor) return thing ~= actor end } },
  perform = function(_, thing) game.say("You shoo the " .. thing.name .. ".") end,
})

define.action("retire", { keys = { "R" }, perform = function() game.finish("won", "retired to a deck chair") end })
