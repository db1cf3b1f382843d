package catalog

import (
	"maps"
	"slices"

	"github.com/waydown-game/waydown/engine/internal/game/data"
)

// Callback is a function that a script has handed over, with what it is for.
type Callback struct {
	*Func
	// Of is the definition that holds it. It is nil for a listener or a hook of `on` and `before`.
	Of *Definition
	// Key is the name that it is held under: for a listener the event, and for a hook the action.
	Key string
	// Signature is in LuaCATS, and empty if none is declared.
	Signature string
	// ReadOnly is set if it must not change the game.
	ReadOnly bool
}

// Callbacks lists them all in a fixed order. One that is inherited is listed for each heir.
func (c *Catalog) Callbacks() (all []Callback) {
	for _, id := range slices.Sorted(maps.Keys(c.Listeners)) {
		for _, fn := range c.Listeners[id] {
			all = append(all, Callback{Func: fn, Key: id, Signature: "fun(event: Event)"})
		}
	}
	for _, id := range slices.Sorted(maps.Keys(c.Hooks)) {
		for _, fn := range c.Hooks[id] {
			all = append(all, Callback{Func: fn, Key: id, Signature: "fun(act: Act)"})
		}
	}
	for _, entry := range Registries {
		if entry.Registry == Listeners {
			continue // those with an id are listed already
		}
		for _, d := range c.All(entry.Registry) {
			all = appendCallbacks(all, d, d.Spec, c.Schema[d.Registry])
		}
	}
	return all
}

func appendCallbacks(all []Callback, d *Definition, t *data.Table, shape *Shape) []Callback {
	for _, entry := range t.Entries() {
		inner := shape.Inner(entry.Key)
		if inner == nil {
			continue
		}
		switch value := entry.Value.(type) {
		case *Func:
			all = append(all, Callback{Func: value, Of: d, Key: data.Text(entry.Key), Signature: inner.Signature, ReadOnly: inner.ReadOnly})
		case *data.Table:
			all = appendCallbacks(all, d, value, inner)
		}
	}
	return all
}
