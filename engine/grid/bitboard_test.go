package grid_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/waydown-game/waydown/engine/grid"
)

func TestBitboardMatchesASet(t *testing.T) {
	sides := rapid.SampledFrom([]int{0, 1, 2, 9, 63, 64, 65, 128, 129})
	var board grid.Bitboard // Reused, so that CopyFrom both grows and shrinks it.
	rapid.Check(t, func(t *rapid.T) {
		source := grid.NewBitboard(sides.Draw(t, "width"), sides.Draw(t, "height"))
		bounds, filled := source.Bounds(), rapid.Bool().Draw(t, "filled")
		dice := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		source.Fill(!filled)
		source.Fill(filled)
		flipped := map[grid.Point]bool{}
		for range 500 {
			p, value := grid.Pt(dice.IntN(bounds.Width+4)-2, dice.IntN(bounds.Height+4)-2), dice.IntN(2) == 0
			source.Set(p, value)
			flipped[p] = value != filled
		}
		isSet := func(p grid.Point) bool { return p.In(bounds) && flipped[p] != filled }
		if rapid.Bool().Draw(t, "nearly the same already") {
			board.CopyFrom(source)
			for range dice.IntN(12) {
				p := grid.Pt(dice.IntN(bounds.Width+1), dice.IntN(bounds.Height+1))
				board.Set(p, !board.Get(p))
			}
		}
		board.CopyFrom(source)
		source.Fill(false)

		var want []grid.Point
		var neighbors []uint8
		for p := range bounds.Points() {
			if isSet(p) {
				want = append(want, p)
			}
			var around uint8
			for _, d := range grid.Directions() {
				if board.Get(p.Add(d.Delta())) {
					around |= 1 << d
				}
			}
			neighbors = append(neighbors, around)
		}
		require.True(t, slices.Equal(neighbors, board.Neighbors()))
		require.True(t, slices.Equal(want, slices.Collect(board.Points())))
		require.Equal(t, len(want), board.Count())

		for range 50 {
			p := grid.Pt(dice.IntN(bounds.Width+80)-70, dice.IntN(bounds.Height+4)-2)
			require.Equal(t, isSet(p), board.Get(p))
			checkLines(t, board.Rows(), p.Y, p.X, func(y, x int) bool { return isSet(grid.Pt(x, y)) })
			x, y := dice.IntN(bounds.Width+4)-2, dice.IntN(bounds.Height+80)-70
			checkLines(t, board.Columns(), x, y, func(x, y int) bool { return isSet(grid.Pt(x, y)) })
		}
	})
}

func checkLines(t *rapid.T, lines *grid.Lines, line, from int, isSet func(line, position int) bool) {
	var want [3]uint64
	for i := range want {
		for bit := range 64 {
			if isSet(line-1+i, from+bit) {
				want[i] |= 1 << bit
			}
		}
	}
	before, on, after := lines.Band(line, from)
	require.Equal(t, want, [3]uint64{before, on, after})
	require.Equal(t, want[1], lines.Bits(line, from))
}

func TestZeroBitboardIsEmpty(t *testing.T) {
	var board grid.Bitboard
	board.Fill(true)
	board.Set(grid.Point{}, true)
	assert.False(t, board.Get(grid.Point{}))
	assert.Zero(t, board.Count())
	assert.Zero(t, board.Rows().Bits(0, -1))
}

func TestBitboardSizeLimits(t *testing.T) {
	board := grid.NewBitboard(grid.MaxSize, grid.MaxSize)
	board.Fill(true)
	board.CopyFrom(board)
	assert.Equal(t, grid.MaxSize*grid.MaxSize, board.Count())
	assert.Panics(t, func() { grid.NewBitboard(-1, 1) })
	assert.Panics(t, func() { grid.NewBitboard(1, grid.MaxSize+1) })
}

func TestBitboardDoesNotAllocate(t *testing.T) {
	source, board := grid.NewBitboard(85, 64), new(grid.Bitboard)
	source.Fill(true)
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		board.CopyFrom(source)
		for p := range source.Points() {
			board.Set(p, false)
		}
	}))
}

// BenchmarkCopyFrom copies a board and blocks a few cells of the copy, as a search around creatures does.
func BenchmarkCopyFrom(b *testing.B) {
	for _, side := range []int{85, grid.MaxSize} {
		source, board := grid.NewBitboard(side, side), new(grid.Bitboard)
		source.Fill(true)
		b.Run(fmt.Sprint("side=", side), func(b *testing.B) {
			for b.Loop() {
				board.CopyFrom(source)
				for i := range 20 {
					board.Set(grid.Pt(3*i, 2*i), false)
				}
			}
		})
	}
}
