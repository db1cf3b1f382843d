package world

import (
	"cmp"
	"maps"
	"slices"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/schedule"
)

// Snapshot is a copy of all the state that shares nothing with the world. Its field names, and those of the types
// in it, are the save format: rename none.
//
// A value in it is nil, a bool, a float64, a string, a uint64 for an entity, or an int64 for a table: -1 is the
// first of Tables, -2 the second, and so on.
type Snapshot struct {
	Seed, Dice, LastTimer   uint64
	Now                     schedule.Time
	LastID, Hero            data.Ref
	Depth, Requested        int
	Branch, RequestedBranch string `cbor:",omitempty"`
	// Branches lists those that have levels, so that each entity need not name its own.
	Branches []string `cbor:",omitempty"`
	// Mods has each mod's version, and Storage each mod's table.
	Mods, Settings, Storage, Strikes any
	// Profile has each mod's profile, and StartProfile what they were as the run began.
	Profile, StartProfile any `cbor:",omitempty"`
	Outcome               *Outcome
	Questions             []SavedQuestion
	Levels                []SavedLevel
	Entities              []SavedEntity
	Log                   []SavedEvent
	LogDropped            int
	// Tables has each table's keys and values in turn.
	Tables [][]any
}

// SavedLevel is a level in a Snapshot. Its layers are run lengths, row by row: a count, then a value.
type SavedLevel struct {
	Depth, Width, Height int
	Branch               string `cbor:",omitempty"`
	Clock                schedule.Time
	Data                 any
	// Palette is what Tiles indexes. Recalled is 0 for a cell never seen, and otherwise such an index plus 1.
	Palette                []grid.Kind
	Tiles, Rooms, Recalled []uint32
	Things                 []SavedThing
}

// SavedThing is what the hero remembers on a cell.
type SavedThing struct {
	At   grid.Point
	Look catalog.Look
}

// SavedEntity is an entity in a Snapshot. It has a Depth, or else is among another's Held.
type SavedEntity struct {
	ID     data.Ref
	Type   string
	Fields any
	Depth  int `cbor:",omitempty"`
	// Branch counts from 1 in the Snapshot's Branches. Zero is the main line.
	Branch    int           `cbor:",omitempty"`
	At        grid.Point    `cbor:",omitzero"`
	Slot      string        `cbor:",omitempty"`
	LostSlot  string        `cbor:",omitempty"`
	Held      []data.Ref    `cbor:",omitempty"`
	Timers    []Timer       `cbor:",omitempty"`
	NextTurn  schedule.Time `cbor:",omitempty"`
	Suspended bool          `cbor:",omitempty"`
	Light     *OwnLight     `cbor:",omitzero"`
}

// SavedQuestion is a Question whose Options and Data are values of a Snapshot.
type SavedQuestion Question

// SavedEvent is an Event in a Snapshot.
type SavedEvent struct {
	Kind                  string
	Turn                  int
	Refusal               bool        `cbor:",omitempty"`
	Actor, Target, Helper *Descriptor `cbor:",omitempty"`
	Details               any         `cbor:",omitempty"`
}

// numbering gives each table a number when it is first met. A work list rather than recursion, since tables may
// be shared, cyclic or very deep.
type numbering struct {
	indexes map[*data.Table]int
	met     []*data.Table
}

func (n *numbering) number(t *data.Table) int {
	number, met := n.indexes[t]
	if !met {
		if n.indexes == nil {
			n.indexes = map[*data.Table]int{}
		}
		number = len(n.met)
		n.indexes[t], n.met = number, append(n.met, t)
	}
	return number
}

func (n *numbering) save(value any) any {
	switch value := value.(type) {
	case data.Ref:
		return uint64(value)
	case *data.Table:
		if value == nil {
			return nil
		}
		return int64(-1 - n.number(value))
	}
	return value
}

