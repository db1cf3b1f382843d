package ui

import (
	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/phrase"
	"github.com/waydown-game/waydown/engine/internal/view"
)

const cardWidth = 56

// looking is the mode that describes the cell under the cursor.
type looking struct{ cursor }

func (u *UI) look() { u.open(&looking{newCursor(u.view.Hero.At, u.view.Bounds, u.inSight())}) }

func (l *looking) press(u *UI, key Key) {
	if key == Escape || key == Enter || key == "x" {
		u.back()
	}
	l.move(key)
}

func (l *looking) mark(_ *UI, m marks) { m.cursor(l.at) }

func (l *looking) draw(u *UI, p *page) {
	width := p.textWidth(cardWidth)
	title, lines := u.describe(l.at, width)
	// The card keeps to the half of the map that the cursor is not in.
	height := min(len(lines)+2*popupMarginY, max(p.body.Height/2-1, 3))
	box, _ := splitBottom(p.body, height)
	if l.at.Y > u.view.Hero.At.Y {
		box, _ = splitTop(p.body, height)
	}
	area := p.box(title, inset(box, (box.Width-width)/2-popupMarginX, 0))
	if len(lines) > area.Height && area.Height > 1 {
		lines[area.Height-1] = line{plain("…", dimColor)}
	}
	p.writeAll(area, lines)
	p.hints(hint{"←↑↓→", "move"}, hint{"Tab", "next thing"}, hint{"Esc", "done"})
}

func (u *UI) describe(at grid.Point, width int) (title string, lines []line) {
	cell := u.view.Cell(at)
	if !cell.Seen {
		return "Unexplored", paragraphs("You have not seen this place.", dimColor, width)
	}
	if title = "You see"; !cell.Visible {
		title = "You remember"
	}
	things := u.thingsAt(at)
	if len(things) == 0 || cell.Tile.Description != "" {
		ground := view.Thing{Look: cell.Tile}
		ground.Proper = true // terrain reads better without an article
		things = append(things, ground)
	}
	for _, thing := range things {
		name := strong(phrase.Capitalize(thing.Label()), brightColor)
		lines = append(lines, hanging(line{glyphOf(thing, popupColor), plain(" ", 0)}, name, width)...)
		if thing.Description != "" {
			lines = append(lines, paragraphs("  "+thing.Description, textColor, width)...)
		}
	}
	return title, lines
}
