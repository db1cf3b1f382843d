package world

import (
	"errors"
	"fmt"
	"slices"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/schedule"
)

// relocate moves an entity unchecked, and records the way back.
func (w *World) relocate(e *Entity, to Place) {
	from, index := e.place, e.heldIndex()
	if e.lostSlot != "" {
		w.setLostSlot(e, "")
	}
	arrival := arrivalIndex(from, to, index)
	w.record(func(back bool) { w.place(e, either(back, from, to), either(back, index, arrival)) })
	w.place(e, to, arrival)
	Note(w, Moved{e, from, to})
}

func arrivalIndex(from, to Place, index int) int {
	if to.Holder == nil || to.Holder == from.Holder {
		return index // a change of slot keeps the order of the pack
	}
	return len(to.Holder.held)
}

// heldIndex is its position among what its holder holds, or zero if it has none.
func (e *Entity) heldIndex() int {
	if e.place.Holder == nil {
		return 0
	}
	return slices.Index(e.place.Holder.held, e)
}

// place does the moving, and keeps the caches right. index is the position among what the holder holds.
func (w *World) place(e *Entity, to Place, index int) {
	if level := to.Level; level != nil && level == e.place.Level && e.kind != nil {
		level.leaveCell(e)
		e.place = to
		level.enterCell(e)
		return
	}
	w.unlink(e)
	w.size.tally.Bytes += data.TextBytes(to.Slot) - data.TextBytes(e.place.Slot)
	before := e.clock()
	if holder := e.place.Holder; holder != nil {
		holder.held = without(holder.held, e.heldIndex())
	}
	e.place.Holder.contentsChanged()
	to.Holder.contentsChanged()
	e.place = to
	if to.Holder != nil {
		to.Holder.held = slices.Insert(slices.Clip(to.Holder.held), index, e)
	}
	// Each level has its own clock, so what was due in three turns there must be due in three turns here.
	e.shift(e.clock() - before)
	w.link(e)
}

func (e *Entity) clock() schedule.Time {
	if level := e.Level(); level != nil {
		return level.clock
	}
	return 0
}

func (e *Entity) shift(by schedule.Time) {
	if by == 0 {
		return
	}
	e.nextTurn += by
	for i := range e.timers {
		e.timers[i].Due += by
	}
	for _, inner := range e.held {
		inner.shift(by)
	}
}

// link enters an entity and what it holds in its level's caches. Dormant ones stay out.
func (w *World) link(e *Entity) { w.index(e, true) }

// unlink takes back what link did.
func (w *World) unlink(e *Entity) { w.index(e, false) }

func (w *World) index(e *Entity, present bool) {
	level := e.Level()
	if level == nil || !e.Exists() {
		return
	}
	onCell := e.place.Holder == nil
	if onCell {
		if present {
			level.enterCell(e)
		} else {
			level.leaveCell(e)
		}
		level.placed = w.enrol(level.placed, e, present)
		if e.kind.Registry == catalog.Monsters {
			level.monsters = w.enrol(level.monsters, e, present)
		}
	}
	if e.InForce() {
		w.work += len(e.kind.Listens) / 2
		for kind := range e.kind.Listens {
			level.listeners[kind] = w.enrol(level.listeners[kind], e, present)
		}
	}
	e.shine(present)
	w.Schedule.enqueue(e, present)
	for _, inner := range e.held {
		w.index(inner, present)
	}
}

// Move puts an entity in a place, or says why it cannot be there. It applies no rule of any game.
func (w *World) Move(e *Entity, to Place) error {
	if err := CheckPlace(e, to); err != nil {
		return err
	}
	w.relocate(e, to)
	return nil
}

// CheckPlace says why an entity cannot be in a place, or returns nil.
func CheckPlace(e *Entity, to Place) error {
	holder, registry := to.Holder, e.kind.Registry
	switch {
	case holder == nil && registry == catalog.Statuses:
		return errors.New("a status is borne by an entity, and cannot be on a cell")
	case holder == nil && to.Level == nil:
		return fmt.Errorf("%q is on no level, as the hero is until the first level has been made; give the level as well as the cell", e.typeID)
	case holder == nil && len(to.Level.cells[to.At]) >= MaxOnCell:
		return fmt.Errorf("a cell holds at most %d entities", MaxOnCell)
	case holder == nil:
		return to.Level.Contains(to.At)
	case registry != catalog.Items && registry != catalog.Statuses:
		return fmt.Errorf("%s %q cannot be carried; only items can", registry, e.typeID)
	case holder != e.place.Holder && len(holder.held) >= MaxHeld:
		return fmt.Errorf("an entity holds at most %d others", MaxHeld)
	case to.Slot != "" && holder.InSlot(to.Slot) != nil && holder.InSlot(to.Slot) != e:
		return fmt.Errorf("slot %q already holds %q", to.Slot, holder.InSlot(to.Slot).typeID)
	}
	nesting := e.height()
	for outer := holder; outer != nil; outer = outer.place.Holder {
		nesting++
		if outer == e {
			return fmt.Errorf("%q cannot be put inside itself", e.typeID)
		}
	}
	if nesting > maxNesting {
		return fmt.Errorf("containers nest at most %d deep", maxNesting)
	}
	return nil
}

func (e *Entity) height() int {
	height := 0
	for _, inner := range e.held {
		height = max(height, inner.height()+1)
	}
	return height
}
