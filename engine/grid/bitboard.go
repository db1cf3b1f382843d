package grid

import (
	"fmt"
	"iter"
	"math/bits"
)

// Bitboard is a map with one bit for each cell. The zero value has no cells.
type Bitboard struct {
	rows, columns Lines
}

// NewBitboard returns a board with no cell set. It panics if a side is negative or above [MaxSize].
func NewBitboard(width, height int) *Bitboard {
	if min(width, height) < 0 || max(width, height) > MaxSize {
		panic(fmt.Sprintf("grid: size %dx%d is outside 0 to %d", width, height, MaxSize))
	}
	return &Bitboard{rows: newLines(height, width), columns: newLines(width, height)}
}

// Bounds returns the cells of the board, which start at (0, 0).
func (b *Bitboard) Bounds() Rect { return Rect{Width: b.rows.length, Height: b.rows.count} }

// Get reports whether a cell is set. Cells outside are not.
func (b *Bitboard) Get(p Point) bool {
	return b.contains(p) && *b.rows.word(p.Y, p.X)>>(p.X&63)&1 != 0
}

// Set changes a cell. It ignores cells outside.
func (b *Bitboard) Set(p Point, value bool) {
	if b.contains(p) {
		b.rows.set(p.Y, p.X, value)
		b.columns.set(p.X, p.Y, value)
	}
}

// Fill changes every cell.
func (b *Bitboard) Fill(value bool) {
	if value {
		b.rows.setAll()
		b.columns.setAll()
	} else {
		clear(b.rows.words)
		clear(b.columns.words)
	}
}

// CopyFrom gives b the size and the cells of source, reusing its memory where that is large enough.
func (b *Bitboard) CopyFrom(source *Bitboard) {
	b.rows.copyFrom(&source.rows)
	b.columns.copyFrom(&source.columns)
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
