-- Events that are only seen and heard, for moments that the rules do not tell from plainer ones.

-- Wounds mend a little every few turns, which is no news.
local NOTABLE_HEALTH, NOTABLE_SHARE = 3, 0.1

define.event(
  "takes_coins",
  { description = "For sound and animation only: `actor` has picked up gold.", sound = "coins" }
)
define.event(
  "takes_key",
  { description = "For sound and animation only: `actor` has picked up a key.", sound = "keys" }
)
define.event(
  "rallies",
  { description = "For sound and animation only: `target` has regained much health, `amount`.", sound = "relief" }
)
define.event("falls", { description = "For sound and animation only: the hero (`actor`) is dying.", sound = "knell" })
define.event(
  "triumphs",
  { description = "For sound and animation only: the hero (`actor`) has won.", sound = "victory" }
)

on("takes", function(event)
  local actor, item = event.actor, event.target
  if not (actor and actor.exists and item and item.exists) then return end
  if item:is("gold") then return emit("takes_coins", { actor = actor }) end
  if item:is("key") then emit("takes_key", { actor = actor }) end
end, { id = "cue_finds" })

on("healed", function(event)
  local target, amount = event.target, event.amount or 0
  if amount < NOTABLE_HEALTH or not (target and target.exists) then return end
  if amount >= NOTABLE_SHARE * target:stat("max_health") then emit("rallies", { target = target, amount = amount }) end
end, { id = "cue_healing" })

on("dies", function(event)
  if event.target == game.hero and game.hero.health <= 0 then emit("falls", { actor = game.hero }) end
end, { id = "cue_death" })

patch.feature("way_down", {
  on_enter = wrap(function(previous, stairs, actor)
    previous(stairs, actor)
    if game.outcome == "won" then emit("triumphs", { actor = actor }) end
  end),
})
