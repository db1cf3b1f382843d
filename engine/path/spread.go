package path

import "github.com/waydown-game/waydown/engine/grid"

// spreadByCost is Dijkstra's algorithm.
func (f *Field) spreadByCost(land ground, sources []grid.Point, table *moveTable, limit int) {
	f.begin(land.open.Bounds())
	best, neighbors, strides := &f.best, land.open.Neighbors(), f.gait.strides(f.best.bounds.Width)
	f.frontier.reset(best.zero, maxMultiplier*f.gait.costliest())
	for _, p := range sources {
		if p.In(best.bounds) && best.improve(p, best.zero) {
			f.frontier.push(best.zero, nodeAt(p, noArrival))
		}
	}
	farthest := best.unreached
	if limit > 0 {
		farthest = best.zero + int64(limit)
	}
	for {
		distance, n, ok := f.frontier.pop()
		if !ok {
			return
		}
		p := n.point()
		index := best.index(p)
		if distance != best.cells[index] {
			continue // A cheaper way here was found after this one was queued.
		}
		around := surroundings(neighbors[index])
		f.notes[index] = note{around: around, multiplier: max(1, uint8(land.multiplier(index)))}
		f.reached = append(f.reached, n)
		for m := table[n.arrival()][around]; m != 0; m &= m - 1 {
			step := &strides[m.first()]
			next := index + int(step.offset)
			if total := distance + step.cost*land.multiplier(next); total < best.cells[next] && total <= farthest {
				best.cells[next] = total
				f.frontier.push(total, n.after(step))
			}
		}
	}
}
