package path

import (
	"math/bits"
	"sync"

	"github.com/waydown-game/waydown/engine/grid"
)

var deltas = func() (table [8]grid.Point) {
	for _, d := range grid.Directions() {
		table[d] = d.Delta()
	}
	return table
}()

// straightFirst is the order in which directions win ties.
var straightFirst = [8]grid.Direction{
	grid.North, grid.East, grid.South, grid.West, grid.NorthEast, grid.SouthEast, grid.SouthWest, grid.NorthWest,
}

func isDiagonal(d grid.Direction) bool { return d&1 != 0 }

// surroundings has a bit for each direction in which the next cell is open, as in [grid.Bitboard.Neighbors].
type surroundings uint8

// open reports on an offset from the middle cell. That one counts as open, since a step led into it.
func (s surroundings) open(p grid.Point) bool {
	d, beside := grid.Toward(grid.Point{}, p)
	return !beside || s>>d&1 != 0
}

// allows reports whether the cells beside a step from the middle allow it.
func (s surroundings) allows(d grid.Direction, c corners) bool {
	return !isDiagonal(d) || c == cutCorners || c == aroundCorners && s>>(d-1)&(s>>((d+1)&7))&1 != 0
}

// roomFor reports whether the cells beside a step allow it. Both ends are offsets from the middle of the square.
func (s surroundings) roomFor(from, to grid.Point, c corners) bool {
	if from.X == to.X || from.Y == to.Y || c == cutCorners {
		return true
	}
	return c == aroundCorners && s.open(grid.Pt(from.X, to.Y)) && s.open(grid.Pt(to.X, from.Y))
}

// moves has a bit for each direction in a set.
type moves uint8

func (m moves) first() grid.Direction { return grid.Direction(bits.TrailingZeros8(uint8(m)) & 7) }

// pruning says which moves a search may skip, because the cell that it came from has as good a way there.
type pruning uint8

const (
	// skipNone is right for any costs.
	skipNone pruning = iota
	// skipBackward skips what is a straight step from the previous cell. Diagonals must not be the cheaper step.
	skipBackward
	// skipAdjacent skips what is any step from the previous cell. All steps must cost the same.
	skipAdjacent
	// skipAllButDiagonalFirst keeps only routes that take their diagonals as early as they can.
	// The ground must be even, and straight <= diagonal < 2*straight.
	skipAllButDiagonalFirst
)

// noArrival stands for the direction of the step into a cell where a search starts.
const noArrival grid.Direction = 8

// moveTable holds the moves worth trying from a cell, by the direction of arrival and the cell's surroundings.
type moveTable [noArrival + 1][1 << 8]moves

var moveTables [noDiagonals + 1][skipAllButDiagonalFirst + 1]struct {
	once  sync.Once
	table moveTable
}

func (g gait) evenMoves() *moveTable {
	if g.corners != noDiagonals && g.straight <= g.diagonal && g.diagonal < 2*g.straight {
		return movesFor(g.corners, skipAllButDiagonalFirst)
	}
	return g.weightedMoves()
}

func (g gait) weightedMoves() *moveTable {
	switch {
	case g.diagonal == g.straight:
		return movesFor(g.corners, skipAdjacent)
	case g.diagonal > g.straight:
		return movesFor(g.corners, skipBackward)
	}
	return movesFor(g.corners, skipNone)
}

func movesFor(c corners, p pruning) *moveTable {
	cached := &moveTables[c][p]
	cached.once.Do(func() {
		for arrival := range noArrival + 1 {
			for i := range cached.table[arrival] {
				s := surroundings(i)
				for d, to := range deltas {
					if s.open(to) && s.roomFor(grid.Point{}, to, c) && !p.skips(s, arrival, grid.Direction(d), c) {
						cached.table[arrival][s] |= 1 << d
					}
				}
			}
		}
	})
	return &cached.table
}

func (p pruning) skips(s surroundings, arrival, move grid.Direction, c corners) bool {
	if p == skipNone || arrival == noArrival {
		return false
	}
	previous, next := grid.Point{}.Sub(deltas[arrival]), deltas[move]
	if previous.Steps(next) <= 1 {
		return previous.DistanceSquared(next) <= 1 || p != skipBackward && s.roomFor(previous, next, c)
	}
	if p != skipAllButDiagonalFirst || !isDiagonal(move) || move == arrival {
		return false
	}
	// What is left is a turn onto a diagonal. The other way there takes the same two steps in reverse order
	// or, after a diagonal arrival, goes straight through the cell halfway.
	between := next.Sub(deltas[arrival])
	if isDiagonal(arrival) {
		between = grid.Pt((previous.X+next.X)/2, (previous.Y+next.Y)/2)
	}
	return s.open(between) && s.roomFor(previous, between, c)
}
