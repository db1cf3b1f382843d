local identity = require "identity"
local inventory = require "inventory"

define.key("on_read", {
  of = "item",
  type = "function",
  signature = "fun(self: Entity, reader: Entity)",
  description = "A scroll's effect. The scroll is identified before it, and crumbles after.",
})

define.message("reads", { text = "{actor} read[s] {a target}." })
define.event("learns", { details = { "facts" } })
define.message("learns", { text = "You recognise {a target}{facts}.", color = "#9fd0ff" })
define.message("nothing_to_learn", { text = "You carry nothing that holds a secret." })
define.message("uncursed", { text = "A shadow lifts from {target}.", color = "#8fd694" })
define.message("no_curse", { text = "A clean wind passes through {actor's} pack, and finds nothing." })

define.item("scroll", {
  abstract = true,
  description = "Reading it is the quickest way to learn what it does.",
  glyph = "?",
  color = "#f2e6c4",
  protected = true,
  stacks = true,
  disguise = { family = "scroll", names = "titles" },
  on_use = function(stack, reader)
    local scroll = inventory.split(stack)
    emit("reads", { actor = reader, target = scroll })
    if reader == game.hero then identity.identify(scroll) end
    if scroll.exists and reader.exists and scroll.on_read then scroll.on_read(scroll, reader) end
    inventory.consume(scroll)
  end,
})

---@param item Entity
local function reveal(item)
  identity.identify(item, true)
  item.known = true
  local facts = {}
  if item.bonus then table.insert(facts, ("%+d"):format(item.bonus)) end
  if not item.protected then table.insert(facts, item.cursed and "cursed" or "free of curses") end
  emit("learns", { actor = game.hero, target = item, facts = #facts > 0 and ": " .. table.concat(facts, ", ") or "" })
end

define.item("scroll_identify", {
  like = "scroll",
  name = "scroll of identify",
  description = "Tells all there is to know of one item.",
  spawn = { weight = 12 },
  on_read = function(scroll, reader)
    if reader ~= game.hero then return end
    local options = {}
    for _, item in ipairs(reader:items()) do
      if identity.has_secret(item) then table.insert(options, item) end
    end
    if #options == 0 then return emit("nothing_to_learn", { actor = reader }) end
    if #options == 1 then return reveal(options[1]) end
    game.request_choice { prompt = "Identify what?", options = options, from = scroll, callback = "chosen" }
  end,
  callbacks = {
    chosen = function(_, item) reveal(item) end,
  },
})

define.item("scroll_remove_curse", {
  like = "scroll",
  name = "scroll of remove curse",
  description = "Lifts the curse from all that you carry. A ring's bonus stays as it is.",
  spawn = { weight = 8 },
  on_read = function(_, reader)
    local lifted = false
    for _, item in ipairs(reader:items()) do
      if reader.exists and item.exists and item.cursed then
        item.cursed, lifted = false, true
        emit("uncursed", { actor = reader, target = item })
      end
    end
    if reader.exists and not lifted then emit("no_curse", { actor = reader }) end
  end,
})
