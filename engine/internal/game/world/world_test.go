package world_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/script/scratch/scratchtest"
	"github.com/waydown-game/waydown/engine/schedule"
)

func scene(t *testing.T, drawing string, mods ...string) *world.World {
	t.Helper()
	return scratchtest.Scene(t, scratchtest.Load(t, mods...), drawing).World
}

// at returns the oldest entity on a cell of the first row.
func at(w *world.World, x int) *world.Entity { return w.Current().At(grid.Pt(x, 0))[0] }

func TestTransactionsNest(t *testing.T) {
	w := scene(t, "@")
	outer := w.Mark()
	w.SetField(w.Hero(), "n", 1.0)
	inner := w.Mark()
	w.SetField(w.Hero(), "n", 2.0)
	rolled := w.Dice.Random()

	w.Undo(inner)
	assert.EqualValues(t, 1, w.Hero().Field("n"))
	assert.Equal(t, rolled, w.Dice.Random(), "the dice go back too")
	w.Undo(outer)
	assert.EqualValues(t, 0, w.Hero().Field("n"))
}

func TestWhatIsForgottenStaysAndLaterMarksHold(t *testing.T) {
	w := scene(t, "@")
	first := w.Mark()
	w.SetField(w.Hero(), "n", 1.0)
	second := w.Mark()
	w.SetField(w.Hero(), "n", 2.0)

	w.Forget(second)
	w.Undo(first)
	assert.EqualValues(t, 1, w.Hero().Field("n"))
	assert.Equal(t, second, w.Mark())
}

func TestAnImpossibleMoveIsRefusedAndChangesNothing(t *testing.T) {
	w := scene(t, "@r*/")
	rat, stone, torch := at(w, 1), at(w, 2), at(w, 3)
	require.NoError(t, w.Move(stone, world.Place{Holder: w.Hero(), Slot: "hand"}))
	require.NoError(t, w.Move(torch, world.Place{Holder: stone}))
	before := w.Mark()

	require.ErrorContains(t, w.Move(rat, world.Place{Holder: w.Hero()}), "cannot be carried")
	require.ErrorContains(t, w.Move(torch, world.Place{Holder: w.Hero(), Slot: "hand"}), "already holds")
	require.ErrorContains(t, w.Move(stone, world.Place{Holder: torch}), "inside itself")
	require.Error(t, w.Move(rat, world.Place{Level: w.Current(), At: grid.Pt(4, 0)}))
	assert.Equal(t, before, w.Mark())
}

func TestRemovingTakesWhatIsHeldAndUndoBringsItBack(t *testing.T) {
	w := scene(t, "@r*")
	rat, stone := at(w, 1), at(w, 2)
	require.NoError(t, w.Move(stone, world.Place{Holder: rat}))
	before := w.Mark()

	w.Remove(rat)
	assert.Nil(t, w.Entity(stone.ID()))
	w.Undo(before)
	assert.Same(t, stone, w.Entity(stone.ID()))
	assert.Same(t, rat, stone.Root())
}

func TestAnItemListensOnlyWhileWorn(t *testing.T) {
	w := scene(t, "@/")
	torch := at(w, 1)
	require.NoError(t, w.Move(torch, world.Place{Holder: w.Hero()}))
	assert.Empty(t, w.Current().Listeners("ping"))
	require.NoError(t, w.Move(torch, world.Place{Holder: w.Hero(), Slot: "hand"}))
	assert.Equal(t, []*world.Entity{torch}, w.Current().Listeners("ping"))
}

func TestSightFollowsWhatBlocksIt(t *testing.T) {
	w := scene(t, "@P.")
	beyond, before := grid.Pt(2, 0), w.Mark()
	assert.False(t, w.Current().Visible(beyond))
	w.Remove(at(w, 1))
	assert.True(t, w.Current().Visible(beyond))
	w.Undo(before)
	assert.False(t, w.Current().Visible(beyond))
}

