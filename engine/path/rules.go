package path

import "github.com/waydown-game/waydown/engine/grid"

// Rules say how a walker may step. With the zero value all eight steps cost 1 and no corner is cut.
type Rules struct {
	// CutCorners allows any diagonal step onto an open cell. Without it, both cells beside the step must be open.
	CutCorners bool

	// Straight and Diagonal are the costs of a step, up to 2³⁰; 70 and 99 come close to 1 and √2.
	// A Straight of 0 or less means 1. A Diagonal of 0 means the same as Straight, and less forbids diagonals.
	Straight, Diagonal int
}

const maxStepCost = 1 << 30

// corners says which diagonal steps are legal.
type corners uint8

const (
	aroundCorners corners = iota
	cutCorners
	noDiagonals
)

// gait is Rules with the defaults filled in.
type gait struct {
	corners            corners
	straight, diagonal int64
}

func (r Rules) gait() gait {
	straight := int64(min(max(r.Straight, 1), maxStepCost))
	g := gait{aroundCorners, straight, straight}
	if r.CutCorners {
		g.corners = cutCorners
	}
	if r.Diagonal < 0 {
		g.corners = noDiagonals
	} else if r.Diagonal > 0 {
		g.diagonal = int64(min(r.Diagonal, maxStepCost))
	}
	return g
}

func (g gait) cost(d grid.Direction) int64 {
	if isDiagonal(d) {
		return g.diagonal
	}
	return g.straight
}

func (g gait) costliest() int64 { return max(g.straight, g.diagonal) }

// compass estimates the cost of reaching a goal, and never too high.
type compass struct {
	goal        grid.Point
	long, short int64 // the price of a cell along the longer and the shorter axis
}

func (g gait) compass(goal grid.Point) compass {
	if g.corners == noDiagonals {
		return compass{goal, g.straight, g.straight}
	}
	long := min(g.straight, g.diagonal)
	return compass{goal, long, min(g.diagonal, 2*g.straight) - long}
}

func (c *compass) estimate(p grid.Point) int64 {
	dx, dy := max(p.X-c.goal.X, c.goal.X-p.X), max(p.Y-c.goal.Y, c.goal.Y-p.Y)
	return c.long*int64(max(dx, dy)) + c.short*int64(min(dx, dy))
}
