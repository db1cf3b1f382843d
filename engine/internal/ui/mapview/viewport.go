// Package mapview draws the level and the minimap in cells, and says what a picture of the level is to show.
package mapview

import (
	"time"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/view"
	"github.com/waydown-game/waydown/engine/internal/ui/draw"
	"github.com/waydown-game/waydown/engine/internal/ui/motion"
)

// Mark is a highlight on a cell of the level.
type Mark struct {
	At   grid.Point
	Kind MarkKind
}

// MarkKind is what a mark says. Each has a shape of its own, as well as a colour.
type MarkKind int

// The kinds of mark.
const (
	MarkCursor MarkKind = iota
	MarkRoute
	MarkBlocked
	MarkOffered
	// MarkArea is on each cell that an action would affect.
	MarkArea
)

// Viewport is all that goes into a picture of the level.
type Viewport struct {
	// View is nil if there is nothing to show.
	View *view.View
	// Area is the cells to show, with the hero in the middle unless a cursor has led the view away or the whole level fits.
	Area grid.Rect
	// Drift is how far the area is displaced while it follows the hero's step.
	Drift  motion.Vec
	Moment motion.Moment
	Marks  []Mark
	// Dimming is how far to fade it all.
	Dimming float32
	// Ambient is the time for flames and ripples.
	Ambient time.Duration
	// Flat is set for even light of high contrast.
	Flat  bool
	Theme *catalog.Theme
}

// MarkColor returns the colour of a kind of mark.
func (v Viewport) MarkColor(kind MarkKind) draw.Color {
	if kind == MarkBlocked {
		return draw.Resolve(v.Theme, draw.BlockedColor)
	}
	return draw.Resolve(v.Theme, draw.KeyColor)
}

// Glyphs draws it in glyphs.
func (v Viewport) Glyphs() draw.Picture {
	picture, origin := draw.NewPicture(v.Theme, v.Area.Width, v.Area.Height), grid.Pt(v.Area.X, v.Area.Y)
	cellAt := func(at grid.Point) *draw.Cell { return picture.At(at.Sub(origin)) }
	for at := range v.Area.Points() {
		cell := v.View.Cell(at)
		if v.Moment.Hidden[cell.Top.ID] {
			cell.Top = view.Thing{}
		}
		cell.Top.Glyph = v.View.GlyphOf(cell.Top.Look)
		drawn := cellAt(at)
		*drawn = lit(cell, at)
		if v.Flat {
			*drawn = flat(cell)
		}
		if flash := v.Moment.Flashes[cell.Top.ID]; flash > 0 {
			drawn.Background = draw.Blend(drawn.Background, picture.Color(draw.BlockedColor), 0.8*flash)
		}
	}
	for _, mark := range v.Overlay(v.Area) {
		drawOverlay(cellAt(mark.At), mark)
	}
	v.drawMoment(cellAt)
	for _, mark := range v.Marks {
		drawMark(cellAt(mark.At), mark.Kind, v.MarkColor(mark.Kind))
	}
	for i := 0; v.Dimming > 0 && i < len(picture.Cells); i++ {
		cell := &picture.Cells[i]
		cell.Foreground, cell.Background = draw.Blend(cell.Foreground, draw.Black, v.Dimming), draw.Blend(cell.Background, draw.Black, v.Dimming)
	}
	return picture
}

// drawMoment leaves alone the cells of things, which are bold, so that no effect hides one.
func (v Viewport) drawMoment(cellAt func(grid.Point) *draw.Cell) {
	show := func(at motion.Vec, glyph string, color draw.Color, opacity float32) {
		if cell := cellAt(at.Cell()); !cell.Bold {
			cell.Glyph, cell.Foreground = glyph, draw.Blend(cell.Background, draw.Legible(color, cell.Background), opacity)
		}
	}
	for _, spark := range v.Moment.Sparks {
		show(spark.At, "*", spark.Color, min(5*spark.Size, 1))
	}
	for _, ghost := range v.Moment.Ghosts {
		show(ghost.At, ghost.Glyph, ghost.Color, ghost.Opacity)
	}
	for _, number := range v.Moment.Numbers {
		for i, digit := range number.Text {
			show(number.At.Add(motion.Vec{X: float32(i - len(number.Text)/2), Y: -0.1}), string(digit), number.Color, number.Opacity)
		}
	}
}

func drawMark(cell *draw.Cell, kind MarkKind, color draw.Color) {
	const tint = 0.3
	if kind == MarkCursor {
		cell.Foreground, cell.Background, cell.Picked = draw.Blend(cell.Foreground, draw.Black, 0.8), color, true
		return
	}
	cell.Background = draw.Blend(cell.Background, color, tint)
	if cell.Bold || kind == MarkOffered {
		cell.Picked = kind == MarkOffered || kind == MarkArea
	} else {
		cell.Glyph, cell.Foreground, cell.Faint = map[MarkKind]string{MarkRoute: "•", MarkBlocked: "×", MarkArea: "•"}[kind], color, false
	}
	cell.Foreground = draw.Legible(cell.Foreground, cell.Background)
}
