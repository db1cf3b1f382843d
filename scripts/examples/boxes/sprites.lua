-- A sprite with a type's id is that type's picture: a character for each pixel, and a dot for none.
define.sprite("paints", {
  abstract = true,
  -- stylua: ignore
  palette = {
    k = "#14121a", w = "#ffffff", p = "#f5b8a0", b = "#3f7fd6", -- the porter
    d = "#2b2a30", f = "#3a3842", s = "#6b7488", W = "#939db0", -- stone
    O = "#7a4a26", o = "#b87c3e", y = "#e8b570", -- wood
    G = "#3f8a4c", g = "#8fd694", -- what is in its place
  },
})

define.sprite("porter", {
  like = "paints",
  pixels = [[
    .....kkkkk......
    ....kbbbbbk.....
    ...kbbbbbbbkk...
    ...kbbbbbbbbbk..
    ...kOOpkppkkk...
    ...kOppkppkk....
    ....kppppppk....
    ...kwwbwwbwkkk..
    ..kwwwbbbbwwppk.
    ..kppbbybbbkkk..
    ...kkbbbbbbk....
    ....kbbbbbbk....
    ....kbbkkbbk....
    ....kOOkkOOOk...
    .....kk..kkk....
    ................
  ]],
})

define.sprite("box", {
  like = "paints",
  pixels = [[
    ................
    .kkkkkkkkkkkkkk.
    .kyyyyyyyyyyyyk.
    .kyooooooooooOk.
    .kyOOOOOOOOyoOk.
    .kyOooOooOyoOOk.
    .kyOooOooyoOoOk.
    .kyOooOoyoOooOk.
    .kyOooOyoOoooOk.
    .kyOooyoOOoooOk.
    .kyOoyoOoOoooOk.
    .kyOyoOooOoooOk.
    .kyyyyyyyyyyyOk.
    .kOOOOOOOOOOOOk.
    .kOOOOOOOOOOOOk.
    .kkkkkkkkkkkkkk.
  ]],
})

define.sprite("placed_box", {
  like = "paints",
  pixels = [[
    ................
    .kkkkkkkkkkkkkk.
    .kggggggggggggk.
    .kgGGGGGGGGGGGk.
    .kgGGGGGGGGwwGk.
    .kgGGGGGGGwwGGk.
    .kgGGGGGGwwGGGk.
    .kgGwwGGwwGGGGk.
    .kgGGwwwwGGGGGk.
    .kgGGGwwGGGGGGk.
    .kgGGGGGGGGGGGk.
    .kgGGGGGGGGGGGk.
    .kggggggggggggk.
    .kGGGGGGGGGGGGk.
    .kGGGGGGGGGGGGk.
    .kkkkkkkkkkkkkk.
  ]],
})

define.sprite("floor", {
  like = "paints",
  pixels = [[
    fffffffffffffffd
    fffffffffffffffd
    fffffffffffffffd
    ffffffffffdffffd
    fffffffffffffffd
    fffffffffffffffd
    fffffffffffffffd
    fffffffffffffffd
    fffffffffffffffd
    fffffffffffffffd
    fffffffffffffffd
    fffddffffffffffd
    fffffffffffffffd
    fffffffffffffffd
    fffffffffffffffd
    dddddddddddddddd
  ]],
})

define.sprite("mark", {
  like = "paints",
  pixels = [[
    fffffffffffffffd
    fffffffffffffffd
    ffGGGGfffGGGGffd
    ffGfffffffffGffd
    ffGfgfffffgfGffd
    ffGffgfffgffGffd
    ffffffgfgffffffd
    fffffffgfffffffd
    ffffffgfgffffffd
    ffGffgfffgffGffd
    ffGfgfffffgfGffd
    ffGfffffffffGffd
    ffGGGGfffGGGGffd
    fffffffffffffffd
    fffffffffffffffd
    dddddddddddddddd
  ]],
})

define.sprite("wall", {
  like = "paints",
  pixels = [[
    WWWWWWWdWWWWWWWd
    WssssssdWssssssd
    WssssssdWssssssd
    dddddddddddddddd
    WWWdWWWWWWWdWWWW
    sssdWssssssdWsss
    sssdWssssssdWsss
    dddddddddddddddd
    WWWWWWWdWWWWWWWd
    WssssssdWssssssd
    WssssssdWssssssd
    dddddddddddddddd
    WWWdWWWWWWWdWWWW
    sssdWssssssdWsss
    sssdWssssssdWsss
    dddddddddddddddd
  ]],
})
