package devtools

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/phrase"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/view"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// Inspect tells all about what is on a cell, hidden or not, and what that wears.
func (t *Tools) Inspect(p grid.Point) string {
	t.session.Touch()
	level := t.session.Game().World.Current()
	var parts []string
	for _, e := range level.At(p) {
		for _, inForce := range e.AppendInForce(nil) {
			parts = append(parts, view.Inspect(t.session.Game(), inForce))
		}
	}
	tile := level.Tile(p)
	parts = append(parts, phrase.Line(fmt.Sprintf("tile %s at (%d, %d), room %d, defined at %v", tile.ID, p.X, p.Y, level.Room(p), tile.Place)))
	return strings.Join(parts, "\n\n")
}

// LevelSnapshot is a level as it was after one stage of its making.
type LevelSnapshot struct {
	Title  string
	Bounds grid.Rect
	// Cells go row by row.
	Cells []SnapshotCell
}

// SnapshotCell is a cell's uppermost thing, and whether its tile is passable. Color is the thing's, or else the tile's background.
type SnapshotCell struct {
	Thing    string
	Passable bool
	Color    catalog.RGB
}

// Stages makes the current level again under the code in force, and leaves the game as it was.
// If that fails, the stages up to the failure are still there to see.
func (t *Tools) Stages() (stages []LevelSnapshot, err error) {
	const most = 60
	t.session.Touch()
	err = t.session.Game().Workbench.Rehearse(func(level *world.Level, attempt int, name string) {
		stage := LevelSnapshot{Title: phrase.Line(name), Bounds: level.Bounds()}
		if attempt > 1 {
			stage.Title += fmt.Sprintf(" (attempt %d)", attempt)
		}
		for p := range stage.Bounds.Points() {
			cell := view.Truth(level, p)
			color := cell.Background
			if cell.Top.Type != "" {
				color = cell.Top.Color
			}
			stage.Cells = append(stage.Cells, SnapshotCell{cell.Top.Type, level.Tile(p).Passable, color})
		}
		stages = append(stages[max(0, len(stages)+1-most):], stage)
	})
	return stages, err
}

// Slowest tabulates the callbacks that took longest over the last commands, without what they called in turn.
func (t *Tools) Slowest() string {
	const commands, rows = 20, 15
	costs, counted := map[string]turn.Cost{}, 0
	for _, m := range slices.Backward(t.session.History().Entries()) {
		if m.Trace == nil || counted == commands {
			continue
		}
		counted++
		for fn, cost := range m.Trace.Costs {
			name := phrase.Line(fmt.Sprintf("%s, %v", fn.Name, fn.Place))
			costs[name] = costs[name].Plus(cost)
		}
	}
	if len(costs) == 0 {
		return "No turn has been played yet."
	}
	names := slices.SortedFunc(maps.Keys(costs), func(a, b string) int {
		return cmp.Or(cmp.Compare(costs[b].Time, costs[a].Time), cmp.Compare(a, b))
	})
	lines := []string{fmt.Sprintf("%7s %8s %5s  callback (commands: %d)", "ms", "steps", "calls", counted)}
	for _, name := range names[:min(len(names), rows)] {
		lines = append(lines, fmt.Sprintf("%7.2f %8d %5d  %s", costs[name].Time.Seconds()*1000, costs[name].Steps, costs[name].Calls, name))
	}
	return strings.Join(lines, "\n")
}
