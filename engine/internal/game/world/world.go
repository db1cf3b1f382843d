// Package world holds all the state of a game as plain data, and the journal through which it changes.
//
// Every change records how to take it back, so [World.Undo] costs what changed and not the size of the world.
// State names types by id. What is derived from a catalog (cell lists, bitboards, lights, the turn queue) is a
// cache that [World.Rebind] rebuilds.
package world

import (
	"maps"
	"slices"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/schedule"
)

// World is one run of a game. It holds the entities and the levels, and has a part for each other kind of state.
type World struct {
	journal
	// Observer, if set, is told all that happens. It is for a copy that is thrown away, so it may be slow.
	Observer Observer

	Dice      Dice
	Schedule  Schedule
	Log       Log
	Questions Questions
	Profile   Profile
	Strikes   Strikes

	catalog  *catalog.Catalog
	tiles    tileset
	seed     uint64
	settings *data.Table

	entities map[data.Ref]*Entity
	buried   []*Entity // see ReleaseTypes
	lastID   data.Ref
	hero     *Entity
	levels   map[Address]*Level
	current  *Level
	storage  map[string]*data.Table
	versions *data.Table

	requested Address
	outcome   *Outcome

	size        footprint
	work        int // see Work
	excessLight int
}

// Outcome is how a run ended.
type Outcome struct {
	Result, Cause string
}

// New returns a world with no level and no hero. settings are fixed for the run.
func New(c *catalog.Catalog, seed uint64, settings *data.Table) *World {
	w := &World{
		catalog:  c,
		seed:     seed,
		settings: settings.Copy(),
		Dice:     Dice{stream: firstStream(seed)},
		entities: map[data.Ref]*Entity{},
		levels:   map[Address]*Level{},
		storage:  map[string]*data.Table{},
		Profile:  Profile{now: &data.Table{}},
		Strikes:  Strikes{counts: &data.Table{}},
		versions: &data.Table{},
	}
	w.connectParts()
	w.size.tally.Reset()
	w.tiles.bind(c)
	return w
}

func (w *World) connectParts() {
	w.Dice.world, w.Schedule.world, w.Log.world = w, w, w
	w.Questions.world, w.Profile.world, w.Strikes.world = w, w, w
}

// Catalog returns the definitions in force.
func (w *World) Catalog() *catalog.Catalog { return w.catalog }

// Seed returns the number that the run began from.
func (w *World) Seed() uint64 { return w.seed }

// Setting returns the run's value of a setting, or nil if it had none.
func (w *World) Setting(id string) any { return w.settings.Get(id) }

// Turn counts the world turns that have passed.
func (w *World) Turn() int { return int(w.Schedule.now / schedule.Turn) }

// Hero returns the entity that the player commands.
func (w *World) Hero() *Entity { return w.hero }

// SetHero chooses the hero.
func (w *World) SetHero(e *Entity) { set(w, &w.hero, e) }

// Current returns the level on which time passes.
func (w *World) Current() *Level { return w.current }

// Enter makes a level the current one.
func (w *World) Enter(l *Level) {
	if w.current != nil {
		w.current.ways = nil // nobody walks there meanwhile
	}
	set(w, &w.current, l)
}

// Level returns the level at an address, or nil if it has not been made.
func (w *World) Level(at Address) *Level {
	if w.current != nil && w.current.address == at && !w.current.absent {
		return w.current
	}
	return w.levels[at]
}

// Storage returns a mod's saved table.
func (w *World) Storage(mod string) *data.Table {
	// An empty table is the same as none, so making one needs no journal entry.
	if w.storage[mod] == nil {
		w.storage[mod] = &data.Table{}
		w.size.countStorage(w.storage[mod])
	}
	return w.storage[mod]
}

// Store changes one entry of a table that is, or may become, part of the state.
func (w *World) Store(t *data.Table, key, value any) {
	before := w.size.tally.Dropped
	old := w.size.tally.Set(t, key, value)
	if old == value {
		return
	}
	w.record(func(back bool) { w.size.tally.Set(t, key, either(back, old, value)) })
	w.retain(w.size.tally.Dropped - before)
	Note(w, Stored{t, key, old, value})
}

// Requested returns the level that the hero goes to once the action is over; zero for none.
func (w *World) Requested() Address { return w.requested }

// Request sets what Requested returns.
func (w *World) Request(at Address) {
	set(w, &w.requested, at)
	Note(w, at)
}

// Outcome returns how the run ended, or nil while it goes on.
func (w *World) Outcome() *Outcome { return w.outcome }

// Finish sets what Outcome returns.
func (w *World) Finish(outcome Outcome) {
	set(w, &w.outcome, &outcome)
	Note(w, outcome)
}

func (w *World) sortedEntities() []*Entity {
	return slices.SortedFunc(maps.Values(w.entities), byID)
}

func (w *World) sortedLevels() []*Level {
	return slices.SortedFunc(maps.Values(w.levels), byAddress)
}

// without returns a copy that lacks one element. The journal keeps old slices, so none is changed in place.
func without[T any](s []T, i int) []T { return slices.Concat(s[:i], s[i+1:]) }
