-- The one palette. A mod's sprite matches the game's if it is `like = "art"`.
define.sprite("art", {
  abstract = true,
  -- stylua: ignore
  palette = {
    k = "#0d0b14", a = "#1f1d2b", b = "#363449", c = "#55536b", d = "#7d7b91", e = "#aaa9ba", f = "#dcdce4", -- greys
    w = "#ffffff",
    m = "#33211b", n = "#573623", o = "#855530", p = "#b5814a", q = "#e0b87d", -- browns
    K = "#2b2825", L = "#443f39", M = "#686054", N = "#948a78", O = "#c4baa2", -- stone and bone
    r = "#5c1a25", s = "#a12a34", t = "#e0483e", u = "#f28a2e", v = "#ffc545", y = "#fff3a3", -- blood to flame
    g = "#173326", h = "#2a6138", i = "#4f9e45", j = "#a2d95e", -- greens
    A = "#16254a", B = "#25508f", C = "#3f8fd6", D = "#93dcf5", -- blues
    E = "#143d42", F = "#24787a", G = "#45c0a8", -- teals
    P = "#35204f", Q = "#6b3a94", R = "#b46ad9", -- purples
    S = "#c9776b", T = "#f5b8a0", -- skin
    -- These take the colour of what they draw: 4 is that colour, the lower its shades and the higher its highlights.
    ["1"] = "#303030", ["2"] = "#505050", ["3"] = "#686868", ["4"] = "#808080",
    ["5"] = "#8c8c8c", ["6"] = "#a8a8a8", ["7"] = "#d8d8d8",
  },
  tinted = "1234567",
})
