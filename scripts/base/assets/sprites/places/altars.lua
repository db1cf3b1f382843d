-- Altars and shrines, lit and spent.

define.sprite("altar", {
  like = "art",
  glowing = "vy",
  pixels = [[
    ......kkkk......
    .....kvyyvk.....
    ....kvykkyvk....
    ....kvk..kvk....
    ....kuvkkvuk....
    .kkkkkukkukkkkk.
    kffkvvvOOvvvkOOk
    kfOOOOOOOOOOOONk
    kvvvvuBBBBuvvupk
    .kkkkvBCCBvkkkk.
    .kONMvBvvBvMNMk.
    .kONMvBvvBvMNMk.
    .kONMuvBBvuMNMk.
    kOOONNuvvuNNNMMk
    kMMMMMMLLLLLLLLk
    .kkkkkkkkkkkkkk.
  ]],
})

define.sprite("altar_dark", {
  like = "art",
  pixels = [[
    ................
    ................
    ................
    .....kk.........
    ....kdck...kk...
    .kkkkkckkkkcdkk.
    kddkcccddddkkdck
    kddddddddkddddck
    kcccccccbkccccbk
    .kkkkkkkkkkkkkk.
    .kdcbbbbkbbbcbk.
    .kdcbbbkbbbbcbk.
    .kdcbbbbkbbbcbk.
    kdddcccccccccbbk
    kbbbbbbbbbbbbbbk
    .kkkkkkkkkkkkkk.
  ]],
})

define.sprite("blood_altar", {
  like = "art",
  glowing = "t",
  pixels = [[
    ................
    .k............k.
    kfk..........kfk
    kfk..........kOk
    kfOk........kONk
    .kfOkkkkkkkkONk.
    kddNcrssssrcNcck
    kdccsttTtttsccbk
    kdddcsttttscccbk
    kbbbbstbbtsbbbak
    .kkkkktkkskkkkk.
    ..kcbktk..kcbk..
    ..kcbksk..kcbk..
    ..kcbkkk..kcbk..
    .kdccbkttkdccbk.
    .kkkkksttskkkkk.
  ]],
})

define.sprite("offering_bowl", {
  like = "art",
  glowing = "yw",
  pixels = [[
    ................
    .......y........
    ...y..ywy...y...
    .......y........
    ...kkkkkkkkkk...
    .kkvyyvvvvvvukk.
    kvvnnnnnnnnnnvuk
    kvunoopppooonupk
    kuvvyyvvvvvuuupk
    .kuuvvuuuuuppok.
    ..kkpuuuppookk..
    ....kkkupkkk....
    .....kuvupk.....
    ...kOOOONNNMk...
    ...kNMMMMMLLk...
    ...kkkkkkkkkk...
  ]],
})

define.sprite("spent_shrine", {
  like = "art",
  pixels = [[
    ................
    ................
    ................
    ................
    ................
    ................
    ..kkkkkk..kkk...
    .kNNNNNMkkNNMkk.
    kNMMLLLLkMLLMMLk
    kNNNNMMMMkMMMMLk
    .kLLLLLLkLLLLLk.
    ..kMLkkkkkkMLk..
    ..kMLk....kMLk..
    ..kMLk.kk.kMLk..
    .kNMMLkNMkNMMLk.
    .kkkkkkkkkkkkkk.
  ]],
})
