package hud

import (
	"math"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/ui/draw"
	"github.com/waydown-game/waydown/engine/internal/ui/motion"
)

// cursorMargin is how near the edge the cursor comes before the map moves with it.
const cursorMargin = 3

// Camera says which cells of the level are drawn where.
type Camera struct {
	// Middle is the cell to centre on, and Focus one that must stay in view all the same.
	Middle, Focus grid.Point
	// Level is the whole map. It is kept in view along each axis where it fits.
	Level grid.Rect
	// Columns and Rows are how many characters a cell takes each way.
	Columns, Rows float64
	// Shown is the cell that was last in the middle. While Pinned, it stays there.
	Shown  grid.Point
	Pinned bool
}

// Pin keeps a cell in the middle, whatever has the focus, until the game changes or a key is pressed.
func (c *Camera) Pin(middle grid.Point) { c.Shown, c.Pinned = middle, true }

// Area returns the cells to show, if there is room for so many.
func (c Camera) Area(width, height int) grid.Rect {
	across, down := c.axes(width, height)
	return grid.Rect{X: across.start(), Y: down.start(), Width: width, Height: height}
}

// Drift returns how far to displace the area while the hero is drawn this far from its cell.
func (c Camera) Drift(slide motion.Vec, width, height int) motion.Vec {
	across, down := c.axes(width, height)
	return motion.Vec{X: across.drift(slide.X), Y: down.drift(slide.Y)}
}

func (c Camera) axes(width, height int) (across, down axis) {
	cut := 0
	if c.scaled() {
		cut = 1
	}
	return axis{middle: c.Middle.X, focus: c.Focus.X, first: c.Level.X, length: c.Level.Width, size: width, cut: cut},
		axis{middle: c.Middle.Y, focus: c.Focus.Y, first: c.Level.Y, length: c.Level.Height, size: height, cut: cut}
}

func (c Camera) scaled() bool { return c.Columns != 1 || c.Rows != 1 }

// axis is the camera in one direction.
type axis struct {
	middle, focus int
	// first and length are the level's.
	first, length int
	// size is how many cells are shown, and cut how many at each end may be shown only in part.
	size, cut int
}

// leeway returns the lowest and the highest start that show the whole level, if it fits.
func (a axis) leeway() (low, high int, fits bool) {
	low, high = a.first+a.length+a.cut-a.size, a.first-a.cut
	return min(low, high), max(low, high), a.length > 0 && a.length+a.cut <= a.size
}

// start returns the first cell to show.
func (a axis) start() int {
	centred := a.middle - a.size/2
	if low, high, fits := a.leeway(); fits {
		return min(max(centred, low), high)
	}
	margin := min(cursorMargin, (a.size-1)/2)
	return max(min(centred, a.focus-margin), a.focus+margin-a.size+1)
}

func (a axis) drift(slide float32) float32 {
	low, high, fits := a.leeway()
	if !fits {
		return -slide
	}
	return float32(a.start()) - min(max(float32(a.middle-a.size/2)+slide, float32(low)), float32(high))
}

// count returns how many cells of a size cover so many characters. A window takes an odd number, and centres them.
func (c Camera) count(length int, size float64) int {
	if !c.scaled() {
		return length
	}
	return int(math.Ceil(float64(length)/size)) | 1
}

// placeOf returns the characters of the map's area behind which a cell is drawn, with a column to spare on each side.
func (c Camera) placeOf(at grid.Point, area grid.Rect) grid.Rect {
	shown := c.Area(c.count(area.Width, c.Columns), c.count(area.Height, c.Rows))
	span := func(start, length, cell, cells int, size float64) (from, count int) {
		edge := float64(start) + float64(length)/2 + (float64(cell)-float64(cells)/2)*size
		from = int(math.Floor(edge))
		return from, int(math.Ceil(edge+size)) - from
	}
	x, width := span(area.X, area.Width, at.X-shown.X, shown.Width, c.Columns)
	y, height := span(area.Y, area.Height, at.Y-shown.Y, shown.Height, c.Rows)
	return draw.Inset(grid.Rect{X: x, Y: y, Width: width, Height: height}, -1, 0)
}
