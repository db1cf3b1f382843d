package world

import (
	"maps"
	"slices"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/schedule"
)

// Observer is told what happens in a world, as a tree. It must change nothing.
//
// The world notes the types below, and each *Event that is logged, Question asked, Address requested and Outcome.
// Package turn has more.
type Observer interface {
	// Begin opens something within which all happens until its End.
	Begin(what any)
	End(err error)
	Note(what any)
}

// Note tells the world's observer of something. Without one, it allocates nothing.
func Note[T any](w *World, what T) {
	if w.Observer != nil {
		w.Observer.Note(what)
	}
}

// Observe runs work between Begin and End of the world's observer, if it has one.
func Observe[T any](w *World, what T, work func() error) error {
	observer := w.Observer
	if observer == nil {
		return work()
	}
	observer.Begin(what)
	err := work()
	observer.End(err)
	return err
}

// Changes to the state, as an Observer is told of them.
type (
	// Stored is a change to a field or to another saved table.
	Stored struct {
		Table         *data.Table
		Key, Old, New any
	}
	// Moved is from nowhere for a new entity, and to nowhere for one that is removed.
	Moved struct {
		Entity   *Entity
		From, To Place
	}
	// Became comes just before the change of type.
	Became struct {
		Entity *Entity
		Type   string
	}
	// Timed is a timer that starts, or with no time, one that is dropped.
	Timed struct {
		Entity   *Entity
		Callback string
		After    schedule.Time
	}
	// Suspended is an actor whose turns stop or resume.
	Suspended struct {
		Entity    *Entity
		Suspended bool
	}
	// Relit is an entity that gets a light of its own, or with nil, its type's again.
	Relit struct {
		Entity *Entity
		Light  *OwnLight
	}
	// Retiled comes just before the tiles change.
	Retiled struct {
		Level *Level
		Area  grid.Rect
		Tile  *catalog.Type
	}
)

// Root is a table that scripts reach saved data through.
type Root struct {
	// Name is for people, and Owner is set for an entity's fields.
	Name  string
	Owner *Entity
	Table *data.Table
}

// Roots returns them all, in a fixed order.
func (w *World) Roots() (roots []Root) {
	for _, e := range w.sortedEntities() {
		roots = append(roots, Root{e.String(), e, e.fields})
	}
	for _, mod := range slices.Sorted(maps.Keys(w.storage)) {
		roots = append(roots, Root{Name: mod + " storage", Table: w.storage[mod]})
	}
	for mod, table := range w.Profile.now.Named() {
		roots = append(roots, Root{Name: mod + " profile", Table: table.(*data.Table)})
	}
	for _, l := range w.sortedLevels() {
		roots = append(roots, Root{Name: l.address.String() + " data", Table: l.data})
	}
	return roots
}

// Entities returns all that exist, on any level and held or not, oldest first.
func (w *World) Entities() []*Entity {
	return slices.DeleteFunc(w.sortedEntities(), func(e *Entity) bool { return !e.Exists() })
}
