package path_test

import (
	"math/rand/v2"
	"strings"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/path"
)

// world is a board, the same ground as costs, and the rules to walk it by. Its methods are slow and obvious.
type world struct {
	open  *grid.Bitboard
	costs *path.Costs
	rules path.Rules
	dice  *rand.Rand
}

var ruleSets = []path.Rules{
	{}, {Straight: 3}, {Straight: 70, Diagonal: 99}, {Straight: 2, Diagonal: 3}, {Straight: 1, Diagonal: 2},
	{Straight: 1000000, Diagonal: 1414214}, {Straight: 1 << 30}, {Diagonal: -1}, {Straight: 5, Diagonal: 2},
	{Straight: 2, Diagonal: 7},
}

// newWorld returns even ground with walls scattered over about the given percentage of it.
func newWorld(width, height, walls int, seed uint64) world {
	w := world{open: grid.NewBitboard(width, height), costs: new(path.Costs), dice: rand.New(rand.NewPCG(seed, 0))}
	w.open.Fill(true)
	for range width * height * walls / 100 {
		w.open.Set(w.anyCell(), false)
	}
	w.costs.Reset(w.open)
	return w
}

func drawWorld(t *rapid.T) world {
	sizes := []grid.Point{
		{X: 6, Y: 6}, {X: 12, Y: 12}, {X: 30, Y: 24}, {X: 63, Y: 5}, {X: 7, Y: 64}, {X: 65, Y: 9},
		{X: 4, Y: 128}, {X: 200, Y: 3}, {X: 1, Y: 130}, {X: 130, Y: 1}, {X: 1, Y: 1},
	}
	size, walls := rapid.SampledFrom(sizes).Draw(t, "size"), rapid.SampledFrom([]int{20, 8, 40, 1, 0}).Draw(t, "walls")
	w := newWorld(size.X, size.Y, walls, rapid.Uint64().Draw(t, "seed"))
	w.rules = rapid.SampledFrom(ruleSets).Draw(t, "costs")
	w.rules.CutCorners = rapid.Bool().Draw(t, "cut corners")
	return w
}

// parse reads a drawing in which # is a wall, and returns where each character was last found.
func parse(drawing string) (*grid.Bitboard, map[rune]grid.Point) {
	rows := strings.Fields(drawing)
	open, marks := grid.NewBitboard(len(rows[0]), len(rows)), map[rune]grid.Point{}
	for y, row := range rows {
		for x, mark := range row {
			open.Set(grid.Pt(x, y), mark != '#')
			marks[mark] = grid.Pt(x, y)
		}
	}
	return open, marks
}

func (w world) anyCell() grid.Point {
	return grid.Pt(w.dice.IntN(w.open.Bounds().Width), w.dice.IntN(w.open.Bounds().Height))
}

// roughen gives a third of the open cells a multiplier of up to highest.
func (w world) roughen(highest int) {
	for p := range w.open.Points() {
		if w.dice.IntN(3) == 0 {
			w.costs.Set(p, uint8(highest-w.dice.IntN(highest)))
		}
	}
}

// step returns the cost of a step, or false if it is not legal.
func (w world) step(from, to grid.Point) (int, bool) {
	cost := max(w.rules.Straight, 1)
	if from.X != to.X && from.Y != to.Y {
		roomy := w.open.Get(grid.Pt(from.X, to.Y)) && w.open.Get(grid.Pt(to.X, from.Y))
		if w.rules.Diagonal < 0 || !roomy && !w.rules.CutCorners {
			return 0, false
		}
		if w.rules.Diagonal > 0 {
			cost = w.rules.Diagonal
		}
	}
	return cost * int(w.costs.At(to)), w.open.Get(to) && from.Steps(to) == 1
}

// relax lowers and extends values along the allowed steps until nothing changes.
func (w world) relax(values map[grid.Point]int, allowed func(from, to grid.Point) bool) map[grid.Point]int {
	var pending []grid.Point
	for p := range values {
		pending = append(pending, p)
	}
	for ; len(pending) > 0; pending = pending[1:] {
		for _, d := range grid.Directions() {
			from, to := pending[0], pending[0].Add(d.Delta())
			cost, legal := w.step(from, to)
			if old, known := values[to]; legal && allowed(from, to) && (!known || values[from]+cost < old) {
				values[to], pending = values[from]+cost, append(pending, to)
			}
		}
	}
	return values
}

func (w world) distances(sources ...grid.Point) map[grid.Point]int {
	values := map[grid.Point]int{}
	for _, p := range sources {
		values[p] = 0
	}
	return w.relax(values, func(_, _ grid.Point) bool { return true })
}

// walk checks that a route is legal and ends at its goal, and returns its cost.
func (w world) walk(t require.TestingT, from, to grid.Point, route []grid.Point) int {
	total := 0
	for _, next := range route {
		cost, legal := w.step(from, next)
		if !legal {
			require.Failf(t, "illegal step", "from %v to %v", from, next)
		}
		from, total = next, total+cost
	}
	require.Equal(t, to, from)
	return total
}
