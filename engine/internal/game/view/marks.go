package view

import (
	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
)

// Mark is what a type's overlay draws on a cell.
type Mark = turn.Mark

// Overlay returns the marks of all that the hero perceives. A later one is drawn over an earlier one.
func Overlay(g *turn.Game) (marks []Mark) {
	if g.Catalog().HasOverlays {
		g.Watch(func() { marks = g.Display.Overlay(g.Sight.Sightings()) })
	}
	return marks
}

// Area returns the known cells that an action would affect. The last of the targets is the one being aimed.
func Area(g *turn.Game, action *catalog.Action, targets []any) (cells []grid.Point) {
	g.Watch(func() { cells = g.Display.Area(action, targets) })
	return cells
}
