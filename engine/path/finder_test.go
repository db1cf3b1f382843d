package path_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/path"
)

func (w world) find(finder *path.Finder, weighted bool, dst []grid.Point, from, to grid.Point) ([]grid.Point, bool) {
	if weighted {
		return finder.WeightedPath(dst, w.costs, from, to, w.rules)
	}
	return finder.Path(dst, w.open, from, to, w.rules)
}

func TestRoutesAreCheapestAndIndependentOfEarlierOnes(t *testing.T) {
	for name, weighted := range map[string]bool{"even": false, "weighted": true} {
		var used path.Finder
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			w := drawWorld(t)
			if weighted {
				w.roughen(rapid.SampledFrom([]int{3, 1, 255}).Draw(t, "highest multiplier"))
			}
			from := w.anyCell()
			distances := w.distances(from)
			for range 20 {
				to := w.anyCell()
				want, reachable := distances[to]
				route, found := w.find(&used, weighted, []grid.Point{from}, from, to)
				require.Equal(t, reachable, found, "from %v to %v", from, to)
				require.Equal(t, from, route[0], "dst is kept")
				if found {
					require.Equal(t, want, w.walk(t, from, to, route[1:]), "from %v to %v", from, to)
				}
				again, _ := w.find(new(path.Finder), weighted, []grid.Point{from}, from, to)
				require.Equal(t, route, again)
			}
		}))
	}
}

func TestPathTakesTheFewestDiagonals(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawWorld(t)
		from, to := w.anyCell(), w.anyCell()
		route, found := new(path.Finder).Path(nil, w.open, from, to, path.Rules{CutCorners: w.rules.CutCorners})
		if found {
			w.rules.Straight, w.rules.Diagonal = 10000, 10001
			require.Equal(t, w.distances(from)[to], w.walk(t, from, to, route))
		}
	})
}

func TestWeightedPathDoesNotZigzag(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawWorld(t)
		from := w.anyCell()
		route, _ := new(path.Finder).WeightedPath([]grid.Point{from}, w.costs, from, w.anyCell(), path.Rules{})
		for i := 2; i < len(route); i++ {
			if a, b := route[i-2], route[i]; a.DistanceSquared(b) == 4 {
				between := grid.Pt((a.X+b.X)/2, (a.Y+b.Y)/2)
				require.True(t, route[i-1] == between || !w.open.Get(between), "at %v", between)
			}
		}
	})
}

func TestWeightedPathTakesNoNeedlessDiagonalInTheOpen(t *testing.T) {
	w, from := newWorld(21, 21, 0, 1), grid.Pt(10, 10)
	w.rules = path.Rules{Straight: 100, Diagonal: 101}
	var finder path.Finder
	for to, want := range w.distances(from) {
		route, _ := finder.WeightedPath(nil, w.costs, from, to, path.Rules{})
		require.Equal(t, want, w.walk(t, from, to, route), "to %v", to)
	}
}

func TestEndsThatNeedNoSearch(t *testing.T) {
	open, marks := parse(".#")
	w := world{open: open, costs: new(path.Costs)}
	w.costs.Reset(open)
	floor, wall, outside := marks['.'], marks['#'], grid.Pt(-1, 0)
	for _, c := range []struct {
		from, to grid.Point
		found    bool
	}{
		{floor, floor, true}, {wall, wall, true},
		{floor, wall, false}, {floor, outside, false}, {outside, floor, false}, {outside, outside, false},
	} {
		for _, weighted := range []bool{false, true} {
			route, found := w.find(new(path.Finder), weighted, nil, c.from, c.to)
			assert.Empty(t, route)
			assert.Equal(t, c.found, found, "from %v to %v", c.from, c.to)
		}
	}
}

// windingWorld has one costly corridor through the whole of the largest map.
func windingWorld() world {
	w := world{open: grid.NewBitboard(grid.MaxSize, grid.MaxSize), costs: path.NewCosts(grid.MaxSize, grid.MaxSize)}
	for p := range w.open.Bounds().Points() {
		if p.Y%2 == 0 || p.X == (1-p.Y/2%2)*(grid.MaxSize-1) {
			w.open.Set(p, true)
			w.costs.Set(p, 255)
		}
	}
	return w
}

func TestTheLongestRouteAtTheHighestCost(t *testing.T) {
	w := windingWorld()
	w.rules = path.Rules{Straight: 1 << 30}
	from, to, steps := grid.Point{}, grid.Pt(0, grid.MaxSize-1), w.open.Count()-1
	var finder path.Finder
	for _, weighted := range []bool{false, true} {
		route, _ := w.find(&finder, weighted, nil, from, to)
		assert.Equal(t, steps*255<<30, w.walk(t, from, to, route))
	}

	var field path.Field
	field.SpreadWeighted(w.costs, []grid.Point{from}, w.rules, 0)
	field.Flee()
	safety, _ := field.At(to)
	assert.Equal(t, -steps*255<<30*3/2, safety)
}

func TestCosts(t *testing.T) {
	costs := path.NewCosts(3, 2)
	costs.Set(grid.Pt(0, 1), 9)
	costs.Set(grid.Pt(3, 0), 5)
	assert.Equal(t, uint8(9), costs.At(grid.Pt(0, 1)))
	assert.Zero(t, costs.At(grid.Pt(3, 0)))
	assert.Zero(t, costs.At(grid.Pt(1, 1)))

	open, marks := parse(".. .#")
	costs.Reset(open)
	assert.Equal(t, uint8(1), costs.At(marks['.']))
	assert.Zero(t, costs.At(marks['#']))
}
