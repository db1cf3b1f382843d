package world_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/script/scratch/scratchtest"
	"github.com/waydown-game/waydown/engine/schedule"
)

const room = `
.r..P
.@*./
..#..`

// changer makes random changes to a world on the room. Those that the world refuses are part of the test.
type changer struct {
	*rapid.T
	w *world.World
}

func pick[T any](c changer, from ...T) T {
	return from[rapid.IntRange(0, len(from)-1).Draw(c.T, "pick")]
}

func (c changer) cell() grid.Point {
	return pick(c, slices.Collect(c.w.Current().Bounds().Points())...)
}

func (c changer) kind(ids ...string) *catalog.Type { return c.w.Catalog().Types[pick(c, ids...)] }

func (c changer) entity() *world.Entity {
	e := pick(c, c.w.Current().Placed()...)
	return pick(c, slices.Concat([]*world.Entity{e}, e.Held(catalog.Items), e.Held(catalog.Statuses))...)
}

func (c changer) place() world.Place {
	return pick(c, world.Place{Level: c.w.Current(), At: c.cell()}, world.Place{Holder: c.entity()}, world.Place{Holder: c.w.Hero(), Slot: "hand"})
}

// changes has an entry for each way to change the state. Add one with each new kind of state.
var changes = map[string]func(changer){
	"create": func(c changer) {
		before := c.w.Mark()
		e, err := c.w.Create(c.kind("rat", "stone", "torch", "post", "glow"))
		require.NoError(c, err)
		place := c.place()
		if e.Type().Registry == catalog.Statuses {
			place.Slot = ""
		}
		if c.w.Move(e, place) != nil {
			c.w.Undo(before)
		}
	},
	"move": func(c changer) {
		if e := c.entity(); e.Type().Registry != catalog.Statuses {
			_ = c.w.Move(e, c.place())
		}
	},
	"remove": func(c changer) {
		if e := c.entity(); e != c.w.Hero() {
			c.w.Remove(e)
		}
	},
	"become": func(c changer) {
		if e := c.entity(); e.Type().Registry == catalog.Items {
			c.w.Become(e, c.kind("stone", "torch"))
		}
	},
	"suspend": func(c changer) {
		if e := c.entity(); e != c.w.Hero() {
			c.w.Schedule.Suspend(e, !e.Suspended())
		}
	},
	"field": func(c changer) { c.w.SetField(c.entity(), "n", pick(c, 1.0, 2.0)) },
	"store": func(c changer) {
		c.w.Store(c.w.Storage("a"), pick(c, "x", "y"), pick[any](c, nil, "text", data.List(1.0)))
	},
	"tile": func(c changer) { c.w.Current().SetTile(c.cell(), c.kind("floor", "wall")) },
	"fill": func(c changer) {
		c.w.Current().Fill(grid.Around(c.cell(), 1).Intersect(c.w.Current().Bounds()), c.kind("floor", "wall"), 1)
	},
	"light": func(c changer) {
		c.w.SetLight(c.entity(), pick(c, nil, &world.OwnLight{}, &world.OwnLight{Light: &catalog.Light{Radius: 2}}))
	},
	"memorize": func(c changer) { c.w.Current().Memorize(c.cell(), nil, c.kind("stone", "post").Look) },
	"timer": func(c changer) {
		require.NoError(c, c.w.Schedule.AddTimer(c.entity(), pick(c, schedule.Turn, 3*schedule.Turn), "later", "note"))
	},
	"level": func(c changer) {
		at := world.Address{Depth: 2}
		if level := c.w.Level(at); level != nil {
			c.w.Discard(level)
			return
		}
		_, err := c.w.NewLevel(at, 3, 2, c.kind("floor", "wall"))
		require.NoError(c, err)
	},
	"room":    func(c changer) { c.w.Current().SetRoom(c.cell(), pick(c, 1, 2)) },
	"log":     func(c changer) { c.w.Log.Add(&world.Event{Kind: pick(c, "a", "b")}) },
	"ask":     func(c changer) { c.w.Questions.Add(world.Question{Options: []any{"yes"}}) },
	"pass":    func(c changer) { c.w.Schedule.PassAlone(c.w.Hero(), schedule.Turn) },
	"cancel":  func(c changer) { c.w.Schedule.CancelTimers(c.entity(), "later") },
	"delay":   func(c changer) { c.w.Schedule.Delay(c.entity(), schedule.Turn) },
	"advance": func(c changer) { c.w.Schedule.Advance() },
	"roll":    func(c changer) { c.w.Dice.Random() },
	"look":    func(c changer) { c.w.Current().Open(world.Obstacles{Features: true}) },
}

// forRandomWorlds gives check a fresh world, and a function that changes it some more.
func forRandomWorlds(t *testing.T, check func(t *rapid.T, w *world.World, change func())) {
	host, names := scratchtest.Load(t), slices.Sorted(maps.Keys(changes))
	rapid.Check(t, func(rt *rapid.T) {
		c := changer{rt, scratchtest.Scene(t, host, room).World}
		check(rt, c.w, func() {
			for _, name := range rapid.SliceOfN(rapid.SampledFrom(names), 3, 15).Draw(rt, "changes") {
				changes[name](c)
				require.NoError(rt, c.w.Verify(), "after %s", name)
			}
		})
	})
}

func TestUndoRestoresTheStateItsHashAndItsCaches(t *testing.T) {
	forRandomWorlds(t, func(t *rapid.T, w *world.World, change func()) {
		change()
		mark, hash, pulse, snapshot := w.Mark(), w.Hash(), w.Pulse(), w.Snapshot()
		change()
		w.Undo(mark)
		require.NoError(t, w.Verify())
		require.Equal(t, hash, w.Hash())
		require.Equal(t, pulse, w.Pulse())
		require.Equal(t, snapshot, w.Snapshot())
	})
}

func TestASnapshotOfThePastLeavesTheWorldAndItsJournalAlone(t *testing.T) {
	forRandomWorlds(t, func(t *rapid.T, w *world.World, change func()) {
		change()
		mark, past := w.Mark(), w.Snapshot()
		change()
		undone := false
		w.OnUndo(func() { undone = true })
		change()
		w.ReleaseTypes()
		now, present, size := w.Mark(), w.Snapshot(), w.Size()

		require.Equal(t, past, w.SnapshotAt(mark))
		require.False(t, undone)
		require.Equal(t, now, w.Mark())
		require.Equal(t, size, w.Size())
		require.Equal(t, present, w.Snapshot())
		require.NoError(t, w.Verify())

		w.Undo(mark)
		require.Equal(t, past, w.Snapshot())
		require.NoError(t, w.Verify())
	})
}

func TestASnapshotRestoresTheSameWorld(t *testing.T) {
	forRandomWorlds(t, func(t *rapid.T, w *world.World, change func()) {
		change()
		hash, snapshot := w.Hash(), w.Snapshot()
		change() // which must not reach the snapshot
		restored, err := world.Restore(snapshot, w.Catalog())
		require.NoError(t, err)
		restored.Rebind(w.Catalog())
		require.NoError(t, restored.Verify())
		require.Equal(t, hash, restored.Hash())
	})
}
