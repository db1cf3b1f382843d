package light

import (
	"iter"
	"slices"

	"github.com/waydown-game/waydown/engine/grid"
)

const (
	blockSize    = 32
	blocksAcross = grid.MaxSize / blockSize
)

// index lists, for each square block of a map, the lamps whose area overlaps it. Distant lamps then cost nothing.
type index [blocksAcross][blocksAcross][]*lamp

// move gives a lamp a new area. An empty one takes it out of the index.
func (ix *index) move(l *lamp, area grid.Rect) {
	before, after := blocksOf(l.area), blocksOf(area)
	l.area = area
	if before == after {
		return
	}
	for block := range before.Points() {
		lamps := &ix[block.Y][block.X]
		i := slices.Index(*lamps, l)
		*lamps = slices.Delete(*lamps, i, i+1)
	}
	for block := range after.Points() {
		ix[block.Y][block.X] = append(ix[block.Y][block.X], l)
	}
}

// near returns every lamp whose area holds p, and some that are close.
func (ix *index) near(p grid.Point) []*lamp {
	if uint(p.X) >= grid.MaxSize || uint(p.Y) >= grid.MaxSize {
		return nil
	}
	return ix[p.Y/blockSize][p.X/blockSize]
}

// overlapping yields each lamp whose area overlaps the given one.
func (ix *index) overlapping(area grid.Rect) iter.Seq[*lamp] {
	return func(yield func(*lamp) bool) {
		for block := range blocksOf(area).Points() {
			for _, l := range ix[block.Y][block.X] {
				// A lamp is listed in several blocks. Only the one with the overlap's corner reports it.
				shared := l.area.Intersect(area)
				if !shared.Empty() && block == grid.Pt(shared.X/blockSize, shared.Y/blockSize) && !yield(l) {
					return
				}
			}
		}
	}
}

func blocksOf(area grid.Rect) grid.Rect {
	if area.Empty() {
		return grid.Rect{}
	}
	left, right := area.X/blockSize, (area.X+area.Width-1)/blockSize
	top, bottom := area.Y/blockSize, (area.Y+area.Height-1)/blockSize
	return grid.Rect{X: left, Y: top, Width: right - left + 1, Height: bottom - top + 1}
}
