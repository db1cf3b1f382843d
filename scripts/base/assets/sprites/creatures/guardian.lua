patch.monster("lampkeeper", { pitch = 0.3 })
define.sprite("lampkeeper", {
  like = "art",
  glowing = "tuvyw",
  rate = 4,
  pixels = {
    [[
      .......kk...kkk.
      .....kkpqkkkfedk
      ....kpqqqpokedck
      ...kpqqpppooedck
      ....kpuvyvokddck
      ....kpkyyknkkpk.
      ..kkkpvwwvokkpk.
      .kqqpoppponqpok.
      kqvqpsrrrrspqqk.
      kqppossqqssrpok.
      ktsrksqvypsrkok.
      kqpktssppssrkok.
      kppktssqpssrkok.
      .kktssrqpsrsrk..
      .kqqppoqpopoonk.
      ..kkkkkkkkkkkk..
    ]],
    [[
      .......kk...kkk.
      .....kkpqkkkfedk
      ....kpqqqpokedck
      ...kpqqpppooedck
      ....kpvyvuokddck
      ....kpkyyknkkpk.
      ..kkkpywyuokkpk.
      .kqqpoppponqpok.
      kqvqpsrrrrspqqk.
      kqppossqqssrpok.
      ktsrksqyvpsrkok.
      kqpktssppssrkok.
      kppktssqpssrkok.
      .kktssrqpsrsrk..
      .kqqppoqpopoonk.
      ..kkkkkkkkkkkk..
    ]],
  },
})
