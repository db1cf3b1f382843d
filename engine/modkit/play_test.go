package modkit_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/engine/modkit"
)

const lethalDraft = `on("turn", function() if game.turn == 2 then game.finish("died", "of a draft") end end)`

func playDraft(t *testing.T, draft *string, options modkit.PlayOptions) *engine.Game {
	seed := uint64(1)
	options.Seed, options.Dev, options.Draft = &seed, true, func() string { return *draft }
	game, err := liveSetup(t).Play(options)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, game.Close()) })
	return game
}

func passTurn(t *testing.T, game *engine.Game) {
	_, err := game.Do(engine.Command{Action: "wait"})
	require.NoError(t, err)
}

func keptFiles(t *testing.T, pattern string) []string {
	paths, err := filepath.Glob(filepath.Join("home", pattern))
	require.NoError(t, err)
	return paths
}

func TestADraftIsReadAtEachLoadAndItsTroublesArePlaced(t *testing.T) {
	var notices []engine.Notice
	draft, yields := "", 0
	game := playDraft(t, &draft, modkit.PlayOptions{Notify: func(n engine.Notice) { notices = append(notices, n) }, Yield: func() { yields++ }})

	draft = "\n\nlocal = 1"
	var mistake *engine.ScriptError
	require.ErrorAs(t, game.Reload(t.Context()), &mistake)
	assert.Equal(t, []any{"draft.lua", 3}, []any{mistake.File, mistake.Line})

	draft = "on('turn', function()\n while true do end\nend)"
	require.NoError(t, game.Reload(t.Context()))
	yields = 0
	passTurn(t, game)
	require.NotEmpty(t, notices)
	assert.Equal(t, []any{engine.NoticeFault, "draft.lua", 2}, []any{notices[0].Kind, notices[0].File, notices[0].Line})
	assert.Greater(t, yields, 1000)
}

func TestACheckpointScoresADeathAndKeepsTheRunAgainIfItIsRewound(t *testing.T) {
	draft := lethalDraft
	game := playDraft(t, &draft, modkit.PlayOptions{})
	modkit.Checkpoint(game)
	assert.Empty(t, keptFiles(t, "saves/*.save"), "nothing has been done")

	for game.View().Outcome == nil {
		passTurn(t, game)
		modkit.Checkpoint(game)
	}
	assert.Empty(t, keptFiles(t, "saves/*.save"))
	assert.Len(t, keptFiles(t, "scores/*"), 1)

	require.NoError(t, game.Rewind(1))
	modkit.Checkpoint(game)
	assert.Len(t, keptFiles(t, "saves/*.save"), 1)

	passTurn(t, game)
	require.NotNil(t, game.View().Outcome)
	modkit.Checkpoint(game)
	assert.Len(t, keptFiles(t, "saves/*.save"), 1, "a death that gets no score leaves the save")
	assert.Len(t, keptFiles(t, "scores/*"), 1)
}

func TestADraftThatComesLaterGetsItsKeptSettings(t *testing.T) {
	setup, draft := liveSetup(t), ""
	saveFile(t, filepath.Join("home", "settings.toml"), "[settings]\n\"draft:size\" = 7\n")
	game, err := setup.Play(modkit.PlayOptions{Draft: func() string { return draft }})
	require.NoError(t, err)
	defer game.Close()
	draft = `define.setting("draft:size", { description = "How big.", default = 1 })`
	require.NoError(t, game.Reload(t.Context()))
	require.NoError(t, game.Restart(t.Context(), 1))
	size, err := game.Eval(t.Context(), `game.setting("draft:size") == 7`)
	require.NoError(t, err)
	assert.Equal(t, []any{true}, size)
}
