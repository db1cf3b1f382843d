package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/scripts"
)

func TestAViewStaysTrueOfItsMoment(t *testing.T) {
	game, twin := start(t, "", engine.Options{}), start(t, "", engine.Options{})
	old := game.View()
	do(t, game, "dig", grid.Pt(0, 1))
	do(t, game, "move", "east")
	assert.True(t, game.View().Cell(grid.Pt(0, 1)).Passable)
	do(t, game, "descend")
	require.NoError(t, game.Reload(t.Context()))
	do(t, game, "drown")
	assert.Equal(t, &engine.Outcome{Result: "died", Cause: "drowned in cider"}, game.View().Outcome)
	require.NoError(t, game.Close())

	assert.Equal(t, twin.View(), old)
	assert.False(t, old.Cell(grid.Pt(0, 1)).Passable)
	assert.Equal(t, "@", old.Cell(grid.Pt(1, 1)).Glyph())
	assert.Zero(t, old.Cell(grid.Pt(-1, 99)))
}

func TestAViewHasWhatTheHeroSeesAndRemembers(t *testing.T) {
	game := start(t, "", engine.Options{Game: scripts.Base, Seed: 7})
	eval(t, game, "dev.autoplay(120)")
	view := game.View()
	var drawn []byte
	remembered := 0
	for p := range view.Bounds.Points() {
		cell := view.Cell(p)
		drawn = append(drawn, cell.Glyph()...)
		if p.X == view.Bounds.Width-1 {
			drawn = append(drawn, '\n')
		}
		if cell.Seen && !cell.Visible {
			remembered++
			assert.Zero(t, cell.Top.ID)
		}
	}
	assert.Positive(t, remembered)
	assert.Equal(t, []any{true}, eval(t, game, `local drawn = ...
		return drawn:gsub(" +\n", "\n"):gsub("^\n+", ""):gsub("\n+$", "") == dev.map()`, drawn))
}

func TestCardsAndScreens(t *testing.T) {
	game := start(t, `
		patch.item("jar", { card = function(jar) return { { label = "Plums", value = jar.plums, max = 10 } } end })
		define.panel("m:diary", { keys = { "f3" }, title = "Diary", rows = function() return { { label = "Day", text = "one" } } end })`,
		engine.Options{})
	made := eval(t, game, `game.hero:give("jar", { plums = 4 }), game.level:spawn("jar", 14, 1)`)
	rows, err := game.Card(made[0].(engine.ID))
	require.NoError(t, err)
	assert.Equal(t, []engine.Row{{Label: "Plums", Text: "4/10", Numeric: true, Value: 4, Max: 10}}, rows)
	assert.Equal(t, []any{"a jar", engine.Item}, []any{game.View().Pack[0].Label(), game.View().Pack[0].Layer})
	_, err = game.Card(made[1].(engine.ID))
	require.ErrorIs(t, err, engine.ErrArgument, "it is out of sight")

	screens, err := game.Screens()
	require.NoError(t, err)
	assert.Equal(t, []engine.Panel{{Title: "Diary", Rows: []engine.Row{{Label: "Day", Text: "one"}}}}, screens)
}

func TestAHostGetsSlotsIconsGroupsAndTheEnding(t *testing.T) {
	game := start(t, "", engine.Options{Game: scripts.Base, Seed: 7})
	eval(t, game, `game.hero:give("potion_haste")`)
	v := game.View()
	assert.Nil(t, v.Ending)
	assert.Equal(t, []string{"icon_health", "Str"}, []string{v.Panels[0].Rows[0].Icon, v.Panels[0].Rows[2].Short})
	assert.Positive(t, v.Pack[len(v.Pack)-1].Variant)

	groups, err := game.PackGroups()
	require.NoError(t, err)
	require.Len(t, groups, 4)
	assert.Equal(t, engine.PackGroup{Title: "Potions", Items: v.Pack[len(v.Pack)-1:]}, groups[1])

	slot := v.QuickSlots[1]
	assert.Equal(t, []any{"quick_2", "alt+2", "use", "ration"}, []any{slot.ID, slot.Key, slot.Row.Action, slot.Row.About.Type})
	assert.Equal(t, []any{slot.Row.About.ID}, slot.Row.Targets.List())

	eval(t, game, `game.finish("won", "Left")`)
	v = game.View()
	assert.Equal(t, []string{"victory", "Build"}, []string{v.Ending.Picture, v.Ending.Panels[0].Title})
	assert.Equal(t, v, throughJSON(t, v))
}
