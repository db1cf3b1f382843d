package turn

import (
	"errors"
	"fmt"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// maxMarks bounds what all overlays together put on the map.
const maxMarks = 10_000

// Mark is what an overlay draws on a cell.
type Mark struct {
	At    grid.Point
	Color catalog.RGB
	// Glyph is empty if the cell is only tinted.
	Glyph string
}

// Area returns the cells that the hero's action would affect, of those that have been seen. The last of the targets is
// the one being aimed. There are none if it has no `area`, or would be refused. It is for an interface, inside Watch.
func (d *Display) Area(action *catalog.Action, targets []any) (cells []grid.Point) {
	last, hero := len(targets)-1, d.game.World.Hero()
	if last < 0 || !d.game.Referee.live(action.Target(last).Area, "") {
		return nil
	}
	for i, target := range targets {
		if !d.game.Accepts(action.Target(i), target) {
			return nil
		}
	}
	listed := map[grid.Point]bool{}
	read := func(answer []any) error {
		list, isTable := answer[0].(*data.Table)
		if truthy(answer[0]) && (!isTable || list.Len() != list.Size()) {
			return fmt.Errorf("area must return a list of cells, as in { cell }, not %s", data.Describe(answer[0]))
		}
		for i, value := range data.Values[any](list) {
			target, err := d.game.ReadTarget(catalog.TargetCell, value)
			if err != nil {
				return fmt.Errorf("area: cell %d: %w", i+1, err)
			}
			if cell := target.(grid.Point); d.hasSeen(cell) && !listed[cell] {
				listed[cell] = true
				cells = append(cells, cell)
			}
		}
		return nil
	}
	q := question{what: "`area`", fn: action.Target(last).Area, results: 1, check: read}
	if _, err := d.game.ask(q, append([]any{targets[last], hero}, targets[:last]...)...); err != nil {
		_ = d.game.Referee.absorb(err)
		return nil
	}
	return cells
}

func (d *Display) hasSeen(cell grid.Point) bool {
	level := d.game.World.Current()
	return cell.In(level.Bounds()) && (level.Seen(cell) || level.Visible(cell))
}

// Overlay returns the marks of all that the hero perceives: things in sight, the statuses that they bear, and the pack.
// It is for an interface, inside Watch.
func (d *Display) Overlay(sightings []Sighting) (marks []Mark) {
	hero := d.game.World.Hero()
	for _, sighting := range sightings {
		e := sighting.Entity
		if sighting.Look.Type != e.Type().ID && e != hero {
			continue // marks would give its disguise away
		}
		marks = d.appendMarks(marks, e, sighting.Look)
		for _, status := range e.Held(catalog.Statuses) {
			marks = d.appendHeldMarks(marks, status)
		}
	}
	for _, item := range hero.Held(catalog.Items) {
		marks = d.appendHeldMarks(marks, item)
	}
	return marks
}

func (d *Display) appendHeldMarks(marks []Mark, e *world.Entity) []Mark {
	if e.Type().Overlay == nil {
		return marks
	}
	// What is worn has its effect whether or not the hero knows what it is.
	look, _ := d.game.Sight.Look(e)
	if look.Hidden || look.Type != e.Type().ID && e.Place().Slot == "" {
		return marks
	}
	return d.appendMarks(marks, e, look)
}

func (d *Display) appendMarks(marks []Mark, e *world.Entity, look catalog.Look) []Mark {
	kind := e.Type()
	if len(marks) == maxMarks || !d.game.Referee.live(kind.Overlay, kind.ID) {
		return marks
	}
	answer, err := d.game.ask(question{what: "`overlay`", fn: kind.Overlay, subject: kind.ID, results: 1, check: d.checkMarks}, e)
	if err != nil {
		_ = d.game.Referee.absorb(err)
		return marks
	}
	list, _ := answer[0].(*data.Table)
	for _, spec := range data.Values[*data.Table](list) {
		mark := Mark{Color: look.Color, Glyph: data.Field[string](spec, "glyph")}
		mark.At, _ = CellOf(spec)
		if color, given := catalog.ParseColor(data.Field[string](spec, "color")); given {
			mark.Color = color
		}
		if d.hasSeen(mark.At) && len(marks) < maxMarks {
			marks = append(marks, mark)
		}
	}
	return marks
}

func (d *Display) checkMarks(answer []any) error {
	if err := d.game.Catalog().Conform(answer[0], catalog.MarksShape, "overlay"); err != nil && answer[0] != nil {
		return err
	}
	list, _ := answer[0].(*data.Table)
	for _, spec := range data.Values[*data.Table](list) {
		if _, ok := CellOf(spec); !ok {
			return errors.New("overlay: each mark needs an x and a y")
		}
	}
	return nil
}
