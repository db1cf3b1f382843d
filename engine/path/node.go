package path

import "github.com/waydown-game/waydown/engine/grid"

// node is a cell and the direction of the step into it, packed so that queues stay small.
type node uint32

const (
	coordinateBits = 10
	coordinateMask = grid.MaxSize - 1
)

func nodeAt(p grid.Point, arrival grid.Direction) node {
	return node(p.X) | node(p.Y)<<coordinateBits | node(arrival)<<(2*coordinateBits)
}

func (n node) point() grid.Point {
	return grid.Point{X: int(n & coordinateMask), Y: int(n >> coordinateBits & coordinateMask)}
}

func (n node) arrival() grid.Direction { return grid.Direction(n >> (2 * coordinateBits)) }
