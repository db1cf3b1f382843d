-- Fills in each optional key of `waydown rpc`, in the cellar.
define.sprite("everything:dot", { pixels = "x", palette = { x = "#ffffff" } })
define.message("everything:shown", { text = "Look.", color = "#ff0000", sound = "showy:boom", animation = "bolt" })

local function rows(hero)
  return {
    { label = "All", heading = true, color = "#ff0000", icon = "everything:dot", short = "A", facts = { all = true } },
    { id = "dig", label = "Dig", value = 1, max = 2, detail = "deep", about = hero, disabled = "Not now." },
    { label = "Go", action = "move", targets = { "east" } },
  }
end

patch.game { pack_groups = { { title = "Jars", types = { "jar" } } } }
patch.tile("floor", { sprite = "everything:dot", description = "Flat.", threat = true })
patch.monster("hero", { card = rows })
patch.item("jar", {
  description = "Round.",
  threat = true,
  sprite = "everything:dot",
  appearance = function() return { note = "full", variant = 1 } end,
})
define.panel(
  "everything:bar",
  { slot_keys = { "alt+1" }, rows = function() return { { label = "Wait", action = "wait" } } end }
)
define.panel("everything:last", { ending = true, rows = rows })

on("everything:shown", function() error("a notice") end)

define.action("everything:show", {
  perform = function(hero)
    local jar = hero:give("jar")
    jar:move_into(hero, "hand")
    emit("everything:shown", { actor = hero, target = jar, helper = jar, amount = 1, x = 1, y = 1 })
    hero:move_to(14, 1)
    game.request_choice {
      prompt = "Which?",
      from = hero,
      callback = "chosen",
      data = {},
      options = {
        jar,
        {
          id = "go",
          label = "Go",
          detail = "far",
          about = hero,
          disabled = "No.",
          action = "move",
          targets = { "west" },
        },
      },
    }
  end,
})
