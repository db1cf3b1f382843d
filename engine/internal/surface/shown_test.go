package surface

import (
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
)

// shownNames lists the ids of rows and options, and the facts, that the packaged game shows in some scenes.
func shownNames(t *testing.T, game *engine.Game, c *catalog.Catalog) (names []string) {
	scenes, err := os.ReadFile("testdata/scenes.lua")
	require.NoError(t, err)
	// Some are named after a type, whose id is on the record already.
	add := func(prefix, id string, named ...catalog.Registry) {
		if kind := c.Types[id]; id != "" && (kind == nil || !slices.Contains(named, kind.Registry)) {
			names = append(names, prefix+id)
		}
	}
	for number, more := 1, true; more; number++ {
		results, err := game.Eval(t.Context(), string(scenes), number)
		require.NoError(t, err, "scene %d", number)
		more = results[0].(bool)

		view := game.View()
		for _, thing := range slices.Concat(view.Things, view.Pack) {
			for fact := range thing.Facts.Map() {
				add("fact "+string(thing.Layer)+".", fact, catalog.Statuses)
			}
		}
		if view.Ending != nil {
			view.Panels = view.Ending.Panels
		}
		for _, panel := range view.Panels {
			for _, row := range panel.Rows {
				add("row ", row.ID, catalog.Statuses, catalog.Monsters)
				for fact := range row.Facts.Map() {
					add("row "+row.ID+".", fact)
				}
			}
		}
		if view.Question != nil {
			for _, option := range view.Question.Options {
				add("option ", option.ID)
			}
		}
	}
	return names
}
