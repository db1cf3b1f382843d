package engine_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/scripts"
)

const noisy = `
define.sound("m:thud", { layers = { thud = { wave = "noise" } } })
define.event("m:thuds", { sound = "m:thud", animation = "loss" })
define.action("m:kick", { perform = function(hero)
	emit("m:thuds", { target = hero, amount = 3 })
	emit("m:thuds", { target = hero.level:spawn("mouse", 14, 1), amount = 4 })
end })
define.action("m:slip", { perform = function(hero) emit("m:thuds", { target = hero }) refuse("blocked") end })
define.action("m:fall", { perform = function() emit("m:thuds", {}) game.request_level(2) end })`

func step(t *testing.T, game *engine.Game, action string) engine.Step {
	t.Helper()
	taken, err := game.Step(t.Context(), engine.Command{Action: action})
	require.NoError(t, err)
	return taken
}

func TestAStepHasTheCuesThatTheHeroPerceived(t *testing.T) {
	game, twin := start(t, noisy, engine.Options{}), start(t, noisy, engine.Options{})
	kick := step(t, game, "m:kick")
	assert.Equal(t, []engine.Cue{{Sound: "m:thud", Animation: "loss", Target: &game.View().Hero, Amount: new(3.0)}}, kick.Cues, "the mouse is out of sight")
	assert.Equal(t, kick, throughJSON(t, kick))
	assert.Equal(t, []any{do(t, twin, "m:kick"), hash(t, twin)}, []any{kick.Result, hash(t, game)})
	assert.Empty(t, step(t, game, "m:slip").Cues, "what is undone is not played")
	assert.Equal(t, []engine.Cue{{Sound: "m:thud"}}, step(t, game, "m:fall").Cues, "nothing moves on a level that is left")
}

func TestARoutineInStepsPlaysAsItDoesWhole(t *testing.T) {
	game, twin := start(t, "", engine.Options{Game: scripts.Base, Seed: 7}), start(t, "", engine.Options{Game: scripts.Base, Seed: 7})
	explore := engine.Command{Action: "explore"}
	whole, err := twin.Run(t.Context(), explore)
	require.NoError(t, err)
	routine, err := game.Begin(explore)
	require.NoError(t, err)
	var sum engine.Result
	for !routine.Over() {
		one, err := routine.Step(t.Context())
		require.NoError(t, err)
		require.LessOrEqual(t, one.Commands, 1)
		sum.Commands, sum.Messages, sum.Stopped = sum.Commands+one.Commands, append(sum.Messages, one.Messages...), one.Stopped
		eval(t, game, "game.turn") // looking does not end it
	}
	assert.Positive(t, sum.Commands)
	assert.Equal(t, []any{whole.Commands, whole.Messages, whole.Stopped, hash(t, twin)}, []any{sum.Commands, sum.Messages, sum.Stopped, hash(t, game)})
}

func TestWhatEndsARoutine(t *testing.T) {
	var cancel context.CancelFunc
	game := start(t, pacing+`on("turn", function() host.tick() for _ = 1, 1e4 do end end)`, engine.Options{Functions: map[string]engine.Func{
		"tick": func(context.Context, engine.Call) (any, error) {
			if cancel != nil {
				cancel()
			}
			return nil, nil
		},
	}})
	pace := func(way string, steps int) *engine.Routine {
		require.NoError(t, game.Restart(t.Context(), 0))
		routine, err := game.Begin(engine.Command{Action: "m:pace", Targets: []any{way}})
		require.NoError(t, err)
		for range steps {
			require.NoError(t, second(routine.Step(t.Context())))
		}
		require.False(t, routine.Over())
		return routine
	}
	last := func(ctx context.Context, routine *engine.Routine) (engine.Step, error) {
		before := game.View().Hero.At
		taken, err := routine.Step(ctx)
		assert.Equal(t, []any{true, 0, before}, []any{routine.Over(), taken.Commands, game.View().Hero.At})
		return taken, err
	}
	taken, err := last(t.Context(), pace("east", 3))
	require.NoError(t, err)
	assert.Equal(t, engine.Result{Stopped: "Far enough."}, taken.Result)

	_, err = last(t.Context(), pace("south", 3))
	require.ErrorContains(t, err, "a loose step")

	routine := pace("east", 1)
	do(t, game, "wait")
	require.NoError(t, second(last(t.Context(), routine)))

	routine = pace("east", 1)
	var ctx context.Context
	ctx, cancel = context.WithCancel(t.Context())
	defer cancel()
	require.ErrorIs(t, second(last(ctx, routine)), context.Canceled)
}

