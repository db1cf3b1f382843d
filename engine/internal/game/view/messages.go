package view

import (
	"strings"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/dice"
	"github.com/waydown-game/waydown/engine/internal/game/phrase"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// Message is an event or a refusal in words.
type Message struct {
	// Index counts from 0 over the whole run.
	Index int
	Kind  string
	Turn  int
	// Text names the usual keys. Keyed is the same with a [catalog.KeyMention] in place of each, or empty if it
	// names none.
	Text, Keyed string
	Refusal     bool
	// Color is zero if the interface is to choose.
	Color catalog.RGB
}

// Messages words the events from an index on, as far back as they are kept.
func Messages(w *world.World, from int) []Message { return Reworded(w, from, 0) }

// Reworded is Messages as they might have been worded. Each number chooses otherwise among the variants.
func Reworded(w *world.World, from int, choice uint64) []Message {
	events := w.Log.Since(from)
	messages := make([]Message, 0, len(events))
	for i, event := range events {
		words := w.Catalog().Messages[event.Kind]
		if words == nil {
			continue // its mod is gone
		}
		index := w.Log.Count() - len(events) + i
		// Wording has dice of its own, so that a message reads the same whenever it is asked for.
		variety := dice.Derive(w.Seed()+uint64(index)+choice, "wording")
		template := words.Variants[dice.Below(variety.Next(), len(words.Variants))]
		mentionsKey := false
		text := phrase.Line(template.Fill(func(name string) any {
			id, isKey := strings.CutPrefix(name, catalog.KeyPlaceholder)
			if !isKey {
				return lookup(event, name, &variety)
			}
			mentionsKey = true
			return phrase.Escape("{" + id + "}")
		}))
		message := Message{Index: index, Kind: event.Kind, Turn: event.Turn, Text: text, Refusal: event.Refusal, Color: words.Color}
		if mentionsKey {
			message.Text, message.Keyed = w.Catalog().WithUsualKeys(text), text
		}
		if text != "" {
			messages = append(messages, message)
		}
	}
	return messages
}

func lookup(event *world.Event, name string, variety *dice.Stream) any {
	switch name {
	case "actor":
		return nounOf(event.Actor)
	case "target":
		return nounOf(event.Target)
	case "helper":
		return nounOf(event.Helper)
	}
	value := event.Details.Get(name)
	if choices, ok := value.(*data.Table); ok && choices.Len() > 0 {
		value = choices.Get(float64(1 + dice.Below(variety.Next(), choices.Len())))
	}
	return data.Text(value)
}

func nounOf(d *world.Descriptor) phrase.Noun {
	if d == nil || !d.Perceived {
		return phrase.Noun{Name: "something", Proper: true}
	}
	n := noun(d.Look)
	n.You = d.Hero
	return n
}
