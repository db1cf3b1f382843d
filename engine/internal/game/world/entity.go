package world

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/schedule"
)

// MaxEntities bounds a whole run's entities; MaxHeld, what one holds; MaxOnCell, one cell's.
const (
	MaxEntities = 200_000
	MaxHeld     = 1000
	MaxOnCell   = 1000
	// maxNesting bounds containers within containers.
	maxNesting = 16
)

// Place is where an entity is: on a level's cell, or held by another. Only a new one is nowhere.
type Place struct {
	Level  *Level
	At     grid.Point
	Holder *Entity
	Slot   string
}

// Entity is an item, a monster, a feature or a status.
type Entity struct {
	id     data.Ref
	typeID string
	fields *data.Table
	place  Place
	// lostSlot is the slot that it was in when its holder's type lost that slot to a change of code.
	lostSlot string
	held     []*Entity
	timers   []Timer
	// nextTurn is on the clock of the entity's level. A suspended entity gets no turns.
	nextTurn  schedule.Time
	suspended bool
	ownLight  *OwnLight
	// These are no part of the state. load is zero until it has been counted.
	contentsRevision uint64
	load             int

	// kind is nil while nothing defines typeID.
	kind *catalog.Type
	// removed entities can come back by an undo. One whose very creation was undone never does.
	removed, unmade bool
}

func byID(a, b *Entity) int { return cmp.Compare(a.id, b.id) }

// ID is unique within a run.
func (e *Entity) ID() data.Ref { return e.id }

// Type returns the definition. It is nil for a dormant entity.
func (e *Entity) Type() *catalog.Type { return e.kind }

// Place returns where the entity is.
func (e *Entity) Place() Place { return e.place }

// Unmade reports whether the entity's creation was undone, in which case its id may be given to another.
func (e *Entity) Unmade() bool { return e.unmade }

// Exists reports whether scripts can see the entity: it is not removed, dormant or inside something dormant.
func (e *Entity) Exists() bool {
	return !e.removed && e.kind != nil && (e.place.Holder == nil || e.place.Holder.Exists())
}

// Root returns the outermost holder, or the entity itself.
func (e *Entity) Root() *Entity {
	for e.place.Holder != nil {
		e = e.place.Holder
	}
	return e
}

// Level returns the level that the entity is on, held or not.
func (e *Entity) Level() *Level { return e.Root().place.Level }

// Field returns the value of one of its type's fields, or nil if the type has no such field.
func (e *Entity) Field(name string) any {
	member := e.kind.Members[name]
	if !member.IsField {
		return nil
	}
	return e.Stored(name, member)
}

// Stored is Field for a name that is known to be one of its type's fields.
func (e *Entity) Stored(name string, member catalog.TypeMember) any {
	return e.fields.AtIndex(int(member.Index), name)
}

// SetField stores a value that the type has accepted.
func (w *World) SetField(e *Entity, name string, value any) { w.Store(e.fields, name, value) }

// Held returns what it holds of one registry, oldest first.
func (e *Entity) Held(registry catalog.Registry) []*Entity {
	var held []*Entity
	for _, inner := range e.held {
		if inner.kind != nil && inner.kind.Registry == registry {
			held = append(held, inner)
		}
	}
	return held
}

// Load counts all that it holds, however deep, and their timers: the work of moving it.
func (e *Entity) Load() int {
	if e.load == 0 {
		e.load = len(e.held) + len(e.timers)
		for _, inner := range e.held {
			e.load += inner.Load()
		}
	}
	return e.load
}

// ContentsRevision is a number that grows whenever its timers or its type change, or anything inside it comes, goes,
// changes slot, or has such a change of its own.
func (e *Entity) ContentsRevision() uint64 { return e.contentsRevision }

func (e *Entity) contentsChanged() {
	for ; e != nil; e = e.place.Holder {
		e.contentsRevision++
		e.load = 0
	}
}

// InSlot returns the item in a slot, or nil.
func (e *Entity) InSlot(slot string) *Entity {
	for _, inner := range e.held {
		if inner.kind != nil && inner.place.Slot == slot {
			return inner
		}
	}
	return nil
}

// InForce reports whether the entity's modifiers and hooks count: an item's while worn, any other's always.
func (e *Entity) InForce() bool {
	if e.kind == nil || e.kind.Registry != catalog.Items {
		return e.kind != nil
	}
	return e.place.Slot != "" && (e.kind.WornIn == nil || slices.Contains(e.kind.WornIn, e.place.Slot))
}

// AppendInForce appends the entity itself, what it wears and the statuses that it bears.
func (e *Entity) AppendInForce(all []*Entity) []*Entity {
	all = append(all, e)
	for _, inner := range e.held {
		if inner.InForce() {
			all = append(all, inner)
		}
	}
	return all
}

// Entity returns the entity with an id if it exists, and otherwise nil.
func (w *World) Entity(id data.Ref) *Entity {
	if e := w.entities[id]; e != nil && e.Exists() {
		return e
	}
	return nil
}

// Create makes an entity with its type's default fields. It is nowhere until it is moved.
func (w *World) Create(kind *catalog.Type) (*Entity, error) {
	if len(w.entities) >= MaxEntities {
		return nil, fmt.Errorf("a game holds at most %d entities", MaxEntities)
	}
	e := &Entity{id: w.lastID + 1, typeID: kind.ID, kind: kind, fields: data.Clone(kind.Fields).(*data.Table)}
	w.record(func(back bool) { w.setUnmade(e, back) })
	w.setUnmade(e, false)
	return e, nil
}

func (w *World) setUnmade(e *Entity, unmade bool) {
	e.removed, e.unmade = unmade, unmade
	if unmade {
		w.size.countEntity(e, -1)
		w.lastID--
		delete(w.entities, e.id)
		w.buried = append(w.buried, e)
		return
	}
	w.lastID++
	w.entities[e.id] = e
	w.size.countEntity(e, 1)
}

// Remove takes an entity and all that it holds out of the game.
func (w *World) Remove(e *Entity) {
	w.relocate(e, Place{})
	before := w.Size()
	w.setRemoved(e, true)
	w.record(func(back bool) { w.setRemoved(e, !back) })
	w.retain(before - w.Size())
}

func (w *World) setRemoved(e *Entity, removed bool) {
	e.removed = removed
	if removed {
		w.size.countEntity(e, -1)
		delete(w.entities, e.id)
		w.buried = append(w.buried, e)
	} else {
		w.size.countEntity(e, 1)
		w.entities[e.id] = e
		e.kind = w.typeOf(e) // the catalog may have changed meanwhile
		e.contentsChanged()
	}
	for _, inner := range e.held {
		w.setRemoved(inner, removed)
	}
}

// Count returns how many entities there are, dormant ones too.
func (w *World) Count() int { return len(w.entities) }
