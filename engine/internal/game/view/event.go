package view

import (
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// Event is something that the hero perceived, or a refusal, with its message if it has one.
type Event struct {
	Message
	// Actor, Target and Helper are as they were at the time. Each is nil if there was none or the hero could not tell.
	Actor, Target, Helper *Thing
	Details               *data.Table
}

// Events returns the events from an index on, as far back as they are kept.
func Events(w *world.World, from int) (events []Event) {
	logged := w.Log.Since(from)
	first := w.Log.Count() - len(logged)
	for i, e := range logged {
		events = append(events, Event{
			Message: Message{Index: first + i, Turn: e.Turn, Kind: e.Kind, Refusal: e.Refusal},
			Actor:   partyOf(w, e.Actor), Target: partyOf(w, e.Target), Helper: partyOf(w, e.Helper), Details: e.Details,
		})
	}
	for _, message := range Messages(w, from) {
		events[message.Index-first].Message = message
	}
	return events
}

func partyOf(w *world.World, d *world.Descriptor) *Thing {
	if d == nil || !d.Perceived {
		return nil
	}
	return &Thing{ID: d.ID, Look: printable(d.Look), Layer: w.Current().LayerOf(d.Look), At: d.At}
}
