package path_test

import (
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/path"
)

// drawField spreads a field over a random world, and returns the distances that it should hold.
func drawField(t *rapid.T, field *path.Field) (w world, sources []grid.Point, want map[grid.Point]int) {
	w = drawWorld(t)
	for range rapid.IntRange(1, 5).Draw(t, "sources") {
		sources = append(sources, w.anyCell())
	}
	limit := rapid.SampledFrom([]int{0, 1, 4, 15}).Draw(t, "limit") * max(w.rules.Straight, 1)
	if given := append(slices.Clone(sources), grid.Pt(-1, 0)); rapid.Bool().Draw(t, "weighted") {
		w.roughen(rapid.SampledFrom([]int{3, 255}).Draw(t, "highest multiplier"))
		field.SpreadWeighted(w.costs, given, w.rules, limit)
	} else {
		field.Spread(w.open, given, w.rules, limit)
	}
	want = w.distances(sources...)
	maps.DeleteFunc(want, func(_ grid.Point, distance int) bool { return limit > 0 && distance > limit })
	return w, sources, want
}

func valuesOf(field *path.Field, w world) map[grid.Point]int {
	values := map[grid.Point]int{}
	for p := range (grid.Rect{X: -1, Y: -1, Width: w.open.Bounds().Width + 2, Height: w.open.Bounds().Height + 2}).Points() {
		if value, reached := field.At(p); reached {
			values[p] = value
		}
	}
	return values
}

func TestFieldMatchesSlowDistances(t *testing.T) {
	var field path.Field
	rapid.Check(t, func(t *rapid.T) {
		w, _, want := drawField(t, &field)
		require.Equal(t, want, valuesOf(&field, w))
		require.Equal(t, len(want), field.Reached())

		for p := range w.open.Bounds().Points() {
			wantStep := p
			for _, d := range []grid.Direction{0, 2, 4, 6, 1, 3, 5, 7} {
				next := p.Add(d.Delta())
				there, reached := want[next]
				if cost, legal := w.step(next, p); reached && legal && there+cost == want[p] {
					wantStep = next
					break
				}
			}
			if step, ok := field.Downhill(p); step != wantStep || ok != (wantStep != p) {
				t.Fatalf("Downhill(%v) = %v, %v; want %v", p, step, ok, wantStep)
			}
		}
	})
}

func TestFleeMatchesSlowRelaxation(t *testing.T) {
	var field path.Field
	rapid.Check(t, func(t *rapid.T) {
		w, sources, want := drawField(t, &field)
		field.Flee()
		field.Flee()
		for p := range want {
			want[p] = -want[p] * 3 / 2
		}
		w.relax(want, func(from, to grid.Point) bool {
			_, reached := want[to]
			return reached && !slices.Contains(sources, from)
		})
		require.Equal(t, want, valuesOf(&field, w))

		for p := range want {
			if step, ok := field.Downhill(p); ok {
				_, legal := w.step(p, step)
				if !legal || want[step] >= want[p] || slices.Contains(sources, step) {
					t.Fatalf("Downhill(%v) = %v", p, step)
				}
			}
		}
	})
}

func TestFleePassesTheThreatRatherThanEnterADeadEnd(t *testing.T) {
	open, marks := parse(`
		##....#####################
		..m.@.....................e
		###...#####################`)
	var field path.Field
	field.Spread(open, []grid.Point{marks['@']}, path.Rules{}, 0)
	open.Fill(false) // The field must not need the board again.
	field.Flee()
	p := marks['m']
	for ok := true; ok; {
		p, ok = field.Downhill(p)
		require.NotEqual(t, marks['@'], p)
	}
	assert.Equal(t, marks['e'], p)
}

func TestEmptyFields(t *testing.T) {
	var field path.Field
	check := func() {
		field.Flee()
		_, reached := field.At(grid.Point{})
		_, ok := field.Downhill(grid.Point{})
		assert.False(t, reached || ok)
		assert.Zero(t, field.Reached())
	}
	check()
	field.Spread(newWorld(3, 3, 0, 1).open, nil, path.Rules{}, 0)
	check()
	field.SpreadWeighted(new(path.Costs), []grid.Point{{}}, path.Rules{}, 0)
	check()
}

func TestFieldAndFinderAgreeOnTheLargestMap(t *testing.T) {
	w, from := newWorld(grid.MaxSize, grid.MaxSize, 3, 1), grid.Pt(1023, 1023)
	var field path.Field
	var finder path.Finder
	for _, w.rules = range []path.Rules{{CutCorners: true}, {Straight: 70, Diagonal: 99}} {
		field.Spread(w.open, []grid.Point{from}, w.rules, math.MaxInt)
		for _, to := range []grid.Point{{}, {X: 1023}, {Y: 1023}} {
			want, reached := field.At(to)
			route, found := finder.Path(nil, w.open, from, to, w.rules)
			require.True(t, reached && found)
			assert.Equal(t, want, w.walk(t, from, to, route))
		}
	}
}

// Fields count on from one spread to the next instead of clearing their memory, and these use up every number.
func TestAFieldOutlastsItsCounters(t *testing.T) {
	w, end := windingWorld(), grid.Pt(0, grid.MaxSize-1)
	var field path.Field
	for range 35 {
		field.Spread(w.open, []grid.Point{{}}, path.Rules{}, 0)
		distance, _ := field.At(end)
		require.Equal(t, w.open.Count()-1, distance)

		field.Spread(w.open, []grid.Point{{}}, path.Rules{}, 3)
		_, reached := field.At(end)
		require.False(t, reached)
		require.Equal(t, 4, field.Reached())
	}
}

func TestEveryCellMayBeASourceTwice(t *testing.T) {
	w := newWorld(70, 40, 20, 1)
	cells := slices.Collect(w.open.Bounds().Points())
	var field path.Field
	field.Spread(w.open, slices.Concat(cells, cells), path.Rules{}, 0)
	assert.Equal(t, w.distances(cells...), valuesOf(&field, w))
	assert.Equal(t, len(cells), field.Reached())
}
