package grid_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/waydown-game/waydown/engine/grid"
)

var points = rapid.Custom(func(t *rapid.T) grid.Point {
	return grid.Pt(rapid.IntRange(-9, 9).Draw(t, "x"), rapid.IntRange(-9, 9).Draw(t, "y"))
})

var rects = rapid.Custom(func(t *rapid.T) grid.Rect {
	corner, size := points.Draw(t, "corner"), points.Draw(t, "size")
	return grid.Rect{X: corner.X, Y: corner.Y, Width: size.X + 7, Height: size.Y + 7}
})

func TestIntersectKeepsSharedCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := rects.Draw(t, "a"), rects.Draw(t, "b")
		var shared []grid.Point
		for p := range a.Points() {
			if p.In(b) {
				shared = append(shared, p)
			}
		}
		both := a.Intersect(b)
		require.Equal(t, shared, slices.Collect(both.Points()))
		require.Equal(t, shared == nil, both.Empty())
		require.Equal(t, shared != nil, both.Center().In(both))
	})
}

func TestAroundHoldsCellsWithinSteps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		center, p, radius := points.Draw(t, "center"), points.Draw(t, "p"), rapid.IntRange(-2, 9).Draw(t, "radius")
		require.Equal(t, p.Steps(center) <= radius, p.In(grid.Around(center, radius)))
	})
}

func TestDistanceSquared(t *testing.T) {
	assert.Equal(t, 25, grid.Pt(1, 2).DistanceSquared(grid.Pt(-2, 6)))
}

func TestLineRoundsTheTrueLine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from, to := points.Draw(t, "from"), points.Draw(t, "to")
		span, steps := to.Sub(from), from.Steps(to)
		want := []grid.Point{from}
		for i := 1; i <= steps; i++ {
			along := func(n int) int { return int(math.Round(float64(n*i) / float64(steps))) }
			want = append(want, from.Add(grid.Pt(along(span.X), along(span.Y))))
		}
		require.Equal(t, want, grid.AppendLine([]grid.Point{from}, from, to))
	})
}

func TestDirectionsRoundTrip(t *testing.T) {
	for i, d := range grid.Directions() {
		assert.Equal(t, grid.Direction(i), d)
		parsed, ok := grid.ParseDirection(d.String())
		assert.True(t, ok)
		assert.Equal(t, d, parsed)
		toward, ok := grid.Toward(grid.Point{}, grid.Pt(7*d.Delta().X, 2*d.Delta().Y))
		assert.True(t, ok)
		assert.Equal(t, d, toward)
	}
}

func TestWhatIsNoDirection(t *testing.T) {
	_, ok := grid.ParseDirection("up")
	assert.False(t, ok)
	_, ok = grid.Toward(grid.Pt(1, 1), grid.Pt(1, 1))
	assert.False(t, ok)
	assert.Equal(t, "Direction(8)", grid.Direction(8).String())
	assert.Zero(t, grid.Direction(8).Delta())
}
