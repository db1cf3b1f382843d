package world

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/schedule"
)

const (
	// maxLevels and maxCells bound all levels together, and so the memory that a save can take.
	maxLevels = 4000
	maxCells  = 32 * grid.MaxSize * grid.MaxSize
	// MaxTiles bounds the kinds of tile in a run, dormant ones too.
	MaxTiles = 50_000
)

// Level is one depth of a line of levels.
type Level struct {
	world   *World
	address Address
	grid    *grid.Grid
	data    *data.Table
	// clock runs only while the level is the current one.
	clock  schedule.Time
	memory memory
	// mapBytes is what its layers and remembered things count for in World.Size.
	mapBytes int
	// absent is set once it has been discarded, or its making undone.
	absent bool

	cells            map[grid.Point]roster
	occupied         cellSet
	ways             []way
	placed, monsters roster
	listeners        map[string]roster
	queue            *schedule.Queue[Job]
	optics           optics
}

// NewLevel adds an empty level at an address that has none.
func (w *World) NewLevel(at Address, width, height int, fill *catalog.Type) (*Level, error) {
	tiles, err := grid.New(width, height, &w.tiles.kinds, w.tiles.tileOf(fill))
	if err != nil {
		return nil, err
	}
	cells := width * height
	for _, other := range w.levels {
		cells += other.Bounds().Width * other.Bounds().Height
	}
	if cells > maxCells || len(w.levels) >= maxLevels {
		return nil, fmt.Errorf("all levels together have at most %d cells, in at most %d levels", maxCells, maxLevels)
	}
	l := &Level{world: w, address: at, grid: tiles, data: &data.Table{}, memory: newMemory(width, height)}
	l.resetCaches()
	l.mapBytes = 3 * runBytes // one run in each layer
	replace(w, false, true, l.setPresent)
	return l, nil
}

func (l *Level) setPresent(present bool) {
	l.absent = !present
	if present {
		l.world.levels[l.address] = l
		l.world.size.countLevel(l, 1)
	} else {
		l.world.size.countLevel(l, -1)
		delete(l.world.levels, l.address)
	}
}

func (l *Level) resetCaches() {
	l.cells, l.listeners = map[grid.Point]roster{}, map[string]roster{}
	l.occupied = newCellSet(l.Bounds())
	l.placed, l.monsters, l.ways = nil, nil, nil
	l.queue = &schedule.Queue[Job]{}
	l.optics = newOptics(l.grid)
}

// Depth counts from 1.
func (l *Level) Depth() int { return l.address.Depth }

// Bounds covers every cell.
func (l *Level) Bounds() grid.Rect { return l.grid.Bounds() }

// Data returns the level's saved table.
func (l *Level) Data() *data.Table { return l.data }

// Contains returns nil for a cell of the level, and otherwise an error that gives its size.
func (l *Level) Contains(p grid.Point) error {
	if bounds := l.Bounds(); !p.In(bounds) {
		return fmt.Errorf("(%d, %d) is outside the level, which runs from (0, 0) to (%d, %d)", p.X, p.Y, bounds.Width-1, bounds.Height-1)
	}
	return nil
}

// Tile returns the type of a cell's tile.
func (l *Level) Tile(p grid.Point) *catalog.Type { return l.world.tiles.typeOf(l.grid.At(p)) }

// SetTile changes a cell's tile.
func (l *Level) SetTile(p grid.Point, kind *catalog.Type) {
	old, tile := l.grid.At(p), l.world.tiles.tileOf(kind)
	if old == tile {
		return
	}
	l.world.record(func(back bool) { l.putTile(p, either(back, old, tile)) })
	Note(l.world, Retiled{l, grid.Rect{X: p.X, Y: p.Y, Width: 1, Height: 1}, kind})
	l.putTile(p, tile)
}

// Fill sets the tiles of an area, and their room number unless that is zero, as one entry of the journal.
func (l *Level) Fill(area grid.Rect, kind *catalog.Type, room int) {
	type cell struct {
		tile grid.Tile
		room uint16
	}
	old, tile := make([]cell, 0, area.Width*area.Height), l.world.tiles.tileOf(kind)
	for p := range area.Points() {
		old = append(old, cell{l.grid.At(p), uint16(l.grid.Room(p))})
	}
	Note(l.world, Retiled{l, area, kind})
	replace(l.world, true, false, func(back bool) {
		i := 0
		for p := range area.Points() {
			was := old[i]
			i++
			if was.tile != tile {
				l.putTile(p, either(back, was.tile, tile))
			}
			if room != 0 {
				l.putRoom(p, either(back, int(was.room), room))
			}
		}
	})
	l.world.retain(4 * len(old))
}