func TestRoutinesHaveChoicesAndRoutes(t *testing.T) {
	game := start(t, pacing+`define.routine("m:go", { targets = { { kind = "cell" } }, step = function() end,
		route = function(_, cell) return cell.x == 3 and { "east", "south_east" } or nil end })`, engine.Options{})
	ways, err := game.Choices("m:pace", 0)
	require.NoError(t, err)
	assert.Len(t, ways, 8)
	cells, err := game.Choices("m:go", 0)
	require.NoError(t, err)
	assert.Contains(t, cells, grid.Pt(3, 2))
	for _, c := range []struct {
		routine string
		target  any
		want    []grid.Point
	}{{"m:go", grid.Pt(3, 2), []grid.Point{{X: 2, Y: 1}, {X: 3, Y: 2}}}, {"m:go", grid.Pt(9, 9), nil}, {"m:pace", grid.East, nil}} {
		route, err := game.Route(engine.Command{Action: c.routine, Targets: []any{c.target}})
		require.NoError(t, err)
		assert.Equal(t, c.want, route)
	}
	_, err = game.Do(engine.Command{Action: "m:pace", Targets: ways[:1]})
	require.EqualError(t, err, `engine: wrong argument: "m:pace" is a routine, not an action; use Run or Begin`)
	_, err = game.Run(t.Context(), engine.Command{Action: "wait"})
	require.EqualError(t, err, `engine: wrong argument: "wait" is an action, not a routine; use Do`)
}

func legal(t *testing.T, game *engine.Game, actions ...string) (listed []string) {
	t.Helper()
	commands, err := game.Legal(t.Context(), actions...)
	require.NoError(t, err)
	for _, command := range commands {
		listed = append(listed, fmt.Sprint(command.Action, command.Targets))
	}
	return listed
}

func TestLegalCommandsAreThoseThatWouldBeTaken(t *testing.T) {
	var notices []engine.Notice
	game := start(t, `
		define.action("m:pray", { hidden = true, targets = { { kind = "direction" } }, perform = function() end })
		define.action("m:secret", { hidden = true, perform = function() end })
		define.panel("m:shrine", { keys = { "f3" }, rows = function() return {
			{ label = "Pray", action = "m:pray", targets = { "north" } }, { label = "No", action = "m:secret", disabled = "No." },
		} end })`, heard(&notices))
	before := saved(t, game)
	assert.Equal(t, []string{"move[east]", "move[south_east]", "move[south]"}, legal(t, game, "move", "hold", "stumble"))
	all := legal(t, game)
	assert.Subset(t, all, []string{"wait[]", "drown[]", "m:pray[north]", fmt.Sprint("dig", []any{grid.Pt(0, 0)})})
	assert.NotContains(t, all, "m:secret[]")
	assert.Equal(t, before, saved(t, game))
	assert.Empty(t, notices)

	do(t, game, "offer")
	assert.Equal(t, []string{"answer[1]", "answer[2]"}, legal(t, game))
	assert.Empty(t, legal(t, game, "move"))
	do(t, game, engine.Answer, 1)
	do(t, game, "drown")
	assert.Empty(t, legal(t, game))
	require.ErrorIs(t, second(game.Legal(t.Context(), "mvoe")), engine.ErrArgument)
}

func TestTooManyCommandsToTry(t *testing.T) {
	game := start(t, `local way = { kind = "direction" }
		define.action("m:dance", { targets = { way, way, way, way, way, way, way, way }, perform = function() end })`, engine.Options{})
	require.ErrorIs(t, second(game.Legal(t.Context())), engine.ErrLimit)
}

func TestAHostThatLooksAtEverythingPlaysTheSameGame(t *testing.T) {
	game, twin := start(t, "", engine.Options{Game: scripts.Base}), start(t, "", engine.Options{Game: scripts.Base})
	require.NoError(t, second(game.Hints()))
	for i := range 40 {
		before := game.View()
		commands, err := game.Legal(t.Context())
		require.NoError(t, err)
		if before.Outcome != nil {
			break
		}
		command := rapid.SampledFrom(commands).Example(i)
		taken, err := game.Step(t.Context(), command)
		require.NoError(t, err)
		require.NotEqual(t, engine.Refused, taken.Status, command)
		require.NoError(t, second(game.Hints()))
		require.NoError(t, second(game.Score()))
		require.Equal(t, do(t, twin, command.Action, command.Targets...), taken.Result)
		require.Equal(t, hash(t, twin), hash(t, game))

		var differing []grid.Point
		after := game.View()
		for p := range after.Bounds.Points() {
			if after.Cell(p) != before.Cell(p) {
				differing = append(differing, p)
			}
		}
		require.Equal(t, differing, after.Changed(before))
	}
}

