package world

import (
	"iter"
	"math/bits"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
)

// SeenCells yields, row by row, each cell that the hero sees or remembers. With one that is out of sight, and has nothing
// remembered on it, comes its tile. Any other comes with nil.
func (l *Level) SeenCells() iter.Seq2[grid.Point, *catalog.Type] {
	return func(yield func(grid.Point, *catalog.Type) bool) {
		bounds, m := l.Bounds(), &l.memory
		perRow := (bounds.Width + 63) / 64
		for i, visible := range l.visibleWords(perRow) {
			x, y := i%perRow*64, i/perRow
			for known := visible | m.seen.Rows().Bits(y, x); known != 0; known &= known - 1 {
				bit := bits.TrailingZeros64(known)
				p := grid.Pt(x+bit, y)
				var bare *catalog.Type
				if visible>>bit&1 == 0 && !m.marked.has(p) {
					bare = l.world.tiles.typeOf(m.tiles[y*bounds.Width+p.X])
				}
				if !yield(p, bare) {
					return
				}
			}
		}
	}
}

// visibleWords has a bit for each cell in sight, with so many words for each row.
func (l *Level) visibleWords(perRow int) []uint64 {
	words := make([]uint64, perRow*l.Bounds().Height)
	if sight := l.Sight(); sight != nil {
		for p := range sight.Points() {
			words[p.Y*perRow+p.X/64] |= 1 << (p.X % 64)
		}
	}
	return words
}