func TestAtOneMomentTimersComeFirstAndTheHeroLast(t *testing.T) {
	w := scene(t, "@rr")
	older, younger := at(w, 1), at(w, 2)
	w.Schedule.Delay(w.Hero(), schedule.Turn)
	require.NoError(t, w.Schedule.AddTimer(younger, schedule.Turn, "later", nil))

	job := w.Schedule.Advance()
	require.Equal(t, "later", w.Schedule.TakeTimer(younger, job.Timer).Callback)
	for _, actor := range []*world.Entity{older, younger, w.Hero()} {
		assert.Equal(t, world.Job{Entity: actor.ID()}, w.Schedule.Advance())
		w.Schedule.Delay(actor, schedule.Turn)
	}
}

func TestATimerKeepsItsTimeLeftOnAnotherLevel(t *testing.T) {
	w := scene(t, "@*")
	stone := at(w, 1)
	require.NoError(t, w.Schedule.AddTimer(stone, 5*schedule.Turn, "later", nil))
	w.Schedule.Delay(w.Hero(), 2*schedule.Turn)
	w.Schedule.Advance()

	below, err := w.NewLevel(world.Address{Depth: 2}, 1, 1, w.Catalog().Types["floor"])
	require.NoError(t, err)
	require.NoError(t, w.Move(stone, world.Place{Level: below}))
	left, _ := stone.TimeLeft("later")
	assert.Equal(t, 3*schedule.Turn, left)
}

func TestAnEntityOfAMissingModSleepsAndWakesWhole(t *testing.T) {
	w := scene(t, "@g", `define.item("a:gem", { glyph = "g", fields = { cut = 0 } })`)
	gem, full := at(w, 1), w.Catalog()
	w.SetField(gem, "cut", 3.0)
	hash := w.Hash()

	w.Rebind(scratchtest.Load(t).Catalog())
	assert.Empty(t, w.Current().At(grid.Pt(1, 0)))
	assert.Equal(t, map[string]int{"a:gem": 1}, w.Dormant())
	require.NoError(t, w.Verify())

	w.Rebind(full)
	assert.EqualValues(t, 3, at(w, 1).Field("cut"))
	assert.Equal(t, hash, w.Hash())
}

func TestTheHashCoversWhatRulesCanReadAndNoMore(t *testing.T) {
	w := scene(t, "@r.")
	hash, start := w.Hash(), w.Mark()
	for name, change := range map[string]func(){
		"a field": func() { w.SetField(at(w, 1), "n", 1.0) },
		"a place": func() { require.NoError(t, w.Move(at(w, 1), world.Place{Level: w.Current(), At: grid.Pt(2, 0)})) },
		"a tile":  func() { w.Current().SetTile(grid.Pt(2, 0), w.Catalog().Types["wall"]) },
		"storage": func() { w.Store(w.Storage("a"), "list", data.List(1.0)) },
		"a timer": func() { require.NoError(t, w.Schedule.AddTimer(at(w, 1), schedule.Turn, "later", nil)) },
		"a turn":  func() { w.Schedule.Delay(at(w, 1), 3*schedule.Turn) },
		"dice":    func() { w.Dice.Random() },
	} {
		change()
		assert.NotEqual(t, hash, w.Hash(), name)
		w.Undo(start)
	}
	w.Log.Add(&world.Event{Kind: "ping"})
	w.Strikes.Set("a: listener", 1)
	w.Storage("unused")
	assert.Equal(t, hash, w.Hash())
}

func TestEachKindOfWalkerKeepsItsOwnOpenCellsHoweverManyThereAre(t *testing.T) {
	w := scene(t, "@.")
	for i := range 30 {
		creatures := i%2 == 0
		open := w.Current().Open(world.Obstacles{Features: true, Creatures: creatures, Through: []string{fmt.Sprint("door", i)}})
		assert.Equal(t, !creatures, open.Get(grid.Pt(0, 0)))
		require.NoError(t, w.Verify())
	}
}
