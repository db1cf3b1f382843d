//go:build publicmaps

package path_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/path"
)

// publicMap is one of the Moving AI Lab's benchmarks (N. Sturtevant, "Benchmarks for Grid-Based Pathfinding", 2012).
// They are not ours to distribute, so WAYDOWN_MAPS names a folder with the .map and .map.scen files.
type publicMap struct {
	world
	name     string
	problems []problem
}

type problem struct {
	from, to grid.Point
	length   float64
}

func readLines(tb testing.TB, file string) []string {
	text, err := os.ReadFile(file)
	require.NoError(tb, err)
	return strings.Split(strings.TrimSpace(string(text)), "\n")
}

func readPublicMaps(tb testing.TB) []publicMap {
	folder := os.Getenv("WAYDOWN_MAPS")
	require.NotEmpty(tb, folder, "set WAYDOWN_MAPS to the folder that holds the public maps")
	files, err := filepath.Glob(filepath.Join(folder, "*.map"))
	require.NoError(tb, err)

	var all []publicMap
	for _, file := range files {
		m := publicMap{name: filepath.Base(file)}
		m.open, _ = parse(strings.NewReplacer("@", "#", "T", "#").Replace(strings.Join(readLines(tb, file)[4:], "\n")))
		m.costs = new(path.Costs)
		m.costs.Reset(m.open)
		for _, line := range readLines(tb, file+".scen")[1:] {
			var p problem
			_, err := fmt.Sscan(strings.Join(strings.Fields(line)[4:], " "), &p.from.X, &p.from.Y, &p.to.X, &p.to.Y, &p.length)
			require.NoError(tb, err)
			m.problems = append(m.problems, p)
		}
		all = append(all, m)
	}
	return all
}

func TestPublishedLengths(t *testing.T) {
	const unit = 1000000
	var finder path.Finder
	solved := 0
	for _, m := range readPublicMaps(t) {
		m.rules = path.Rules{Straight: unit, Diagonal: 1414214}
		for _, p := range m.problems {
			for _, weighted := range []bool{false, true} {
				route, found := m.find(&finder, weighted, nil, p.from, p.to)
				require.True(t, found, "%s: %v", m.name, p)
				require.InDelta(t, p.length, float64(m.walk(t, p.from, p.to, route))/unit, p.length*1e-5, "%s: %v", m.name, p)
			}
			solved++
		}
	}
	require.Equal(t, 6807, solved)
}

func BenchmarkPublicMaps(b *testing.B) {
	var finder path.Finder
	var route []grid.Point
	for _, m := range readPublicMaps(b) {
		b.Run(m.name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				p := m.problems[i*7919%len(m.problems)] // The problems are sorted by length, so skip about.
				route, _ = finder.Path(route[:0], m.open, p.from, p.to, path.Rules{Straight: 70, Diagonal: 99})
			}
		})
	}
}
