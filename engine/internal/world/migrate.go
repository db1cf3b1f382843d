package world

import (
	"github.com/waydown-game/waydown/engine/internal/catalog"
	"github.com/waydown-game/waydown/engine/internal/data"
)

// Versions has, for each mod that the run has known, the version that its state is fit for.
func (w *World) Versions() *data.Table { return w.versions }

// RawFields returns a table from each entity to a copy of all its fields, whatever its type now says of them.
func (w *World) RawFields() *data.Table {
	all := &data.Table{}
	for _, e := range w.sortedEntities() {
		all.Set(e.id, e.fields.Copy())
	}
	return all
}

// Rename gives all that has one id of a type the type kind.
func (w *World) Rename(old string, kind *catalog.Type) {
	if kind.Registry == catalog.Tiles {
		w.renameTile(old, kind)
		return
	}
	for _, e := range w.sortedEntities() {
		if e.typeID == old {
			w.retype(e, kind.ID)
		}
	}
	w.conformAll()
	questions := mapped(w.questions, func(q Question) Question {
		if q.Type == old {
			q.Type = kind.ID
		}
		return q
	})
	set(w, &w.questions, questions)
}

func (w *World) renameTile(old string, kind *catalog.Type) {
	tile, known := w.tiles.Lookup(old)
	if !known {
		return
	}
	for _, l := range w.sortedLevels() {
		for p := range l.Bounds().Points() {
			if l.grid.At(p) == tile {
				l.SetTile(p, kind)
			}
			if l.memory.seen.Get(p) && l.memory.tiles[l.offset(p)] == tile {
				l.Memorize(p, kind, l.memory.things[p])
			}
		}
	}
}

// Dormant counts, by type, the entities whose type nothing defines now.
func (w *World) Dormant() map[string]int {
	counts := map[string]int{}
	for _, e := range w.entities {
		if e.kind == nil {
			counts[e.typeID]++
		}
	}
	return counts
}

// Discard takes a level and all that is on it out of the game, but for the hero, who is left nowhere.
func (w *World) Discard(l *Level) {
	for _, e := range w.sortedEntities() {
		switch {
		case e.place.Level != l:
		case e == w.hero:
			w.relocate(e, Place{})
		default:
			w.Remove(e)
		}
	}
	delete(w.levels, l.depth)
	w.record(func() {
		w.levels[l.depth] = l
		l.grid.Refresh() // the catalog may have changed meanwhile
		l.resetCaches()
	})
}
