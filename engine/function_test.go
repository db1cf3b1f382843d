package engine_test

import (
	"bytes"
	"context"
	"errors"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/devtools"
	"github.com/waydown-game/waydown/engine/internal/play"
)

// calling has an action that calls host.f on its second line.
const calling = `define.action("m:call", { perform = function(hero)
  hero.coins = 1; hero.drink = host.f(hero, { 1, "two" }) or false
end })`

func providing(f engine.Func) engine.Options {
	return engine.Options{Functions: map[string]engine.Func{"f": f}}
}

func TestAFunctionTakesAndGivesPlainData(t *testing.T) {
	type key struct{}
	var got engine.Call
	game := start(t, calling, providing(func(ctx context.Context, call engine.Call) (any, error) {
		got = call
		return map[string]any{"from": ctx.Value(key{}), "for": call.Args[0]}, nil
	}))
	_, err := game.DoContext(context.WithValue(context.Background(), key{}, "the host"), engine.Command{Action: "m:call"})
	require.NoError(t, err)
	assert.Equal(t, engine.Call{Mod: "m", Args: []any{game.View().Hero.ID, []any{1.0, "two"}}}, got)
	assert.Equal(t, []any{"the host", true}, eval(t, game, `game.hero.drink.from, game.hero.drink["for"] == game.hero`))
}

func TestValuesCrossBothWays(t *testing.T) {
	game := start(t, "", engine.Options{})
	hero := game.View().Hero.ID
	for _, c := range [][2]any{
		{nil, nil}, {true, true}, {int8(-3), -3.0}, {uint64(1 << 53), float64(1 << 53)}, {time.Duration(5), 5.0}, {math.Inf(1), math.Inf(1)},
		{[]byte("\xff\x00"), "\xff\x00"}, {grid.NorthEast, "north_east"}, {grid.Pt(1, 2), map[string]any{"x": 1.0, "y": 2.0}}, {hero, hero},
		{[2][]int{{1}, nil}, []any{[]any{1.0}, []any{}}}, {[]any{1, nil, 3}, map[any]any{1.0: 1.0, 3.0: 3.0}},
		{map[engine.ID]string{hero: "me"}, map[any]any{hero: "me"}},
	} {
		assert.Equal(t, []any{c[1]}, eval(t, game, "...", c[0]))
	}
	loop := []any{nil}
	loop[0] = loop
	for _, wrong := range []any{
		math.NaN(), 1<<53 + 1, struct{}{}, new(int), t.Name, loop, make([]int, 100_001), strings.Repeat("x", 1<<20+1),
		map[bool]int{true: 1}, map[float64]int{0.5: 1}, map[any]int{1: 1, 1.0: 2},
	} {
		_, err := game.Eval(t.Context(), "...", wrong)
		require.ErrorIs(t, err, engine.ErrArgument)
	}
}

func TestAGoMapReachesLuaInOneOrder(t *testing.T) {
	game := start(t, "", engine.Options{})
	letters := map[string]int{"d": 1, "a": 1, "e": 1, "c": 1, "b": 1}
	assert.Equal(t, []any{"abcde"}, eval(t, game, `local all = "" for key in pairs(...) do all = all .. key end return all`, letters))
}

func TestAFunctionsFailureIsAPlacedFault(t *testing.T) {
	broke := errors.New("out of gold")
	for words, f := range map[string]engine.Func{
		"host.f: out of gold":        func(context.Context, engine.Call) (any, error) { return 1, broke },
		"host.f: panic: out of gold": func(context.Context, engine.Call) (any, error) { panic(broke) },
		"index out of range":         func(_ context.Context, call engine.Call) (any, error) { return call.Args[9], nil },
		"holds a chan int":           func(context.Context, engine.Call) (any, error) { return make(chan int), nil },
	} {
		game := start(t, calling, providing(f))
		_, err := game.Do(engine.Command{Action: "m:call"})
		requireFault(t, err, 2, words)
		assert.Equal(t, strings.HasSuffix(words, "gold"), errors.Is(err, broke))
		assert.Equal(t, []any{0.0, false}, eval(t, game, "game.hero.coins, (pcall(host.f))"))
	}
}

func TestCallingBackInIsAnError(t *testing.T) {
	var (
		game *engine.Game
		errs []error
	)
	callBack := func() {
		errs = append(errs, everyCall(t, game)...)
		errs = append(errs, game.Close())
	}
	options := providing(func(context.Context, engine.Call) (any, error) {
		callBack()
		return nil, nil
	})
	options.Print, options.Notify = func(string) { callBack() }, func(engine.Notice) { callBack() }
	game = start(t, calling+` on("turn", function() print(1) error("hiccup") end)`, options)
	do(t, game, "m:call")
	assert.Len(t, errs, 3*(len(everyCall(t, nil))+1))

	// A front end gives its commands by this way.
	played := (*devtools.Tools)(game).Game()
	require.NoError(t, played.Enter(t.Context()))
	_, err := played.Do(play.Command{Action: "m:call"})
	played.Exit()
	require.NoError(t, err)
	for _, err := range errs {
		require.ErrorIs(t, err, engine.ErrBusy)
	}
	assert.Equal(t, 2, game.View().Turn)
}

func TestARunGoesOnWithoutTheFunction(t *testing.T) {
	calls := 0
	with := start(t, calling, providing(func(context.Context, engine.Call) (any, error) { calls++; return "mead", nil }))
	do(t, with, "m:call")
	file := saved(t, with)
	require.NoError(t, with.Rewind(1))
	assert.Equal(t, 1, calls, "a rewind neither repeats the call nor takes it back")

	without := start(t, calling, engine.Options{})
	require.NoError(t, without.Load(t.Context(), bytes.NewReader(file)))
	assert.Equal(t, []any{"mead", nil}, eval(t, without, "game.hero.drink, host.f"))
	_, err := without.Do(engine.Command{Action: "m:call"})
	requireFault(t, err, 2, "'f'")
}

func TestFunctionsAreThereWhileLoadingAndAfterAReload(t *testing.T) {
	name := "flask"
	game := start(t, `patch.item("jar", { name = host.f() })`, providing(func(context.Context, engine.Call) (any, error) { return name, nil }))
	name = "urn"
	assert.Equal(t, []any{"a flask"}, eval(t, game, `dev.label(game.hero:give("jar"))`))
	require.NoError(t, game.Reload(t.Context()))
	assert.Equal(t, "an urn", game.View().Pack[0].Label())
}
