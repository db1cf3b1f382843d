package grid

// Neighbors returns a byte for each cell, in row order, in which bit d is 1 if the next cell in [Direction] d is set.
// Searches read it in place of eight cells, and it can pick the sprite that joins a wall to those beside it.
// Do not change it. The board keeps it current until [Bitboard.CopyFrom].
func (b *Bitboard) Neighbors() []uint8 { return b.neighbors }

// flip changes a cell, which must be inside, to the other value.
func (b *Bitboard) flip(p Point) {
	*b.rows.word(p.Y, p.X) ^= 1 << (p.X & 63)
	*b.columns.word(p.X, p.Y) ^= 1 << (p.Y & 63)
	for d := range directionDeltas {
		if q := p.Sub(directionDeltas[d]); b.contains(q) {
			b.neighbors[q.Y*b.rows.length+q.X] ^= 1 << d
		}
	}
}

// setAllNeighbors brings the neighbors in line with a board whose every cell is set.
func (b *Bitboard) setAllNeighbors() {
	const (
		north = 1<<NorthWest | 1<<North | 1<<NorthEast
		east  = 1<<NorthEast | 1<<East | 1<<SouthEast
		south = 1<<SouthEast | 1<<South | 1<<SouthWest
		west  = 1<<SouthWest | 1<<West | 1<<NorthWest
	)
	cells, width := b.neighbors, b.rows.length
	if len(cells) == 0 {
		return
	}
	for x := range width {
		cells[x] = north | east | south | west
	}
	cells[0] &^= west
	cells[width-1] &^= east
	for row := width; row < len(cells); row += width {
		copy(cells[row:], cells[:width])
	}
	for x := range width {
		cells[x] &^= north
		cells[len(cells)-1-x] &^= south
	}
}
