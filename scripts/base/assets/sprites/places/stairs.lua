-- The way down is a dark pit with light at its foot; the way up is a pale flight that stands clear of the floor.

define.sprite("way_down", {
  like = "art",
  glowing = "PQR",
  pixels = [[
    kkkkkkkkkkkkkkkk
    kOOOONOOOONOOONk
    kOkkkkkkkkkkkkNk
    kOkffkkkkkRRkkNk
    kNkffkkkkkRRkkMk
    kOkffkkkRRRRRRNk
    kOkffeekkRRRRkNk
    kOkffeekkkRRkkNk
    kNkffeeddkkkkkMk
    kOkffeeddkkkkPNk
    kOkeeeeddccPPPNk
    kOkccddddccQQPNk
    kOkbbbbcbbbQQQNk
    kOkkkkkkkkkkkkNk
    kNNNNMNNNNMNNNMk
    kkkkkkkkkkkkkkkk
  ]],
})

define.sprite("way_up", {
  like = "art",
  glowing = "y",
  pixels = [[
    ...kk......kkkkk
    ..kyyk.....kfffk
    .kyyyyk....kOOOk
    kyyyyyykkkkkOOOk
    kkkyykkkkfffOOOk
    ..kyyk..kOOONNNk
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
