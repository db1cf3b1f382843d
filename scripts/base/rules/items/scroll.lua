local identity = require "identity"
local inventory = require "inventory"

define.key("on_read", {
  of = "item",
  type = "function",
  signature = "fun(self: Entity, reader: Entity)",
  description = "A scroll's effect. The scroll is identified before the call, and used up after it.",
})

define.message("reads", { text = "{actor} read[s] {a target}." })

define.item("scroll", {
  abstract = true,
  description = "Reading it is the quickest way to learn what it does.",
  glyph = "?",
  color = "#f2e6c4",
  protected = true,
  stacks = true,
  flammable = true,
  disguise = { family = "scroll", names = "titles" },
  on_use = function(stack, reader)
    local scroll = inventory.split(stack)
    emit("reads", { actor = reader, target = scroll })
    if reader == game.hero then identity.identify(scroll) end
    if scroll.exists and reader.exists and scroll.on_read then scroll.on_read(scroll, reader) end
    inventory.consume(scroll)
  end,
})
