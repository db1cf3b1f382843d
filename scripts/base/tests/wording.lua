-- No decision may depend on words.
local h = require "tests.helpers"

-- Words that mislead whatever still reads them.
local NOISE = "asleep, 0 hunting, fleeing, cursed +9 1/1 spare on the way down, has the key"

-- Every message. A script cannot list them, so a test in Go checks that none is missing.
local MESSAGES = [[
  all_embers ambushes angers appears appraises ascends bad_target barbs bare_hand beams becomes beholds blazes
  bowl_declines bowl_hint brew_hint burns_up bursts calls cannot_refill chest_empty chest_locked claims clings closes
  corner corrodes cursed darkens dazzles descends dies digs dims disabled door_blocked door_locked douses dozes
  drained draws drinks drinks_deep drops earns_calling eats eclipses ember_waits empty_handed enters_branch fainting
  faints falters fed feeds_lamp feels finds finds_nothing fizzles flares flask_empty flees floods food_left forces
  fountain_hint frees game_over ghost_rests ghost_rises gives_chase gives_way gleams grants gutters hands_full hardens
  heaves hits hungry hurls_fire identified in_the_way in_use jangles keeps_strength key_flashes key_glows lamp_catches
  lamp_dims lamp_full lamp_opens lamp_shuts lamp_snuffed lamp_wide last_depth lays_bare learns leaves_branch
  leaves_inside lights mends misses missile_hits missile_misses missile_stopped needs_flame needs_prize no_aim
  no_ammunition no_clear_throw no_curse no_effect no_ember no_enemy no_flame no_footing no_launcher no_lesson no_oil
  no_open_door no_question no_room_to_throw no_stairs no_use nobody_there nobody_to_rob none_due none_left not_a_ring
  not_a_wand not_armor not_carried not_in_use nothing_here nothing_thrown nothing_to_learn offers oil_ignites
  oil_spreads opens out_of_range pack_full passes peers pounces pricks prowls puts_away puts_on quaffs
  question_pending reads recharges recovers reels refills rekindles restored restores restores_stairs ring_breaks
  ring_feeds rings_out rises robs runs_dry says sears sees_flash senses_key senses_no_key sets_down sets_hard
  shadow_takes shatters shocks shoots sinks sips_oil skims slips_past smashes smashes_floor smells_wax smelts snuffs
  softens solid sparks spills spits_web spots springs starves stays_bright steals steals_wick steps_through stores
  strengthens struggles surprises surveys swaps swings takes takes_ember takes_off takes_shape threads_wick throws
  thunders tips too_dark too_faint too_poor trade_buys trade_fills trade_sells trains uncursed unharmed unhurt unlocks
  unmasks vanishes wakes wand_spent wards weak wears_out welcome wells_up wields winds_up would_splash yields_oil zaps
]]

local function reworded_rows(previous, ...)
  local rows = previous(...)
  for _, row in ipairs(rows) do
    row.label, row.text = "Health", NOISE
  end
  return rows
end

local function reworded_look(previous, thing)
  local look = previous(thing) or {}
  look.name, look.note = "Ding", NOISE
  return look
end

local function reword_everything()
  for _, registry in ipairs { "item", "monster", "feature", "status" } do
    patch.each(registry, function() return { name = "Ding", description = NOISE, appearance = wrap(reworded_look) } end)
  end
  patch.each("tile", function() return { name = "Ding" } end)
  for id in MESSAGES:gmatch("%S+") do
    patch.message(id, { text = NOISE })
  end
  for _, id in ipairs { "vitals", "statuses", "gear", "lamp", "powers", "key_carrier", "chase" } do
    patch.panel(id, { rows = wrap(reworded_rows) })
  end
end

local function reword_questions()
  local options = {}
  for i, id in ipairs { "toughness", "might", "guard" } do
    options[i] = { id = id, label = "Wahl" }
  end
  patch.action("train", {
    perform = function(hero)
      game.request_choice { prompt = "?", options = options, from = hero, callback = "learn", optional = true }
    end,
  })
end

