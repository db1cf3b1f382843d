package path_test

import (
	"fmt"
	"hash/fnv"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/path"
)

// Recorded games depend on which of several cheapest routes is taken, so a faster search must not take another.
func TestTiesAreBrokenAsInRecordedGames(t *testing.T) {
	var finder path.Finder
	var field path.Field
	digest := fnv.New64a()
	for seed := range 240 {
		w := newWorld(70, 24, []int{2, 15, 35}[seed%3], uint64(seed))
		w.rules = ruleSets[seed/3%len(ruleSets)]
		w.rules.CutCorners = seed/30%2 == 0
		w.roughen([]int{1, 2, 5, 255}[seed/60])
		for i := range 10 {
			route, found := w.find(&finder, i%2 == 0, nil, w.anyCell(), w.anyCell())
			fmt.Fprint(digest, route, found)
		}
		field.Spread(w.open, []grid.Point{w.anyCell(), w.anyCell()}, w.rules, 0)
		for range 2 {
			for range 20 {
				step, _ := field.Downhill(w.anyCell())
				fmt.Fprint(digest, step)
			}
			field.Flee()
		}
	}
	assert.Equal(t, "b3ae949c240462d5", fmt.Sprintf("%x", digest.Sum64()))
}
