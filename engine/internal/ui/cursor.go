package ui

import (
	"slices"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/view"
)

// cursor is a cell that the player points at.
type cursor struct {
	at grid.Point
	// reach is where it may go, and stops are the cells that Tab visits.
	reach grid.Rect
	stops []grid.Point
}

func newCursor(start grid.Point, reach grid.Rect, things []view.Thing) cursor {
	c := cursor{at: start, reach: reach}
	for _, thing := range things {
		if thing.At.In(reach) && !slices.Contains(c.stops, thing.At) {
			c.stops = append(c.stops, thing.At)
		}
	}
	return c
}

func (c *cursor) focus() grid.Point { return c.at }

func (c *cursor) move(key Key) {
	if direction, ok := directionKeys[key]; ok && c.at.Add(direction.Delta()).In(c.reach) {
		c.at = c.at.Add(direction.Delta())
	}
	if key == Tab && len(c.stops) > 0 {
		c.at = c.stops[(slices.Index(c.stops, c.at)+1)%len(c.stops)]
	}
}

// thingsAt returns what the hero sees or remembers on a cell, uppermost first.
func (u *UI) thingsAt(at grid.Point) (things []view.Thing) {
	if cell := u.view.Cell(at); !cell.Visible && cell.Top.Type != "" {
		return []view.Thing{cell.Top}
	}
	for _, thing := range slices.Backward(u.view.Things) {
		if thing.At == at {
			things = append(things, thing)
		}
	}
	return things
}
