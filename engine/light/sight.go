package light

import (
	"cmp"
	"iter"
	"math/bits"

	"github.com/waydown-game/waydown/engine/grid"
)

// Sight is what an eye saw at its last [Sight.Look]. The zero value sees nothing and is ready to use.
type Sight struct {
	inLine  View
	visible window
}

// Look replaces the sight with what an eye sees within reach, by the light of a map.
func (s *Sight) Look(lights *Map, eye grid.Point, reach int) {
	s.inLine.Compute(lights.transparent, eye, reach)
	s.visible.reset(s.inLine.cells.area)
	if s.visible.area.Empty() {
		return
	}
	s.visible.addRow(eye.Y, eye.X, eye.X)
	for l := range lights.index.overlapping(s.visible.area) {
		s.addLitBy(l, lights.transparent, eye)
	}
}

// InLine reports whether a cell is in line of sight and within reach, lit or not.
func (s *Sight) InLine(p grid.Point) bool { return s.inLine.Has(p) }

// Visible reports whether a cell is in line and lit. An opaque cell must be lit on a side that faces the eye, so a
// bright room does not show through its walls. The eye's own cell is always visible.
func (s *Sight) Visible(p grid.Point) bool { return s.visible.has(p) }

// Points yields the visible cells in row order.
func (s *Sight) Points() iter.Seq[grid.Point] { return s.visible.points() }

// Remember sets the visible cells in seen, and appends those that were not yet set to fresh, in row order.
func (s *Sight) Remember(seen *grid.Bitboard, fresh []grid.Point) []grid.Point {
	area, bounds := s.visible.area, seen.Bounds()
	for y := area.Y; y < area.Y+area.Height; y++ {
		for i, word := range s.visible.row(y) {
			x := area.X + 64*i
			for word &^= seen.Rows().Bits(y, x); word != 0; word &= word - 1 {
				if p := grid.Pt(x+bits.TrailingZeros64(word), y); p.In(bounds) {
					seen.Set(p, true)
					fresh = append(fresh, p)
				}
			}
		}
	}
	return fresh
}

// addLitBy makes visible what one lamp shows the eye.
func (s *Sight) addLitBy(l *lamp, transparent *grid.Bitboard, eye grid.Point) {
	shared := l.area.Intersect(s.visible.area)
	for y := shared.Y; y < shared.Y+shared.Height; y++ {
		visible := s.visible.row(y)
		for i, inLine := range s.inLine.cells.row(y) {
			if inLine&^visible[i] == 0 {
				continue
			}
			x := s.visible.area.X + 64*i
			shown := inLine &^ visible[i] & l.lit(transparent).bits(x, y)
			if l.at != eye {
				for walls := shown &^ transparent.Rows().Bits(y, x); walls != 0; walls &= walls - 1 {
					bit := bits.TrailingZeros64(walls)
					if !litSideFaces(transparent, grid.Pt(x+bit, y), l.at, eye) {
						shown &^= 1 << bit
					}
				}
			}
			visible[i] |= shown
		}
	}
}

// litSideFaces reports whether a wall has a bare side or corner that is turned to both the source and the eye.
func litSideFaces(transparent *grid.Bitboard, wall, source, eye grid.Point) bool {
	if wall == source {
		return true
	}
	bare := func(dx, dy int) bool {
		beside := wall.Add(grid.Pt(dx, dy))
		return beside == eye || transparent.Get(beside)
	}
	dx, dy := sharedSide(wall.X, source.X, eye.X), sharedSide(wall.Y, source.Y, eye.Y)
	return bare(dx, 0) || bare(0, dy) || bare(dx, dy)
}

// sharedSide returns the side of wall that a and b are both on, or 0, which leads back to the opaque wall itself.
func sharedSide(wall, a, b int) int {
	if side := cmp.Compare(a, wall); side == cmp.Compare(b, wall) {
		return side
	}
	return 0
}
