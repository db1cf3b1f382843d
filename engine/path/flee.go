package path

import (
	"slices"

	"github.com/waydown-game/waydown/engine/grid"
)

// Flee turns the field into a map of safety from its sources, over the cells that it reached. [Field.Downhill]
// then leads away, and returns false where it is best to stay. Until the next spread, further calls do nothing.
//
// Each cell is worth its distance times -3/2, or the worth of another cell plus the cost of the route between them
// if that is lower. A distant refuge thus outweighs a near dead end, even if the way there passes the threat. No
// route leads through a source: a creature that is cornered in a corridor has nowhere to go.
func (f *Field) Flee() {
	if f.fleeing || len(f.reached) == 0 {
		return
	}
	f.fleeing = true
	best := &f.best
	for _, n := range f.reached {
		index := best.index(n.point())
		best.cells[index] = best.zero - (best.cells[index]-best.zero)*3/2
		f.notes[index].threat = n.arrival() == noArrival
	}

	// The cells are already in order, farthest first, so only those that improve have to be queued.
	table, improved := movesFor(f.gait.corners, skipNone), &f.frontier.heap
	improved.reset()
	for _, n := range slices.Backward(f.reached) {
		index := best.index(n.point())
		f.settleBelow(best.cells[index], table, improved)
		f.lowerNeighbors(n.point(), table, improved)
	}
	f.settleBelow(best.unreached, table, improved)
}

func (f *Field) settleBelow(worth int64, table *moveTable, improved *heap) {
	for len(improved.entries) > 0 && improved.entries[0].key < worth {
		key, n, _ := improved.pop()
		if key == f.best.cells[f.best.index(n.point())] {
			f.lowerNeighbors(n.point(), table, improved)
		}
	}
}

func (f *Field) lowerNeighbors(p grid.Point, table *moveTable, improved *heap) {
	best := &f.best
	worth, underfoot := best.cells[best.index(p)], f.notes[best.index(p)]
	if underfoot.threat {
		return
	}
	for m := table[noArrival][underfoot.around]; m != 0; m &= m - 1 {
		d := m.first()
		next := p.Add(deltas[d])
		index := best.index(next)
		total := worth + f.gait.cost(d)*int64(f.notes[index].multiplier)
		if best.cells[index] < best.unreached && best.improve(next, total) {
			improved.push(total, nodeAt(next, d))
		}
	}
}
