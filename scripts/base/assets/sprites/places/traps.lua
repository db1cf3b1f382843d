-- A trap that has been found. Each shows what it does.

-- For a mod's trap that has no sprite and no glyph of its own.
define.sprite("trap", {
  like = "art",
  pixels = [[
    ................
    ................
    .kkkkkkkkkkkkkk.
    kdccccccccccccbk
    kcbbbbbkkbbbbbak
    kcbbbbk66kbbbbak
    kcbbbbk64kbbbbak
    kcbbbk6443kbbbak
    kcbbbk6443kbbbak
    kcbbk644433kbbak
    kcbbk644433kbbak
    kcbk64444332kbak
    kcbbkkkkkkkkbbak
    kbaaaaaaaaaaaaak
    .kkkkkkkkkkkkkk.
    ................
  ]],
})

define.sprite("trap_dart", {
  like = "art",
  pixels = [[
    ................
    ................
    .kkkkkkkkkkkkkk.
    kdcccckwkcccccbk
    kcbkbbkfkbbkbbak
    kckwkkffdkkwkbak
    kckfkkfedkkfkbak
    kckfdkkekkfdkbak
    kckedkkekkedkbak
    kckedkkjkkedkbak
    kckjkbkikbkjkbak
    kckikbbkbbkikbak
    kcbkbbbbbbbkbbak
    kbaaaaaaaaaaaaak
    .kkkkkkkkkkkkkk.
    ................
  ]],
})

define.sprite("trap_rust", {
  like = "art",
  pixels = [[
    ................
    ................
    .kkkkkkkkkkkkkk.
    kdcccckukcccccbk
    kcbbbkuuokbbkbak
    kcbbbkqupkbkukak
    kcbbkuqupokkokak
    kcbbkquuuokbkbak
    kcbkuquuupokkbak
    kcbkuuuuppokukak
    kcbbkuppookkokak
    kcbbbkoookbbkbak
    kcbbbbkkkbbbbbak
    kbaaaaaaaaaaaaak
    .kkkkkkkkkkkkkk.
    ................
  ]],
})

define.sprite("trap_alarm", {
  like = "art",
  pixels = [[
    ................
    ................
    .kkkkkkkkkkkkkk.
    kdcccckvukccccbk
    kcbbbkyvvukbbbak
    kcbbkyvvvupkbbak
    kcbbkyvvvupkbbak
    kcbbkyvvvupkbbak
    kcbkvyvvvuupkbak
    kckvvvuuuuuppkak
    kcbkkkknnkkkkbak
    kcbbbbkqpkbbbbak
    kcbbbbbkkbbbbbak
    kbaaaaaaaaaaaaak
    .kkkkkkkkkkkkkk.
    ................
  ]],
})

define.sprite("trap_snare", {
  like = "art",
  pixels = [[
    ................
    ............kk..
    ...........kqpk.
    .....kkkkk.kpok.
    ...kkOOqOOkOqok.
    ..kqOkkkkkqOpok.
    .kOkk....kONknk.
    kqk.......kkOk..
    kOk........kqk..
    kNk........kOk..
    .kOkk....kkNk...
    ..kNqkkkkpNk....
    ...kkNNpNkk.....
    .....kkkk.......
    ................
    ................
  ]],
})

define.sprite("trap_teleport", {
  like = "art",
  glowing = "Rw",
  pixels = [[
    ................
    .....kkkkkk.....
    ...kkRRRRRRkk...
    ..kRRPPPPPPRRk..
    .kRPPPQQQQPPPRk.
    .kRPPRRRRRRPPRk.
    kRPPRPPPPPPRPPQk
    kRPPRPPwwPPRPPk.
    kRPPRPPwPPPRPPk.
    kRPPRPPPRRRPPPk.
    .kRPPRPPPPPPPk..
    .kQPPPRRPPPRQk..
    ..kQQPPPRRRkk...
    ...kkQQkkkk.....
    .....kk.........
    ................
  ]],
})

define.sprite("trap_gas", {
  like = "art",
  pixels = [[
    ................
    ................
    .kkkkkkkkkkkkkk.
    kdccckkkkkkcccbk
    kcbbkjjjjjikbbak
    kcbkjjjjjjiikbak
    kcbkjkkjjkkikbak
    kcbkjkkjjkkikbak
    kcbkjjjkkjihkbak
    kcbbkjjjjihkbbak
    kcbbkjkjikhkbbak
    kcbbbkbkkbkbbbak
    kcbbbbbbbbbbbbak
    kbaaaaaaaaaaaaak
    .kkkkkkkkkkkkkk.
    ................
  ]],
})

define.sprite("trap_fire", {
  like = "art",
  pixels = [[
    ................
    ................
    .kkkkkkkkkkkkkk.
    kdcccccktkccccbk
    kcbbbbkttkbkbbak
    kcbbbktutkktkbak
    kcbbbktuutktkbak
    kcbbktuvututkbak
    kcbktuvyvuutkbak
    kcbktuvyyvutkbak
    kcbbktvyyvtkbbak
    kcbbbktuutkbbbak
    kcbbbbkkkkbbbbak
    kbaaaaaaaaaaaaak
    .kkkkkkkkkkkkkk.
    ................
  ]],
})
