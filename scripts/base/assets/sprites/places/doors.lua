-- Doors face the viewer, whichever way their wall runs.

define.sprite("door_closed", {
  like = "art",
  pixels = [[
    .kkkkkkkkkkkkkk.
    kNONNMNOONMNNONk
    kNNMkkkkkkkkMNNk
    kMMknnmnnmnnkMMk
    kNknoonoonoonkNk
    kNkoponponponkNk
    kMkcddcdccbpnkMk
    kLkoponponponkLk
    kNkoponpokvknkNk
    kNkoponpoukunkNk
    kMkoponponunnkMk
    kLkcddcdccbonkLk
    kNkooonoonoonkNk
    kMknonmonmonmkMk
    kMkmmmmmmmmmmkMk
    kkkkkkkkkkkkkkkk
  ]],
})

define.sprite("door_open", {
  like = "art",
  pixels = [[
    .kkkkkkkkkkkkkk.
    kNONNMNOONMNNONk
    kNNMkkkkkkkkMNNk
    kMMkk.......kMMk
    kNknok.......kNk
    kNkopok......kNk
    kMkcdck......kMk
    kLkopok......kLk
    kNkopok......kNk
    kNkopuk......kNk
    kMkopok......kMk
    kLkcdck......kLk
    kNkoook......kNk
    kMknonk......kMk
    kMkmnk.......kMk
    kkkkk........kkk
  ]],
})

define.sprite("door_locked", {
  like = "art",
  glowing = "vy",
  pixels = [[
    .kkkkkkkkkkkkkk.
    kpqppopqqpoppqpk
    kppokkkkkkkkoppk
    kookbbbbbbbbkook
    kpkbdcckkccdbkpk
    kpkbcckffkccbkpk
    kokbckekkekcbkok
    knkbkkekkekkbknk
    kpkkyyvvvvvukkpk
    kpkkvvvkkvvukkpk
    kokkvvvkkvvukkok
    knkkvvvvkvvukknk
    kpkkuuuuuuupkkpk
    kokbkkkkkkkkbkok
    kokbdbbbbbbdbkok
    kkkkkkkkkkkkkkkk
  ]],
})

define.sprite("gate", {
  like = "art",
  pixels = [[
    .kkkkkkkkkkkkkk.
    kdeddcdeedcddedk
    kddckkkkkkkkcddk
    kcckek.ek.ekkcck
    kdk.ek.ek.ek.kdk
    kdkdfddfddfddkdk
    kckkekkekkekkkck
    kbk.ek.ek.ek.kbk
    kdk.ekkkkkek.kdk
    kdkdfdkvukfddkdk
    kckkekkukkekkkck
    kbk.ekkkkkek.kbk
    kdk.ek.ek.ek.kdk
    kck.dk.dk.dk.kck
    kck.ck.ck.ck.kck
    kkk.k..k..k..kkk
  ]],
})
