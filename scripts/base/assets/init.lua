-- How the game looks and sounds. No rule depends on any of it.
require "assets.sprites.palette"
require "assets.sprites.places"
require "assets.sprites.creatures"
require "assets.sprites.items"
require "assets.sounds"
require "assets.animations"
require "assets.title"
