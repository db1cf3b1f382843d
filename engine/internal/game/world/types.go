package world

import (
	"slices"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
)

// Rebind puts another catalog in force. Entities keep their state; those whose type is gone go dormant, and
// those whose type is back wake.
func (w *World) Rebind(c *catalog.Catalog) {
	w.catalog, w.revision = c, w.revision+1
	w.tiles.bind(c)
	for _, level := range w.levels {
		level.grid.Refresh()
		level.resetCaches()
	}
	entities := w.sortedEntities()
	for _, e := range entities {
		e.kind = w.typeOf(e)
	}
	for _, e := range entities {
		if e.place.Holder == nil {
			w.link(e)
		}
	}
	w.conformAll()
}

func (w *World) conformAll() {
	for _, e := range w.sortedEntities() {
		if e.Exists() {
			w.refitSlots(e)
			w.conform(e)
		}
	}
}

func (w *World) setLostSlot(e *Entity, slot string) {
	growth := len(slot) - len(e.lostSlot)
	w.size.tally.Bytes += growth
	w.record(func(back bool) { w.size.tally.Bytes += either(back, -growth, growth) })
	set(w, &e.lostSlot, slot)
}

// refitSlots takes items out of the slots that have gone with a mod, and puts them back once those have returned.
func (w *World) refitSlots(holder *Entity) {
	for _, item := range holder.held {
		switch slot := item.place.Slot; {
		case item.kind == nil:
		case slot != "" && holder.kind.Slots.Get(slot) == nil:
			w.relocate(item, Place{Holder: holder})
			w.setLostSlot(item, slot)
		case item.lostSlot != "" && holder.kind.Slots.Get(item.lostSlot) != nil && holder.InSlot(item.lostSlot) == nil:
			w.relocate(item, Place{Holder: holder, Slot: item.lostSlot})
		}
	}
}

// ReleaseTypes makes removed entities let go of their types. The journal and handles keep such entities, and
// through a type they would keep all the code of its time. No callback may be running.
func (w *World) ReleaseTypes() {
	for _, e := range w.buried {
		if e.removed {
			e.kind = nil
		}
	}
	w.buried = nil
}

// typeOf returns nil for an entity whose id is undefined, or now names something that cannot be where it is.
// The hero cannot lie dormant, so the game's type for it stands in.
func (w *World) typeOf(e *Entity) *catalog.Type {
	kind := w.catalog.Types[e.typeID]
	switch {
	case e == w.hero && (kind == nil || kind.Registry != catalog.Monsters):
		return w.catalog.Types[w.catalog.Game.Hero]
	case kind == nil || kind.Registry == catalog.Tiles:
		return nil
	case e.place.Holder != nil && kind.Registry != catalog.Items && kind.Registry != catalog.Statuses:
		return nil
	case e.place.Level != nil && kind.Registry == catalog.Statuses:
		return nil
	}
	return kind
}

// Become changes an entity's type. It keeps its place and the fields that both types have, and rolls nothing.
func (w *World) Become(e *Entity, kind *catalog.Type) {
	for name := range e.kind.Fields.Named() {
		if kind.Fields.Get(name) == nil {
			w.Store(e.fields, name, nil)
		}
	}
	if e.HasOwnLight() {
		w.SetLight(e, nil) // or a torch that was dimmed would shine on as a dead one
	}
	w.retype(e, kind.ID)
	w.conform(e)
}

func (w *World) retype(e *Entity, id string) {
	apply := func(id string) {
		w.unlink(e)
		w.size.tally.Bytes += data.TextBytes(id) - data.TextBytes(e.typeID)
		e.typeID = id
		e.kind = w.typeOf(e)
		e.contentsChanged()
		w.link(e)
	}
	Note(w, Became{e, id})
	replace(w, e.typeID, id, apply)
}

// conform fits an entity to its type: missing or ill-typed fields take their defaults, and lost slots are emptied.
func (w *World) conform(e *Entity) {
	for name, initial := range e.kind.Fields.Named() {
		value := e.fields.Get(name)
		if _, err := e.kind.CheckField(name, value); value == nil || err != nil {
			w.Store(e.fields, name, data.Clone(initial))
		}
	}
	// Newest first, so that an item waking from dormancy yields to what took its slot.
	var taken []string
	for _, inner := range slices.Backward(e.held) {
		slot := inner.place.Slot
		if slot == "" || inner.kind == nil {
			continue
		}
		if e.kind.Slots.Get(slot) == nil || slices.Contains(taken, slot) {
			w.relocate(inner, Place{Holder: e})
		}
		taken = append(taken, slot)
	}
}
