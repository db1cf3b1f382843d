package catalog

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/phrase"
	"github.com/waydown-game/waydown/engine/internal/game/suggest"
)

// EventKeys are what any event may carry.
var EventKeys = []string{"actor", "target", "helper", "amount", "x", "y"}

// Event is a kind of event.
type Event struct {
	// Details are what it may carry besides EventKeys.
	Details []string
	Cue     Cue
}

// Cue is how an interface plays an event. The zero Cue plays nothing.
type Cue struct {
	Sound     string
	Animation Animation
	// Color is zero if the interface is to choose.
	Color RGB
}

// Plays reports whether there is anything to hear or see.
func (c Cue) Plays() bool { return c.Sound != "" || c.Animation != "" }

// Animation is a short movement on the map.
type Animation string

// The animations.
const (
	Lunge  Animation = "lunge"
	Flight Animation = "flight"
	Bolt   Animation = "bolt"
	Loss   Animation = "loss"
	Gain   Animation = "gain"
	Fade   Animation = "fade"
	Burst  Animation = "burst"
)

var cueKeys = []Member{
	optional("sound", idOf(Sounds), "Played if the hero perceives it."),
	optional("animation", oneOf(string(Lunge), string(Flight), string(Bolt), string(Loss), string(Gain), string(Fade), string(Burst)),
		"The actor's `lunge` at the target; the `flight` of the target, or a `bolt`, from the actor to `x`, `y` or the target; "+
			"the amount rising from the target as a `loss` or a `gain`; the target's `fade`; or a `burst` at `x`, `y`, the target or the actor."),
}

// with lays a definition's keys over a cue.
func (c Cue) with(spec *data.Table) Cue {
	return Cue{data.FieldOr(spec, "sound", c.Sound), Animation(data.FieldOr(spec, "animation", string(c.Animation))), colorOr(spec, "color", c.Color)}
}

// Message is the words for an event or a refusal.
type Message struct {
	*Definition
	Variants []phrase.Template
	// Color is zero if the interface is to choose.
	Color  RGB
	Always bool
}

func (b *builder) compileEvent(d *Definition) *Event {
	event := &Event{Details: data.Values[string](data.Field[*data.Table](d.Spec, "details")), Cue: Cue{}.with(d.Spec)}
	// The engine gives its events their details, whatever a patch lists.
	for _, name := range data.Values[string](data.Field[*data.Table](b.layers[d][0].spec, "details")) {
		if d.Place.File == "" && !slices.Contains(event.Details, name) {
			event.Details = append(event.Details, name)
		}
	}
	for _, name := range event.Details {
		if slices.Contains(EventKeys, name) || name == "kind" || name == "was" {
			b.problem(d.Place, "details", "event %q: every event has %q already; leave it out of details", d.ID, name)
		}
	}
	return event
}

func (b *builder) compileMessage(d *Definition) *Message {
	if b.Events[d.ID] == nil {
		b.Events[d.ID] = &Event{}
	}
	b.Events[d.ID].Cue = b.Events[d.ID].Cue.with(d.Spec)
	known := slices.Concat([]string{"actor", "target", "helper", "amount"}, b.Events[d.ID].Details)
	message := &Message{Definition: d, Color: colorOr(d.Spec, "color", 0), Always: data.Field[bool](d.Spec, "always")}
	place := d.Place
	for _, layer := range b.layers[d] {
		if layer.spec.Get("text") != nil {
			place = layer.Place
		}
	}
	for _, text := range data.Values[string](data.Field[*data.Table](d.Spec, "text")) {
		template, err := phrase.Parse(text)
		if err != nil {
			b.problem(place, "text", "message %q: %v", d.ID, err)
		}
		for _, name := range template.Names() {
			if id, isKey := strings.CutPrefix(name, KeyPlaceholder); isKey {
				if err := b.ExpectCommand(id); err != nil {
					b.problem(place, "text", "message %q: %v", d.ID, err)
				}
			} else if !slices.Contains(known, name) {
				advice := fmt.Sprintf("; declare it with define.event(%q, { details = { %q } })", d.ID, name)
				b.problem(place, "text", "message %q: unknown placeholder %.64q%s", d.ID, name, cmp.Or(suggest.Hint(name, known), advice))
			}
		}
		message.Variants = append(message.Variants, template)
	}
	if len(message.Variants) == 0 {
		b.problem(place, "text", "message %q needs at least one text", d.ID)
	}
	return message
}
