package light

import (
	"math"

	"github.com/waydown-game/waydown/engine/grid"
)

// Color is an amount of light, with 1 as full brightness in each channel. Sums of lights can exceed it.
type Color struct{ R, G, B float32 }

// Source is a light. It reaches the cells of a [View] from At with its Radius. It has its full Color at its own
// cell and a fifth of it at the rim. Channels are held between 0 and 256.
type Source struct {
	At     grid.Point
	Radius int
	Color  Color
}

// Channels and strengths are fixed-point numbers, so that their sum does not depend on its order.
const (
	full       = 1 << 16
	fadeAtRim  = full * 4 / 5
	maxChannel = 256
)

// lamp is a source in a Map.
type lamp struct {
	at      grid.Point
	radius  int
	r, g, b int64
	area    grid.Rect // what it could light, and where the index lists it
	view    View
	stale   bool // The view must be computed before it is read.
}

func (l *lamp) setColor(c Color) { l.r, l.g, l.b = toFixed(c.R), toFixed(c.G), toFixed(c.B) }

// covers reports whether p is in the lamp's disc, in shadow or not.
func (l *lamp) covers(p grid.Point) bool {
	return p.In(l.area) && p.DistanceSquared(l.at) <= l.radius*l.radius
}

// strength returns how much of the lamp's color arrives at a cell that it lights.
func (l *lamp) strength(p grid.Point) int64 {
	return full - fadeAtRim*int64(p.DistanceSquared(l.at))/int64(max(l.radius*l.radius, 1))
}

// lit returns the cells that the lamp lights.
func (l *lamp) lit(transparent *grid.Bitboard) *window {
	if l.stale {
		l.view.Compute(transparent, l.at, l.radius)
		l.stale = false
	}
	return &l.view.cells
}

func toFixed(channel float32) int64 {
	if channel > 0 { // False for NaN too.
		return int64(math.Round(float64(min(channel, maxChannel)) * full))
	}
	return 0
}

// toChannel converts a sum of channels times strengths.
func toChannel(sum int64) float32 { return float32(float64(sum) / (full * full)) }
