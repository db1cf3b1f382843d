package scripts_test

import (
	"bytes"
	"fmt"
	"image"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/modkit"
	"github.com/waydown-game/waydown/scripts"
)

// exploredLevel is what testdata/explore.lua prints.
type exploredLevel struct {
	generator        string
	depths, commands int
	hero             image.Point
	// footing has "o" or "." for each cell that is not solid.
	footing map[image.Point]string
	seen    map[image.Point]bool
}

func explore(t *testing.T, seed int) exploredLevel {
	t.Helper()
	var out bytes.Buffer
	var faults strings.Builder
	require.NoError(t, modkit.Setup{Packaged: scripts.Base, Out: &out, Err: &faults}.Run("testdata/explore.lua", uint64(seed)))
	require.Empty(t, faults.String())

	level := exploredLevel{footing: map[image.Point]string{}, seen: map[image.Point]bool{}}
	_, err := fmt.Fscanln(&out, &level.generator, &level.depths, &level.commands, &level.hero.X, &level.hero.Y)
	require.NoError(t, err)
	for out.Len() > 0 {
		var p image.Point
		var footing string
		var seen bool
		_, err = fmt.Fscanln(&out, &p.X, &p.Y, &footing, &seen)
		require.NoError(t, err)
		level.seen[p] = seen
		if footing != "#" {
			level.footing[p] = footing
		}
	}
	return level
}

// reachable floods the level by the rules of movement. It shares no code with the engine.
func (l exploredLevel) reachable() []image.Point {
	cells, reached := []image.Point{l.hero}, map[image.Point]bool{l.hero: true}
	for i := 0; i < len(cells); i++ {
		for step := range 9 {
			from := cells[i]
			to := from.Add(image.Pt(step%3-1, step/3-1))
			if !reached[to] && l.footing[to] == "." && l.footing[image.Pt(from.X, to.Y)] != "" && l.footing[image.Pt(to.X, from.Y)] != "" {
				cells, reached[to] = append(cells, to), true
			}
		}
	}
	return cells
}

// A seed picks the depth, and whether there are traps. `make e2e` tries every depth both ways.
func TestExploringSeesEveryReachableCell(t *testing.T) {
	t.Parallel()
	checkExploring(t, []int{12, 4, 19, 10}, 2)
}

func checkExploring(t *testing.T, seeds []int, leastGenerators int) {
	t.Helper()
	var lock sync.Mutex
	generators, cells, commands, most := map[string]int{}, 0, 0, 0
	t.Cleanup(func() {
		t.Logf("%d cells in %d commands, at most %d on one level, by generator %v", cells, commands, most, generators)
		assert.GreaterOrEqual(t, len(generators), leastGenerators)
		assert.Greater(t, cells, 500*len(seeds), "the floods are too small to show anything")
	})
	for _, seed := range seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			level := explore(t, seed)
			require.Zero(t, level.depths, "it took the stairs")
			reachable := level.reachable()
			for _, p := range reachable {
				require.True(t, level.seen[p], "%v was never seen", p)
			}
			assert.Less(t, level.commands, 3*len(level.footing)/2)

			lock.Lock()
			defer lock.Unlock()
			generators[level.generator]++
			cells, commands, most = cells+len(reachable), commands+level.commands, max(most, level.commands)
		})
	}
}
