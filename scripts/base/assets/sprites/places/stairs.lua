-- The way down is a dark pit with light at its foot; the way up is a pale flight that stands clear of the floor.

define.sprite("way_down", {
  like = "art",
  glowing = "PQRw",
  pixels = [[
    kkkkkkkkkkkkkkkk
    kOOOONOOOONOOONk
    kOkkkkkkkkkkkkNk
    kOkffkaaaaaaakNk
    kNkfekkaRRRRRkMk
    kOkfeddkaRwRakNk
    kOkfedckkaRaakNk
    kOkfedcQQkkkkkNk
    kNkfedcQPkkkkkMk
    kOkfedcQPPPkkkNk
    kOkfedcQPPkkkkNk
    kOkedcbQPPkkkkNk
    kOkkkkkkkkkkkkNk
    kONNNMNNNNMNNNNk
    kMMMMLMMMMLMMMMk
    kkkkkkkkkkkkkkkk
  ]],
})

define.sprite("way_up", {
  like = "art",
  glowing = "y",
  pixels = [[
    ...k.......kkkkk
    ..kyk......kfffk
    .kyyyk.....kOOOk
    kyyyyyk.kkkkOOOk
    kkkykkk.kfffOOOk
    ..kyk...kOOONNNk
    ..kkkkkkkOOOMMMk
    .....kfffOOONNMk
    .....kOOONNNNNMk
    ..kkkkOOOMMMMMLk
    ..kfffOOONMNNNMk
    ..kOOONNNNMNNNMk
    ..kOOOMMMMLMMMLk
    ..kOOOMNNMMMNMMk
    ..kNNNLMMMLMMMLk
    ..kkkkkkkkkkkkkk
  ]],
})
