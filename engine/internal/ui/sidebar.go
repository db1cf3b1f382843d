package ui

import (
	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/view"
)

const (
	minimapRows      = 10
	leastMinimapRows = 4
	// leastSightRows is what the minimap leaves for the list of things in sight.
	leastSightRows = 4
)

// drawSidebar gives the panels all the room that they need. The minimap and the things in sight share the rest.
func (u *UI) drawSidebar(frame *Frame, area grid.Rect) {
	area = drawPanels(frame.Picture, area, u.view.Panels)
	if rows := min(area.Height-leastSightRows, minimapRows); rows >= leastMinimapRows {
		frame.MinimapArea, area = splitBottom(area, rows)
		frame.fill(frame.MinimapArea, Cell{Open: true, Background: panelColor})
	}
	u.drawSightList(frame.Picture, area)
}

func drawPanels(p Picture, area grid.Rect, panels []view.Panel) (rest grid.Rect) {
	row := 0
	for _, panel := range panels {
		if panel.Title != "" {
			p.write(area, row, line{strong(panel.Title, headingColor)})
			row++
		}
		for _, r := range panel.Rows {
			drawPanelRow(p, rowOf(area, row), r)
			row++
		}
		row++
	}
	if row-1 > area.Height {
		last := rowOf(area, area.Height-1)
		p.clear(last, panelColor)
		p.write(last, 0, line{plain("… ", dimColor), strong(string(actionsKey), keyColor), plain(" has the rest", dimColor)})
	}
	_, rest = splitTop(area, row)
	return rest
}

func drawPanelRow(p Picture, area grid.Rect, row view.Row) {
	color := legible(orElse(row.Color, brightColor), panelColor)
	switch {
	case row.Bar:
		drawBar(p, area, row.Fraction, orElse(row.Color, barColor))
		p.writeApart(inset(area, 1, 0), 0, line{plain(row.Label, white)}, line{plain(row.Text, white)})
	case row.Text == "":
		p.write(inset(area, 1, 0), 0, line{plain(row.Label, color)})
	default:
		p.writeApart(inset(area, 1, 0), 0, line{plain(row.Label, dimColor)}, line{plain(row.Text, color)})
	}
}

func drawBar(p Picture, area grid.Rect, fraction float64, color Color) {
	// Any colour is made dark enough for white text.
	const brightest = 0.36
	full := shadeOf(color)
	full = full.scaled(min(1, brightest/max(full.brightness(), brightest)))
	empty := shadeOf(panelColor).toward(full, 0.22)
	for place := range area.Points() {
		filled := min(max(fraction*float64(area.Width)-float64(place.X-area.X), 0), 1)
		p.at(place).Background = empty.toward(full, float32(filled)).color()
	}
}

// showAttributes has what the sidebar has no room for.
func (u *UI) showAttributes() {
	u.open(&reader{title: "Attributes", text: func(width int) (lines []line) {
		for _, panel := range u.view.Panels {
			lines = append(lines, paragraphs(panel.Title, headingColor, width)...)
			for _, row := range panel.Rows {
				lines = append(lines, paragraphs(row.Label+" "+row.Text, textColor, width)...)
			}
		}
		return lines
	}})
}
