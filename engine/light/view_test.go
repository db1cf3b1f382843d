package light_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/light"
)

// slowView casts shadows a cell at a time with exact fractions, and only then cuts the result to the disc.
func slowView(board *grid.Bitboard, origin grid.Point, radius int) *grid.Bitboard {
	type slope struct{ rise, run int }
	seen := grid.NewBitboard(board.Bounds().Width, board.Bounds().Height)
	seen.Set(origin, true)
	for _, ahead := range []grid.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		var scan func(depth int, start, end slope)
		scan = func(depth int, start, end slope) {
			if depth > radius {
				return
			}
			first := int(math.Floor(float64(depth*start.rise)/float64(start.run) + 0.5))
			last := int(math.Ceil(float64(depth*end.rise)/float64(end.run) - 0.5))
			wasOpen := false
			for offset := first; offset <= last; offset++ {
				p := origin.Add(grid.Pt(ahead.X*depth+ahead.Y*offset, ahead.Y*depth+ahead.X*offset))
				open, edge := board.Get(p), slope{2*offset - 1, 2 * depth}
				centered := offset*start.run >= depth*start.rise && offset*end.run <= depth*end.rise
				if (!open || centered) && p.DistanceSquared(origin) <= radius*radius {
					seen.Set(p, true)
				}
				if offset > first && open && !wasOpen {
					start = edge
				}
				if wasOpen && !open {
					scan(depth+1, start, edge)
				}
				wasOpen = open
			}
			if wasOpen {
				scan(depth+1, start, end)
			}
		}
		scan(1, slope{-1, 1}, slope{1, 1})
	}
	return seen
}

func TestViewMatchesSlowShadowcasting(t *testing.T) {
	var view light.View
	rapid.Check(t, func(t *rapid.T) {
		board, dice := drawBoard(t, 20, 63, 64, 65, 128, 200, 1, 2)
		for _, radius := range []int{dice.IntN(10), 31 + dice.IntN(3), dice.IntN(300)} {
			origin := anyCell(board, dice)
			view.Compute(board, origin, radius)
			want := slices.Collect(slowView(board, origin, radius).Points())
			require.True(t, slices.Equal(want, slices.Collect(view.Points())), "Points from %v within %d", origin, radius)
			require.True(t, slices.Equal(want, cellsWhere(board, view.Has)), "Has from %v within %d", origin, radius)
		}
	})
}

func TestViewIsExactAcrossTheLargestMap(t *testing.T) {
	board := scattered(grid.MaxSize, grid.MaxSize, 1, seeded(1))
	var view light.View
	for _, origin := range []grid.Point{{}, {X: 1023, Y: 1023}, {X: 1023, Y: 400}, {X: 512, Y: 511}} {
		view.Compute(board, origin, math.MaxInt)
		want := slowView(board, origin, 2*grid.MaxSize)
		assert.True(t, slices.Equal(slices.Collect(want.Points()), slices.Collect(view.Points())), "from %v", origin)
	}
}

func TestViewIsSymmetric(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board, dice := drawBoard(t, 8, 25)
		origin, radius := anyCell(board, dice), dice.IntN(25)
		board.Set(origin, true)
		var there, back light.View
		there.Compute(board, origin, radius)
		for p := range board.Points() {
			back.Compute(board, p, radius)
			require.Equal(t, there.Has(p), back.Has(origin), "%v and %v", origin, p)
		}
	})
}

func TestEmptyViews(t *testing.T) {
	board := scattered(5, 5, 0, seeded(1))
	var view light.View
	assert.Empty(t, slices.Collect(view.Points()))
	view.Compute(board, grid.Pt(2, 2), -1)
	assert.Empty(t, cellsWhere(board, view.Has))
	view.Compute(board, grid.Pt(-1, 2), 3)
	assert.Empty(t, slices.Collect(view.Points()))
}

func TestViewDoesNotAllocate(t *testing.T) {
	board := scattered(85, 64, 30, seeded(1))
	var view light.View
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		for _, radius := range []int{8, 40} {
			view.Compute(board, grid.Pt(40, 30), radius)
			for p := range view.Points() {
				view.Has(p)
			}
		}
	}))
}

func BenchmarkView(b *testing.B) {
	for _, side := range []int{85, grid.MaxSize} {
		for _, radius := range []int{8, 20} {
			b.Run(fmt.Sprintf("side=%d/radius=%d", side, radius), func(b *testing.B) {
				board := scattered(side, side, 50, seeded(1))
				var view light.View
				for i := 0; b.Loop(); i++ {
					view.Compute(board, grid.Pt(25+i%32, 25+i/32%32), radius)
				}
			})
		}
	}
}
