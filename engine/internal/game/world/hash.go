package world

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"hash"
	"hash/crc32"
	"maps"
	"math"
	"slices"
	"sync"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/data"
)

// Hash digests all the state that rules can read. Messages, strikes, remembered looks and caches are left out,
// and so is anything that depends on the order of the catalog.
func (w *World) Hash() string {
	sum, _ := w.Digest()
	return sum
}

// Digest returns the hash, and the work of making it, in bytes.
func (w *World) Digest() (sum string, work int) {
	d := digest{hash: sha256.New()}
	d.numbers(int64(w.seed), int64(w.Dice.stream), int64(w.Schedule.now), int64(w.lastID), int64(w.Schedule.lastTimer))
	d.address(w.requested)
	d.numbers(idOf(w.hero))
	d.address(w.current.Address())
	d.numbers(int64(len(w.levels)), int64(len(w.entities)), int64(len(w.Questions.waiting)))
	d.value(w.settings)
	d.value(w.outcome != nil)
	if w.outcome != nil {
		d.values(w.outcome.Result, w.outcome.Cause)
	}
	for _, q := range w.Questions.waiting {
		d.values(q.Prompt, data.List(q.Options...), q.Optional, q.Asker, q.Type, q.Callback, q.Data)
		if q.Title != "" || q.Typed {
			d.values(q.Title, q.Typed, q.Default)
		}
	}
	for _, level := range w.sortedLevels() {
		d.level(level)
		work += level.Bounds().Width * level.Bounds().Height / 4
	}
	for _, e := range w.sortedEntities() {
		d.entity(e)
	}
	d.storage(w)
	sum = d.sum()
	return sum, max(work, d.written)
}

// The most entities of one list, and entries of all tables, that a pulse reads.
const pulseEntities, pulseEntries = 256, 4096

var pulses = sync.Pool{New: func() any { return &digest{} }}

// Pulse is a check that is cheap enough for every command. It reads where a difference nearly always shows first:
// the dice, the clock, the hero, storage, and the level's monsters and things, as far as its bounds allow.
func (w *World) Pulse() uint32 {
	pulse, d := crc32.NewIEEE(), pulses.Get().(*digest)
	d.hash = pulse
	defer func() {
		clear(d.indexes)
		clear(d.met)
		d.met = d.met[:0]
		pulses.Put(d)
	}()
	d.numbers(int64(w.Dice.stream), int64(w.Schedule.now), int64(w.lastID), int64(w.Schedule.lastTimer), int64(len(w.entities)))
	d.glance(w.hero)
	d.storage(w)
	d.value(w.current.data)
	for _, list := range [][]*Entity{w.hero.held, w.current.placed} {
		for _, e := range list[:min(len(list), pulseEntities)] {
			d.glance(e)
		}
	}
	d.tables(pulseEntries)
	d.flush()
	return pulse.Sum32()
}

// glance adds an entity without the names of its fields, which follow from its type.
func (d *digest) glance(e *Entity) {
	d.text(e.typeID)
	d.text(e.place.Slot)
	d.numbers(int64(e.id), int64(e.place.At.X), int64(e.place.At.Y), int64(e.nextTurn), int64(len(e.held)), int64(len(e.timers)))
	for _, entry := range e.fields.Entries() {
		d.value(entry.Value)
	}
	d.ownLight(e.ownLight)
}

// storage adds the mods' storage and profiles. An empty one adds nothing.
func (d *digest) storage(w *World) {
	for _, mod := range slices.Sorted(maps.Keys(w.storage)) {
		if w.storage[mod].Size() > 0 {
			d.values(mod, w.storage[mod])
		}
	}
	if profile := w.Profile.filled(); profile.Size() > 0 {
		d.value(profile)
	}
}

// tables adds those that have been met, and those in them, up to so many entries.
func (d *digest) tables(left int) {
	for i := 0; i < len(d.met); i++ {
		entries := d.met[i].Entries()
		d.numbers(int64(len(entries)))
		for _, entry := range entries[:min(len(entries), left)] {
			d.value(entry.Key)
			d.value(entry.Value)
			left--
		}
	}
}

// sum adds the tables that have been met, and hashes the whole.
func (d *digest) sum() string {
	d.tables(math.MaxInt)
	d.flush()
	return hex.EncodeToString(d.hash.Sum(nil)[:16])
}

