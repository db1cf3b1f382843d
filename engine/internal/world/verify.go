package world

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/waydown-game/waydown/engine/internal/data"
)

// Verify checks that every entity is in exactly one place, and that each level's caches are what they would be if
// built afresh. It is slow, and meant for tests.
func (w *World) Verify() error {
	var problems []error
	for _, e := range w.sortedEntities() {
		if err := w.verifyPlace(e); err != nil {
			problems = append(problems, fmt.Errorf("entity %d (%s) %w", e.id, e.typeID, err))
		}
	}
	for _, l := range w.sortedLevels() {
		kept, rebuilt := l.describeCaches(), *l
		l.resetCaches()
		for _, e := range w.entities {
			if e.place.Level == l {
				w.link(e)
			}
		}
		for name, fresh := range l.describeCaches() {
			if fresh != kept[name] {
				problems = append(problems, fmt.Errorf("depth %d: stale %s: %s, not %s", l.depth, name, kept[name], fresh))
			}
		}
		*l = rebuilt // checking must not mend
	}
	return errors.Join(problems...)
}

func (w *World) verifyPlace(e *Entity) error {
	place := e.place
	switch {
	case (place.Level == nil) == (place.Holder == nil):
		return errors.New("is not in exactly one place")
	case place.Level != nil && (w.levels[place.Level.depth] != place.Level || !place.At.In(place.Level.Bounds())):
		return errors.New("is off the map")
	case place.Holder != nil && (w.entities[place.Holder.id] != place.Holder || !slices.Contains(place.Holder.held, e)):
		return errors.New("is not held by its holder")
	case place.Slot != "" && e.Exists() && place.Holder.InSlot(place.Slot) != e:
		return errors.New("shares its slot")
	case slices.ContainsFunc(e.held, func(inner *Entity) bool { return inner.place.Holder != e || inner.removed }):
		return errors.New("holds something that is elsewhere")
	}
	return nil
}

func (l *Level) describeCaches() map[string]string {
	ids := func(r roster) (ids []data.Ref) {
		for _, e := range r {
			ids = append(ids, e.id)
		}
		return ids
	}
	cells, listeners := map[int][]data.Ref{}, map[string][]data.Ref{}
	for p, here := range l.cells {
		cells[l.offset(p)] = ids(here)
	}
	for kind, heard := range l.listeners {
		listeners[kind] = ids(heard)
	}
	maps.DeleteFunc(listeners, func(_ string, ids []data.Ref) bool { return ids == nil })
	var sight []any
	if l.Sight() != nil {
		for p := range l.Sight().Points() {
			sight = append(sight, p, l.Light(p))
		}
	}
	return map[string]string{
		"cells":     fmt.Sprint(cells),
		"listeners": fmt.Sprint(listeners),
		"lists":     fmt.Sprint(ids(l.placed), ids(l.monsters), ids(l.optics.shining)),
		"schedule":  fmt.Sprint(l.queue.Entries()),
		"clarity":   fmt.Sprint(slices.Collect(l.optics.clear.Points())),
		"sight":     fmt.Sprint(sight),
	}
}
