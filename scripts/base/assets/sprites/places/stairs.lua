-- The way down is a dark pit with light at its foot; the way up is a flight that stands clear of the floor.

define.sprite("way_down", {
  like = "art",
  glowing = "PQR",
  pixels = [[
    kkkkkkkkkkkkkkkk
    kOOOONOOOONOOONk
    kOkkkkkkkkkkkkNk
    kOkffkkkkRRkkkNk
    kNkffkkkkRRkkkMk
    kOkffkkRRRRRRkNk
    kOkffeekRRRRkkNk
    kOkffeekkRRkkkNk
    kNkffeekkkkkkkMk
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
  pixels = [[
    ................
    ...kk......kkkkk
    ..kqqk.....kOOOk
    .kqqqqk....kNNNk
    kqqqqqqkkkkkNNNk
    kkkqqkkkkOOOMMMk
    ..kqqk..kNNNLLLk
    ..kkkkkkkNNNLLKk
    .....kOOOMMMKKKk
    .....kNNNLLLLLKk
    ..kkkkNNNLKLLLKk
    ..kOOOMMMKKKKKKk
    ..kNNNLLLLLKLLKk
    ..kNNNLLLLLKLLKk
    ..kMMMKKKKKKKKKk
    ..kkkkkkkkkkkkkk
  ]],
})
