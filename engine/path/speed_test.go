package path_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/path"
)

type query struct {
	name string
	run  func()
}

// queries returns one query of each kind among pillars. They cover much the same cells whatever the side.
func queries(side int, rules path.Rules) []query {
	w, from, to := newWorld(side, side, 10, 1), grid.Pt(25, 25), grid.Pt(80, 60)
	w.open.Set(to, true)
	w.costs.Reset(w.open)
	w.roughen(5)
	sources, limit := []grid.Point{from}, 20*max(rules.Straight, 1)
	var finder path.Finder
	var field path.Field
	var route []grid.Point
	return []query{
		{"Path", func() { route, _ = finder.Path(route[:0], w.open, from, to, rules) }},
		{"WeightedPath", func() { route, _ = finder.WeightedPath(route[:0], w.costs, from, to, rules) }},
		{"Spread", func() { field.Spread(w.open, sources, rules, limit) }},
		{"SpreadWeighted", func() { field.SpreadWeighted(w.costs, sources, rules, limit) }},
		{"SpreadAndFlee", func() {
			field.Spread(w.open, sources, rules, limit)
			field.Flee()
			field.Downhill(from)
		}},
	}
}

func TestQueriesDoNotAllocate(t *testing.T) {
	for _, rules := range ruleSets {
		for _, q := range queries(85, rules) {
			assert.Zero(t, testing.AllocsPerRun(5, q.run), "%s with %+v", q.name, rules)
		}
	}
}

func BenchmarkQueries(b *testing.B) {
	for _, side := range []int{85, grid.MaxSize} {
		for _, q := range queries(side, path.Rules{}) {
			b.Run(fmt.Sprintf("%s/side=%d", q.name, side), func(b *testing.B) {
				q.run()
				for b.Loop() {
					q.run()
				}
			})
		}
	}
}
