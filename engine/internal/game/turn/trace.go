package turn

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// maxTraced bounds the events that a trace keeps.
const maxTraced = 500

// untraced are the engine's events that come with every turn, or say no more than their message.
var untraced = []string{catalog.EventTurn, catalog.EventActed, catalog.EventSays}

// Trace is what went on inside one command, for a modder to read. No rule depends on it.
type Trace struct {
	// Events are all that scripts emitted and that was not undone, perceived or not.
	Events []TracedEvent
	// Costs leave out what the callbacks that each one called have cost.
	Costs map[Callback]Cost

	inner Cost
}

// TracedEvent is an event in words, with the cells of those who took part.
type TracedEvent struct {
	Text  string
	Cells []grid.Point
}

// Callback names one without keeping its code alive.
type Callback struct {
	Name  string
	Place diag.Position
}

// Cost is what calls of a callback took.
type Cost struct {
	Calls int
	Steps int64
	Time  time.Duration
}

// Plus adds two costs.
func (c Cost) Plus(other Cost) Cost {
	return Cost{c.Calls + other.Calls, c.Steps + other.Steps, c.Time + other.Time}
}

// addEvent does nothing for a nil Trace.
func (t *Trace) addEvent(g *Game, o Occurrence) {
	if t == nil || len(t.Events) >= maxTraced || g.levels.building != nil || slices.Contains(untraced, o.Kind) {
		return
	}
	var (
		parts []string
		cells []grid.Point
	)
	for i, party := range []*world.Entity{o.Actor, o.Target, o.Helper} {
		if party != nil {
			parts = append(parts, fmt.Sprintf("%s %v", catalog.EventKeys[i], party))
			cells = append(cells, party.Root().Place().At)
		}
	}
	for name, value := range o.Details.Named() {
		if shown := world.Show(value); shown != "a table" {
			parts = append(parts, name+" "+shown)
		}
	}
	count := len(t.Events)
	g.World.OnUndo(func() { t.Events = t.Events[:min(count, len(t.Events))] })
	t.Events = append(t.Events, TracedEvent{strings.TrimSuffix(o.Kind+": "+strings.Join(parts, ", "), ": "), cells})
}

// measure starts to time a callback, and returns what ends it.
func (t *Trace) measure(scripts Scripts, fn *catalog.Func) (end func()) {
	started, used := time.Now(), scripts.Used()
	outer := t.inner
	t.inner = Cost{}
	return func() {
		whole := Cost{Steps: scripts.Used() - used, Time: time.Since(started)}
		if t.Costs == nil {
			t.Costs = map[Callback]Cost{}
		}
		key := Callback{fn.Name, fn.Place}
		t.Costs[key] = t.Costs[key].Plus(Cost{1, whole.Steps - t.inner.Steps, whole.Time - t.inner.Time})
		t.inner = outer.Plus(whole)
	}
}
