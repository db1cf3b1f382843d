package path

import (
	"math/bits"

	"github.com/waydown-game/waydown/engine/grid"
)

// scanner finds jump points along the rows or along the columns of a board, a word at a time.
type scanner struct {
	lines                  *grid.Lines
	goalLine, goalPosition int
	cutCorners             bool
}

// A word holds the cell that a scan stands on, the one behind it, the cells that it tests, and one beyond those.
const (
	tested      = 61
	testedAhead = (1<<tested - 1) << 2
	testedBack  = (1<<tested - 1) << 1
)

// scan returns the number of steps to the goal or to the next cell where a route may have to turn, or 0 if a wall
// comes first.
//
// A route may turn where a wall beside it ends: level with the wall's last cell if it cuts corners, or else one later.
func (s *scanner) scan(line, position, step int) (length int) {
	var open bool
	if step > 0 {
		left, on, right := s.lines.Band(line, position-1)
		for {
			turns := left&^(left<<1) | right&^(right<<1)
			if s.cutCorners {
				turns >>= 1
			}
			if stops := (turns | ^on) & testedAhead; stops != 0 {
				bit := bits.TrailingZeros64(stops)
				length, open = length+bit-1, on>>(bit&63)&1 != 0
				break
			}
			length += tested
			left, on, right = s.lines.Band(line, position+length-1)
		}
	} else {
		left, on, right := s.lines.Band(line, position-62)
		for {
			turns := left&^(left>>1) | right&^(right>>1)
			if s.cutCorners {
				turns <<= 1
			}
			if stops := (turns | ^on) & testedBack; stops != 0 {
				bit := bits.Len64(stops) - 1
				length, open = length+62-bit, on>>(bit&63)&1 != 0
				break
			}
			length += tested
			left, on, right = s.lines.Band(line, position-length-62)
		}
	}
	if line == s.goalLine {
		if toGoal := (s.goalPosition - position) * step; toGoal > 0 && toGoal <= length {
			return toGoal
		}
	}
	if !open {
		length = 0
	}
	return length
}
