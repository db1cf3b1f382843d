package turn

import (
	"fmt"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// Display asks the scripts what an interface should show: cards, panels, the score and marks on the map.
type Display struct {
	game *Game
	// inCard is set while a card's callback tries changes out.
	inCard bool
}

// Card asks what to say of an entity that the player looks at. Whatever the callback tries out is taken back.
func (d *Display) Card(e *world.Entity) []*data.Table {
	kind := e.Type()
	if !d.game.Referee.live(kind.Card, kind.ID) {
		return nil
	}
	if look, _ := d.game.Sight.Look(e); look.Hidden && e != d.game.World.Hero() {
		return nil
	}
	mark, cues, trace := d.game.World.Mark(), d.game.Cues, d.game.Trace
	d.inCard, d.game.Cues, d.game.Trace = true, nil, nil
	var rows *data.Table
	err := d.game.Referee.Supervise(kind.Card, kind.ID, func(fn *catalog.Func) error {
		answer, err := d.game.scripts.Call(fn, 1, e, d.game.World.Hero())
		if err != nil || answer[0] == nil {
			return err
		}
		err = d.checkRows(answer[0], "card")
		if err == nil {
			rows, _ = answer[0].(*data.Table)
		}
		return faultIn(fn, err)
	})
	d.game.World.Undo(mark)
	d.inCard, d.game.Cues, d.game.Trace = false, cues, trace
	_ = d.game.Referee.absorb(err) // a refusal only means that there is nothing to say
	return data.Values[*data.Table](rows)
}

// checkRows says what is wrong with what a panel or a card returned.
func (d *Display) checkRows(answer any, what string) error {
	if err := d.game.Catalog().Conform(answer, catalog.RowsShape, what); err != nil {
		return err
	}
	rows, _ := answer.(*data.Table)
	for _, entry := range rows.Entries() {
		row, _ := entry.Value.(*data.Table)
		if err := catalog.CheckFacts(row); err != nil {
			return err
		}
		if err := d.game.checkChoice(ChoiceOf(row)); err != nil {
			return fmt.Errorf("%s[%s]: %w", what, data.Text(entry.Key), err)
		}
	}
	return nil
}

// Score asks the game for the score so far; zero if it keeps none.
func (d *Display) Score() (score float64) {
	if fn := d.game.Catalog().Game.Score; d.game.Referee.live(fn, "") {
		answer, err := d.game.ask(question{what: "the score", fn: fn, results: 1, check: wantNumber}, d.game.World.Hero())
		_ = d.game.Referee.absorb(err)
		if err == nil {
			score = answer[0].(float64)
		}
	}
	return score
}

// Rows asks a panel what it shows. One that fails shows nothing.
func (d *Display) Rows(panel *catalog.Panel) []*data.Table {
	if !d.game.Referee.live(panel.Rows, "") {
		return nil
	}
	check := func(answer []any) error { return d.checkRows(answer[0], "rows") }
	answer, err := d.game.ask(question{what: "a panel", fn: panel.Rows, results: 1, check: check}, d.game.World.Hero())
	_ = d.game.Referee.absorb(err)
	if err != nil {
		return nil
	}
	rows, _ := answer[0].(*data.Table)
	return data.Values[*data.Table](rows)
}
