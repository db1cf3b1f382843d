package world

import (
	"maps"
	"slices"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/data"
)

// Copy is a world with another's state, and no past. The two share only what never changes: the catalog and the
// events in the log.
type Copy struct {
	World  *World
	tables map[*data.Table]*data.Table
}

// Copy does what Restore and Rebind do with a Snapshot, in far less time.
func (w *World) Copy() *Copy {
	to := &World{
		catalog: w.catalog, tiles: w.tiles.clone(), seed: w.seed, lastID: w.lastID, requested: w.requested, outcome: w.outcome,
		Dice: w.Dice, Schedule: w.Schedule, Log: w.Log,
		entities: make(map[data.Ref]*Entity, len(w.entities)), levels: make(map[Address]*Level, len(w.levels)), storage: map[string]*data.Table{},
	}
	c := &Copy{to, make(map[*data.Table]*data.Table, len(w.entities))}
	to.Log.events = slices.Clone(w.Log.events)
	to.settings, to.Strikes.counts, to.versions = c.Table(w.settings), c.Table(w.Strikes.counts), c.Table(w.versions)
	to.Profile.now, to.Profile.start = c.Table(w.Profile.now), c.Table(w.Profile.start)
	to.connectParts()
	for mod, t := range w.storage {
		to.storage[mod] = c.Table(t)
	}
	to.Questions.waiting = mapped(w.Questions.waiting, func(q Question) Question {
		q.Options, q.Data = mapped(q.Options, c.value), c.value(q.Data)
		return q
	})
	for at, l := range w.levels {
		to.levels[at] = c.level(l)
	}
	entities := c.entities(w.sortedEntities())
	to.hero, to.current = to.entities[w.hero.id], to.levels[w.current.address]
	for i := range entities {
		if entities[i].place.Holder == nil {
			to.link(&entities[i])
		}
	}
	to.recount()
	return c
}

func (c *Copy) level(from *Level) *Level {
	m := &from.memory
	l := &Level{
		world: c.World, address: from.address, grid: from.grid.Clone(&c.World.tiles.kinds), data: c.Table(from.data), clock: from.clock, mapBytes: from.mapBytes,
		memory: memory{&grid.Bitboard{}, slices.Clone(m.tiles), maps.Clone(m.things), cellSet{m.marked.bounds, slices.Clone(m.marked.words)}},
	}
	l.memory.seen.CopyFrom(m.seen)
	l.resetCaches()
	return l
}

func (c *Copy) entities(all []*Entity) []Entity {
	copies := make([]Entity, len(all))
	for i, e := range all {
		copies[i] = *e
		c.World.entities[e.id] = &copies[i]
	}
	for i := range copies {
		e := &copies[i]
		e.fields, e.held = c.Table(e.fields), mapped(e.held, c.Entity)
		e.timers = mapped(e.timers, func(t Timer) Timer {
			t.Data = c.value(t.Data)
			return t
		})
		if e.place.Level != nil {
			e.place.Level = c.World.levels[e.place.Level.address]
		}
		if e.place.Holder != nil {
			e.place.Holder = c.Entity(e.place.Holder)
		}
	}
	return copies
}

// Entity returns the copy of one of the original's. For one that is gone, that is another that is gone.
func (c *Copy) Entity(e *Entity) *Entity {
	if e.removed || c.World.entities[e.id] == nil {
		return &Entity{id: e.id, typeID: e.typeID, removed: true, unmade: e.unmade}
	}
	return c.World.entities[e.id]
}

// Table returns the copy of one of the original's, even of one that is no longer part of its state.
func (c *Copy) Table(root *data.Table) *data.Table {
	if root == nil || c.tables[root] != nil {
		return c.tables[root]
	}
	copied := root.Copy()
	c.tables[root] = copied
	// A work list rather than recursion, since tables may be shared, cyclic or very deep.
	for pending := append(make([]*data.Table, 0, 16), copied); len(pending) > 0; {
		t := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for _, entry := range t.Entries() {
			inner, ok := entry.Value.(*data.Table)
			if !ok {
				continue
			}
			if c.tables[inner] == nil {
				c.tables[inner] = inner.Copy()
				pending = append(pending, c.tables[inner])
			}
			t.Set(entry.Key, c.tables[inner])
		}
	}
	return copied
}

func (c *Copy) value(value any) any {
	if t, ok := value.(*data.Table); ok {
		return c.Table(t)
	}
	return value
}
