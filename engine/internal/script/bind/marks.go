package bind

import (
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/view"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

func devArea(c call) int {
	c.driver()
	return pushArea(c, c.game(), c.id(1, catalog.Actions), c.targets(2))
}

func viewArea(c call) int {
	c.botView()
	id := c.id(2, catalog.Actions)
	var targets []any
	for i, value := range c.rest(3) {
		targets = append(targets, c.r.onlooker.botTarget(id, i, c.r.onlooker.plainTarget(value)))
	}
	return pushArea(c, c.r.onlooker.game, id, targets)
}

func pushArea(c call, game *turn.Game, id string, given []any) int {
	targets, err := game.FirstTargets(id, given)
	c.check(err)
	cells := view.Area(game, c.catalog().Actions[id], targets)
	c.Charge(tableSteps * len(cells) / 4)
	return pushList(c, cells)
}

func devOverlay(c call) int {
	c.driver()
	return pushMarks(c, view.Overlay(c.game()))
}

func viewOverlay(c call) int {
	c.botView()
	return pushMarks(c, view.Overlay(c.r.onlooker.game))
}

func pushMarks(c call, marks []view.Mark) int {
	c.Charge(tableSteps * len(marks))
	list := make([]sandbox.Plain, len(marks))
	for i, mark := range marks {
		list[i] = c.r.record("x", mark.At.X, "y", mark.At.Y, "color", mark.Color.String(), "glyph", textOrNil(mark.Glyph))
	}
	return pushList(c, list)
}

func textOrNil(text string) any {
	if text == "" {
		return nil
	}
	return text
}