func idOf(e *Entity) int64 {
	if e == nil {
		return 0
	}
	return int64(e.id)
}

// digest hashes an unambiguous encoding of the state, a part at a time.
type digest struct {
	hash    hash.Hash
	bytes   []byte
	written int
	numbering
}

const flushBytes = 64 << 10

func (d *digest) flush() {
	d.hash.Write(d.bytes)
	d.written += len(d.bytes)
	d.bytes = d.bytes[:0]
}

func (d *digest) numbers(numbers ...int64) {
	if len(d.bytes) > flushBytes {
		d.flush()
	}
	bytes := d.bytes
	for _, n := range numbers {
		bytes = binary.AppendVarint(bytes, n)
	}
	d.bytes = bytes
}

// smallNumbers has what value adds for each small whole number, which nearly all are.
var smallNumbers = func() (encoded [256]string) {
	for i := range encoded {
		var d digest
		d.float(float64(i))
		encoded[i] = string(d.bytes)
	}
	return encoded
}()

// What value adds for each flag.
const encodedTrue, encodedFalse = "\x02true", "\x02false"

func (d *digest) float(n float64) { d.numbers(3, int64(math.Float64bits(n))) }

func (d *digest) values(values ...any) {
	for _, value := range values {
		d.value(value)
	}
}

func (d *digest) text(text string) {
	d.numbers(4, int64(len(text)))
	d.bytes = append(d.bytes, text...)
}

func (d *digest) value(value any) {
	switch value := value.(type) {
	case nil:
		d.numbers(0)
	case bool:
		if value {
			d.bytes = append(d.bytes, encodedTrue...)
		} else {
			d.bytes = append(d.bytes, encodedFalse...)
		}
	case float64:
		if small := uint8(value); math.Float64bits(float64(small)) == math.Float64bits(value) {
			d.bytes = append(d.bytes, smallNumbers[small]...)
		} else {
			d.float(value)
		}
	case string:
		d.text(value)
	case data.Ref:
		d.numbers(5, int64(value))
	case *data.Table:
		d.numbers(6, int64(d.number(value)))
	}
}

func (d *digest) level(l *Level) {
	bounds := l.Bounds()
	d.address(l.address)
	d.numbers(int64(bounds.Width), int64(bounds.Height), int64(l.clock))
	d.value(l.data)
	d.tiles(l)
	var seen []uint32
	for p := range bounds.Points() {
		if l.memory.seen.Get(p) {
			seen = extend(seen, 1)
		} else {
			seen = extend(seen, 0)
		}
	}
	for _, n := range seen {
		d.numbers(int64(n))
	}
}

// tiles adds the map in runs of like cells, by id, since the registry's numbers follow the catalog.
func (d *digest) tiles(l *Level) {
	lastTile, lastRoom := grid.Tile(0), -1
	for p := range l.Bounds().Points() {
		if tile, room := l.grid.At(p), l.grid.Room(p); tile != lastTile || room != lastRoom {
			d.numbers(int64(l.offset(p)), int64(room))
			d.text(l.world.tiles.kinds.Kind(tile).ID)
			lastTile, lastRoom = tile, room
		}
	}
	d.numbers(-1)
}

func (d *digest) entity(e *Entity) {
	d.values(e.id, e.typeID, e.fields, e.place.Slot, e.suspended)
	d.address(e.place.Level.Address())
	d.numbers(int64(e.place.At.X), int64(e.place.At.Y), int64(e.nextTurn))
	d.numbers(int64(len(e.held)), int64(len(e.timers)))
	for _, inner := range e.held {
		d.value(inner.id)
	}
	for _, timer := range e.timers {
		d.numbers(int64(timer.Serial), int64(timer.Due))
		d.values(timer.Callback, timer.Data)
	}
	d.ownLight(e.ownLight)
}

// address adds only the depth for the main line, as format 1 did.
func (d *digest) address(a Address) {
	if a.Branch == "" {
		d.numbers(int64(a.Depth))
		return
	}
	d.numbers(int64(-a.Depth))
	d.text(a.Branch)
}

func (d *digest) ownLight(own *OwnLight) {
	// Nothing is added for the usual entity, whose hash is then that of format 1. No entity's digest starts with -2.
	if own == nil {
		return
	}
	d.numbers(-2)
	d.text(own.String())
}
