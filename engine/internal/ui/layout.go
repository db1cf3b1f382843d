package ui

import "github.com/waydown-game/waydown/engine/grid"

// The screen that everything is laid out to fit. A smaller one works, but cuts more off.
const (
	MinColumns = 80
	MinRows    = 24
)

// A popup's border and padding take so many columns and rows on each side.
const (
	popupMarginX = 2
	popupMarginY = 1
)

// page is a frame that a mode is drawing on.
type page struct {
	*Frame
	// body is the room for popups: the map, less what must stay readable.
	body grid.Rect
	// bar is the bottom row, for the prompt and the keys.
	bar grid.Rect
}

// Draw lays out a screen of so many characters. It is valid until the next call.
func (u *UI) Draw(columns, rows int) *Frame {
	frame := &Frame{}
	if last := u.frame; last != nil && last.Width == columns && last.Height == rows {
		frame.Picture = last.Picture // or it would be most of the garbage of a turn
	} else {
		frame.Picture = newPicture(columns, rows)
	}
	frame.clear(frame.bounds(), panelColor)
	u.frame, u.stale = frame, false
	if u.view == nil {
		u.drawTitle(frame)
		_, aboveBar := splitBottom(frame.bounds(), 1)
		u.drawBroken(&page{Frame: frame, body: aboveBar})
		return frame
	}
	sidebar, main := frame.bounds(), frame.bounds()
	sidebar.Width = min(frame.Width*3/10, 28)
	main.X, main.Width = sidebar.Width, main.Width-sidebar.Width

	p := &page{Frame: frame}
	p.bar, main = splitBottom(main, 1)
	messages, main := splitTop(main, min(frame.Height/8, 4))
	frame.MapArea = main
	frame.fill(main, Cell{Open: true})
	p.body = main

	u.drawSidebar(frame, inset(sidebar, 1, 0))
	u.drawMessages(p, messages)
	u.drawBroken(p)
	u.drawNoticeBanner(p)
	if len(u.modes) == 1 {
		u.drawComparison(p)
	}
	u.top().draw(u, p)
	return frame
}

func (p *page) hints(hints ...hint) {
	area := inset(p.bar, 1, 0)
	p.write(area, 0, hintLine(hints, area.Width))
}

// prompt asks a question on the rows above the bar, where the map stays in view.
func (p *page) prompt(question string) {
	rows := wrap(question, p.body.Width-2)
	var area grid.Rect
	area, p.body = splitBottom(p.body, min(len(rows), 3))
	p.clear(area, promptColor)
	for i, row := range rows {
		p.write(inset(area, 1, 0), i, line{strong(row, brightColor)})
	}
}

// textWidth is how wide a popup's contents can be, up to a limit.
func (p *page) textWidth(limit int) int { return max(min(limit, p.body.Width-2*popupMarginX), 1) }

// popup draws a box in the middle of the body for contents of a size, and returns the room that there is for them.
func (p *page) popup(title string, width, height int) grid.Rect {
	box := p.boxFor(width, height)
	box.X, box.Y = box.X+(p.body.Width-box.Width)/2, box.Y+(p.body.Height-box.Height)/2
	return p.box(title, box)
}

// cornerPopup keeps to the top left, so that the hero's surroundings stay in view while the player chooses.
func (p *page) cornerPopup(title string, width, height int) grid.Rect {
	return p.box(title, p.boxFor(width, height))
}

// topPopup hangs in the middle of the top.
func (p *page) topPopup(title string, width, height int) grid.Rect {
	box := p.boxFor(width, height)
	box.X, box.Y = box.X+(p.body.Width-box.Width)/2, box.Y+min(p.body.Height-box.Height, 1)
	return p.box(title, box)
}

func (p *page) boxFor(width, height int) grid.Rect {
	return grid.Rect{X: p.body.X, Y: p.body.Y, Width: width + 2*popupMarginX, Height: height + 2*popupMarginY}.Intersect(p.body)
}

func (p *page) box(title string, box grid.Rect) grid.Rect {
	if box.Width < 2 || box.Height < 2 {
		return grid.Rect{}
	}
	if !box.Intersect(p.LogoArea).Empty() {
		p.LogoArea = grid.Rect{} // a window draws it over the text
	}
	edge := func(glyph string) Cell { return Cell{Glyph: glyph, Foreground: borderColor, Background: popupColor} }
	p.hotspots = append(p.hotspots, hotspot{area: box}) // it covers what is under it
	p.fill(box, edge("─"))
	p.fill(inset(box, 0, 1), edge("│"))
	p.clear(inset(box, 1, 1), popupColor)
	right, bottom := box.X+box.Width-1, box.Y+box.Height-1
	*p.at(grid.Pt(box.X, box.Y)), *p.at(grid.Pt(right, box.Y)) = edge("┌"), edge("┐")
	*p.at(grid.Pt(box.X, bottom)), *p.at(grid.Pt(right, bottom)) = edge("└"), edge("┘")
	if title != "" {
		p.write(inset(box, popupMarginX, 0), 0, line{strong(" "+title+" ", headingColor)})
	}
	return inset(box, popupMarginX, popupMarginY)
}

// scrollMarks says on the border of a popup that its contents go on above or below.
func (p *page) scrollMarks(contents grid.Rect, above, below bool) {
	border := inset(contents, 0, -popupMarginY)
	if above {
		p.writeApart(border, 0, nil, line{{text: " ↑ more ", color: keyColor, press: PageUp}})
	}
	if below {
		p.writeApart(border, border.Height-1, nil, line{{text: " ↓ more ", color: keyColor, press: PageDown}})
	}
}
