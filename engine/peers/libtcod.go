//go:build libtcod

package main

// #cgo LDFLAGS: -ltcod
// #include "batches.h"
import "C"

import (
	"math"

	"github.com/waydown-game/waydown/engine/grid"
)

const libtcodStatus = "comparing with gruid and libtcod " + C.TCOD_STRVERSION

// libtcodMap copies a level. Like all else of libtcod's, the copy lasts until the program ends.
func libtcodMap(l *level) *C.TCOD_Map {
	size := l.open.Bounds()
	m := C.TCOD_map_new(C.int(size.Width), C.int(size.Height))
	for p := range l.open.Points() {
		C.TCOD_map_set_properties(m, C.int(p.X), C.int(p.Y), true, true)
	}
	return m
}

func libtcodPoints(points []grid.Point) []C.point {
	converted := make([]C.point, len(points)+1) // An empty batch at the end still has an address.
	for i, p := range points {
		converted[i] = C.point{C.int(p.X), C.int(p.Y)}
	}
	return converted
}

// libtcodViews lets libtcod use its faster algorithms too, though they are not symmetric and so see other cells.
func libtcodViews(l *level, eyes []grid.Point, radius int) []method {
	whole, square, points := libtcodMap(l), C.TCOD_map_new(C.int(2*radius+1), C.int(2*radius+1)), libtcodPoints(eyes)
	with := func(name string, algorithm C.TCOD_fov_algorithm_t, spare *C.TCOD_Map) method {
		w := new(C.window)
		return method{
			peer: "libtcod", name: name, likeness: sharedCells,
			run: func(first, end int) {
				C.cast_views(whole, spare, w, &points[first], C.int(end-first), C.int(radius), algorithm)
			},
			answer: func(i int) []int {
				return l.seen(eyes[i], radius, func(p grid.Point) bool {
					//nolint:gocritic // It finds fault with the code that cgo writes for this call.
					return bool(C.TCOD_map_is_in_fov(&w._map, C.int(p.X)-w.corner.x, C.int(p.Y)-w.corner.y))
				})
			},
		}
	}
	return []method{
		with("FOV_SYMMETRIC_SHADOWCAST on a copied square", C.FOV_SYMMETRIC_SHADOWCAST, square),
		with("FOV_SHADOW on a copied square", C.FOV_SHADOW, square),
		with("FOV_SHADOW on rows in place", C.FOV_SHADOW, nil),
		with("FOV_RESTRICTIVE on a copied square", C.FOV_RESTRICTIVE, square),
		with("FOV_BASIC on a copied square", C.FOV_BASIC, square),
	}
}

// sharedCells returns the part of the cells in either view that are in both.
func sharedCells(ours, theirs []int) float64 {
	var either, both int
	for i := range ours {
		either, both = either+(ours[i]|theirs[i]), both+(ours[i]&theirs[i])
	}
	return float64(both) / float64(either)
}

func libtcodPaths(l *level, from, to []grid.Point) []method {
	finder, starts, goals := C.TCOD_path_new_using_map(libtcodMap(l), 1), libtcodPoints(from), libtcodPoints(to)
	return []method{{
		peer: "libtcod", name: "TCOD_path_compute",
		run: func(first, end int) { C.find_paths(finder, &starts[first], &goals[first], C.int(end-first)) },
		answer: func(i int) []int {
			var route []grid.Point
			for x, y := C.int(0), C.int(0); C.TCOD_path_walk(finder, &x, &y, false); {
				route = append(route, grid.Pt(int(x), int(y)))
			}
			return l.price(from[i], to[i], route, false)
		},
		// Its estimate is a straight line, which is too high when a diagonal costs 1, so it can miss the shortest route.
		likeness: func(ours, theirs []int) float64 {
			if theirs[0] < ours[0] {
				return math.Inf(-1) // Ours must never be the longer.
			}
			return float64(ours[0]+1) / float64(theirs[0]+1)
		},
	}}
}

func libtcodFields(l *level, sources []grid.Point) []method {
	field, points := C.TCOD_dijkstra_new(libtcodMap(l), 1), libtcodPoints(sources)
	return []method{{
		peer: "libtcod", name: "TCOD_dijkstra_compute",
		run: func(first, end int) { C.spread_fields(field, &points[first], C.int(end-first)) },
		answer: func(int) []int {
			return l.distances(func(p grid.Point) (int, bool) {
				distance := float64(C.TCOD_dijkstra_get_distance(field, C.int(p.X), C.int(p.Y)))
				return int(math.Round(distance)), distance >= 0
			})
		},
	}}
}
