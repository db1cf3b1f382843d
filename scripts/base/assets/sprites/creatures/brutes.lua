patch.monster("quarry_ogre", { pitch = 0.45 })
define.sprite("quarry_ogre", {
  like = "art",
  glowing = "y",
  rate = 2,
  pixels = {
    [[
      .kkkk...........
      kfeedk..kkkk....
      keeddckkTTTSk...
      keddcckTTTTTSk..
      .kdcbkkSnnTnnk..
      .kpokTSSkyTkySk.
      .kpoTTnSTTSTTnk.
      .kpoTTnwrrrrwnSk
      kTTTSSTnSSSSnSSk
      kTTSSnTTTTTTSnSk
      kSSonTTTTTTTSnTk
      .koknSTTTSTSSnSk
      ..kkoopfpooonkk.
      ...kSSkpookSSk..
      ..kTTSkkkkkTSSk.
      ...kkk.....kkk..
    ]],
    [[
      ................
      .kkkk...........
      kfeedk..kkkk....
      keeddckkTTTSk...
      keddcckTTTTTSk..
      .kdcbkkSnnTnnk..
      .kpokTSSkyTkySk.
      .kpoTTnSTTSTTnk.
      .kpoTTnwrrrrwnSk
      kTTTSSTnSSSSnSSk
      kTTSSnTTTTTTSnSk
      kSSonTTTTTTTSnTk
      .kkkoopfpooonkk.
      ...kSSkpookSSk..
      ..kTTSkkkkkTSSk.
      ...kkk.....kkk..
    ]],
  },
})

patch.monster("moss_troll", { pitch = 0.4 })
define.sprite("moss_troll", {
  like = "art",
  glowing = "v",
  rate = 2,
  pixels = {
    [[
      ....k...........
      ...ktk.kk.......
      ..ktwtkjjkk.....
      .kjkOjjjijjk....
      .kjjijiihiijk...
      kjijihhMNNNNhk..
      kiihMNMNkvNkvNk.
      kihNNNMNNNNOOOOk
      khNNMNNMwNNwNONk
      kNNMLNNMMrrrMkk.
      kNNMkMNNMMMMNNk.
      kNNMkhiihihkNMk.
      kNNMkNMhLMMkNMk.
      kONNMNMkkMLkONNk
      kOkOkNNMkMMLOkOk
      .k.k.kkk.kkkk.k.
    ]],
    [[
      ................
      ....k...........
      ...ktk.kk.......
      ..ktwtkjjkk.....
      .kjkOjjjijjk....
      .kjjijiihiijk...
      kjijihhMNNNNhk..
      kiihMNMNkvNkvNk.
      kihNNNMNNNNOOOOk
      khNNMNNMwNNwNONk
      kNNMLNNMMrrrMkk.
      kNNMkhiihihkNMk.
      kNNMkNMhLMMkNMk.
      kONNMNMkkMLkONNk
      kOkOkNNMkMMLOkOk
      .k.k.kkk.kkkk.k.
    ]],
  },
})

patch.monster("iron_sentinel", { pitch = 0.35 })
define.sprite("iron_sentinel", {
  like = "art",
  glowing = "tuv",
  rate = 2,
  pixels = {
    [[
      ......kkkk......
      .....kffeek.....
      ....kffeeedk....
      .kkkkfatvtakkk..
      kffekeeeaddkedk.
      kfeedcddccceedck
      keddcffeeeedcdck
      .kcbkfeuuuedkck.
      .kedkeeuvudckdk.
      kffedceddddcfedk
      kfeedkcbbbbkedck
      keddckedkdckddck
      .kkkkfedkedckkk.
      ....kedckddck...
      ...kfeedkeedck..
      ....kkkk.kkkk...
    ]],
    [[
      ......kkkk......
      .....kffeek.....
      ....kffeeedk....
      .kkkkfaatvtkkk..
      kffekeeeaddkedk.
      kfeedcddccceedck
      keddcffeeeedcdck
      .kcbkfetttedkck.
      .kedkeetutdckdk.
      kffedceddddcfedk
      kfeedkcbbbbkedck
      keddckedkdckddck
      .kkkkfedkedckkk.
      ....kedckddck...
      ...kfeedkeedck..
      ....kkkk.kkkk...
    ]],
  },
})
