package world

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/dice"
	"github.com/waydown-game/waydown/engine/schedule"
)

// maxTime is far beyond any run, and far enough from the end of the clock that sums cannot overflow.
const maxTime = schedule.Time(1) << 58

// maxCrowd bounds a cell. It is above MaxOnCell, which does not count what lies dormant.
const maxCrowd = 4 * MaxOnCell

// restorer trusts nothing in a snapshot, which may come from any file. It keeps the first thing wrong.
type restorer struct {
	*World
	tables []*data.Table
	err    error
}

func (r *restorer) expect(ok bool, format string, args ...any) bool {
	if !ok && r.err == nil {
		r.err = fmt.Errorf(format, args...)
	}
	return ok
}

// Restore makes a world from a snapshot, or says what is wrong with it. Nothing in the world is bound to a type
// until [World.Rebind] is called.
func Restore(s *Snapshot, c *catalog.Catalog) (*World, error) {
	if s == nil {
		return nil, errors.New("it holds no world")
	}
	r := &restorer{World: New(c, s.Seed, nil)}
	r.readTables(s.Tables)
	r.Dice.stream, r.Schedule.lastTimer, r.Schedule.now, r.lastID = dice.Stream(s.Dice), s.LastTimer, r.time(s.Now), s.LastID
	r.versions, r.settings, r.Strikes.counts, r.outcome = r.table(s.Mods), r.table(s.Settings), r.table(s.Strikes), s.Outcome
	r.requested, r.Log.dropped = Address{s.Requested, s.RequestedBranch}, s.LogDropped
	r.expect(s.Requested >= 0 && s.Requested <= catalog.MaxDepth && (s.Requested > 0 || s.RequestedBranch == "") &&
		s.LogDropped >= 0 && s.LogDropped < 1<<40 && s.Now >= 0 &&
		s.LastID < math.MaxUint32/2 && s.LastTimer < 1<<60, "a counter is out of range")
	r.expect(len(s.Entities) <= MaxEntities && len(s.Log) <= maxLog, "it has too many entities or messages")
	for mod, value := range r.table(s.Storage).Named() {
		table, ok := value.(*data.Table)
		r.storage[mod] = table
		r.expect(ok, "the storage of %.64q is not a table", mod)
	}
	if s.Profile != nil {
		// Copies, so that no script can reach the outer tables through a value that shares them.
		r.Profile.now, r.Profile.start = r.table(s.Profile).Copy(), r.table(s.StartProfile).Copy()
		r.expect(holdsTables(r.Profile.now) && holdsTables(r.Profile.start), "a mod's profile is not a table")
	}
	for _, q := range s.Questions {
		q.Options, q.Data = mapped(q.Options, r.value), r.value(q.Data)
		r.Questions.waiting = append(r.Questions.waiting, Question(q))
	}
	r.Log.events = mapped(s.Log, func(e SavedEvent) *Event {
		event := &Event{Kind: e.Kind, Turn: e.Turn, Refusal: e.Refusal, Actor: e.Actor, Target: e.Target, Helper: e.Helper}
		if e.Details != nil {
			event.Details = r.table(e.Details)
		}
		// A file's tables need not form a tree.
		before := r.size.tally.Bytes
		r.size.tally.Add(event.Details)
		event.bytes = sizeOfEvent(event) + r.size.tally.Bytes - before
		r.Log.bytes += event.bytes
		return event
	})
	for _, level := range s.Levels {
		r.readLevel(level)
	}
	r.readEntities(s.Entities, append([]string{""}, s.Branches...))
	r.hero, r.current = r.entities[s.Hero], r.levels[Address{s.Depth, s.Branch}]
	r.expect(r.hero != nil && r.current != nil && r.hero.place.Level == r.current, "the hero is not on the current level")
	if r.err == nil {
		r.expect(!slices.ContainsFunc(r.hero.timers, func(t Timer) bool { return t.Callback == "" }), "a timer would remove the hero")
	}
	if r.err != nil {
		return nil, r.err
	}
	r.recount()
	r.Forget(r.Mark())
	return r.World, nil
}

func (r *restorer) time(t schedule.Time) schedule.Time {
	r.expect(t > -maxTime && t < maxTime, "a time is out of range")
	return t
}

func (r *restorer) value(saved any) any {
	switch saved := saved.(type) {
	case nil, bool, string:
		return saved
	case float64:
		r.expect(!math.IsNaN(saved), "a number is NaN")
		return saved
	case uint64:
		r.expect(saved <= math.MaxUint32, "an entity's id is out of range")
		return data.Ref(saved)
	case int64:
		if r.expect(saved < 0 && saved >= -int64(len(r.tables)), "table %d is missing", saved) {
			return r.tables[-1-saved]
		}
		return nil
	}
	r.expect(false, "a value is a %T", saved)
	return nil
}

func (r *restorer) table(saved any) *data.Table {
	t, ok := r.value(saved).(*data.Table)
	if !r.expect(ok, "a table is missing") {
		return &data.Table{}
	}
	return t
}

