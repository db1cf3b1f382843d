package ui

import (
	"strings"

	"github.com/waydown-game/waydown/engine/grid"
)

// Cell is one character of a [Frame], or one place on the [UI.Map].
type Cell struct {
	// Glyph is empty for a blank, and for the cell that a wide character on its left spills into.
	Glyph                  string
	Foreground, Background Color
	Bold                   bool
	// Picked and Faint say what the colours do, for a screen that has none: it is chosen, or only remembered.
	Picked, Faint bool
	// Open is set in a Frame where the map or the minimap shows through.
	Open bool
	// Icon, in a window, is a sprite to show over this cell and the next in place of the glyph.
	Icon *Icon

	// press is the key that a click on it stands for.
	press Key
	// through is set where a click reaches the map behind it.
	through bool
}

// Icon is a sprite in a thing's colour.
type Icon struct {
	Sprite string
	Tint   Color
}

// Picture is a rectangle of cells.
type Picture struct {
	Width, Height int
	// Cells go row by row.
	Cells []Cell
}

// Frame is the text of the whole screen, with the areas that it leaves for the map and the minimap.
// Menus and messages may cover parts of those.
type Frame struct {
	Picture
	MapArea, MinimapArea grid.Rect
	// LogoArea is where a window shows the game's logo, if it has one.
	LogoArea grid.Rect
	// MessageArea has text that a window draws so many rows too low, as new messages crawl in.
	MessageArea grid.Rect
	Crawl       float32

	hotspots []hotspot
}

func newPicture(width, height int) Picture {
	width, height = max(width, 0), max(height, 0)
	return Picture{width, height, make([]Cell, width*height)}
}

func (p Picture) bounds() grid.Rect { return grid.Rect{Width: p.Width, Height: p.Height} }

// at returns a throwaway cell outside the picture, so that drawing never has to check.
func (p Picture) at(place grid.Point) *Cell {
	if !place.In(p.bounds()) {
		return &Cell{}
	}
	return &p.Cells[place.Y*p.Width+place.X]
}

// String returns the glyphs, a row to a line.
func (p Picture) String() string {
	var text strings.Builder
	for y := range p.Height {
		for x := 0; x < p.Width; x++ {
			glyph := p.at(grid.Pt(x, y)).Glyph
			text.WriteString(padded(glyph, 1))
			x += max(widthOf(glyph)-1, 0)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func (p Picture) fill(area grid.Rect, with Cell) {
	area = area.Intersect(p.bounds())
	for y := area.Y; y < area.Y+area.Height; y++ {
		row := p.Cells[y*p.Width+area.X:][:area.Width]
		for x := range row {
			row[x] = with
		}
	}
}

// pick clears an area to the colour of what is chosen.
func (p Picture) pick(area grid.Rect) { p.fill(area, Cell{Background: selectionColor, Picked: true}) }

func (p Picture) clear(area grid.Rect, background Color) { p.fill(area, Cell{Background: background}) }

// write puts a line on a row of an area, over the background that is there. What does not fit ends in an ellipsis.
func (p Picture) write(area grid.Rect, row int, text line) {
	if row < 0 || row >= area.Height || area.Width < 1 {
		return
	}
	place, end := grid.Pt(area.X, area.Y+row), area.X+area.Width
	put := func(glyph string, style span) {
		cell := p.at(place)
		if style.color == dimColor && cell.Background == selectionColor {
			style.color = textColor
		}
		*cell = Cell{Glyph: strings.TrimSpace(glyph), Foreground: style.color, Background: cell.Background, Bold: style.bold, Picked: cell.Picked, Icon: style.icon, press: style.press, through: cell.through}
	}
	if text.width() > area.Width {
		end--
	}
	for _, s := range text {
		for character, width := range characters(s.text) {
			if place.X+width > end {
				put("…", s)
				return
			}
			put(character, s)
			place.X += width
		}
	}
}

func (p Picture) writeAll(area grid.Rect, lines []line) {
	for row, text := range lines {
		p.write(area, row, text)
	}
}

// writeApart puts one line at the left of a row and another at its right. The left one gives way first.
func (p Picture) writeApart(area grid.Rect, row int, left, right line) {
	width := min(right.width(), area.Width-min(left.width()+1, area.Width/2))
	if width > 0 {
		p.write(grid.Rect{X: area.X + area.Width - width, Y: area.Y, Width: width, Height: area.Height}, row, right)
		area.Width -= width + 1
	}
	p.write(area, row, left)
}

func inset(area grid.Rect, x, y int) grid.Rect {
	return grid.Rect{X: area.X + x, Y: area.Y + y, Width: max(area.Width-2*x, 0), Height: max(area.Height-2*y, 0)}
}

// splitTop and splitBottom cut so many rows, or as many as there are, off an area.
func splitTop(area grid.Rect, rows int) (top, rest grid.Rect) {
	top, rest = area, area
	top.Height = min(max(rows, 0), area.Height)
	rest.Y, rest.Height = area.Y+top.Height, area.Height-top.Height
	return top, rest
}

func splitBottom(area grid.Rect, rows int) (bottom, rest grid.Rect) {
	rest, bottom = splitTop(area, area.Height-rows)
	return bottom, rest
}

func rowOf(area grid.Rect, row int) grid.Rect {
	return grid.Rect{X: area.X, Y: area.Y + row, Width: area.Width, Height: 1}.Intersect(area)
}
