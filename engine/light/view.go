package light

import (
	"iter"

	"github.com/waydown-game/waydown/engine/grid"
)

// maxRadius is far beyond any map's diagonal, and its square still fits 32 bits.
const maxRadius = 1 << 15

// View is the set of cells in line of sight from an origin. The zero value is empty and ready to use.
//
// It is found by symmetric shadowcasting: of two transparent cells, either each sees the other or neither does.
type View struct {
	cells window
	disc  disc
}

// Compute replaces the view with the cells that origin sees within dx²+dy² <= radius². They include the origin,
// even if it is opaque, and the opaque cells that end the lines of sight, but nothing outside the board.
// The view is empty if the origin is outside or the radius is negative.
func (v *View) Compute(transparent *grid.Bitboard, origin grid.Point, radius int) {
	area := reachOf(origin, radius, transparent.Bounds())
	v.cells.reset(area)
	if area.Empty() {
		return
	}
	west, east := origin.X-area.X, area.X+area.Width-1-origin.X
	north, south := origin.Y-area.Y, area.Y+area.Height-1-origin.Y
	v.disc.resize(min(radius, maxRadius))

	q := quadrant{cells: &v.cells, halfWidths: v.disc.halfWidths}
	q.lines, q.transposed = transparent.Columns(), true
	q.line, q.center, q.lowest, q.highest = origin.X, origin.Y, -north, south
	q.cast(-1, west)
	q.cast(+1, east)
	v.cells.fillColumns()

	q.lines, q.transposed = transparent.Rows(), false
	q.line, q.center, q.lowest, q.highest = origin.Y, origin.X, -west, east
	q.cast(-1, north)
	q.cast(+1, south)
	v.cells.addRow(origin.Y, origin.X, origin.X)
}

// Has reports whether a cell is in view.
func (v *View) Has(p grid.Point) bool { return v.cells.has(p) }

// Points yields the cells in view, in row order.
func (v *View) Points() iter.Seq[grid.Point] { return v.cells.points() }

// reachOf returns the part of bounds that a view could cover.
func reachOf(origin grid.Point, radius int, bounds grid.Rect) grid.Rect {
	if !origin.In(bounds) {
		return grid.Rect{}
	}
	return grid.Around(origin, min(radius, maxRadius)).Intersect(bounds)
}

// disc holds how far a disc extends to either side, for each distance from its center.
type disc struct {
	radius     int
	halfWidths []int
}

func (d *disc) resize(radius int) {
	if radius == d.radius && d.halfWidths != nil {
		return
	}
	d.radius, d.halfWidths = radius, d.halfWidths[:0]
	half := radius
	for depth := range min(radius+1, grid.MaxSize) {
		for half*half > radius*radius-depth*depth {
			half--
		}
		d.halfWidths = append(d.halfWidths, half)
	}
}
