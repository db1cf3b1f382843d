package world

import (
	"strings"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
)

// Versions has, for each mod that the run has known, the version that its state is fit for.
func (w *World) Versions() *data.Table { return w.versions }

// shelfMark starts the name under which a field's old value waits for a migration. No declared field has it.
const shelfMark = "~"

// RawFields returns a table from each entity to a copy of all its fields, whatever its type now says of them.
func (w *World) RawFields() *data.Table {
	all := &data.Table{}
	for _, e := range w.sortedEntities() {
		all.Set(e.id, e.fields.Copy())
	}
	return all
}

// OldFields is RawFields with each shelved value in place of the present one.
func (w *World) OldFields() *data.Table {
	all := w.RawFields()
	for _, fields := range data.Values[*data.Table](all) {
		for _, name := range fields.Names() {
			if shelved, ok := strings.CutPrefix(name, shelfMark); ok {
				fields.Set(shelved, fields.Set(name, nil))
			}
		}
	}
	return all
}

// Shelve keeps those of some OldFields that their types now reject, in place of what was shelved before.
// What lies dormant is left as it is.
func (w *World) Shelve(old *data.Table) {
	for _, e := range w.sortedEntities() {
		if e.kind == nil {
			continue
		}
		fields, _ := old.Get(e.id).(*data.Table)
		for name := range e.kind.Fields.Named() {
			value := fields.Get(name)
			if _, err := e.kind.CheckField(name, value); err == nil {
				value = nil
			}
			w.Store(e.fields, shelfMark+name, value)
		}
	}
}

// Rename gives whatever has one of some ids its new type. It does all at once, so two ids can be swapped.
func (w *World) Rename(kinds map[string]*catalog.Type) {
	if len(kinds) == 0 {
		return
	}
	renamed := func(id string, tile bool) *catalog.Type {
		if kind := kinds[id]; kind != nil && (kind.Registry == catalog.Tiles) == tile {
			return kind
		}
		return nil
	}
	for _, e := range w.sortedEntities() {
		if kind := renamed(e.typeID, false); kind != nil {
			w.retype(e, kind.ID)
		}
	}
	w.conformAll()
	w.Questions.set(mapped(w.Questions.waiting, func(q Question) Question {
		if kind := renamed(q.Type, false); kind != nil {
			q.Type = kind.ID
		}
		return q
	}))
	for _, l := range w.sortedLevels() {
		for p := range l.Bounds().Points() {
			if kind := renamed(w.tiles.kinds.Kind(l.grid.At(p)).ID, true); kind != nil {
				l.SetTile(p, kind)
			}
			if kind := renamed(w.tiles.kinds.Kind(l.memory.tiles[l.offset(p)]).ID, true); kind != nil && l.memory.seen.Get(p) {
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
	replace(w, true, false, func(present bool) {
		l.setPresent(present)
		if present {
			l.grid.Refresh() // the catalog may have changed meanwhile
			l.resetCaches()
		}
	})
}
