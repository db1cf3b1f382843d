package engine_test

import (
	"bytes"
	"io"
	"io/fs"
	"os"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/engine/modkit"
)

func TestALoadedGameGoesOnAlike(t *testing.T) {
	game, other := start(t, "", engine.Options{Seed: 1}), start(t, "", engine.Options{Seed: 2})
	do(t, game, "stock")
	do(t, other, "wait")
	require.NoError(t, other.Load(t.Context(), bytes.NewReader(saved(t, game))))
	require.ErrorIs(t, other.Rewind(1), engine.ErrHistory)
	assert.Equal(t, do(t, game, "count"), do(t, other, "count"))
	assert.Equal(t, hash(t, game), hash(t, other))

	foreign := start(t, "", engine.Options{Game: os.DirFS("testdata/bare")})
	require.ErrorIs(t, foreign.Load(t.Context(), bytes.NewReader(saved(t, game))), engine.ErrSave)
}

func TestRestartIsANewGame(t *testing.T) {
	game := start(t, "", engine.Options{Seed: 1})
	do(t, game, "stock")
	require.NoError(t, game.Restart(t.Context(), 2))
	assert.Equal(t, hash(t, start(t, "", engine.Options{Seed: 2})), hash(t, game))
}

func TestRewindReachesAsFarAsTheHistory(t *testing.T) {
	for history, reach := range map[int]int{0: 100, 3: 3, -1: 0} {
		game := start(t, "", engine.Options{History: history})
		var hashes []string
		for range 105 {
			hashes = append(hashes, hash(t, game))
			do(t, game, "count")
		}
		hashes = append(hashes, hash(t, game))
		require.ErrorIs(t, game.Rewind(reach+1), engine.ErrHistory)
		require.ErrorIs(t, game.Rewind(-1), engine.ErrArgument)
		require.NoError(t, game.Rewind(reach))
		assert.Equal(t, hashes[105-reach], hash(t, game))
	}
}

func TestCommandsGivenInBulkAreKeptNoLongerThanTheHistory(t *testing.T) {
	const routine = `define.routine("m:dawdle", { step = function(_, memory)
		memory.steps = (memory.steps or 0) + 1
		if memory.steps <= 10 then return "wait" end
	end })`
	evaluated, routined := start(t, routine, engine.Options{History: 3}), start(t, routine, engine.Options{History: 3})
	_, err := evaluated.Eval(t.Context(), `for _ = 1, 10 do dev.act("wait") end`)
	require.NoError(t, err)
	_, err = routined.Run(t.Context(), engine.Command{Action: "m:dawdle"})
	require.NoError(t, err)
	for _, game := range []*engine.Game{evaluated, routined} {
		require.ErrorIs(t, game.Rewind(4), engine.ErrHistory)
		require.NoError(t, game.Rewind(3))
		assert.Equal(t, 7, game.View().Turn)
	}
}

func TestReloadSwapsScriptsOrNothing(t *testing.T) {
	saying := func(words string) []byte {
		return []byte(`define.action("m:say", { perform = function() game.say("` + words + `") end })`)
	}
	files := mod(string(saying("old")))
	game := start(t, "", engine.Options{Mods: []fs.FS{files}})
	for script, words := range map[string]string{
		"\nlocal = 1": "expected", "\nerror('no')": "no", "\ndefine.item('m:x', { glyf = 'x' })": "glyph", "\nwhile true do end": "out of steps",
	} {
		files["m.lua"].Data = []byte(script)
		requireFault(t, game.Reload(t.Context()), 2, words)
		_, err := engine.New(engine.Options{Game: cellar, Mods: []fs.FS{files}})
		requireFault(t, err, 2, words)
		assert.Equal(t, []string{"old"}, do(t, game, "m:say").Messages)
	}
	files["m.lua"].Data = saying("new")
	require.NoError(t, game.Reload(t.Context()))
	assert.Equal(t, []string{"new"}, do(t, game, "m:say").Messages)
	assert.Equal(t, 5, game.View().Turn)

	files["m.lua"].Data = saying("newer")
	require.NoError(t, game.Reload(t.Context()))
	eval(t, game, "dev.again()")
	last, err := game.Events(4)
	require.NoError(t, err)
	assert.Equal(t, []any{1, "newer", 5}, []any{len(last), last[0].Text, game.View().Turn})
}

