package turn

import (
	"slices"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/phrase"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// Occurrence is an event to emit.
type Occurrence struct {
	Kind                  string
	Actor, Target, Helper *world.Entity
	Details               *data.Table
}

// Emit announces an event: to the hero's log if it has words and was perceived, then to each listener in load
// order, then to the listening entities. Each listener is a transaction of its own.
func (g *Game) Emit(o Occurrence) error {
	return world.Observe(g.World, o, func() error { return g.emit(o) })
}

func (g *Game) emit(o Occurrence) error {
	g.Trace.addEvent(g, o)
	listeners, message := g.Catalog().Listeners[o.Kind], g.Catalog().Messages[o.Kind]
	if message == nil && g.Cues != nil {
		g.cueUnworded(o)
	}
	var hearers []*world.Entity
	if level := g.Level(); level != nil {
		hearers = slices.Clone(level.Listeners(o.Kind))
	}
	if len(listeners) == 0 && len(hearers) == 0 && message == nil {
		return nil
	}
	event, err := g.record(o, message != nil)
	if err != nil {
		return err
	}
	if message != nil && g.levels.building == nil && (message.Always || g.perceived(event)) {
		g.log(event)
	}
	for _, fn := range listeners {
		if err := g.hook(fn, "", event); err != nil {
			return err
		}
	}
	for _, e := range hearers {
		// An earlier listener may have removed it, changed it or taken it off.
		if e.Exists() && e.InForce() {
			if err := g.hook(e.Type().Listens[o.Kind], e.Type().ID, e, event); err != nil {
				return err
			}
		}
	}
	return nil
}

// record works out what the hero makes of an event only if it is to be worded.
func (g *Game) record(o Occurrence, worded bool) (event *world.Event, err error) {
	describe := func(e *world.Entity) (d *world.Descriptor) {
		switch {
		case e == nil || err != nil:
		case worded:
			d, err = g.Sight.Describe(e)
		default:
			d = g.Sight.sketch(e)
		}
		return d
	}
	event = &world.Event{
		Kind: o.Kind, Turn: g.World.Turn(), Details: o.Details,
		Actor: describe(o.Actor), Target: describe(o.Target), Helper: describe(o.Helper),
	}
	return event, err
}

// perceived reports whether the hero noticed anyone in an event or its cell. One about nobody and nowhere is told.
func (g *Game) perceived(event *world.Event) bool {
	anonymous := true
	for _, d := range []*world.Descriptor{event.Actor, event.Target, event.Helper} {
		if d != nil && d.Perceived {
			return true
		}
		anonymous = anonymous && d == nil
	}
	if at, ok := CellOf(event.Details); ok {
		return g.World.Current() != nil && g.World.Current().Visible(at)
	}
	return anonymous
}

// CellOf reads a table's x and y as a cell.
func CellOf(t *data.Table) (grid.Point, bool) {
	x, okX := whole(t.Get("x"))
	y, okY := whole(t.Get("y"))
	return grid.Pt(x, y), okX && okY
}

func whole(value any) (int, bool) {
	n, ok := value.(float64)
	if !ok || n < -1e9 || n > 1e9 || n != float64(int(n)) {
		return 0, false
	}
	return int(n), true
}

// announce emits one of the engine's own events, with at most one detail.
func (g *Game) announce(kind string, actor *world.Entity, detail string, value any) error {
	o := Occurrence{Kind: kind, Actor: actor}
	if value != nil {
		o.Details = data.FromEntries([]data.Entry{{Key: detail, Value: value}})
	}
	return g.Emit(o)
}

// logRefusal tells the hero why an actor's action did not happen.
func (g *Game) logRefusal(actor *world.Entity, refusal *Refusal) error {
	if !actor.Exists() {
		return nil
	}
	d, err := g.Sight.Describe(actor)
	if err != nil || !d.Perceived {
		return err
	}
	event := &world.Event{Kind: refusal.Reason, Turn: g.World.Turn(), Refusal: true, Actor: d, Target: refusal.Subject}
	if refusal.Words != "" {
		event.Kind = catalog.EventSays
		event.Details = data.FromEntries([]data.Entry{{Key: "text", Value: phrase.Escape(phrase.Line(refusal.Words))}})
	}
	g.log(event)
	return nil
}
