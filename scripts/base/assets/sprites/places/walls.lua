-- The plain wall, whose top and rims the walls of masonry inherit. The digits take the colour of each tile.

local BRICKS = [[
  ................
  ................
  ................
  2222222122222221
  4444444244444442
  6555566465566554
  1111111111111111
  3331344443134443
  3321333333133332
  2211122221112221
  4444443144444431
  3333332133233321
  1222211112222111
  3321333332133333
  2221222222122222
  1111111111111111
]]

define.sprite("wall", {
  like = "art",
  joins = "wall",
  pixels = [[
    aaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaa
    aaaKKaaaaaaaaaaa
    aaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaa
    aaaaaaaaaKKKaaaa
    aaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaa
    aaaaaKaaaaaaaaaa
    aaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaa
  ]],
  edges = {
    north = [[
      2222222122222221
      4444444244444442
      2222222122222221
    ]],
    east = [[
      .............242
      .............242
      .............242
      .............242
      .............242
      .............242
      .............242
      .............121
      .............242
      .............242
      .............242
      .............242
      .............242
      .............242
      .............242
      .............121
    ]],
    west = [[
      242
      242
      242
      242
      242
      242
      242
      121
      242
      242
      242
      242
      242
      242
      242
      121
    ]],
    north_east = [[
      .............222
      .............442
      .............242
    ]],
    north_west = [[
      222
      244
      242
    ]],
    south_east = [[
      ................
      ................
      ................
      .............242
      .............242
      .............242
      .............242
      .............121
      .............242
      .............242
      .............242
      .............242
      .............242
      .............242
      .............242
      .............121
    ]],
    south_west = [[
      ...
      ...
      ...
      242
      242
      242
      242
      121
      242
      242
      242
      242
      242
      242
      242
      121
    ]],
    south = {
      BRICKS,
      BRICKS,
      BRICKS,
      BRICKS,
      BRICKS,
      BRICKS,
      BRICKS,
      [[
        ................
        ................
        ................
        2222222122222221
        4444444244444442
        6555566465566554
        1111111111111111
        3331344443131443
        3321333333112332
        2211122221112221
        4444443144214431
        3333332133221321
        1222211112221111
        3321333332133333
        2221222222122222
        1111111111111111
      ]],
      [[
        ................
        ................
        ................
        2222222122222221
        4444444244444442
        6555566465566554
        1111111111111111
        3331344443134443
        3321333333133332
        2211122221112221
        4444443111111131
        333333211KKKK121
        1222211112222111
        3321333332133333
        2221222222122222
        1111111111111111
      ]],
      [[
        ................
        ................
        ................
        2222222122222221
        4444444244444442
        6555566465566554
        1111111111111111
        3331344443134443
        3321333333133332
        2211122221112221
        4444443144444431
        3333332133233321
        122hh11112222111
        33hih33h32133333
        222hh2hih2122222
        11ghhghhgg111111
      ]],
    },
  },
})

define.sprite("rock", {
  like = "art",
  joins = "wall",
  pixels = [[
    kkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkk
  ]],
})

-- Living rock has a ragged rim.
define.sprite("cave_wall", {
  like = "wall",
  abstract = true,
  pixels = [[
    aKKaaaaaaaaaaaaa
    aaKaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaa
    aaaaKKKaaaaaaaaa
    aaaaaaakkaaaaaaa
    aaaaaaaakaaaaaaa
    aaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaa
    aaaKKaaaaaaaaaaa
    aaaaKaaakkaaaaaa
    aaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaa
  ]],
  edges = {
    north = [[
      1122111112221111
      3443321134443223
      2332443342223442
      .11.1221.11.122.
    ]],
    east = [[
      ............1231
      ............1341
      ............2311
      ............2411
      ............2431
      ............1341
      ............1242
      .............131
      ............1231
      ............2411
      ............2311
      ............2431
      ............1342
      ............1241
      .............131
      ............1231
    ]],
    west = [[
      1321
      1431
      1132
      1142
      1342
      1431
      2421
      131.
      1321
      1142
      1132
      1342
      2431
      1421
      131.
      1321
    ]],
    north_east = [[
      ............2211
      ............3441
      ............2311
      ............2411
    ]],
    north_west = [[
      1122
      1443
      1132
      1142
    ]],
    south_east = [[
      ................
      ................
      ................
      ............2411
      ............2431
      ............1341
      ............1242
      .............131
      ............1231
      ............2411
      ............2311
      ............2431
      ............1342
      ............1241
      .............131
      ............1231
    ]],
    south_west = [[
      ....
      ....
      ....
      1142
      1342
      1431
      2421
      131.
      1321
      1142
      1132
      1342
      2431
      1421
      131.
      1321
    ]],
  },
})
