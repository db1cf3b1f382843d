package path

import (
	"math"

	"github.com/waydown-game/waydown/engine/grid"
)

// Field holds, for each cell that it reached, the cost of the cheapest route from any source to that cell.
// It is a snapshot: the ground may be changed or reused after a spread. The zero value is empty and ready to use.
type Field struct {
	gait     gait
	best     distances
	notes    []note
	reached  []node  // nearest first
	worths   []int64 // of the reached cells, before Flee lowers any
	exits    []exits
	frontier frontier
	fleeing  bool
}

// note is what Downhill and Flee need to know about the ground at a cell.
type note struct {
	around     surroundings
	multiplier uint8
	threat     bool // It is a source of a field that flees.
}

// Spread replaces the field with the distances from sources over open cells. Sources need not be open; those
// outside the board are ignored. If limit is positive, only cells that cost at most limit are reached. The time
// taken follows the number of cells reached and not the size of the board.
func (f *Field) Spread(open *grid.Bitboard, sources []grid.Point, rules Rules, limit int) {
	farthest := f.begin(open.Bounds(), sources, rules, limit)
	if f.gait.straight == f.gait.diagonal {
		f.spreadInRings(open.Rows(), farthest)
	} else {
		f.spreadByCost(ground{open: open}, f.gait.evenMoves(), farthest)
	}
}

// SpreadWeighted is like [Field.Spread] on weighted ground. As in [Finder.WeightedPath] from a source,
// the distance of a cell includes its own multiplier and not that of the source.
func (f *Field) SpreadWeighted(costs *Costs, sources []grid.Point, rules Rules, limit int) {
	farthest := f.begin(costs.open.Bounds(), sources, rules, limit)
	f.spreadByCost(costs.ground(), f.gait.weightedMoves(), farthest)
}

// At returns the value of a cell, or false if the field did not reach it.
func (f *Field) At(p grid.Point) (int, bool) {
	stored, reached := f.best.at(p)
	if !reached {
		return 0, false
	}
	return int(min(max(stored-f.best.zero, math.MinInt), math.MaxInt)), true
}

// Reached returns the number of cells that have a value, sources included.
func (f *Field) Reached() int { return len(f.reached) }

// Downhill returns the next step from a cell: the lower neighbor that is on a cheapest route, straight steps first
// and then clockwise from north. It steps onto a source even if that is not open. It returns false if the cell was
// not reached or no legal step leads lower.
func (f *Field) Downhill(from grid.Point) (grid.Point, bool) {
	here, reached := f.best.at(from)
	if !reached {
		return from, false
	}
	underfoot := f.notes[f.best.index(from)]
	step, lowest := from, int64(math.MaxInt64)
	for _, d := range straightFirst {
		next := from.Add(deltas[d])
		there, reached := f.best.at(next)
		if !reached || there >= here || !underfoot.around.roomFor(grid.Point{}, deltas[d], f.gait.corners) {
			continue
		}
		total := there + f.gait.cost(d)*int64(underfoot.multiplier)
		if total < lowest && !f.notes[f.best.index(next)].threat {
			step, lowest = next, total
		}
	}
	return step, step != from
}

// begin empties the field, reaches the sources, and returns the highest distance to store.
func (f *Field) begin(bounds grid.Rect, sources []grid.Point, rules Rules, limit int) (farthest int64) {
	f.gait, f.reached, f.fleeing = rules.gait(), f.reached[:0], false
	f.best.begin(bounds, maxMultiplier*f.gait.costliest())
	f.notes = atLeast(f.notes, len(f.best.cells))
	for _, p := range sources {
		if p.In(bounds) && f.best.improve(p, f.best.zero) {
			f.reached = append(f.reached, nodeAt(p, noArrival))
		}
	}
	if limit <= 0 {
		return f.best.unreached
	}
	return f.best.zero + int64(limit)
}