func (l *Level) putTile(p grid.Point, tile grid.Tile) {
	countRuns(l, p, tile, l.grid.At)
	l.grid.Set(p, tile)
	l.refreshClarity(p)
	l.refreshWays(p)
}

func (l *Level) putRoom(p grid.Point, room int) {
	countRuns(l, p, room, l.grid.Room)
	l.grid.SetRoom(p, room)
}

// Outline turns each tile of one type that touches a passable one into another.
func (l *Level) Outline(from, to *catalog.Type) {
	// A copy, so that a passable outline does not spread.
	open := grid.NewBitboard(1, 1)
	open.CopyFrom(l.Passable())
	rows, bounds := open.Rows(), l.Bounds()
	for y := range bounds.Height {
		for x := 0; x < bounds.Width; x += 64 {
			touching := rows.Bits(y, x-1) | rows.Bits(y, x+1)
			for dx := -1; dx <= 1; dx++ {
				touching |= rows.Bits(y-1, x+dx) | rows.Bits(y+1, x+dx)
			}
			for ; touching != 0; touching &= touching - 1 {
				if p := grid.Pt(x+bits.TrailingZeros64(touching), y); p.X < bounds.Width && l.Tile(p) == from {
					l.SetTile(p, to)
				}
			}
		}
	}
}

// Room returns a cell's room number; zero for none.
func (l *Level) Room(p grid.Point) int { return l.grid.Room(p) }

// EachRoomRun visits, row by row, each stretch of cells that are in one room.
func (l *Level) EachRoomRun(visit func(room int, first, last grid.Point)) {
	bounds := l.Bounds()
	for y := range bounds.Height {
		for x := 0; x < bounds.Width; x++ {
			if first, room := grid.Pt(x, y), l.grid.Room(grid.Pt(x, y)); room != 0 {
				for l.grid.Room(grid.Pt(x+1, y)) == room {
					x++
				}
				visit(room, first, grid.Pt(x, y))
			}
		}
	}
}

// SetRoom changes a cell's room number.
func (l *Level) SetRoom(p grid.Point, room int) {
	if old := l.grid.Room(p); old != room {
		l.world.record(func(back bool) { l.putRoom(p, either(back, old, room)) })
		l.putRoom(p, room)
	}
}

// Passable has the cells whose tile can be walked on. The caller must not change it.
func (l *Level) Passable() *grid.Bitboard { return l.grid.Passable() }

// At returns the entities on a cell. Like the other lists, it is oldest first and valid until the next change.
func (l *Level) At(p grid.Point) []*Entity {
	if !l.occupied.has(p) {
		return nil
	}
	return l.cells[p]
}

// Placed returns the entities that are on cells.
func (l *Level) Placed() []*Entity { return l.placed }

// Within returns the entities on the cells of an area, and the work of finding them, which is the lesser of
// the area and the level's population.
func (l *Level) Within(area grid.Rect) (found []*Entity, work int) {
	area = area.Intersect(l.Bounds())
	if cells := area.Width * area.Height; cells < len(l.placed) {
		for p := range area.Points() {
			found = append(found, l.At(p)...)
		}
		slices.SortFunc(found, byID)
		return found, cells
	}
	for _, e := range l.placed {
		if e.place.At.In(area) {
			found = append(found, e)
		}
	}
	return found, len(l.placed)
}

// Monsters returns the monsters, with the hero if it is here.
func (l *Level) Monsters() []*Entity { return l.monsters }

// Listeners returns the entities that now listen to a kind of event.
func (l *Level) Listeners(kind string) []*Entity { return l.listeners[kind] }

func (l *Level) enterCell(e *Entity) { l.setOnCell(e, true) }
func (l *Level) leaveCell(e *Entity) { l.setOnCell(e, false) }

func (l *Level) setOnCell(e *Entity, present bool) {
	p := e.place.At
	here := roster(l.At(p)).with(e, present)
	l.occupied.put(p, len(here) > 0)
	if len(here) > 0 {
		l.cells[p] = here
	} else {
		delete(l.cells, p)
	}
	if !e.kind.Transparent {
		l.refreshClarity(p)
	}
	if !e.kind.Passable {
		l.refreshWays(p)
	}
	l.optics.noteMove(e)
	if e == l.world.hero {
		l.optics.current = false
	}
}
