package world

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/data"
)

// Hash digests all the state that rules can read. Messages, strikes, remembered looks and caches are left out,
// and so is anything that depends on the order of the catalog.
func (w *World) Hash() string {
	sum, _ := w.Digest()
	return sum
}

// Digest returns the hash, and how many bytes went into it.
func (w *World) Digest() (sum string, size int) {
	d := digest{tables: map[*data.Table]int{}}
	d.numbers(int64(w.seed), int64(w.dice), int64(w.now), int64(w.lastID), int64(w.lastTimer), int64(w.requested))
	d.numbers(idOf(w.hero), depthOf(w.current), int64(len(w.levels)), int64(len(w.entities)), int64(len(w.questions)))
	d.value(w.settings)
	if d.value(w.outcome != nil); w.outcome != nil {
		d.values(w.outcome.Result, w.outcome.Cause)
	}
	for _, q := range w.questions {
		d.values(q.Prompt, data.List(q.Options...), q.Optional, q.Asker, q.Type, q.Callback, q.Data)
	}
	for _, level := range w.sortedLevels() {
		d.level(level)
	}
	for _, e := range w.sortedEntities() {
		d.entity(e)
	}
	for _, mod := range slices.Sorted(maps.Keys(w.storage)) {
		if w.storage[mod].Size() > 0 {
			d.values(mod, w.storage[mod])
		}
	}
	// A work list rather than recursion, since tables may be shared, cyclic or very deep.
	for i := 0; i < len(d.pending); i++ {
		d.numbers(int64(d.pending[i].Size()))
		for _, entry := range d.pending[i].Entries() {
			d.values(entry.Key, entry.Value)
		}
	}
	raw := sha256.Sum256(d.bytes)
	return hex.EncodeToString(raw[:16]), len(d.bytes)
}

func idOf(e *Entity) int64 {
	if e == nil {
		return 0
	}
	return int64(e.id)
}

func depthOf(l *Level) int64 {
	if l == nil {
		return 0
	}
	return int64(l.depth)
}

// digest gathers an unambiguous encoding of the state.
type digest struct {
	bytes   []byte
	tables  map[*data.Table]int
	pending []*data.Table
}

func (d *digest) numbers(numbers ...int64) {
	for _, n := range numbers {
		d.bytes = binary.AppendVarint(d.bytes, n)
	}
}

func (d *digest) values(values ...any) {
	for _, value := range values {
		d.value(value)
	}
}

func (d *digest) value(value any) {
	switch value := value.(type) {
	case nil:
		d.numbers(0)
	case bool:
		d.numbers(1)
		d.bytes = strconv.AppendBool(d.bytes, value)
	case float64:
		d.numbers(3, int64(math.Float64bits(value)))
	case string:
		d.numbers(4, int64(len(value)))
		d.bytes = append(d.bytes, value...)
	case data.Ref:
		d.numbers(5, int64(value))
	case *data.Table:
		if _, met := d.tables[value]; !met {
			d.tables[value], d.pending = len(d.pending), append(d.pending, value)
		}
		d.numbers(6, int64(d.tables[value]))
	}
}

func (d *digest) level(l *Level) {
	bounds := l.Bounds()
	d.numbers(int64(l.depth), int64(bounds.Width), int64(bounds.Height), int64(l.clock))
	d.value(l.data)
	// Tiles are numbered as they first appear, since the registry's numbers follow the catalog.
	palette := map[grid.Tile]int64{}
	for p := range bounds.Points() {
		tile := l.grid.At(p)
		number, met := palette[tile]
		if !met {
			number = int64(len(palette))
			palette[tile] = number
		}
		room := int64(l.grid.Room(p)) * 2
		if l.memory.seen.Get(p) {
			room++
		}
		if d.numbers(number, room); !met {
			d.value(l.world.tiles.Kind(tile).ID)
		}
	}
}

func (d *digest) entity(e *Entity) {
	d.values(e.id, e.typeID, e.fields, e.place.Slot, e.suspended)
	d.numbers(depthOf(e.place.Level), int64(e.place.At.X), int64(e.place.At.Y), int64(e.nextTurn))
	d.numbers(int64(len(e.held)), int64(len(e.timers)))
	for _, inner := range e.held {
		d.value(inner.id)
	}
	for _, timer := range e.timers {
		d.numbers(int64(timer.Serial), int64(timer.Due))
		d.values(timer.Callback, timer.Data)
	}
}
