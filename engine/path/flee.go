package path

import "github.com/waydown-game/waydown/engine/grid"

// Flee turns the field into a map of safety from its sources, over the cells that it reached. [Field.Downhill]
// then leads away, and returns false where it is best to stay. Until the next spread, further calls do nothing.
//
// Each cell is worth its distance times -3/2, or the worth of another cell plus the cost of the route between them
// if that is lower. A distant refuge thus outweighs a near dead end, even if the way there passes the threat. No
// route leads through a source: a creature that is cornered in a corridor has nowhere to go.
func (f *Field) Flee() {
	if f.fleeing || f.Reached() == 0 {
		return
	}
	if f.inRings {
		f.leaveRings()
	}
	f.fleeing, f.worths = true, f.worths[:0]
	best := &f.best
	for _, n := range f.reached {
		index := best.index(n.point())
		best.cells[index] = best.zero - (best.cells[index]-best.zero)*3/2
		f.notes[index].threat = n.arrival() == noArrival
		f.worths = append(f.worths, best.cells[index])
	}

	// Every cell is a source now. They join the frontier one by one, farthest first, so that its keys stay close.
	table, waiting := f.gait.weightedMoves(), len(f.reached)-1
	f.frontier.reset(f.worths[waiting], 2*maxMultiplier*f.gait.costliest())
	f.frontier.push(f.worths[waiting], nodeAt(f.reached[waiting].point(), noArrival))
	for {
		worth, n, ok := f.frontier.pop()
		if !ok {
			return
		}
		if n.arrival() == noArrival && waiting > 0 {
			waiting--
			f.frontier.push(f.worths[waiting], nodeAt(f.reached[waiting].point(), noArrival))
		}
		p := n.point()
		if index := best.index(p); worth == best.cells[index] && !f.notes[index].threat {
			f.lowerNeighbors(p, table[n.arrival()][f.notes[index].around], worth)
		}
	}
}

func (f *Field) lowerNeighbors(p grid.Point, m moves, worth int64) {
	best := &f.best
	for ; m != 0; m &= m - 1 {
		d := m.first()
		next := p.Add(deltas[d])
		index := best.index(next)
		total := worth + f.gait.cost(d)*int64(f.notes[index].multiplier)
		if best.cells[index] < best.unreached && best.improve(next, total) {
			f.frontier.push(total, nodeAt(next, d))
		}
	}
}

// leaveRings moves the field to the store that can hold any value, nearest cells first.
func (f *Field) leaveRings() {
	f.begin(f.rings.bounds)
	move := func(n node) {
		p := n.point()
		if steps, around, reached := f.rings.at(p); reached && f.best.improve(p, f.best.zero+steps*f.gait.straight) {
			f.notes[f.best.index(p)] = note{around: around, multiplier: 1}
			f.reached = append(f.reached, n)
		}
	}
	for _, source := range f.rings.sources {
		move(source)
	}
	table, strides := f.gait.evenMoves(), f.gait.strides(f.best.bounds.Width)
	for i := 0; i < len(f.reached); i++ {
		n := f.reached[i]
		for m := table[n.arrival()][f.notes[f.best.index(n.point())].around]; m != 0; m &= m - 1 {
			move(n.after(&strides[m.first()]))
		}
	}
}
