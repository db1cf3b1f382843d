patch.monster("lampkeeper", { pitch = 0.3 })
define.sprite("lampkeeper", {
  like = "art",
  glowing = "uvyw",
  rate = 4,
  pixels = {
    [[
      ......kk...kkkk.
      ....kkqpkkkfeedk
      ...kqqpppokeddck
      ..kqppppoonedcck
      ...kpuvvuokdccbk
      ...kpkyykokkkpk.
      ...kpvwwvok.kpk.
      .kkkpuyyuokkkpk.
      kfeeqpppoonedpk.
      kedddctssrcdcedk
      ktdcbtsvusrbkdck
      ktsrktsuusrkkok.
      ktsedtsssrsrkok.
      ktsdctsrssrrkok.
      kskqqpqpopooonk.
      .k.kkkkkkkkkkk..
    ]],
    [[
      ......kk...kkkk.
      ....kkqpkkkfeedk
      ...kqqpppokeddck
      ..kqppppoonedcck
      ...kpvyuuokdccbk
      ...kpkyykokkkpk.
      ...kpywyuok.kpk.
      .kkkpuyvuokkkpk.
      kfeeqpppoonedpk.
      kedddctssrcdcedk
      ktdcbtsyvsrbkdck
      ktsrktsuusrkkok.
      ktsedtsssrsrkok.
      ktsdctsrssrrkok.
      kskqqpqpopooonk.
      .k.kkkkkkkkkkk..
    ]],
  },
})
