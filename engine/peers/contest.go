package main

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/light"
	"github.com/waydown-game/waydown/engine/path"
)

// contest is one task on one map: a list of queries, and the ways to answer them.
type contest struct {
	task, label string
	queries     int
	ours        method
	theirs      []method
}

// method is one library's way to answer the queries of a contest.
type method struct {
	peer, name string
	// run answers the queries from first up to end.
	run func(first, end int)
	// answer describes what run found for its last query, whose number it is given.
	answer func(query int) []int
	// likeness rates an answer by ours, up to 1, and must average leastLikeness. If it is nil, answers must be equal.
	likeness func(ours, theirs []int) float64
}

const leastLikeness = 0.8

// each makes a method's run from the answer to one query.
func each(query func(i int)) func(first, end int) {
	return func(first, end int) {
		for i := first; i < end; i++ {
			query(i)
		}
	}
}

func contests(l *level) []contest {
	return []contest{viewContest(l, 8), viewContest(l, 20), pathContest(l), weightedContest(l), fieldContest(l)}
}

// searches returns how many searches to make: fewer on a large map, where each takes long.
func searches(l *level, most int) int {
	return min(max(most*2000/len(l.cells), most/16), most)
}

func viewContest(l *level, radius int) contest {
	eyes := l.anyCells(1024)
	var view light.View
	return contest{
		task: "fov", label: fmt.Sprintf("%s/radius=%d", l.name, radius), queries: len(eyes),
		ours: method{
			run:    each(func(i int) { view.Compute(l.open, eyes[i], radius) }),
			answer: func(i int) []int { return l.seen(eyes[i], radius, view.Has) },
		},
		theirs: slices.Concat(gruidViews(l, eyes, radius), libtcodViews(l, eyes, radius)),
	}
}

func pathContest(l *level) contest {
	count := searches(l, 1024)
	from, to := l.anyCells(count), l.anyCells(count)
	var finder path.Finder
	var route []grid.Point
	return contest{
		task: "path", label: l.name, queries: count,
		ours: method{
			run:    each(func(i int) { route, _ = finder.Path(route[:0], l.open, from[i], to[i], rules) }),
			answer: func(i int) []int { return l.price(from[i], to[i], route, false) },
		},
		theirs: slices.Concat(gruidPaths(l, from, to), libtcodPaths(l, from, to)),
	}
}

func weightedContest(l *level) contest {
	count := searches(l, 512)
	from, to := l.anyCells(count), l.anyCells(count)
	var finder path.Finder
	var route []grid.Point
	return contest{
		task: "weighted-path", label: l.name, queries: count,
		ours: method{
			run:    each(func(i int) { route, _ = finder.WeightedPath(route[:0], &l.costs, from[i], to[i], rules) }),
			answer: func(i int) []int { return l.price(from[i], to[i], route, true) },
		},
		theirs: []method{gruidAStar(l, from, to, true)},
	}
}

func fieldContest(l *level) contest {
	sources := l.anyCells(searches(l, 256))
	var field path.Field
	return contest{
		task: "field", label: l.name, queries: len(sources),
		ours: method{
			run:    each(func(i int) { field.Spread(l.open, sources[i:i+1], rules, 0) }),
			answer: func(int) []int { return l.distances(field.At) },
		},
		theirs: slices.Concat(gruidFields(l, sources), libtcodFields(l, sources)),
	}
}

// verify checks that every method does the same work on every query, and that ours allocates nothing once warm.
func (c contest) verify() error {
	likeness := make([]float64, len(c.theirs))
	for i := range c.queries {
		c.ours.run(i, i+1)
		ours := c.ours.answer(i)
		if ours == nil {
			return fmt.Errorf("query %d: our answer is not legal", i)
		}
		for j, m := range c.theirs {
			m.run(i, i+1)
			theirs := m.answer(i)
			switch {
			case theirs != nil && m.likeness != nil:
				likeness[j] += m.likeness(ours, theirs) / float64(c.queries)
			case !slices.Equal(ours, theirs):
				return fmt.Errorf("query %d: %s's %s has another answer", i, m.peer, m.name)
			}
		}
	}
	for j, m := range c.theirs {
		if m.likeness != nil && likeness[j] < leastLikeness {
			return fmt.Errorf("%s's %s has answers that are only %.0f%% like ours", m.peer, m.name, 100*likeness[j])
		}
	}
	if testing.AllocsPerRun(5, func() { c.ours.run(0, c.queries) }) > 0 {
		return errors.New("the toolkit allocates")
	}
	return nil
}
