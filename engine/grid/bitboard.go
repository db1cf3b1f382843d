package grid

import (
	"fmt"
	"iter"
	"math/bits"
)

// Bitboard is a map in which each cell is set or not. It keeps the cells by row, by column and by neighborhood, in
// ten bits each, so that it is quick to read in any direction. The zero value has no cells.
type Bitboard struct {
	rows, columns Lines
	neighbors     []uint8
}

// NewBitboard returns a board with no cell set. It panics if a side is negative or above [MaxSize].
func NewBitboard(width, height int) *Bitboard {
	if min(width, height) < 0 || max(width, height) > MaxSize {
		panic(fmt.Sprintf("grid: size %dx%d is outside 0 to %d", width, height, MaxSize))
	}
	return &Bitboard{newLines(height, width), newLines(width, height), make([]uint8, width*height)}
}

// Bounds returns the cells of the board, which start at (0, 0).
func (b *Bitboard) Bounds() Rect { return Rect{Width: b.rows.length, Height: b.rows.count} }

// Get reports whether a cell is set. Cells outside are not.
func (b *Bitboard) Get(p Point) bool {
	return b.contains(p) && *b.rows.word(p.Y, p.X)>>(p.X&63)&1 != 0
}

// Set changes a cell. It ignores cells outside.
func (b *Bitboard) Set(p Point, value bool) {
	if b.contains(p) && b.Get(p) != value {
		b.flip(p)
	}
}

// Fill changes every cell.
func (b *Bitboard) Fill(value bool) {
	if value {
		b.rows.setAll()
		b.columns.setAll()
		b.setAllNeighbors()
	} else {
		clear(b.rows.words)
		clear(b.columns.words)
		clear(b.neighbors)
	}
}

// CopyFrom gives b the size and the cells of source, reusing its memory where that is large enough.
// It is fastest when the two already differ in few cells.
func (b *Bitboard) CopyFrom(source *Bitboard) {
	if b.Bounds() == source.Bounds() && b.catchUp(source) {
		return
	}
	b.rows.copyFrom(&source.rows)
	b.columns.copyFrom(&source.columns)
	b.neighbors = append(b.neighbors[:0], source.neighbors...)
}

// catchUp flips the cells that differ from a board of the same size, and gives up once a copy would be quicker.
func (b *Bitboard) catchUp(source *Bitboard) bool {
	const cellsPerFlip, block = 1024, 64
	ours, theirs, stride := b.rows.words, source.rows.words, b.rows.count+2
	flips := len(b.neighbors) / cellsPerFlip
	for start := 0; start < len(ours); start += block {
		if start+block <= len(ours) && *(*[block]uint64)(ours[start:]) == *(*[block]uint64)(theirs[start:]) {
			continue
		}
		for i := start; i < min(start+block, len(ours)); i++ {
			for ; ours[i] != theirs[i]; flips-- {
				if flips == 0 {
					return false
				}
				b.flip(Point{(i/stride-1)*64 + bits.TrailingZeros64(ours[i]^theirs[i]), i%stride - 1})
			}
		}
	}
	return true
}

// Count returns the number of cells that are set.
func (b *Bitboard) Count() int {
	count := 0
	for _, word := range b.rows.words {
		count += bits.OnesCount64(word)
	}
	return count
}

// Points yields the cells that are set, in row order.
func (b *Bitboard) Points() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for y := range b.rows.count {
			for x := 0; x < b.rows.length; x += 64 {
				for word := *b.rows.word(y, x); word != 0; word &= word - 1 {
					if !yield(Point{x + bits.TrailingZeros64(word), y}) {
						return
					}
				}
			}
		}
	}
}

// Rows returns a live view of the board in which Y is the line and X the position.
func (b *Bitboard) Rows() *Lines { return &b.rows }

// Columns returns a live view of the board in which X is the line and Y the position.
func (b *Bitboard) Columns() *Lines { return &b.columns }

func (b *Bitboard) contains(p Point) bool {
	return uint(p.X) < uint(b.rows.length) && uint(p.Y) < uint(b.rows.count)
}
