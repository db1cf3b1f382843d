package engine_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/engine/grid"
)

func TestAResultTellsWhatCameOfTheCommand(t *testing.T) {
	game := start(t, `before("wait", function(act) act:cancel("blocked") end)`, engine.Options{})
	refused, prevented := do(t, game, "move", grid.North), do(t, game, "wait")
	assert.Equal(t, []any{engine.Refused, "blocked", []string{"The way is blocked."}}, []any{refused.Status, refused.Reason, refused.Messages})
	assert.True(t, refused.Events[0].Refusal)
	assert.Equal(t, []any{engine.Prevented, "blocked", 1}, []any{prevented.Status, prevented.Reason, game.View().Turn})

	counted := do(t, game, "count")
	require.Len(t, counted.Events, 1)
	event, view := counted.Events[0], game.View()
	assert.Equal(t, []any{engine.Done, "counts", 2, view.Hero.ID}, []any{counted.Status, event.Kind, event.Index, event.Actor.ID})
	assert.Equal(t, map[string]any{"amount": view.Panels[0].Rows[0].Value, "note": []any{"twice"}}, event.Details)
	assert.Equal(t, []string{event.Text}, counted.Messages)

	all, err := game.Events(-5)
	require.NoError(t, err)
	assert.Equal(t, slices.Concat(refused.Events, prevented.Events, counted.Events), all)
	none, err := game.Events(99)
	require.NoError(t, err)
	assert.Empty(t, none)
}

func TestAnEventHidesWhomTheHeroCannotSee(t *testing.T) {
	game := start(t, `
		define.event("m:pelts", {})
		define.message("m:pelts", { text = "{actor} pelts {target}." })
		define.action("m:wait", { perform = function(hero)
			emit("m:pelts", { actor = hero.level:spawn("mouse", 14, 1), target = hero })
		end })`, engine.Options{})
	event := do(t, game, "m:wait").Events[0]
	assert.Nil(t, event.Actor)
	assert.Equal(t, "hero", event.Target.Type)
	assert.Equal(t, "Something pelts you.", event.Text)
}

func TestAQuestionIsAnsweredByTheNextCommand(t *testing.T) {
	game := start(t, "", engine.Options{})
	do(t, game, "offer")
	question := game.View().Question
	assert.Equal(t, engine.Option{Number: 1, Label: "cider"}, question.Options[0])
	assert.Equal(t, game.View().Hero.ID, question.Options[1].Thing.ID)
	assert.Equal(t, "question_pending", do(t, game, "wait").Reason)
	_, err := game.Do(engine.Command{Action: engine.Answer, Targets: []any{3}})
	require.ErrorIs(t, err, engine.ErrArgument)

	do(t, game, engine.Answer, question.Options[0].Number)
	assert.Nil(t, game.View().Question)
	assert.Equal(t, []any{"cider"}, eval(t, game, "game.hero.drink[1]"))
}

func TestChoicesAreWhatDoAccepts(t *testing.T) {
	game := start(t, `
		local function verb(id, target) define.action(id, { time = 0, targets = { target }, perform = function() end }) end
		verb("m:face", { kind = "direction", accepts = function(way) return way == "east" end })
		verb("m:point", { kind = "cell", range = 1, accepts = function(cell) return cell.x == 2 end })
		verb("m:open", { kind = "item", accepts = function(jar) return jar.plums == 9 end })
		verb("m:pet", { kind = "entity", optional = true, accepts = function(e) return e:is("mouse") end })
		define.action("m:sing", { ready = function() refuse("blocked") end, perform = function() end })`, engine.Options{})
	made := eval(t, game, `game.hero:give("jar", { plums = 9 }), game.level:spawn("mouse", 2, 2), game.hero:give("jar")`)
	before := saved(t, game)

	for action, want := range map[string][]any{
		"m:face": {grid.East}, "m:point": {grid.Pt(2, 0), grid.Pt(2, 1), grid.Pt(2, 2)}, "m:open": {made[0]}, "m:pet": {made[1]},
	} {
		choices, err := game.Choices(action, 0)
		require.NoError(t, err)
		assert.Equal(t, want, choices, action)
	}
	actions, err := game.Actions()
	require.NoError(t, err)
	assert.Equal(t, before, saved(t, game), "asking leaves no trace, not even a message")
	last := len(actions) - 1
	assert.Equal(t, []any{"m:sing", false, true}, []any{actions[last].ID, actions[last].Ready, actions[0].Ready})
	assert.Equal(t, []engine.Target{{Kind: engine.TargetEntity, Prompt: "At what?", Optional: true}}, actions[last-1].Targets)

	assert.Equal(t, engine.Done, do(t, game, "m:open", made[0]).Status)
	assert.Equal(t, engine.Refused, do(t, game, "m:open", made[2]).Status)
	_, err = game.Choices("m:open", 1)
	require.ErrorIs(t, err, engine.ErrArgument)
}

const pacing = `
define.routine("m:pace", { targets = { { kind = "direction" } }, step = function(view, memory, way)
  memory.steps = (memory.steps or 0) + 1
  if memory.steps <= 3 then return "move", way end
  if way == "south" then return "stumble" end
  return nil, "Far enough."
end })`

func TestARoutineGivesCommandsUntilItEnds(t *testing.T) {
	game := start(t, pacing, engine.Options{})
	routines, err := game.Routines()
	require.NoError(t, err)
	result, err := game.Run(t.Context(), engine.Command{Action: routines[0].ID, Targets: []any{"east"}})
	require.NoError(t, err)
	assert.Equal(t, engine.Result{Status: engine.Done, Commands: 3, Stopped: "Far enough."}, result)
	assert.Equal(t, grid.Pt(4, 1), game.View().Hero.At)

	require.NoError(t, game.Rewind(3))
	result, err = game.Run(t.Context(), engine.Command{Action: "m:pace", Targets: []any{grid.South}})
	require.ErrorContains(t, err, "a loose step")
	assert.Equal(t, []any{3, grid.Pt(1, 4)}, []any{result.Commands, game.View().Hero.At}, "the commands before a fault stand")

	for _, wrong := range []engine.Command{{Action: "wait"}, {Action: "m:pace"}, {Action: "m:pace", Targets: []any{grid.Pt(1, 1)}}} {
		_, err = game.Run(t.Context(), wrong)
		require.ErrorIs(t, err, engine.ErrArgument)
	}
}
