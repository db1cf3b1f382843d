-- id: mine
-- name: A mod of your own
--
-- Ids begin with the mod's own. Ctrl+Space offers names.

define.item("mine:sword", {
  like = "short_sword",
  name = "borrowed sword",
})
