package world

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/schedule"
)

// Change is one value that differs between two states. Old or New is empty where it is missing.
type Change struct {
	What, Old, New string
	// Entity is the one that it is about, if any.
	Entity data.Ref
	// Field is set if it is a field that the entity has in only one of them.
	Field bool
}

func (c Change) String() string {
	switch {
	case c.Old == "":
		return fmt.Sprintf("%s: %s (new)", c.What, c.New)
	case c.New == "":
		return fmt.Sprintf("%s: gone (was %s)", c.What, c.Old)
	}
	return fmt.Sprintf("%s: %s, was %s", c.What, c.New, c.Old)
}

// Outline is the state as named values, for people to compare.
type Outline struct {
	entities map[data.Ref]entityOutline
	values   map[string]string
}

type entityOutline struct {
	kind, place string
	fields      map[string]string
}

// deepestShown bounds how far into nested tables an outline looks.
const deepestShown = 4

// Outline describes the present state.
func (w *World) Outline() Outline {
	o := Outline{map[data.Ref]entityOutline{}, map[string]string{"turn": fmt.Sprint(w.Turn()), "depth": strings.TrimPrefix(w.current.address.String(), "depth ")}}
	if w.outcome != nil {
		o.values["outcome"] = w.outcome.Result + ": " + w.outcome.Cause
	}
	for mod, table := range w.storage {
		flatten(o.values, "storage of "+mod, table, 0)
	}
	for mod, table := range w.Profile.now.Named() {
		flatten(o.values, "profile of "+mod, table, 0)
	}
	for _, l := range w.levels {
		flatten(o.values, fmt.Sprintf("data of %s", l.address), l.data, 0)
		d := digest{hash: sha256.New()}
		d.tiles(l)
		o.values[fmt.Sprintf("map of %s", l.address)] = "no. " + d.sum()[:6]
	}
	for id, e := range w.entities {
		entity := entityOutline{e.typeID, e.place.String(), map[string]string{}}
		for name, value := range e.fields.Named() {
			flatten(entity.fields, name, value, 1)
		}
		for _, timer := range e.timers {
			entity.fields["timer "+timer.Callback] = turnsText(timer.Due - e.clock())
		}
		if e.ownLight != nil {
			entity.fields["own light"] = e.ownLight.String()
		}
		o.entities[id] = entity
	}
	return o
}

func (p Place) String() string {
	switch {
	case p.Level != nil:
		return fmt.Sprintf("at (%d, %d) of %s", p.At.X, p.At.Y, p.Level.address)
	case p.Slot != "":
		return fmt.Sprintf("in slot %s of %v", p.Slot, p.Holder)
	}
	return fmt.Sprintf("held by %v", p.Holder)
}

func (e *Entity) String() string { return fmt.Sprintf("%s #%d", e.typeID, e.id) }

func flatten(into map[string]string, path string, value any, depth int) {
	t, isTable := value.(*data.Table)
	if !isTable || depth >= deepestShown || len(into) > MaxEntities {
		into[path] = Show(value)
		return
	}
	if depth > 0 && t.Size() == 0 {
		into[path] = "{}"
	}
	for _, entry := range t.Entries() {
		step := "[" + Show(entry.Key) + "]"
		if name, named := entry.Key.(string); named {
			step = "." + name
		}
		flatten(into, path+step, entry.Value, depth+1)
	}
}

// Show writes a value of the state briefly.
func Show(value any) string {
	if id, ok := value.(data.Ref); ok {
		return fmt.Sprintf("#%d", id)
	}
	return data.Describe(value)
}

// Since lists what differs from an earlier outline: entities, oldest first, and then the rest.
func (o Outline) Since(old Outline) (changes []Change) {
	for _, id := range keysOfBoth(old.entities, o.entities) {
		was, is := old.entities[id], o.entities[id]
		if was.kind != is.kind {
			changes = append(changes, Change{What: fmt.Sprintf("#%d", id), Old: was.String(), New: is.String(), Entity: id})
			continue
		}
		name := fmt.Sprintf("%s #%d", is.kind, id)
		if was.place != is.place {
			changes = append(changes, Change{What: name, Old: was.place, New: is.place, Entity: id})
		}
		for _, change := range compare(was.fields, is.fields) {
			change.Field = (change.Old == "" || change.New == "") && !slices.ContainsFunc([]rune(change.What), isPathMark)
			change.What, change.Entity = name+" "+change.What, id
			changes = append(changes, change)
		}
	}
	return append(changes, compare(old.values, o.values)...)
}

func isPathMark(r rune) bool { return r == '.' || r == '[' || r == ' ' }

func (e entityOutline) String() string {
	if e.kind == "" {
		return ""
	}
	return e.kind + " " + e.place
}

func compare(old, now map[string]string) (changes []Change) {
	for _, name := range keysOfBoth(old, now) {
		if old[name] != now[name] {
			changes = append(changes, Change{What: name, Old: old[name], New: now[name]})
		}
	}
	return changes
}

func keysOfBoth[K data.Ref | string, V any](a, b map[K]V) []K {
	keys := slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b))
	slices.Sort(keys)
	return slices.Compact(keys)
}

// Brief is Show that also writes the start of what is in a table.
func Brief(value any) string { return brief(value, 0) }

func brief(value any, depth int) string {
	const deepest, longest = 2, 8
	t, isTable := value.(*data.Table)
	if !isTable || depth == deepest {
		return Show(value)
	}
	var parts []string
	for _, entry := range t.Entries()[:min(t.Size(), longest)] {
		part := brief(entry.Value, depth+1)
		if !t.IsList() {
			part = strings.Trim(Show(entry.Key), `"`) + " = " + part
		}
		parts = append(parts, part)
	}
	if t.Size() > longest {
		parts = append(parts, "...")
	}
	if len(parts) == 0 {
		return "{}"
	}
	return "{ " + strings.Join(parts, ", ") + " }"
}

func turnsText(t schedule.Time) string {
	return fmt.Sprintf("in %.4g turns", float64(t)/float64(schedule.Turn))
}
