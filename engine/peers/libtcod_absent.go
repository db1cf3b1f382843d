//go:build !libtcod

package main

import "github.com/waydown-game/waydown/engine/grid"

const libtcodStatus = "comparing with gruid alone; libtcod needs cgo and the build tag libtcod, which ./run sets if it can"

func libtcodViews(*level, []grid.Point, int) []method { return nil }

func libtcodPaths(*level, []grid.Point, []grid.Point) []method { return nil }

func libtcodFields(*level, []grid.Point) []method { return nil }
