package engine_test

import (
	"bytes"
	"context"
	"io/fs"
	"math"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine"
)

// fuse is a context that is done once it has been asked so many times, which cancels a call at a repeatable point.
type fuse struct {
	context.Context
	left *int
}

func (f fuse) Done() <-chan struct{} { return make(chan struct{}) }

func (f fuse) Err() error {
	*f.left--
	if *f.left < 0 {
		return context.Canceled
	}
	return nil
}

// busy has scripts that take a while in each kind of place, and a listener that fails before one of them.
const busy = `
local function work() for _ = 1, 6000 do end end
work()
on("turn", function() storage.turns = (storage.turns or 0) + roll("1d6"); error("hiccup") end)
on("turn", function() pcall(work); storage.last = game.turn end)
on("started", work)
patch.generator("vault", { stages = { dawdle = { order = 9, run = work } } })
define.routine("m:idle", { step = function(view) work(); if view.turn < 4 then return "count" end end })
if upgraded then define.migration("m:2", { version = "2.0.0", run = function() storage.moved = true; work() end }) end`

func busyMod(version, upgraded string) fstest.MapFS {
	return fstest.MapFS{
		"mod.toml": {Data: []byte("id = 'm'\napi = 1\nversion = '" + version + "'")},
		"init.lua": {Data: []byte("local upgraded = " + upgraded + busy)},
	}
}

func TestACallCancelledAtAnyPointLeavesNoTrace(t *testing.T) {
	old := saved(t, start(t, "", engine.Options{Mods: []fs.FS{busyMod("0.5.0", "false")}, Seed: 3}))
	type call func(context.Context, *engine.Game, fstest.MapFS) error
	upgrade := func(files fstest.MapFS) {
		for name, file := range busyMod("2.0.0", "true") {
			files[name] = file
		}
	}
	for name, call := range map[string]call{
		"do": func(ctx context.Context, game *engine.Game, _ fstest.MapFS) error {
			_, err := game.DoContext(ctx, engine.Command{Action: "descend"})
			return err
		},
		"run": func(ctx context.Context, game *engine.Game, _ fstest.MapFS) error {
			_, err := game.Run(ctx, engine.Command{Action: "m:idle"})
			return err
		},
		"eval": func(ctx context.Context, game *engine.Game, _ fstest.MapFS) error {
			_, err := game.Eval(ctx, `n = (n or 0) + 1; dev.rewind(1); pcall(dev.act, "count"); dev.map(); dev.reload(); game.hero.coins = n`)
			return err
		},
		"restart": func(ctx context.Context, game *engine.Game, _ fstest.MapFS) error { return game.Restart(ctx, 9) },
		"reload": func(ctx context.Context, game *engine.Game, files fstest.MapFS) error {
			upgrade(files)
			return game.Reload(ctx)
		},
		"load": func(ctx context.Context, game *engine.Game, _ fstest.MapFS) error {
			return game.Load(ctx, bytes.NewReader(old))
		},
	} {
		t.Run(name, func(t *testing.T) {
			begin := func(options engine.Options) (*engine.Game, fstest.MapFS) {
				files := busyMod("1.0.0", "false")
				options.Mods = []fs.FS{files}
				if name == "load" {
					upgrade(files)
				}
				game := start(t, "", options)
				do(t, game, "count")
				return game, files
			}
			var notices, twinNotices []engine.Notice
			game, files := begin(heard(&notices))
			twin, twinFiles := begin(heard(&twinNotices))
			before, view, points := hash(t, game), game.View(), 0
			for ; ; points++ {
				err := call(fuse{context.Background(), new(points)}, game, files)
				if err == nil {
					break
				}
				require.ErrorIs(t, err, context.Canceled)
				require.NotErrorAs(t, err, new(*engine.ScriptError))
				require.Equal(t, before, hash(t, game), "cancelled at point %d", points)
				require.Equal(t, view, game.View())
			}
			assert.Greater(t, points, 3)

			require.NoError(t, call(t.Context(), twin, twinFiles))
			assert.Equal(t, hash(t, twin), hash(t, game))
			assert.Equal(t, twinNotices, notices)
			assert.Equal(t, twin.Rewind(1) == nil, game.Rewind(1) == nil)
			assert.Equal(t, hash(t, twin), hash(t, game))
		})
	}
}

func TestNewCanBeCancelledAtAnyPoint(t *testing.T) {
	options := engine.Options{Game: cellar, Mods: []fs.FS{busyMod("1.0.0", "false")}}
	for points := 0; ; points++ {
		game, err := engine.NewContext(fuse{context.Background(), new(points)}, options)
		if err == nil {
			assert.Greater(t, points, 3)
			assert.Equal(t, hash(t, start(t, "", options)), hash(t, game))
			return
		}
		require.ErrorIs(t, err, context.Canceled)
		require.Nil(t, game)
	}
}

func TestADeadlineEndsAnEndlessScript(t *testing.T) {
	options := providing(func(ctx context.Context, _ engine.Call) (any, error) {
		<-ctx.Done()
		return nil, ctx.Err()
	})
	options.Limits = engine.Limits{Steps: math.MaxInt64, Time: -1}
	game := start(t, calling+`define.action("m:spin", { perform = function() while true do pcall(print) end end })`, options)
	before := hash(t, game)
	for _, action := range []string{"m:spin", "m:call"} {
		ctx, stop := context.WithTimeout(t.Context(), 20*time.Millisecond)
		_, err := game.DoContext(ctx, engine.Command{Action: action})
		stop()
		require.ErrorIs(t, err, context.DeadlineExceeded)
		assert.Equal(t, before, hash(t, game))
	}
}
