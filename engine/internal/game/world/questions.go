package world

import (
	"slices"

	"github.com/waydown-game/waydown/engine/internal/game/data"
)

// Question is a choice that waits for the player.
type Question struct {
	Prompt string
	// Options are strings, entities or tables.
	Options  []any
	Optional bool
	// The answer goes to Callback of Type, which is the type that Asker had; it may be gone by then.
	Asker          data.Ref
	Type, Callback string
	Data           any

	Title string `cbor:",omitempty"`
	// Typed is set if any line of text is an answer. The Options are then suggestions.
	Typed   bool   `cbor:",omitempty"`
	Default string `cbor:",omitempty"`
	// Opening is set if the run began with it. No rule reads that, so it is not in the hash.
	Opening bool `cbor:",omitempty"`
}

// Questions is the queue of those that wait.
type Questions struct {
	world   *World
	waiting []Question
}

// All returns them, oldest first.
func (qs *Questions) All() []Question { return qs.waiting }

// Add puts a question at the end.
func (qs *Questions) Add(q Question) {
	qs.set(append(slices.Clip(qs.waiting), q))
	Note(qs.world, q)
}

// Drop removes the question at an index.
func (qs *Questions) Drop(i int) { qs.set(without(qs.waiting, i)) }

func (qs *Questions) set(questions []Question) {
	size := &qs.world.size
	apply := func(questions []Question) {
		size.countQuestions(questions, 1)
		size.countQuestions(qs.waiting, -1)
		qs.waiting = questions
	}
	old, before := qs.waiting, size.tally.Dropped
	replace(qs.world, old, questions, apply)
	qs.world.retain(len(old)*questionBytes + size.tally.Dropped - before)
}
