-- Chests, pillars and the stands that treasure lies on.

define.sprite("chest_closed", {
  like = "art",
  pixels = [[
    ................
    ................
    ................
    ..kkkkkkkkkkkk..
    .kpvqppppppqvpk.
    kopvppppppppvpok
    koouoooooooouonk
    knnunnkkkknnunmk
    kuvvuukyvkuuvupk
    kkkkkkkvukkkkkkk
    knouookkukoouonk
    knouookuukoouonk
    knnunnnkknnnunmk
    kpuupppppppppuok
    .kkkkkkkkkkkkkk.
    ................
  ]],
})

define.sprite("chest_open", {
  like = "art",
  pixels = [[
    ................
    ..kkkkkkkkkkkk..
    .kpuppppppppupk.
    .konnnnnnnnnnok.
    .konmmmmmmmmnok.
    .konmmmmmmmmnok.
    .kkkkkkkkkkkkkk.
    kpkkkkkkkkkkkkpk
    kpkmmmmmmmmmmkpk
    kuvvuuuuuuuuvupk
    knouookvukoouonk
    knouookuukoouonk
    knnunnnkknnnunmk
    kpuupppppppppuok
    .kkkkkkkkkkkkkk.
    ................
  ]],
})

define.sprite("pillar", {
  like = "art",
  pixels = [[
    ..kkkkkkkkkkkk..
    .kOffffffffOONk.
    .kOOOOOOOOOONNk.
    .kNNNNNNNNNMMMk.
    ..kkMMMMMLLLkk..
    ...kNfNONNMLk...
    ...kNfNONNMLk...
    ...kNfNONNMLk...
    ...kNONOMNMLk...
    ...kNfNOMNMLk...
    ...kNfNONNMLk...
    ...kNONONNMLk...
    ..kOfOOOONNNMk..
    .kNOOONNNNNMMMk.
    .kMMMMMMMLLLLLk.
    ..kkkkkkkkkkkk..
  ]],
})

define.sprite("plinth", {
  like = "art",
  pixels = [[
    ................
    ................
    ................
    ................
    ................
    ................
    ................
    ..kkkkkkkkkkkk..
    .kOOOOOOOOOOONk.
    .kONNNNNNNNNNNk.
    .kONNNNNNNNNNNk.
    .kffffOOOOOOONk.
    ..kMMMMMMLLLLk..
    ..kNNqNNqNMqMk..
    .kOOOONNNNNNMMk.
    .kkkkkkkkkkkkkk.
  ]],
})

define.sprite("balance", {
  like = "art",
  pixels = [[
    ................
    .......kk.......
    .kkkkkkvukkkkkk.
    kqvvuuuvuuuuuupk
    .kekkkkupkkkkek.
    .kdk..kupk..kdk.
    .kek..kupk..kek.
    .kdk..kupk..kdk.
    .kek..kupk..kek.
    .kdkkkkkkkkkkdk.
    kqqqppppppppppok
    kqoooooooooooook
    .kvvuuuuuuuuppk.
    ..kkkkkonkkkkk..
    ...kdddccccbk...
    ...kkkkkkkkkk...
  ]],
})
