package path

import (
	"cmp"
	"slices"

	"github.com/waydown-game/waydown/engine/grid"
)

// jumpSearch is jump point search: A* that follows only routes which take their diagonals first, and so can run
// along a line until the end of a wall gives a reason to turn. Each link is some diagonal steps, then some straight.
type jumpSearch struct {
	gait
	compass       compass
	rows, columns scanner
	table         *moveTable
	neighbors     []uint8
	best          *distances
	parents       []node
	queue         heap
	expanding     node
}

func (s *jumpSearch) find(
	dst []grid.Point, best *distances, open *grid.Bitboard, from, to grid.Point, g gait,
) ([]grid.Point, bool) {
	s.gait = withoutTies(g)
	s.compass, s.table = s.gait.compass(to), s.evenMoves()
	s.rows = scanner{open.Rows(), to.Y, to.X, g.corners == cutCorners}
	s.columns = scanner{open.Columns(), to.X, to.Y, g.corners == cutCorners}
	s.best, s.neighbors = best, open.Neighbors()
	best.begin(open.Bounds(), s.costliest())
	s.parents = atLeast(s.parents, len(best.cells))
	s.queue.reset()
	s.reach(from, noArrival, best.zero)

	for {
		key, n, ok := s.queue.pop()
		if !ok {
			return dst, false
		}
		if key >= best.cells[best.index(to)] {
			return s.retrace(dst, from, to), true
		}
		p := n.point()
		distance := best.cells[best.index(p)]
		if key != distance+s.compass.estimate(p) {
			continue // A cheaper way here was found after this one was queued.
		}
		s.expanding = n
		for m := s.table[n.arrival()][s.neighbors[best.index(p)]]; m != 0; m &= m - 1 {
			if d := m.first(); isDiagonal(d) {
				s.slant(p, d, distance)
			} else {
				s.run(p, d, distance)
			}
		}
	}
}

// withoutTies nudges a diagonal that costs exactly one or two straight steps to just between the two, by too little
// to add up to a step. Cheapest routes stay cheapest, and those that wander no longer tie with them.
func withoutTies(g gait) gait {
	const step = 2 * grid.MaxSize * grid.MaxSize
	switch g.diagonal {
	case g.straight:
		return gait{g.corners, step, step + 1}
	case 2 * g.straight:
		return gait{g.corners, step, 2*step - 1}
	}
	return g
}

// reach queues a jump point, unless it was reached as cheaply before.
func (s *jumpSearch) reach(p grid.Point, arrival grid.Direction, distance int64) {
	if s.best.improve(p, distance) {
		s.parents[s.best.index(p)] = s.expanding
		s.queue.push(distance+s.compass.estimate(p), nodeAt(p, arrival))
	}
}

// run jumps from p in a straight direction.
func (s *jumpSearch) run(p grid.Point, d grid.Direction, distance int64) {
	step := deltas[d&7]
	var length int
	if step.Y == 0 {
		length = s.rows.scan(p.Y, p.X, step.X)
	} else {
		length = s.columns.scan(p.X, p.Y, step.Y)
	}
	if length > 0 {
		s.reach(grid.Pt(p.X+length*step.X, p.Y+length*step.Y), d, distance+int64(length)*s.straight)
	}
}

// slant jumps from p along a diagonal whose first step is legal, and runs along both axes from each cell on it.
func (s *jumpSearch) slant(p grid.Point, d grid.Direction, distance int64) {
	step, goal := deltas[d&7], s.compass.goal
	horizontal, vertical := grid.East, grid.South
	if step.X < 0 {
		horizontal = grid.West
	}
	if step.Y < 0 {
		vertical = grid.North
	}
	onward := moves(1<<d | 1<<horizontal | 1<<vertical)
	for {
		p, distance = p.Add(step), distance+s.diagonal
		m := s.table[d&7][s.neighbors[s.best.index(p)]]
		if m&^onward != 0 || p == goal {
			s.reach(p, d, distance)
			return
		}
		if !s.best.improve(p, distance) {
			return
		}
		s.parents[s.best.index(p)] = s.expanding
		if m&(1<<horizontal) != 0 {
			if across := s.rows.scan(p.Y, p.X, step.X); across > 0 {
				s.reach(grid.Pt(p.X+across*step.X, p.Y), horizontal, distance+int64(across)*s.straight)
			}
		}
		if m&(1<<vertical) != 0 {
			if down := s.columns.scan(p.X, p.Y, step.Y); down > 0 {
				s.reach(grid.Pt(p.X, p.Y+down*step.Y), vertical, distance+int64(down)*s.straight)
			}
		}
		if m&(1<<d) == 0 {
			return
		}
	}
}

// retrace appends every step of the route that the parents describe.
func (s *jumpSearch) retrace(dst []grid.Point, from, to grid.Point) []grid.Point {
	start := len(dst)
	for p := to; p != from; {
		parent := s.parents[s.best.index(p)].point()
		// Backwards, a link is straight until it is level with a diagonal through the parent.
		for p != parent {
			dst = append(dst, p)
			back := parent.Sub(p)
			width, height := max(back.X, -back.X), max(back.Y, -back.Y)
			if width >= height {
				p.X += cmp.Compare(back.X, 0)
			}
			if height >= width {
				p.Y += cmp.Compare(back.Y, 0)
			}
		}
	}
	slices.Reverse(dst[start:])
	return dst
}
