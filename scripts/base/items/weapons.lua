local MISS_PER_POINT = 10

define.key("heft", { of = "item", type = "integer", description = "The strength that it takes to wield it well." })

define.item("weapon", {
  abstract = true,
  glyph = ")",
  color = "#c5d0dc",
  worn_in = { "weapon" },
  binds = true,
  damage = "1d3",
  heft = 0,
  modifiers = {
    accuracy = function(weapon, value, wielder)
      return value - MISS_PER_POINT * math.max(0, weapon.heft - wielder:stat("strength"))
    end,
    damage = function(weapon, value) return value - (weapon.cursed and 1 or 0) end,
  },
})

define.item("dagger", {
  like = "weapon",
  description = "Deals 1 to 4, in the hand or thrown.",
  damage = "1d4",
  thrown_damage = "1d4",
  verbs = { "stab[s]", "cut[s]", "jab[s]" },
  spawn = { weight = 3, to = 3 },
})

define.item("dart", {
  like = "weapon",
  description = "Deals 2 to 4 when thrown.",
  glyph = "/",
  color = "#b8c49a",
  protected = true,
  stacks = true,
  damage = "1d2",
  thrown_damage = "1d3+1",
  verbs = { "prick[s]", "jab[s]" },
  spawn = { weight = 8, count = "1d3+2" },
})

define.item("short_sword", {
  like = "weapon",
  description = "Deals 2 to 6.",
  color = "#e6eef7",
  damage = "2d3",
  verbs = { "slash[es]", "cut[s]", "pierce[s]" },
  spawn = { weight = 7 },
})

define.item("war_hammer", {
  like = "weapon",
  description = "Deals 3 to 9, but often misses below strength 12.",
  color = "#b59a7a",
  damage = "3d3",
  heft = 12,
  verbs = { "crush[es]", "smash[es]", "batter[s]" },
  spawn = { weight = 5, from = 2 },
})
