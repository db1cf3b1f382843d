package path

import "github.com/waydown-game/waydown/engine/grid"

// node is a cell and the direction of the step into it, packed so that queues stay small.
type node uint32

const (
	coordinateBits = 10
	coordinateMask = grid.MaxSize - 1
	arrivalMask    = 15 << (2 * coordinateBits)
)

func nodeAt(p grid.Point, arrival grid.Direction) node {
	return node(p.X) | node(p.Y)<<coordinateBits | node(arrival)<<(2*coordinateBits)
}

func (n node) point() grid.Point {
	return grid.Point{X: int(n & coordinateMask), Y: int(n >> coordinateBits & coordinateMask)}
}

func (n node) arrival() grid.Direction { return grid.Direction(n >> (2 * coordinateBits)) }

// stride is a step in one direction, worked out ahead for the inner loops.
type stride struct {
	cost   int64
	offset int32 // to add to a cell's index
	node   node  // to add to a node's cell; it holds the direction too
}

func (g gait) strides(width int) (strides [8]stride) {
	for i, delta := range deltas {
		d := grid.Direction(i)
		strides[d] = stride{
			cost:   g.cost(d),
			offset: int32(delta.Y*width + delta.X),
			node:   nodeAt(grid.Point{}, d) + node(delta.Y<<coordinateBits+delta.X),
		}
	}
	return strides
}

// after returns the node that a step leads to, which must be on the map.
func (n node) after(step *stride) node { return n&^arrivalMask + step.node }
