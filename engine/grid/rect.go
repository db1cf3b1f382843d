package grid

import "iter"

// Rect is Width by Height cells with its top left at (X, Y).
type Rect struct{ X, Y, Width, Height int }

// Around returns the square of cells within radius king moves of p. It is empty if radius is negative.
func Around(p Point, radius int) Rect {
	if radius < 0 {
		return Rect{}
	}
	return Rect{p.X - radius, p.Y - radius, 2*radius + 1, 2*radius + 1}
}

// Empty reports whether r has no cells.
func (r Rect) Empty() bool { return r.Width <= 0 || r.Height <= 0 }

// Intersect returns the cells that are in both r and s, or the zero Rect if there are none.
func (r Rect) Intersect(s Rect) Rect {
	left, right := max(r.X, s.X), min(r.X+r.Width, s.X+s.Width)
	top, bottom := max(r.Y, s.Y), min(r.Y+r.Height, s.Y+s.Height)
	if left >= right || top >= bottom {
		return Rect{}
	}
	return Rect{left, top, right - left, bottom - top}
}

// Center returns the middle cell, or the one south or east of the middle where a side is even.
func (r Rect) Center() Point { return Point{r.X + r.Width/2, r.Y + r.Height/2} }

// Points yields the cells of r in row order.
func (r Rect) Points() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for y := range r.Height {
			for x := range r.Width {
				if !yield(Point{r.X + x, r.Y + y}) {
					return
				}
			}
		}
	}
}
