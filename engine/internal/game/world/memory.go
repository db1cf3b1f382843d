package world

import (
	"maps"
	"slices"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
)

// memory is what the hero remembers of a level, which may be out of date.
type memory struct {
	seen  *grid.Bitboard
	tiles []grid.Tile
	// things has the topmost item or feature of each cell that had one, and marked has those cells.
	things map[grid.Point]catalog.Look
	marked cellSet
}

func newMemory(width, height int) memory {
	return memory{grid.NewBitboard(width, height), make([]grid.Tile, width*height), map[grid.Point]catalog.Look{}, newCellSet(grid.Rect{Width: width, Height: height})}
}

func (l *Level) offset(p grid.Point) int { return p.Y*l.Bounds().Width + p.X }

// Seen reports whether the hero sees a cell or ever has.
func (l *Level) Seen(p grid.Point) bool { return l.memory.seen.Get(p) || l.Visible(p) }

// Recall returns a cell as the hero last saw it. The tile is nil for a cell never seen, and the look's Type is
// empty if nothing was on it.
func (l *Level) Recall(p grid.Point) (*catalog.Type, catalog.Look) {
	if !l.memory.seen.Get(p) {
		return nil, catalog.Look{}
	}
	return l.world.tiles.typeOf(l.memory.tiles[l.offset(p)]), l.memory.thing(p)
}

func (m *memory) thing(p grid.Point) catalog.Look {
	if !m.marked.has(p) {
		return catalog.Look{}
	}
	return m.things[p]
}

// MemorizeBare is Memorize for a cell with nothing on it, and quick if that is what the hero remembers.
func (l *Level) MemorizeBare(p grid.Point) {
	if m := &l.memory; !m.seen.Get(p) || m.tiles[l.offset(p)] != l.grid.At(p) || m.marked.has(p) {
		l.Memorize(p, nil, catalog.Look{})
	}
}

// Memorize notes that a cell looks like a tile with a thing on it. A nil tile means the cell's own.
func (l *Level) Memorize(p grid.Point, apparent *catalog.Type, thing catalog.Look) {
	m, i, tile := &l.memory, l.offset(p), l.grid.At(p)
	if apparent != nil {
		tile = l.world.tiles.tileOf(apparent)
	}
	if seen, old := m.seen.Get(p), m.tiles[i]; (!seen || old != tile) && l.world.Size() < maxMemorySize {
		tile := tile // or it would be on the heap for every cell in sight
		l.world.record(func(back bool) { l.putRecalled(p, seen || !back, either(back, old, tile)) })
		l.putRecalled(p, true, tile)
	}
	if thing.Type != "" && l.world.Size() > MaxSize {
		thing = catalog.Look{} // the rest of the room is for the rules
	}
	if (thing.Type != "" || m.marked.has(p)) && m.things[p] != thing {
		old, thing := m.things[p], thing // in here, or every cell in sight would put one on the heap
		l.world.record(func(back bool) { l.putThing(p, either(back, old, thing)) })
		l.world.retain(lookBytes)
		l.putThing(p, thing)
	}
}

// recalled is the remembered tile, or -1 for a cell never seen.
func (l *Level) recalled(p grid.Point) int {
	if !l.memory.seen.Get(p) {
		return -1
	}
	return int(l.memory.tiles[l.offset(p)])
}

func (l *Level) putRecalled(p grid.Point, seen bool, tile grid.Tile) {
	value := -1
	if seen {
		value = int(tile)
	}
	countRuns(l, p, value, l.recalled)
	l.memory.seen.Set(p, seen)
	l.memory.tiles[l.offset(p)] = tile
}

func (l *Level) putThing(p grid.Point, thing catalog.Look) {
	m := &l.memory
	l.countMap(sizeOfLook(thing) - sizeOfLook(m.thing(p)))
	m.marked.put(p, thing.Type != "")
	if thing.Type == "" {
		delete(m.things, p)
	} else {
		m.things[p] = thing
	}
}

// LayerOf returns the registry of what a remembered look appeared to be. One that has gone dormant counts as an item.
func (l *Level) LayerOf(look catalog.Look) catalog.Registry {
	if kind := l.world.catalog.Types[look.Type]; kind != nil {
		return kind.Registry
	}
	return catalog.Items
}

// SeenCount is how many cells the hero has seen.
func (l *Level) SeenCount() int { return l.memory.seen.Count() }

// Recollections returns the cells on which the hero remembers a thing, row by row.
func (l *Level) Recollections() []grid.Point {
	return slices.SortedFunc(maps.Keys(l.memory.things), func(a, b grid.Point) int { return l.offset(a) - l.offset(b) })
}