-- Plays as a person does: routines for as long as they go, and the bot whenever they stop.
local function play(opening, kit)
  dev.start { seed = opening.seed, depth = opening.depth, profile = {} } -- with no ghost of an earlier run
  local hero, record = game.hero, {}
  hero.health_gained, hero.health, hero.lessons, hero.food, hero.purse = 200, 170, 2, 400, 200
  for _, item in ipairs(kit) do
    hero:give(item[1], item[2])
  end
  for round = 1, 16 do
    local routine = ({ "explore", "rest", "explore", "descend" })[round % 4 + 1]
    local given = not (game.outcome or dev.options()) and select(2, dev.routine(routine))
    local hints = dev.hints()
    dev.autoplay(15)
    -- The hash has the words of a finished run's cause, and of a question that waits.
    record[round] = { routine, given, hints, game.turn, game.outcome or dev.options() and "asks" or game.hash() }
  end
  return record
end

test("rewording every label, name, note and message changes no command of the bot or a routine (sweep)", function()
  local kit = {
    { "wand_slowness", { charges = 0, known = true } },
    { "dagger", { plus = 2, cursed = true, known = true } },
    { "ring_protection", { bonus = 2, known = true } },
    { "potion_haste", {} },
    { "potion_healing", { count = 2 } },
  }
  local openings, before = { { seed = 1 }, { seed = 2, depth = 4 }, { seed = 3, depth = 7 } }, {}
  for i, opening in ipairs(openings) do
    before[i] = play(opening, kit)
    expect.between(game.turn, 100, 5000)
  end
  reword_everything()
  reword_questions()
  for i, opening in ipairs(openings) do
    expect.equal(play(opening, kit), before[i], "seed " .. opening.seed)
    h.lacks(dev.label(game.hero:items()[1]), "dagger")
    expect.equal(dev.panel(), { Health = NOISE })
  end
end)

test("exploring stops for a wound under a mod's own panel, whose rows have labels and no ids", function()
  patch.panel("vitals", { rows = function(hero) return { { label = "Health", value = hero.health, max = 12 } } end })
  define.status("bleeding", { on_turn = function(_, hero) hero.health = hero.health - 1 end })
  h.row("@" .. ("."):rep(30)):add_status("bleeding")
  expect.equal({ dev.routine("explore") }, { "You are hurt.", 1 })
end)

test("a mod's row whose label is the id of one of the game's is the mod's own, and misleads no routine", function()
  define.panel("old", { order = 1, rows = function() return { { label = "health", value = 1, max = 99 } } end })
  define.routine("old", { step = function(view) return nil, (view:row("health")) end })
  h.row("@")
  expect.equal({ dev.routine("old") }, { "1/99", 0 })
  expect.equal({ dev.routine("rest") }, { "You have no need of rest.", 0 })
end)

local function facts_of(list)
  local facts
  define.routine("peek", {
    step = function(view)
      facts = {}
      for i, thing in ipairs(view[list](view)) do
        facts[i] = thing.facts
      end
    end,
  })
  dev.routine("peek")
  return facts
end

test("an item's facts tell no curse, bonus or charge that the hero does not know", function()
  local hero = h.row("@")
  hero:give("dagger", { cursed = true, plus = 1 })
  hero:give("dagger", { cursed = true, known = true })
  hero:give("wand_slowness", { charges = 2 })
  hero:give("ring_protection", { bonus = -2, cursed = false, known = true })
  local facts = facts_of("pack")
  assert(facts[3].guise and facts[4].guise)
  expect.equal(facts, { { plus = 1 }, { cursed = true }, { guise = facts[3].guise }, { guise = facts[4].guise } })
end)

test("facts tell of no mimic, hidden trap or hidden status", function()
  define.status("secret", { appearance = function() return { hidden = true } end })
  h.row("m@^r", { m = "mimic", ["^"] = "trap_hidden", r = { "rat", state = "asleep" } })
  game.level:spawn("ration", 3, 1)
  local rat = h.first("rat")
  rat:add_status("secret")
  rat:add_status("slowed")
  expect.equal(
    facts_of("things"),
    { {}, {}, { state = "asleep", health = 4, max_health = 4, side = "dungeon", slowed = true } }
  )
  h.lacks(dev.label(rat), "secret")
end)
