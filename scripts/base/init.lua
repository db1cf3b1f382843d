-- Definitions may name each other in any order. This order only decides how actions are listed
-- in the help, and which listener hears an event first.
require "game"

require "movement.actions"
require "combat.attack"
require "combat.stats"
require "searching.actions"
require "inventory.carrying"
require "inventory.equipping"
require "inventory.using"
require "inventory.throwing"

require "features.chest"
require "features.doors"
require "features.fountain"
require "features.stairs"
require "features.torch"

require "items.item"
require "items.armor"
require "items.flask"
require "items.food"
require "items.keys"
require "items.scrolls"
require "items.weapons"

require "rings.ring"
require "rings.actions"
require "rings.kinds"

require "monsters.families"
require "monsters.beasts"
require "monsters.folk"

require "hero.hero"
require "hero.panel"

require "terrain.tiles"
require "levels.tiles"
require "levels.standard"
