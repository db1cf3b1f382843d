package turn

import (
	"fmt"
	"strings"
	"time"

	"github.com/waydown-game/waydown/engine/internal/catalog"
	"github.com/waydown-game/waydown/engine/internal/world"
)

// maxTraced bounds the events that a trace keeps.
const maxTraced = 500

// Trace is what went on inside one command, for a modder to read. No rule depends on it.
type Trace struct {
	// Events are all that scripts emitted and that was not undone, perceived or not.
	Events []string
	// Costs leave out what the callbacks that each one called have cost.
	Costs map[*catalog.Func]Cost

	inner Cost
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

func (g *Game) traceEvent(o Occurrence) {
	t := g.Trace
	if t == nil || len(t.Events) >= maxTraced || g.building != nil || o.Kind == catalog.EventTurn || o.Kind == catalog.EventActed {
		return
	}
	var parts []string
	for i, party := range []*world.Entity{o.Actor, o.Target, o.Helper} {
		if party != nil {
			parts = append(parts, fmt.Sprintf("%s %v", catalog.EventKeys[i], party))
		}
	}
	for name, value := range o.Details.Named() {
		if shown := world.Show(value); shown != "a table" {
			parts = append(parts, name+" "+shown)
		}
	}
	count := len(t.Events)
	g.World.OnUndo(func() { t.Events = t.Events[:min(count, len(t.Events))] })
	t.Events = append(t.Events, strings.TrimSuffix(o.Kind+": "+strings.Join(parts, ", "), ": "))
}

// measure starts to time a callback, and returns what ends it.
func (g *Game) measure(fn *catalog.Func) (end func()) {
	t, started, used := g.Trace, time.Now(), g.scripts.Used()
	outer := t.inner
	t.inner = Cost{}
	return func() {
		whole := Cost{Steps: g.scripts.Used() - used, Time: time.Since(started)}
		if t.Costs == nil {
			t.Costs = map[*catalog.Func]Cost{}
		}
		t.Costs[fn] = t.Costs[fn].Plus(Cost{1, whole.Steps - t.inner.Steps, whole.Time - t.inner.Time})
		t.inner = outer.Plus(whole)
	}
}
