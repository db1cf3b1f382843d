-- Scenes of the packaged game that together show each row, option and fact that the manual names.
-- Given a number, it sets that scene up and returns whether there is another.

local function first(id) return game.level:find(id)[1] end

local function meet(legend)
  dev.scene("@x", { x = legend })
  game.hero.purse = 1000
  return game.hero
end

local scenes = {
  function() dev.start { depth = 5, branch = "chandlery" } end,
  function()
    dev.scene("@")
    local hero = game.hero
    hero.health, hero.strength_lost, hero.lessons = 1, 1, 1
    hero:give("door_key")
    require("base:embers").offer()
    hero:give("ring_protection", { bonus = -1, cursed = true, known = true }):move_into(hero, "left_hand")
    hero:give("ring_stealth"):move_into(hero, "right_hand")
    hero:give("arrow", { count = 2 })
    require("base:identity").identify(hero:in_slot("left_hand"))
    require("base:identity").identify(hero:give("wand_fire", { known = true }))
    hero:give("dagger", { plus = 1, known = true })
    dev.act("train")
    hero.struck_from = "east"
  end,
  function()
    dev.scene("@>.r", { [">"] = "way_down", r = { "ration", parted = "no_room" } })
    game.level:spawn("ration", 1, 0)
    game.level:spawn("ration", 2, 0, { parted = "dropped" })
  end,
  function()
    dev.scene("@ro.r....t", { r = { "rat", state = "wandering" }, o = "quarry_ogre", t = "torch" })
    first("quarry_ogre").poised = { x = 0, y = 0 }
    game.level:spawn("rat", 8, 0, { state = "wandering" })
    require("base:sides").set(first("rat"), "hero")
    require("base:lamp").set_mode("low")
  end,
  function()
    dev.start { depth = 2 }
    local carrier = game.level.data.base_key_carrier
    game.hero:move_to(require("base:places").nearest_free(game.level, carrier.x, carrier.y))
    game.hero.health_gained, game.hero.health = 1000, 1000
    dev.act("wait")
  end,
  function() dev.scene("B@&", { B = "brazier", ["&"] = "lampkeeper" }) end,
  function()
    dev.scene("@*.........>", { ["*"] = "first_flame", [">"] = "way_down" })
    dev.act("move", "east")
  end,
  function()
    local hero = meet("altar")
    hero.health, hero.food = 1, 500
    hero:give("dagger"):move_into(hero, "weapon")
    hero:give("mail_shirt", { cursed = true, known = true }):move_into(hero, "body")
    dev.act("move", "east")
  end,
  function()
    meet("blood_altar").health = 1000
    dev.act("move", "east")
  end,
  function()
    meet("trader")
    dev.act("move", "east")
  end,
  function()
    meet { "hero_ghost", past = { name = "hero" } }
    dev.act("move", "east")
  end,
  function()
    local hero = meet("rat")
    hero:give("mail_shirt"):move_into(hero, "body")
    require("base:combat").hurt(hero, 1000, first("rat"))
  end,
}

local number = ...
scenes[number]()
return number < #scenes