func (r *restorer) readTables(tables [][]any) {
	r.tables = mapped(tables, func([]any) *data.Table { return &data.Table{} })
	for i, flat := range tables {
		r.expect(len(flat)%2 == 0, "table %d has a key without a value", i)
		for pair := range slices.Chunk(flat[:len(flat)&^1], 2) {
			key, value := r.value(pair[0]), r.value(pair[1])
			if !r.expect(data.IsKey(key) && value != nil && r.tables[i].After(key) == 0, "table %d has a wrong or misplaced key", i) {
				return
			}
			r.tables[i].Set(key, value)
		}
	}
}

func (r *restorer) readLevel(saved SavedLevel) {
	at := Address{saved.Depth, saved.Branch}
	if !r.expect(at.Depth >= 1 && at.Depth <= catalog.MaxDepth && r.levels[at] == nil && r.err == nil &&
		len(saved.Palette)+r.tiles.kinds.Len() <= MaxTiles, "%.160s is out of range, repeated or has too many kinds of tile", at) {
		return
	}
	palette := mapped(saved.Palette, func(kind grid.Kind) grid.Tile {
		if tile, known := r.tiles.kinds.Lookup(kind.ID); known {
			return tile
		}
		return r.tiles.kinds.Register(kind)
	})
	l, err := r.NewLevel(at, saved.Width, saved.Height, r.catalog.Types[r.catalog.Game.Wall])
	if !r.expect(err == nil, "%.160s: %v", at, err) {
		return
	}
	l.clock, l.data = r.time(saved.Clock), r.table(saved.Data)
	r.readLayer(l, saved.Tiles, len(palette), func(p grid.Point, index uint32) { l.grid.Set(p, palette[index]) })
	r.readLayer(l, saved.Rooms, math.MaxUint16+1, func(p grid.Point, room uint32) { l.grid.SetRoom(p, int(room)) })
	r.readLayer(l, saved.Recalled, len(palette)+1, func(p grid.Point, index uint32) {
		if index > 0 {
			l.memory.seen.Set(p, true)
			l.memory.tiles[l.offset(p)] = palette[index-1]
		}
	})
	l.mapBytes = (len(saved.Tiles) + len(saved.Rooms) + len(saved.Recalled)) / 2 * runBytes
	for _, thing := range saved.Things {
		r.expect(thing.At.In(l.Bounds()), "something remembered is off the map of %.160s", at)
		l.putThing(thing.At, thing.Look)
	}
}

// readLayer visits each cell with its value, which is below limit.
func (r *restorer) readLayer(l *Level, runs []uint32, limit int, visit func(grid.Point, uint32)) {
	var left, value uint32
	for p := range l.Bounds().Points() {
		if left == 0 {
			if !r.expect(len(runs) >= 2 && runs[0] > 0 && int64(runs[1]) < int64(limit), "the map of %.160s is incomplete", l.address) {
				return
			}
			left, value, runs = runs[0], runs[1], runs[2:]
		}
		left--
		visit(p, value)
	}
}

func (r *restorer) readEntities(all []SavedEntity, lines []string) {
	serials, crowds := map[uint64]bool{}, map[Place]int{}
	for _, saved := range all {
		if !r.expect(len(saved.Held) <= MaxHeld && len(saved.Timers) <= MaxTimers, "entity %d holds too much", saved.ID) || r.err != nil {
			return
		}
		e := &Entity{id: saved.ID, typeID: saved.Type, fields: r.table(saved.Fields), nextTurn: r.time(saved.NextTurn), suspended: saved.Suspended}
		e.ownLight = saved.Light
		r.expect(saved.Light.valid(), "entity %d has a wrong light", e.id)
		r.expect(e.id > 0 && e.id <= r.lastID && r.entities[e.id] == nil, "entity %d has a wrong or repeated id", e.id)
		for _, timer := range saved.Timers {
			r.expect(timer.Serial > 0 && timer.Serial <= r.Schedule.lastTimer && !serials[timer.Serial], "entity %d has a wrong timer", e.id)
			serials[timer.Serial], timer.Due, timer.Data = true, r.time(timer.Due), r.value(timer.Data)
			e.timers = append(e.timers, timer)
		}
		if !r.expect(saved.Branch >= 0 && saved.Branch < len(lines), "entity %d is on a branch that is missing", e.id) {
			return
		}
		if level := r.levels[Address{saved.Depth, lines[saved.Branch]}]; level != nil {
			e.place = Place{Level: level, At: saved.At}
			r.expect(saved.At.In(level.Bounds()), "entity %d is off the map", e.id)
			crowds[e.place]++
			r.expect(crowds[e.place] <= maxCrowd, "entity %d is on a cell that is too full", e.id)
		}
		r.entities[e.id] = e
	}
	for _, saved := range all {
		if r.err != nil {
			return
		}
		holder := r.entities[saved.ID]
		for _, id := range saved.Held {
			if inner := r.entities[id]; r.expect(inner != nil && inner.place == Place{}, "entity %d is missing or in two places", id) {
				inner.place.Holder, holder.held = holder, append(holder.held, inner)
			}
		}
	}
	for _, saved := range all {
		e, nesting := r.entities[saved.ID], 0
		if e.place.Holder != nil {
			e.place.Slot, e.lostSlot = saved.Slot, saved.LostSlot
		}
		for ; e.place.Holder != nil && nesting <= maxNesting; nesting++ {
			e = e.place.Holder
		}
		r.expect(e.place.Level != nil, "entity %d is nowhere", saved.ID)
	}
}