func TestAGameOnItsTitleScreenHasNoRunUntilOneIsLoaded(t *testing.T) {
	t.Setenv("WAYDOWN_HOME", t.TempDir())
	game, err := modkit.Setup{Packaged: cellar, Installed: true, Out: io.Discard, Err: io.Discard}.Play(modkit.PlayOptions{})
	require.NoError(t, err)
	require.ErrorIs(t, game.View().Err, engine.ErrNoRun)
	require.ErrorIs(t, second(game.Do(engine.Command{Action: "wait"})), engine.ErrNoRun)
	require.NoError(t, game.Reload(t.Context()))

	twin := start(t, "", engine.Options{Seed: 4})
	require.NoError(t, game.Load(t.Context(), bytes.NewReader(saved(t, twin))))
	assert.Equal(t, do(t, twin, "count"), do(t, game, "count"))
	require.NoError(t, game.Close())
}

func TestMistakesInAModAreEachPlaced(t *testing.T) {
	_, err := engine.New(engine.Options{Game: cellar, Mods: []fs.FS{mod("define.item('m:a', { like = 'jra' })\ndefine.item('m:b', { like = 'jaz' })")}})
	each := err.(interface{ Unwrap() []error }).Unwrap()
	require.Len(t, each, 2)
	requireFault(t, each[0], 1, "jra")
	requireFault(t, each[1], 2, "jaz")

	_, err = engine.New(engine.Options{Game: cellar, Mods: []fs.FS{fstest.MapFS{"mod.toml": {Data: []byte("\nid = ")}, "init.lua": {}}}})
	var mistake *engine.ScriptError
	require.ErrorAs(t, err, &mistake)
	assert.Equal(t, []any{"mod1/mod.toml", 2}, []any{mistake.File, mistake.Line})
}

func TestFaultsArePlacedUndoneAndTold(t *testing.T) {
	var notices []engine.Notice
	game := start(t, `
		define.action("m:trip", { perform = function(hero) hero.coins = 5; error("ouch") end })
		on("turn", function() error("hiccup") end)`, heard(&notices))
	_, err := game.Do(engine.Command{Action: "m:trip"})
	requireFault(t, err, 2, "ouch")
	assert.Equal(t, []any{0.0}, eval(t, game, "game.hero.coins"))

	notices = nil
	for range 3 {
		assert.Equal(t, engine.Done, do(t, game, "wait").Status)
	}
	require.Len(t, notices, 2)
	assert.Equal(t, []any{engine.NoticeFault, "m", "m/m.lua:3: hiccup"}, []any{notices[0].Kind, notices[0].Mod, notices[0].String()})
	assert.Equal(t, engine.NoticeSwitchedOff, notices[1].Kind)
}

func TestEvalIsOneTransaction(t *testing.T) {
	game := start(t, "", engine.Options{})
	assert.Empty(t, eval(t, game, "kept = 1; local gone = 2"))
	before := hash(t, game)
	for _, source := range []string{
		"kept = 2; game.hero.coins = 9; dev.act('count'); error('no')", "kept = 2; dev.start { seed = 5 }; return print", "kept = = 2",
	} {
		values, err := game.Eval(t.Context(), source)
		var fault *engine.ScriptError
		require.ErrorAs(t, err, &fault, source)
		assert.Empty(t, fault.Mod, source)
		assert.Nil(t, values)
	}
	assert.Equal(t, before, hash(t, game))
	assert.Equal(t, []any{1.0, nil}, eval(t, game, "kept, gone"))
}

func TestSettingsAndPrint(t *testing.T) {
	var lines []string
	game := start(t, `print("loading")`, engine.Options{Settings: map[string]string{"damp": "5"}, Print: func(line string) { lines = append(lines, line) }})
	eval(t, game, `print(game.setting("damp"))`)
	assert.Equal(t, []string{"loading", "5"}, lines)
}
