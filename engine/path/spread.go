package path

import (
	"slices"

	"github.com/waydown-game/waydown/engine/grid"
)

// spreadInRings is breadth-first search, for when every step costs the same. Reading a whole ring's ground before
// stepping on from it keeps the second loop free of calls.
func (f *Field) spreadInRings(rows *grid.Lines, farthest int64) {
	table, strides := f.gait.evenMoves(), f.gait.strides(f.best.bounds.Width)
	for start, distance := 0, f.best.zero+f.gait.straight; start < len(f.reached); distance += f.gait.straight {
		ring := f.reached[start:]
		start = len(f.reached)
		f.exits = slices.Grow(f.exits[:0], len(ring))[:len(ring)]
		for i, n := range ring {
			p := n.point()
			index, around := f.best.index(p), surroundingsOf(rows, p)
			f.notes[index] = note{around: around, multiplier: 1}
			f.exits[i] = exits{int32(index), n, table[n.arrival()][around]}
		}
		if distance <= farthest {
			f.reached = slices.Grow(f.reached, len(strides)*len(ring))
			count := stepOut(f.exits, &strides, f.best.cells, distance, f.reached[start:cap(f.reached)])
			f.reached = f.reached[:start+count]
		}
	}
}

// exits are the moves to try from a cell of a ring.
type exits struct {
	index int32
	from  node
	moves moves
}

// stepOut gives a distance to the new cells beyond a ring, lists them in next, and returns how many there are.
func stepOut(ring []exits, strides *[8]stride, cells []int64, distance int64, next []node) (count int) {
	for _, e := range ring {
		for m := e.moves; m != 0; m &= m - 1 {
			step := &strides[m.first()]
			// Whether a cell is new is hard to predict, so a sign bit decides it instead of a branch.
			cell := &cells[e.index+step.offset]
			gain := distance - *cell
			*cell += gain & (gain >> 63)
			next[count] = e.from.after(step)
			count -= int(gain >> 63)
		}
	}
	return count
}

// spreadByCost is Dijkstra's algorithm.
func (f *Field) spreadByCost(land ground, table *moveTable, farthest int64) {
	best, rows, strides := &f.best, land.open.Rows(), f.gait.strides(f.best.bounds.Width)
	f.frontier.reset(best.zero, maxMultiplier*f.gait.costliest())
	for _, source := range f.reached {
		f.frontier.push(best.zero, source)
	}
	f.reached = f.reached[:0]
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
		around := surroundingsOf(rows, p)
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
