-- The title screen: a logo that walks downstairs, and a scene for it to stand beside.
define.sprite("logo", {
  like = "art",
  pixels = [[
    yy...yy....yyy....yy..yy....................................
    yy...yy...yyyyy...yy..yy..yyyyy.............................
    vv...vv..vvvrvvv..vv..vv..yyyyyy............................
    vv.v.vv..vvr.rvv..vvvvvv..vvrrvvv....yyy....................
    vv.v.vv..vv...vv..rvvvvr..vv..rvv...yyyyy...................
    vv.v.vv..vvvvvvv...rvvr...vv...vv..vvvrvvv..vv...vv.........
    uuuuuuu..uuuuuuu....uu....vv...vv..vvr.rvv..vv...vv.........
    uuuruuu..uurrruu....uu....uu..uuu..vv...vv..vv...vv..vv...vv
    rur.rur..uu...uu....uu....uuuuuur..vv...vv..uu.u.uu..uuu..uu
    .r...r...rr...rr....rr....uuuuur...uuu.uuu..uu.u.uu..uuu..uu
    ccccccccccccccccccccccccccrrrrr....ruuuuur..uu.u.uu..uuuu.uu
    ..........................ccccccccc.ruuur...ttttttt..ttrt.tt
    .....................................rrr....tttrttt..tt.tttt
    ...................................cccccccccrtr.rtr..tt.rttt
    .............................................r...r...ss..sss
    ............................................bbbbbbbbbss..rss
    .....................................................rr...rr
    .....................................................bbbbbbb
  ]],
})

patch.game {
  logo = "logo",
  backdrop = {
    map = [[
         ###########
         #t...>...t#
      ####.........####
      #c..."".....~~..#
      #.."""....~~~~{.#
      #.r."..o.o.~~~..#
      #...............#
      +.......@.......#
      #...............#
      #.g....o.o....=.#
      #""...........!.#
      #g""...........c#
      ####....t....####
         #.........#
         ###########
    ]],
    legend = {
      ['"'] = "grass",
      ["~"] = "shallow_water",
      ["{"] = "fountain",
      [">"] = "way_down",
      ["+"] = "door_closed",
      ["="] = "chest_closed",
      ["!"] = "water_flask",
      c = "crystal",
      g = "glowcap",
      o = "candle",
      r = "rat",
      t = "torch",
    },
  },
}
