define.key("protection", { of = "item", type = "integer", description = "What it adds to `defense` when worn." })

define.item("armor", {
  abstract = true,
  glyph = "[",
  worn_in = { "body" },
  binds = true,
  protection = 1,
  modifiers = {
    defense = function(armor, value) return value + armor.protection - (armor.cursed and 2 or 0) end,
  },
})

define.item("leather_jerkin", {
  like = "armor",
  description = "Light and quiet. Defense +2.",
  color = "#c08a5a",
  protection = 2,
  spawn = { weight = 8 },
})

define.item("mail_shirt", {
  like = "armor",
  description = "Defense +4, but it spoils your aim a little.",
  color = "#aebccb",
  protection = 4,
  modifiers = {
    accuracy = function(_, value) return value - 10 end,
  },
  spawn = { weight = 5 },
})

define.item("iron_cuirass", {
  like = "armor",
  description = "Defense +7, but you will outrun nothing: speed -1.",
  color = "#e3e9f2",
  protection = 7,
  modifiers = {
    speed = function(_, value) return value - 1 end,
  },
  spawn = { weight = 3, from = 3 },
})
