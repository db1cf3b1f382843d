package path

import (
	"math"

	"github.com/waydown-game/waydown/engine/grid"
)

// distances holds the least cost found so far for each cell.
//
// Each query counts up from a zero that lies below everything stored before. Leftovers then read as "farther than
// any route", so nothing has to be cleared, and one comparison tells whether a route is an improvement.
type distances struct {
	cells     []int64
	bounds    grid.Rect
	lowest    int64 // Nothing stored is below this.
	zero      int64
	unreached int64 // Values from here up are left over.
}

// begin forgets all distances. No step of the coming query may cost more than costliest.
func (d *distances) begin(bounds grid.Rect, costliest int64) {
	d.bounds, d.cells = bounds, atLeast(d.cells, bounds.Width*bounds.Height)
	span := 2 * costliest * grid.MaxSize * grid.MaxSize // more than any route, on either side of zero
	if d.lowest < math.MinInt64/2+2*span {
		clear(d.cells)
		d.lowest = 0
	}
	d.unreached, d.zero, d.lowest = d.lowest, d.lowest-span, d.lowest-2*span
}

func (d *distances) index(p grid.Point) int { return p.Y*d.bounds.Width + p.X }

// at returns what is stored for a cell, which may be outside.
func (d *distances) at(p grid.Point) (stored int64, reached bool) {
	if !p.In(d.bounds) {
		return 0, false
	}
	stored = d.cells[d.index(p)]
	return stored, stored < d.unreached
}

// improve stores a distance if it is lower than the cell's, and reports whether it was.
func (d *distances) improve(p grid.Point, distance int64) bool {
	cell := &d.cells[d.index(p)]
	if distance >= *cell {
		return false
	}
	*cell = distance
	return true
}

// atLeast returns buffer if it is long enough, or else a new one.
func atLeast[T any](buffer []T, length int) []T {
	if len(buffer) < length {
		return make([]T, length)
	}
	return buffer
}
