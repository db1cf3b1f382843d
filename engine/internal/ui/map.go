package ui

import (
	"github.com/waydown-game/waydown/engine/grid"
)

const (
	// cursorMargin is how near the edge the cursor comes before the map moves with it.
	cursorMargin = 3
	pathTint     = 0.3
	// popupDimming is how far the map fades behind a menu.
	popupDimming = 0.45

	blockedColor Color = 0xe04040
)

// A marker is a mode that draws on the map, and a focuser one that needs a cell to stay in view.
type (
	marker  interface{ mark(u *UI, m marks) }
	focuser interface{ focus() grid.Point }
)

// Map draws so many cells of the level, with the hero in the middle unless a cursor has led the view away.
func (u *UI) Map(width, height int) Picture {
	if u.view == nil {
		return Picture{}
	}
	picture, origin := newPicture(width, height), u.mapOrigin(width, height)
	for place := range picture.bounds().Points() {
		at := origin.Add(place)
		cell := u.view.Cell(at)
		*picture.at(place) = lit(cell, at)
	}
	switch top := u.top().(type) {
	case playing, *watching:
	case marker:
		top.mark(u, marks{picture, origin})
	default:
		for i := range picture.Cells {
			cell := &picture.Cells[i]
			cell.Foreground, cell.Background = blend(cell.Foreground, black, popupDimming), blend(cell.Background, black, popupDimming)
			cell.Tint = blend(cell.Tint, black, popupDimming)
		}
	}
	return picture
}

// mapOrigin returns the level's cell at the top left of the map.
func (u *UI) mapOrigin(width, height int) grid.Point {
	origin := u.view.Hero.At.Sub(grid.Pt(width/2, height/2))
	if top, ok := u.top().(focuser); ok {
		follow := func(start, focus, size int) int {
			margin := min(cursorMargin, (size-1)/2)
			return max(min(start, focus-margin), focus+margin-size+1)
		}
		origin = grid.Pt(follow(origin.X, top.focus().X, width), follow(origin.Y, top.focus().Y, height))
	}
	return origin
}

// marks highlights cells of the level on a map.
type marks struct {
	picture Picture
	origin  grid.Point
}

func (m marks) tint(at grid.Point, color Color, part float32) {
	cell := m.picture.at(at.Sub(m.origin))
	cell.Background, cell.Tint = blend(cell.Background, color, part), blend(cell.Tint, color, 2*part)
	cell.Foreground = legible(cell.Foreground, cell.Background)
}

func (m marks) cursor(at grid.Point) {
	cell := m.picture.at(at.Sub(m.origin))
	cell.Foreground, cell.Background = blend(cell.Foreground, black, 0.8), keyColor
	cell.Ground, cell.Sprite = nil, nil // they would cover the cursor
}