// Snapshot copies the state.
func (w *World) Snapshot() *Snapshot {
	var n numbering
	storage := &data.Table{}
	for mod, table := range w.storage {
		if table.Size() > 0 {
			storage.Set(mod, table)
		}
	}
	s := &Snapshot{
		Seed: w.seed, Dice: uint64(w.Dice.stream), LastTimer: w.Schedule.lastTimer, Now: w.Schedule.now, LastID: w.lastID,
		Hero: w.hero.id, Depth: w.current.Depth(), Branch: w.current.address.Branch, Requested: w.requested.Depth, RequestedBranch: w.requested.Branch,
		Outcome: w.outcome, LogDropped: w.Log.dropped,
		Mods: n.save(w.versions), Settings: n.save(w.settings), Storage: n.save(storage), Strikes: n.save(w.Strikes.counts),
	}
	for _, q := range w.Questions.waiting {
		q.Options, q.Data = mapped(q.Options, n.save), n.save(q.Data)
		s.Questions = append(s.Questions, SavedQuestion(q))
	}
	s.Levels = mapped(w.sortedLevels(), n.level)
	for _, level := range s.Levels {
		if level.Branch != "" && !slices.Contains(s.Branches, level.Branch) {
			s.Branches = append(s.Branches, level.Branch)
		}
	}
	s.Entities = mapped(w.sortedEntities(), func(e *Entity) SavedEntity { return n.entity(e, s.Branches) })
	s.Log = mapped(w.Log.events, func(e *Event) SavedEvent {
		return SavedEvent{e.Kind, e.Turn, e.Refusal, e.Actor, e.Target, e.Helper, n.save(e.Details)}
	})
	if profile := w.Profile.filled(); profile.Size() > 0 || w.Profile.start.Size() > 0 {
		s.Profile, s.StartProfile = n.save(profile), n.save(w.Profile.start.Copy())
	}
	s.Tables = n.flatten()
	return s
}

// SnapshotAt copies the state as it was at a mark. The world and its journal are left as they are.
func (w *World) SnapshotAt(mark Mark) (s *Snapshot) {
	w.visit(mark, func() { s = w.Snapshot() })
	return s
}

// flatten returns the keys and values of each table that has been met, and of those in them.
func (n *numbering) flatten() (tables [][]any) {
	for i := 0; i < len(n.met); i++ {
		flat := make([]any, 0, 2*n.met[i].Size())
		for _, entry := range n.met[i].Entries() {
			flat = append(flat, n.save(entry.Key), n.save(entry.Value))
		}
		tables = append(tables, flat)
	}
	return tables
}

func mapped[From, To any](list []From, convert func(From) To) []To {
	var converted []To
	for _, element := range list {
		converted = append(converted, convert(element))
	}
	return converted
}

func (n *numbering) entity(e *Entity, branches []string) SavedEntity {
	address := e.place.Level.Address()
	return SavedEntity{
		ID: e.id, Type: e.typeID, Fields: n.save(e.fields), Depth: address.Depth, Branch: 1 + slices.Index(branches, address.Branch), At: e.place.At, Slot: e.place.Slot,
		Held: mapped(e.held, (*Entity).ID), NextTurn: e.nextTurn, Suspended: e.suspended, Light: e.ownLight, LostSlot: e.lostSlot,
		Timers: mapped(e.timers, func(t Timer) Timer {
			t.Data = n.save(t.Data)
			return t
		}),
	}
}

func (n *numbering) level(l *Level) SavedLevel {
	bounds := l.Bounds()
	saved := SavedLevel{Depth: l.Depth(), Branch: l.address.Branch, Width: bounds.Width, Height: bounds.Height, Clock: l.clock, Data: n.save(l.data)}
	indexes := make([]uint32, l.world.tiles.kinds.Len()) // each plus 1
	index := func(tile grid.Tile) uint32 {
		if indexes[tile] == 0 {
			saved.Palette = append(saved.Palette, l.world.tiles.kinds.Kind(tile))
			indexes[tile] = uint32(len(saved.Palette))
		}
		return indexes[tile] - 1
	}
	for p := range bounds.Points() {
		var recalled uint32
		if l.memory.seen.Get(p) {
			recalled = index(l.memory.tiles[l.offset(p)]) + 1
		}
		saved.Tiles, saved.Rooms = extend(saved.Tiles, index(l.grid.At(p))), extend(saved.Rooms, uint32(l.grid.Room(p)))
		saved.Recalled = extend(saved.Recalled, recalled)
	}
	for _, p := range slices.SortedFunc(maps.Keys(l.memory.things), func(a, b grid.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }) {
		saved.Things = append(saved.Things, SavedThing{p, l.memory.things[p]})
	}
	return saved
}

// extend adds one cell to a layer of run lengths.
func extend(runs []uint32, value uint32) []uint32 {
	if last := len(runs) - 1; last > 0 && runs[last] == value {
		runs[last-1]++
		return runs
	}
	return append(runs, 1, value)
}
