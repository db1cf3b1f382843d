package path

import (
	"math"
	"slices"

	"github.com/waydown-game/waydown/engine/grid"
)

// rings is breadth-first search and its result, for when every step costs the same.
//
// A reached cell holds a stamp, which counts its ring, above its surroundings. Each search counts on from the last
// one's outermost ring, so nothing has to be cleared.
type rings struct {
	bounds       grid.Rect
	sources      []node
	cells        []uint32
	first, spent uint32 // the stamp of the sources, and the highest in use
	count        int    // of the reached cells

	queue   []visit
	table   *fanTable
	outward [8]visit // what a step adds to a visit
	beyond  visit    // the least that is past the limit
}

const (
	oneRing  = 1 << 8
	maxRings = grid.MaxSize * grid.MaxSize
	// minQueue keeps the moving of waiting visits rare, and the queue in the fastest cache.
	minQueue = 512
)

// visit is a stamp, the direction of the step into a cell, and the cell's index, from the highest bits down.
type visit uint64

func (v visit) stamp() uint32           { return uint32(v >> 32) }
func (v visit) arrival() grid.Direction { return grid.Direction(v >> 24) }
func (v visit) index() int              { return int(v & (1<<24 - 1)) }

// spread reaches the cells within some steps of the sources.
func (r *rings) spread(open *grid.Bitboard, sources []grid.Point, c corners, steps int64) {
	r.begin(open.Bounds())
	r.table, r.beyond = fanTables[c](), visit(r.first+uint32(min(steps, maxRings)+1)*oneRing)<<32
	waiting := r.queue[:0]
	for _, p := range sources {
		if p.In(r.bounds) {
			r.sources = append(r.sources, nodeAt(p, noArrival))
			waiting = append(waiting, visit(r.first)<<32|visit(noArrival)<<24|visit(p.Y*r.bounds.Width+p.X))
		}
	}
	for len(waiting) > 0 && waiting[0] < r.beyond {
		r.queue = slices.Grow(append(r.queue[:0], waiting...), max(len(waiting), minQueue))
		queue := r.queue[:cap(r.queue)]
		head, tail := r.flood(queue, len(waiting), open.Neighbors())
		waiting, r.count, r.spent = queue[head:tail], r.count+head, queue[head-1].stamp()
	}
}

func (r *rings) begin(bounds grid.Rect) {
	r.bounds, r.cells = bounds, atLeast(r.cells, bounds.Width*bounds.Height)
	if r.spent > math.MaxUint32/2 {
		clear(r.cells)
		r.spent = 0
	}
	r.first, r.sources, r.count = r.spent+oneRing, r.sources[:0], 0
	for d, delta := range deltas {
		r.outward[d] = visit(oneRing<<32 + int64(d<<24+delta.Y*bounds.Width+delta.X))
	}
}

// flood makes visits until none is left, one is beyond the limit, or the queue is at its end.
// It takes those that came to a cell again off the count.
//
// A wrongly guessed branch takes longer than a whole visit, so how many steps lead on from a cell decides none:
// three are always written, and the queue grows by as many as are real.
func (r *rings) flood(queue []visit, waiting int, neighbors []uint8) (head, tail int) {
	cells := r.cells[:len(neighbors)]
	for tail = waiting; head < tail && tail < len(queue)-len(deltas) && queue[head] < r.beyond; head++ {
		v := queue[head]
		if cells[v.index()] >= r.first {
			r.count--
			continue
		}
		around := neighbors[v.index()]
		cells[v.index()] = v.stamp() | uint32(around)

		f, from := &r.table[v.arrival()][around], v&^(0xff<<24)
		queue[tail+2] = from + r.outward[f.steps[2]&7]
		queue[tail+1] = from + r.outward[f.steps[1]&7]
		queue[tail] = from + r.outward[f.steps[0]&7]
		for i := 3; i < int(f.count); i++ {
			queue[tail+i] = from + r.outward[f.steps[i&7]&7]
		}
		tail += int(f.count)
	}
	return head, tail
}

// at returns the number of steps to a cell, which may be outside, and the cell's surroundings.
func (r *rings) at(p grid.Point) (steps int64, around surroundings, reached bool) {
	if !p.In(r.bounds) {
		return 0, 0, false
	}
	cell := r.cells[p.Y*r.bounds.Width+p.X]
	return int64((cell - r.first) / oneRing), surroundings(cell), cell >= r.first
}
