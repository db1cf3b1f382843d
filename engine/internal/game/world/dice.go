package world

import (
	"github.com/waydown-game/waydown/engine/internal/game/dice"
)

// Dice are the game's random numbers.
type Dice struct {
	world  *World
	stream dice.Stream
}

func firstStream(seed uint64) dice.Stream { return dice.Derive(seed, "play") }

// Random returns 64 random bits.
func (d *Dice) Random() uint64 {
	next := d.stream
	random := next.Next()
	set(d.world, &d.stream, next)
	return random
}

// Rolls counts the rolls since the run began. After a swap to another stream, it is just some large number.
func (d *Dice) Rolls() uint64 { return d.stream.RollsSince(firstStream(d.world.seed)) }

// SetRolls sets what Rolls returns.
func (d *Dice) SetRolls(count uint64) { d.Swap(firstStream(d.world.seed).After(count)) }

// Swap rolls from another stream from now on, and returns the one that it replaces.
func (d *Dice) Swap(stream dice.Stream) dice.Stream {
	old := d.stream
	set(d.world, &d.stream, stream)
	return old
}

// Reseed changes all later rolls. Levels have streams of their own, so they stay the same.
func (d *Dice) Reseed(seed uint64) { d.Swap(dice.Derive(seed, "reseeded")) }

// Equal reports whether both would roll alike.
func (d *Dice) Equal(other *Dice) bool { return d.stream == other.stream }
