-- Saves the scene of the README's animation. The fireball reaches the jackals only with a radius of 2.
-- luacheck: read globals dev
dev.scene(
  [[
    ###############
    #~~~........"t#
    #~{~.j......""#
    #~~...........#
    #~.......j..."#
    #.............#
    #""....@......#
    #t"".......~~.#
    #"""".....~~~~#
    ###############
  ]],
  {
    ["{"] = "fountain",
    ["~"] = "shallow_water",
    ['"'] = "grass",
    t = "torch",
    j = { "ditch_jackal", state = "asleep", health = 1 },
  }
)
require("base:inventory").issue(game.hero, "dagger", { cursed = false, known = true })
dev.save("den")
