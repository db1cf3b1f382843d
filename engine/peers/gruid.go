package main

import (
	"math"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"
	"codeberg.org/anaseto/gruid/rl"

	"github.com/waydown-game/waydown/engine/grid"
)

// gruidGround answers gruid's callbacks as cheaply as it can, from a byte for each cell inside a border of walls.
type gruidGround struct {
	bounds    gruid.Range
	stride    int
	costs     []uint8
	neighbors [8]gruid.Point
}

func newGruidGround(l *level, weighted bool) *gruidGround {
	size := l.open.Bounds()
	g := &gruidGround{bounds: gruid.NewRange(0, 0, size.Width, size.Height), stride: size.Width + 2}
	g.costs = make([]uint8, g.stride*(size.Height+2))
	for p := range l.open.Points() {
		cost := uint8(1)
		if weighted {
			cost = l.costs.At(p)
		}
		g.costs[g.index(gruid.Point(p))] = cost
	}
	return g
}

func (g *gruidGround) index(p gruid.Point) int { return (p.Y+1)*g.stride + p.X + 1 }

func (g *gruidGround) open(p gruid.Point) bool { return g.costs[g.index(p)] != 0 }

// Neighbors is faster than gruid's own helper, which calls a function for each of the eight cells.
func (g *gruidGround) Neighbors(p gruid.Point) []gruid.Point {
	count := 0
	for y := p.Y - 1; y <= p.Y+1; y++ {
		for dx, cost := range g.costs[g.index(gruid.Point{X: p.X - 1, Y: y}):][:3] {
			if q := (gruid.Point{X: p.X - 1 + dx, Y: y}); cost != 0 && q != p {
				g.neighbors[count] = q
				count++
			}
		}
	}
	return g.neighbors[:count]
}

func (g *gruidGround) Cost(_, to gruid.Point) int { return int(g.costs[g.index(to)]) }

func (g *gruidGround) Estimation(p, q gruid.Point) int { return paths.DistanceChebyshev(p, q) }

// gruidViews gives gruid a window, since it clears its whole range for each view. Its view is a square, so the second
// method spares it the corners.
func gruidViews(l *level, eyes []grid.Point, radius int) []method {
	ground := newGruidGround(l, false)
	var eye grid.Point
	with := func(name string, transparent func(gruid.Point) bool) method {
		fov := rl.NewFOV(gruid.NewRange(0, 0, 2*radius+1, 2*radius+1))
		return method{
			peer: "gruid", name: name,
			run: each(func(i int) {
				eye = eyes[i]
				fov.SetRange(gruid.NewRange(eye.X-radius, eye.Y-radius, eye.X+radius+1, eye.Y+radius+1).Intersect(ground.bounds))
				fov.SSCVisionMap(gruid.Point(eye), radius, transparent, true)
			}),
			answer: func(i int) []int {
				return l.seen(eyes[i], radius, func(p grid.Point) bool { return fov.Visible(gruid.Point(p)) })
			},
		}
	}
	return []method{
		with("SSCVisionMap", func(p gruid.Point) bool { return ground.open(p) }),
		with("SSCVisionMap in a disc", func(p gruid.Point) bool {
			return ground.open(p) && eye.DistanceSquared(grid.Point(p)) <= radius*radius
		}),
	}
}

func gruidPaths(l *level, from, to []grid.Point) []method {
	ground := newGruidGround(l, false)
	finder, open := paths.NewPathRange(ground.bounds), func(p gruid.Point) bool { return ground.open(p) }
	var route []gruid.Point
	return []method{gruidAStar(l, from, to, false), {
		peer: "gruid", name: "JPSPath",
		run:    each(func(i int) { route = finder.JPSPath(route[:0], gruid.Point(from[i]), gruid.Point(to[i]), open, true) }),
		answer: func(i int) []int { return l.price(from[i], to[i], stepsOf(route), false) },
	}}
}

func gruidAStar(l *level, from, to []grid.Point, weighted bool) method {
	ground := newGruidGround(l, weighted)
	finder := paths.NewPathRange(ground.bounds)
	var route []gruid.Point
	return method{
		peer: "gruid", name: "AstarPath",
		run:    each(func(i int) { route = finder.AstarPath(ground, gruid.Point(from[i]), gruid.Point(to[i])) }),
		answer: func(i int) []int { return l.price(from[i], to[i], stepsOf(route), weighted) },
	}
}

// stepsOf converts a route and drops its start.
func stepsOf(route []gruid.Point) (steps []grid.Point) {
	for _, p := range route[min(1, len(route)):] {
		steps = append(steps, grid.Point(p))
	}
	return steps
}

func gruidFields(l *level, sources []grid.Point) []method {
	const farthest = math.MaxInt32 - 1
	ground := newGruidGround(l, false)
	finder, source := paths.NewPathRange(ground.bounds), make([]gruid.Point, 1)
	return []method{{
		peer: "gruid", name: "BreadthFirstMap",
		run: each(func(i int) {
			source[0] = gruid.Point(sources[i])
			finder.BreadthFirstMap(ground, source, farthest)
		}),
		answer: func(int) []int {
			return l.distances(func(p grid.Point) (int, bool) {
				distance := finder.BreadthFirstMapAt(gruid.Point(p))
				return distance, distance <= farthest
			})
		},
	}}
}
