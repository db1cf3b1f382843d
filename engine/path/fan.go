package path

import (
	"sync"

	"github.com/waydown-game/waydown/engine/grid"
)

// fan lists a set of moves, so that the first few can be read without a loop. Past the last, the list holds north.
type fan struct {
	steps [8]grid.Direction
	count uint8
}

// fanTable is a moveTable with each set as a fan.
type fanTable [noArrival + 1][1 << 8]fan

// fanTables holds, for each rule of corners, the moves that are worth trying when every step costs the same.
var fanTables = func() (tables [noDiagonals + 1]func() *fanTable) {
	for c := range tables {
		tables[c] = sync.OnceValue(func() *fanTable { return fansOf(gait{corners(c), 1, 1}.evenMoves()) })
	}
	return tables
}()

func fansOf(sets *moveTable) *fanTable {
	table := new(fanTable)
	for arrival := range sets {
		for around, m := range &sets[arrival] {
			for f := &table[arrival][around]; m != 0; m &= m - 1 {
				f.steps[f.count] = m.first()
				f.count++
			}
		}
	}
	return table
}