func TestHintsScoreAndInfo(t *testing.T) {
	var notices []engine.Notice
	game := start(t, `
		define.hint("m:broken", { text = "?", when = function() error("oops") end })
		define.hint("m:late", { text = "Press {count} again.", when = function(view) return view.turn == 1 end })
		define.panel("m:diary", { keys = { "f3" }, title = "Diary", rows = function() return {} end })`, heard(&notices))
	hints, err := game.Hints()
	require.NoError(t, err)
	assert.Empty(t, hints)
	do(t, game, "count")
	hints, err = game.Hints()
	require.NoError(t, err)
	assert.Equal(t, []engine.Hint{{ID: "m:late", Text: "Press c again."}}, hints)
	require.Len(t, notices, 1)
	assert.Equal(t, []any{"oops", 1}, []any{notices[0].Message, len(notices[0].Traceback)})

	score, err := game.Score()
	require.NoError(t, err)
	assert.Equal(t, []any{float64(score)}, eval(t, game, "game.hero.coins"))
	assert.Positive(t, score)
	info, err := game.Info()
	require.NoError(t, err)
	assert.Equal(t, engine.Info{
		Name: "Cellar", Goal: "Count the plums.", Step: "move",
		Screens: []engine.ScreenInfo{{ID: "m:diary", Title: "Diary", Help: "Diary", Keys: []string{"f3"}}},
	}, info)
}

func TestAThingHasItsGaugeBadgeAndFacts(t *testing.T) {
	game := start(t, `patch.monster("hero", { proper = true, appearance = function()
		return { gauge = 0.25, badge = "z", facts = { asleep = true, health = 2 } }
	end })`, engine.Options{})
	do(t, game, "stock")
	do(t, game, "hold", game.View().Pack[0].ID)
	v := game.View()
	hero := v.Cell(v.Hero.At).Top
	assert.Equal(t, []any{true, float32(0.25), "z", 2.0, nil}, []any{hero.Gauged, hero.Gauge, hero.Badge, hero.Facts.Get("health"), hero.Facts.Get("mana")})
	assert.Equal(t, []string{"hero", "a jar", "hand", "in hand"}, []string{hero.Label(), v.Pack[0].Label(), v.Pack[0].Slot, v.Pack[0].Worn})
}

func TestAFaultInOneFrameHasATraceback(t *testing.T) {
	var fault *engine.ScriptError
	_, err := start(t, "", engine.Options{}).Do(engine.Command{Action: "stumble"})
	require.ErrorAs(t, err, &fault)
	require.Len(t, fault.Traceback, 1)
	assert.Contains(t, fault.Traceback[0], fmt.Sprintf("at %s:%d", fault.File, fault.Line))
}

func TestAHostOffersTheSettings(t *testing.T) {
	game := start(t, `define.setting("m:kit", { description = "What you start with.", default = "a", choices = { "a", "b" } })
		define.setting("m:size", { default = 2, min = 1 })`, engine.Options{Settings: map[string]string{"m:size": "5"}})
	settings, err := game.Settings()
	require.NoError(t, err)
	assert.Equal(t, []engine.Setting{
		{ID: "damp", Value: 2.0, Default: 2.0},
		{ID: "m:kit", Description: "What you start with.", Value: "a", Default: "a", Choices: []any{"a", "b"}},
		{ID: "m:size", Value: 5.0, Default: 2.0, Min: new(1.0)},
	}, throughJSON(t, settings))

	const inForce = `game.setting("m:kit"), game.setting("m:size"), game.turn`
	require.NoError(t, game.RestartWith(t.Context(), 1, map[string]string{"m:kit": "b"}))
	do(t, game, "wait")
	require.ErrorIs(t, game.RestartWith(t.Context(), 1, map[string]string{"m:kit": "c"}), engine.ErrOptions)
	assert.Equal(t, []any{"b", 5.0, 1.0}, eval(t, game, inForce))
	require.NoError(t, game.Restart(t.Context(), 1))
	assert.Equal(t, []any{"a", 5.0, 0.0}, eval(t, game, inForce))
}
