package view_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/view"
	"github.com/waydown-game/waydown/engine/internal/script/scratch/scratchtest"
)

// scene starts a tiny game, in which the hero's light reaches 4 cells.
func scene(t *testing.T, drawing string, mods ...string) *turn.Game {
	t.Helper()
	return scratchtest.Scene(t, scratchtest.Load(t, mods...), drawing)
}

func move(t *testing.T, g *turn.Game, directions ...grid.Direction) {
	t.Helper()
	for _, direction := range directions {
		_, err := g.Do(turn.Command{Action: "move", Targets: []any{direction}})
		require.NoError(t, err)
	}
}

func drawn(g *turn.Game) string {
	v := view.New(g)
	return view.Draw(v.Bounds, v.Cell)
}

func said(g *turn.Game) (lines []string) {
	for _, message := range view.Messages(g.World, 0) {
		lines = append(lines, message.Text)
	}
	return lines
}

func TestOnlyWhatIsLitAndInLineIsSeen(t *testing.T) {
	assert.Equal(t, "@.P", drawn(scene(t, "@.P*")))
	assert.Equal(t, "@....", drawn(scene(t, "@.....r")))
	assert.Equal(t, "@....  ../r.", drawn(scene(t, "@......../r..")), "another light shows from afar")
}

func TestItemsAreRememberedAsLastSeenAndMonstersAreNot(t *testing.T) {
	g := scene(t, "*r..@...")
	stone := g.World.Current().At(grid.Pt(0, 0))[0]
	move(t, g, grid.East, grid.East)
	g.World.Remove(stone)

	assert.Equal(t, "*.....@.", drawn(g))
	remembered := view.New(g).Remembered()
	require.Len(t, remembered, 1)
	assert.Zero(t, remembered[0].ID)
}

const disguises = `
define.monster("a:ghost", { glyph = "G", appearance = function() return { hidden = true } end })
define.feature("a:door", { glyph = "D", appearance = function() return { like = "wall" } end })
define.monster("a:mimic", {
  glyph = "M",
  appearance = function() return { like = "stone" } end,
  card = function() return { { label = "Teeth" } } end,
})`

func TestNothingHiddenLeaks(t *testing.T) {
	g := scene(t, "G@MD", disguises)
	assert.Equal(t, ".@*#", drawn(g))
	v := view.New(g)
	for _, thing := range v.Things {
		assert.NotContains(t, thing.Type, "a:")
		assert.Empty(t, view.Card(g, thing))
	}
	move(t, g, grid.West, grid.East)
	assert.Equal(t, []string{"You bump into something.", "You bump into the stone."}, said(g))
	assert.Equal(t, "G@MD", view.Draw(v.Bounds, func(p grid.Point) view.Cell { return view.Truth(g.World.Current(), p) }))
}

func TestAMessageKeepsItsWordsWhateverHappensLater(t *testing.T) {
	g := scene(t, "#@r", `patch.message("bumps", { text = { "1 {target}", "2 {target}", "3 {target}", "4 {target}" } })`)
	move(t, g, grid.East, grid.East, grid.East, grid.West)
	before := said(g)
	g.World.Remove(g.World.Current().At(grid.Pt(2, 0))[0])
	g.World.Dice.Random()

	assert.Equal(t, before, said(g))
	assert.Contains(t, before[0], "the rat")
	last := view.Messages(g.World, 3)
	require.Len(t, last, 1)
	assert.Equal(t, []any{3, "blocked", true}, []any{last[0].Index, last[0].Kind, last[0].Refusal})
}

func TestLookingChangesNothingEvenWhenAScriptTries(t *testing.T) {
	host := scratchtest.Load(t, `
define.panel("a:dice", { rows = function() return { { label = "Luck", value = math.random(6) } } end })
define.panel("a:write", { rows = function(hero) hero.n = 1 end })
patch.monster("rat", { card = function(rat) rat.n = 5; return { { label = "If", value = rat.n } } end })`)
	g := scratchtest.Scene(t, host, "@r")
	faults := 0
	host.Report = func(turn.Notice) { faults++ }
	hash := g.World.Hash()

	v := view.New(g)
	assert.Empty(t, v.Panels)
	assert.Equal(t, "5", view.Card(g, v.Things[1])[0].Text)
	assert.Equal(t, 2, faults)
	assert.Equal(t, hash, g.World.Hash())
}

func TestABarStaysWithinItsBounds(t *testing.T) {
	g := scene(t, "@", `define.panel("a:bars", { rows = function()
  return { { value = 3, max = 12 }, { value = -1, max = 5 }, { value = 9, max = 5 }, { value = 1, max = 0 } }
end })`)
	var got [][]any
	for _, row := range view.New(g).Panels[0].Rows {
		got = append(got, []any{row.Text, row.Bar, row.Fraction})
	}
	assert.Equal(t, [][]any{{"3/12", true, 0.25}, {"-1/5", true, 0.0}, {"9/5", true, 1.0}, {"1", false, 0.0}}, got)
}

func TestAModsTextCannotDriveATerminal(t *testing.T) {
	g := scene(t, "@r", `
patch.monster("rat", { name = "r\27[2Jat" })
define.panel("a:p", { title = "\27", rows = function() return { { label = "\27", value = "\27" } } end })`)
	move(t, g, grid.East)
	v := view.New(g)
	for _, text := range []string{v.Things[1].Label(), said(g)[0], v.Panels[0].Title, v.Panels[0].Rows[0].Label, v.Panels[0].Rows[0].Text} {
		assert.NotContains(t, text, "\x1b")
	}
}

func TestARouteUsesOnlyWhatIsKnown(t *testing.T) {
	route := func(drawing string, walk view.Walk, x, y int) []grid.Direction {
		steps, _ := view.New(scene(t, drawing)).Route([]grid.Point{grid.Pt(x, y)}, walk)
		return steps
	}
	east := []grid.Direction{grid.East, grid.East}
	assert.Equal(t, east, route("@r.", view.Walk{}, 2, 0))
	assert.Nil(t, route("@r.", view.Walk{Creatures: true}, 2, 0))
	assert.Equal(t, east, route("@r.", view.Walk{Creatures: true, Through: []string{"rat"}}, 2, 0))
	assert.Nil(t, route("@*.", view.Walk{Avoid: []string{"stone"}}, 2, 0))
	assert.Nil(t, route("@......", view.Walk{}, 6, 0), "the goal is in the dark")
	assert.Equal(t, []grid.Direction{grid.East, grid.South}, route("@.\n#.", view.Walk{}, 1, 1), "a wall guards its corner")
}

func TestExploringHeadsForTheNearestUnseenCellAndEnds(t *testing.T) {
	g := scene(t, "#@.......#")
	steps, _ := view.New(g).Explore(view.Walk{})
	assert.Equal(t, []grid.Direction{grid.East, grid.East, grid.East, grid.East}, steps)
	move(t, g, steps...)
	steps, _ = view.New(g).Explore(view.Walk{})
	assert.Nil(t, steps)
}

func TestOnlyExploringStraightPassesOverACorner(t *testing.T) {
	v := view.New(scene(t, "@...#\n####."))
	steps, _ := v.Explore(view.Walk{})
	assert.Equal(t, []grid.Direction{grid.East, grid.East, grid.East}, steps)
	steps, _ = v.ExploreStraight(view.Walk{})
	assert.Nil(t, steps)
}
