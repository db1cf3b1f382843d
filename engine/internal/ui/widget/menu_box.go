package widget

import (
	"slices"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/words"
	"github.com/waydown-game/waydown/engine/internal/ui/draw"
	"github.com/waydown-game/waydown/engine/internal/ui/input"
)

func (m *Menu) drawBox(p *draw.Page) {
	if p.Touch {
		m.sheet.draw(p, m)
		return
	}
	keyWidth, width := m.widths()
	width = p.TextWidth(width)
	reasonRows := 0
	for _, e := range m.Entries {
		if e.Disabled != "" {
			reasonRows = max(reasonRows, 1+min(len(draw.Wrap(e.Disabled, width)), mostReasonRows))
		}
	}
	room := p.Body.Height - 2*draw.PopupMarginY - reasonRows
	footer := m.Footer[:min(len(m.Footer), max(room/2, 0))]
	head := m.head(width, room-len(footer))
	popup := p.CornerPopup
	if m.Centered {
		popup = p.TopPopup
	}
	area := popup(m.Title, width, len(head)+len(m.Entries)+len(footer)+reasonRows)
	p.WriteAll(area, head)
	if m.field != nil {
		m.field.Draw(p, draw.RowOf(area, len(head)-1-min(len(m.Entries), 1)), "> ")
	}
	_, list := draw.SplitTop(area, len(head))
	reason, list := draw.SplitBottom(list, reasonRows)
	foot, list := draw.SplitBottom(list, len(footer))
	p.WriteAll(foot, footer)
	m.DrawEntries(p, list, keyWidth)
	if m.Selected != none && reasonRows > 0 {
		p.WriteAll(reason, append([]draw.Line{nil}, draw.Paragraphs(m.Entries[m.Selected].Disabled, draw.RefusalColor, width)...))
	}
	p.ScrollMarks(area, m.First > 0, m.First+m.Rows < len(m.Entries))
	m.drawPreview(p, draw.Inset(area, -draw.PopupMarginX, -draw.PopupMarginY))
}

// keysOf is empty for a gamepad, whose buttons an entry's letter would be taken for.
func (m *Menu) keysOf(e Entry) string {
	if m.Stack.keymap.Pad != nil {
		return ""
	}
	return input.Labels(e.Keys)
}

func (m *Menu) widths() (keyWidth, width int) {
	for _, e := range m.Entries {
		keyWidth = min(max(keyWidth, draw.Width(m.keysOf(e))), MostKeyWidth)
	}
	width = draw.Width(m.Title) + 2
	groupWidth := m.groupWidth()
	for _, e := range slices.Concat(m.Entries, m.sizedFor) {
		if e.IsSelectable() {
			width = max(width, groupWidth+keyWidth+e.Label.Width()+draw.Width(e.Remark)+5)
		}
		width = max(width, e.Label.Width())
	}
	for _, line := range m.Footer {
		width = max(width, line.Width())
	}
	if len(m.Card) > 0 {
		width = max(width, CardWidth)
	}
	return keyWidth, min(max(width, leastMenuWidth), MostMenuWidth)
}

// groupWidth is zero unless there are groups to tell apart.
func (m *Menu) groupWidth() (width int) {
	if !slices.ContainsFunc(m.Entries, func(e Entry) bool { return e.Group != m.Entries[0].Group }) {
		return 0
	}
	for _, e := range m.Entries {
		width = max(width, min(draw.Width(e.Group), MostKeyWidth)+1)
	}
	return width
}

// head is all above the entries. A long introduction is cut before it can crowd them out of so many rows.
func (m *Menu) head(width, room int) []draw.Line {
	if m.field != nil {
		room -= 2
	}
	lines := draw.Paragraphs(m.Intro, draw.TextColor, width)
	cutMark := draw.Line{draw.Plain("…", draw.DimColor)}
	most := max(room-min(max(len(m.Entries), len(m.sizedFor)), room/2)-1, 1)
	if len(lines) > most {
		cutMark = append(draw.Line{draw.Plain("… ", draw.DimColor)}, draw.HintLine(m.Stack.keymap.Named([]input.Hint{draw.Hint(ReadOnKey.Label(), m.Stack.Word(words.KeyReadOn))}), width)...)
	}
	lines = append(lines, RowLines(m.Card, width)...)
	if len(lines) > most {
		lines = append(lines[:most-1], cutMark)
	}
	if m.field != nil {
		lines = append(lines, make([]draw.Line, 1+min(len(lines), 1))...)
	}
	if len(lines) > 0 && len(m.Entries) > 0 {
		lines = append(lines, nil)
	}
	return lines
}

// drawPreview goes beside the menu's box, or else under it, and is left out where it would be cut.
func (m *Menu) drawPreview(p *draw.Page, menu grid.Rect) {
	if m.Preview == nil || len(m.Entries) == 0 || m.Selected == none {
		return
	}
	room := p.Body
	room.X, room.Width = room.X+menu.Width, room.Width-menu.Width
	if room.Width < leastPreviewWidth+2*draw.PopupMarginX {
		_, room = draw.SplitTop(p.Body, menu.Height)
		room.Width = menu.Width
	}
	width := min(CardWidth, room.Width-2*draw.PopupMarginX)
	lines := m.Preview(m.Selected, width)
	if len(lines) > 0 && len(lines)+2*draw.PopupMarginY <= room.Height {
		room.Width, room.Height = width+2*draw.PopupMarginX, len(lines)+2*draw.PopupMarginY
		p.WriteAll(p.Box("", room), lines)
	}
}

// DrawEntries draws the list alone, scrolled to the selected entry.
func (m *Menu) DrawEntries(p *draw.Page, list grid.Rect, keyWidth int) {
	m.Rows = list.Height
	m.First = max(min(m.First, m.Selected, len(m.Entries)-m.Rows), m.Selected-max(m.Rows, 1)+1, 0)
	groupWidth := m.groupWidth()
	for row := range min(m.Rows, len(m.Entries)-m.First) {
		e, area := m.Entries[m.First+row], draw.RowOf(list, row)
		if !e.IsSelectable() {
			p.Write(area, 0, e.Label)
			continue
		}
		if m.First+row == m.Selected {
			p.Choose(draw.Inset(area, -1, 0))
		}
		index := m.First + row
		p.Hotspots = append(p.Hotspots, draw.Hotspot{Area: draw.Inset(area, -1, 0), Hover: func() { m.Selected = index }, Choose: func() { m.choose(index) }})
		if row == 0 || e.Group != m.Entries[index-1].Group {
			p.Write(grid.Rect{X: area.X, Y: area.Y, Width: groupWidth - 1, Height: 1}, 0, draw.Line{draw.Plain(e.Group, draw.HeadingColor)})
		}
		area.X, area.Width = area.X+groupWidth, area.Width-groupWidth
		keyColor := draw.KeyColor
		if e.Disabled != "" {
			keyColor, e.Label = draw.FadedColor, e.Label.Faded()
		}
		p.Write(grid.Rect{X: area.X, Y: area.Y, Width: min(keyWidth, area.Width), Height: 1}, 0, draw.Line{draw.Strong(m.keysOf(e), keyColor)})
		area.X, area.Width = area.X+keyWidth+2, area.Width-keyWidth-2
		p.WriteApart(area, 0, e.Label, draw.Line{draw.Plain(e.Remark, draw.DimColor)})
	}
}
