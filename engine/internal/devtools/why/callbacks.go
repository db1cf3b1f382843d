package why

import (
	"fmt"
	"slices"
	"strings"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
)

// SwitchedOff is the reason for a callback that kept failing.
const SwitchedOff = "switched off, as it kept failing; saving its file switches it on"

// callback is a function that some script gave to a definition, whether or not it is still there.
type callback struct {
	// path leads to it from the top of the definition.
	path []any
	fn   *catalog.Func
	// lost is why it is never called, whatever the state of its entity. It is empty if it can be.
	lost string
}

// key is the name at the top of the definition.
func (c callback) key() string { return data.Text(c.path[0]) }

// under reports whether it is the one for an id, as in listens.hurt.
func (c callback) under(key, id string) bool {
	return len(c.path) > 1 && c.path[0] == key && c.path[1] == id
}

// layer is a define or a patch, with the definition that it is of.
type layer struct {
	catalog.Layer
	of *catalog.Definition
}

// layersOf returns all that went into a definition, in the order that they were laid over each other.
func layersOf(c *catalog.Catalog, d *catalog.Definition) (layers []layer) {
	for _, id := range slices.Backward(d.Lineage) {
		ancestor := c.Definition(d.Registry, id)
		for _, l := range ancestor.Layers {
			if ancestor == d || !l.Late {
				layers = append(layers, layer{l, ancestor})
			}
		}
	}
	return layers
}

// callbacksOf lists a definition's by key, and for each key the outermost first. subjectOf returns the type under which
// the faults of a key are counted.
func callbacksOf(g *turn.Game, d *catalog.Definition, subjectOf func(key string) string) (all []callback) {
	layers := layersOf(g.Catalog(), d)
	for i, l := range slices.Backward(layers) {
		eachFunc(l.Spec, nil, func(path []any, given *catalog.Func) {
			c := callback{path: path, fn: given}
			top, _ := valueAt(d.Spec, path).(*catalog.Func)
			reached, off := reach(g, top, given, subjectOf(c.key()))
			switch {
			case reached == nil:
				c.lost = displacement(l, layers[i+1:], path)
			case off:
				c.fn, c.lost = reached, SwitchedOff
			default:
				c.fn = reached
			}
			all = append(all, c)
		})
	}
	slices.SortStableFunc(all, func(a, b callback) int { return strings.Compare(fmt.Sprint(a.path), fmt.Sprint(b.path)) })
	return all
}

// reach follows wraps, and what stands in for callbacks that are switched off, down to one that a layer gave.
func reach(g *turn.Game, top, given *catalog.Func, subject string) (reached *catalog.Func, off bool) {
	for fn := top; fn != nil; fn = fn.Previous {
		off = g.Referee.SwitchedOff(fn, subject)
		switch {
		case fn.Lua == given.Lua && fn.Serial == given.Serial:
			return fn, off
		case !off && !fn.Wraps:
			return nil, false
		case !off:
			subject = "" // it is a script that calls the next
		}
	}
	return nil, false
}

// displacement says which of the later layers took a callback's place.
func displacement(own layer, later []layer, path []any) string {
	for _, l := range later {
		verb, at := "replaced", l.Place
		switch value := valueAt(l.Spec, path).(type) {
		case nil:
			continue
		case *catalog.Func:
			if value.Wraps {
				continue
			}
			at = value.Place
		default:
			verb = "removed"
		}
		switch {
		case l.of != own.of:
			return fmt.Sprintf("overridden by the heir %s at %v", l.of.ID, at)
		case l.Place.Mod != own.Place.Mod:
			return fmt.Sprintf("cancelled by mod %s, whose patch at %v %s it", l.Place.Mod, at, verb)
		}
		return fmt.Sprintf("%s by the patch at %v", verb, at)
	}
	return "replaced with the list that it was in"
}

// valueAt follows a path as far as tables go, so it returns the false that removes a whole table.
func valueAt(spec *data.Table, path []any) (value any) {
	value = spec
	for _, key := range path {
		t, isTable := value.(*data.Table)
		if !isTable {
			break
		}
		value = t.Get(key)
	}
	return value
}

func eachFunc(spec *data.Table, path []any, visit func(path []any, fn *catalog.Func)) {
	for _, entry := range spec.Entries() {
		inner := append(slices.Clip(path), entry.Key)
		switch value := entry.Value.(type) {
		case *data.Table:
			eachFunc(value, inner, visit)
		case *catalog.Func:
			visit(inner, value)
		}
	}
}

// disabler returns the last layer that set `disabled`.
func disabler(c *catalog.Catalog, d *catalog.Definition) string {
	for _, l := range slices.Backward(layersOf(c, d)) {
		if l.Spec.Get("disabled") == true {
			return fmt.Sprintf("disabled by mod %s at %v", l.Place.Mod, l.Place)
		}
	}
	return "disabled"
}
