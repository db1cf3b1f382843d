package path

import "github.com/waydown-game/waydown/engine/grid"

// Finder finds cheapest routes. The zero value is ready to use, and serves maps of any size in turn.
type Finder struct {
	jumps    jumpSearch
	king     kingSearch
	best     distances
	frontier frontier
}

// Path appends a cheapest route over open cells to dst: every step, without the start. If there is none it returns
// dst and false. The start need not be open, and the route from a cell to itself is empty. Otherwise the goal must
// be open. Both must be on the board.
//
// Where a diagonal costs the same as a straight step, the route has as few diagonals as a cheapest one can.
// Path is fastest, by jump point search, when Straight <= Diagonal <= 2*Straight.
func (f *Finder) Path(dst []grid.Point, open *grid.Bitboard, from, to grid.Point, rules Rules) ([]grid.Point, bool) {
	if found, settled := settledAtOnce(open, from, to); settled {
		return dst, found
	}
	g := rules.gait()
	if g.corners == noDiagonals || g.diagonal < g.straight || g.diagonal > 2*g.straight {
		return f.stepByStep(dst, ground{open: open}, from, to, g)
	}
	return f.jumps.find(dst, &f.best, open, from, to, g)
}

// WeightedPath is like [Finder.Path] on weighted ground. Among routes of equal cost it favors straight steps,
// but it does not promise the fewest diagonals.
func (f *Finder) WeightedPath(dst []grid.Point, costs *Costs, from, to grid.Point, rules Rules) ([]grid.Point, bool) {
	if found, settled := settledAtOnce(&costs.open, from, to); settled {
		return dst, found
	}
	g := rules.gait()
	if g.corners != noDiagonals && g.diagonal == g.straight {
		return f.king.find(dst, &f.best, costs, from, to, g.corners)
	}
	return f.stepByStep(dst, costs.ground(), from, to, g)
}

// settledAtOnce answers the queries that need no search.
func settledAtOnce(open *grid.Bitboard, from, to grid.Point) (found, settled bool) {
	if !from.In(open.Bounds()) {
		return false, true
	}
	return from == to, from == to || !open.Get(to)
}
