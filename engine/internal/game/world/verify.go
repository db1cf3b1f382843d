package world

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/schedule"
)

// Verify checks that every entity is in exactly one place, that cells and schedules agree with the entities, and
// that each level's caches are what they would be if built afresh. It is slow, and meant for tests.
func (w *World) Verify() error {
	var problems []error
	for _, e := range w.sortedEntities() {
		if err := w.verifyPlace(e); err != nil {
			problems = append(problems, fmt.Errorf("entity %d (%s) %w", e.id, e.typeID, err))
		}
	}
	if len(problems) > 0 {
		return errors.Join(problems...) // the rest follows chains of holders, which may not end
	}
	if w.hero != nil && (!w.hero.Exists() || w.hero.place.Level != w.current) {
		problems = append(problems, errors.New("the hero is not on the current level"))
	}
	if err := w.verifySize(); err != nil {
		problems = append(problems, err)
	}
	for _, l := range w.sortedLevels() {
		if err := errors.Join(l.verifyCells(), l.verifySchedule(), l.verifyWays()); err != nil {
			problems = append(problems, fmt.Errorf("%s: %w", l.address, err))
		}
		kept, rebuilt := l.describeCaches(), *l
		l.resetCaches()
		for _, e := range w.entities {
			if e.place.Level == l {
				w.link(e)
			}
		}
		for name, fresh := range l.describeCaches() {
			if fresh != kept[name] {
				problems = append(problems, fmt.Errorf("%s: stale %s: %s, not %s", l.address, name, kept[name], fresh))
			}
		}
		*l = rebuilt // checking must not mend
	}
	return errors.Join(problems...)
}

// verifySize allows for too large a size, which dropped cycles of tables cause.
func (w *World) verifySize() error {
	kept := w.Size()
	w.recount()
	if kept < w.Size() {
		return fmt.Errorf("the size is counted as %d, and is %d", kept, w.Size())
	}
	return nil
}

func (w *World) verifyPlace(e *Entity) error {
	place := e.place
	outer := e
	for i := 0; i <= maxNesting && outer != nil; i++ {
		outer = outer.place.Holder
	}
	switch {
	case e.removed || e.id > w.lastID:
		return errors.New("was removed or never made")
	case outer != nil:
		return errors.New("is inside itself, or too deep inside others")
	case len(slices.Compact(slices.SortedFunc(slices.Values(e.held), byID))) != len(e.held):
		return errors.New("holds something twice")
	case (place.Level == nil) == (place.Holder == nil):
		return errors.New("is not in exactly one place")
	case place.Level != nil && (w.levels[place.Level.address] != place.Level || !place.At.In(place.Level.Bounds())):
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

// verifyCells and verifySchedule share no code with link, so they also catch what a rebuild would get wrong again.
func (l *Level) verifyCells() error {
	w := l.world
	listed := map[*Entity]int{}
	for p := range l.Bounds().Points() {
		for _, e := range l.At(p) {
			listed[e]++
			if w.Entity(e.id) != e || e.place.Level != l || e.place.At != p {
				return fmt.Errorf("cell %v lists entity %d (%s), which is not there", p, e.id, e.typeID)
			}
		}
	}
	for _, e := range w.entities {
		if e.Exists() && e.place.Level == l && listed[e] != 1 {
			return fmt.Errorf("entity %d (%s) is listed %d times on its cell", e.id, e.typeID, listed[e])
		}
	}
	return nil
}

func (l *Level) verifySchedule() error {
	w := l.world
	owed := map[Job]schedule.Time{}
	for _, e := range w.entities {
		if !e.Exists() || e.Level() != l {
			continue
		}
		if e == w.hero || e.kind.Acts() && !e.suspended {
			owed[Job{Entity: e.id}] = e.nextTurn
		}
		for _, timer := range e.timers {
			owed[Job{e.id, timer.Serial}] = timer.Due
		}
	}
	for _, entry := range l.queue.Entries() {
		if due, found := owed[entry.Key]; !found || due != entry.At {
			return fmt.Errorf("the schedule has %+v at %d, which nothing living is owed", entry.Key, entry.At)
		}
		delete(owed, entry.Key)
	}
	if len(owed) > 0 {
		return fmt.Errorf("the schedule lacks %+v", owed)
	}
	return nil
}

func (l *Level) verifyWays() error {
	for _, kept := range l.ways {
		fresh := way{kept.Obstacles, grid.NewBitboard(1, 1)}
		l.findOpen(fresh)
		if !slices.Equal(slices.Collect(fresh.open.Points()), slices.Collect(kept.open.Points())) {
			return fmt.Errorf("the cells that are open past %+v are stale", kept.Obstacles)
		}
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
		"cells":     fmt.Sprint(cells, l.occupied),
		"listeners": fmt.Sprint(listeners),
		"lists":     fmt.Sprint(ids(l.placed), ids(l.monsters), ids(l.optics.shining), l.optics.work),
		"schedule":  fmt.Sprint(l.queue.Entries()),
		"clarity":   fmt.Sprint(slices.Collect(l.optics.clear.Points())),
		"sight":     fmt.Sprint(sight),
	}
}
