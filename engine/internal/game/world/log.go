package world

import (
	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
)

// maxLog is how many events are kept for the message history.
const maxLog = 2000

// Descriptor is an entity as it was when an event happened.
type Descriptor struct {
	ID                    data.Ref
	Type                  string
	Look                  catalog.Look
	Passable, Transparent bool
	// At is its cell, or its holder's.
	At grid.Point
	// Hero is set for the hero, and Perceived for whatever the hero could see or carried.
	Hero, Perceived bool
}

// Event is something that happened, or the refusal that an action ended in.
type Event struct {
	Kind                  string
	Turn                  int
	Refusal               bool
	Actor, Target, Helper *Descriptor
	// Details has the amount, x, y and whatever else the kind declares.
	Details *data.Table

	// bytes is what it counts for in the log.
	bytes int
}

// Log is the events that the hero perceived, oldest first.
type Log struct {
	world  *World
	events []*Event
	// dropped counts those that fell off the front.
	dropped int
	// bytes is what the events would take once saved and read back.
	bytes int
}

// Add adds an event to what the hero knows.
func (l *Log) Add(event *Event) {
	// Undoing only shortens the slice, so appending in place harms no earlier copy of it.
	longer := *l
	event.bytes = sizeOfEvent(event) + data.TreeBytes(event.Details)
	longer.events = append(longer.events, event)
	longer.bytes += event.bytes
	for len(longer.events) > maxLog || longer.bytes > maxLogSize {
		longer.bytes -= longer.events[0].bytes
		longer.events = longer.events[1:]
		longer.dropped++
	}
	set(l.world, l, longer)
	l.world.retain(event.bytes)
	Note(l.world, event)
}

// Count counts the events ever logged.
func (l *Log) Count() int { return l.dropped + len(l.events) }

// Since returns the kept events from a count on. It is valid until the next change.
func (l *Log) Since(count int) []*Event {
	return l.events[min(max(count-l.dropped, 0), len(l.events)):]
}
