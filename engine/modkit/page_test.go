package modkit_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/engine/internal/devtools"
	"github.com/waydown-game/waydown/engine/modkit"
)

// tinyGame plays in place of the packaged game, which takes longer to load.
func tinyGame(t *testing.T) modkit.PageOptions {
	path, err := filepath.Abs("../testdata/bare")
	require.NoError(t, err)
	return modkit.PageOptions{PlayOptions: modkit.PlayOptions{Seed: new(uint64(1))}, DraftPath: func() string { return path }}
}

func shownNotices(game *engine.Game) (messages []string) {
	for _, n := range (*devtools.Tools)(game).Game().Notices.All() {
		messages = append(messages, n.Message)
	}
	return messages
}

func TestADraftThatGoesLeavesNoNotice(t *testing.T) {
	setup, path := liveSetup(t), "first.lua"
	saveFile(t, path, `define.item("first:pebble", { glyph = "*" })`)
	game, err := setup.PlayInPage(modkit.PageOptions{PlayOptions: modkit.PlayOptions{Seed: new(uint64(1)), Dev: true}, DraftPath: func() string { return path }})
	require.NoError(t, err)
	defer game.Close()
	_, err = game.Eval(t.Context(), `game.hero:give "first:pebble"`)
	require.NoError(t, err)
	carried := len(game.View().Pack)

	path = ""
	require.NoError(t, game.Reload(t.Context()))
	assert.Len(t, game.View().Pack, carried-1)
	assert.Empty(t, shownNotices(game))
}

func TestAPageReceivesWhatIsKept(t *testing.T) {
	setup, kept := liveSetup(t), map[string]string{}
	saveFile(t, "first.lua", `define.item("first:pebble", { glyph = "*" })`)
	game, err := setup.PlayInPage(modkit.PageOptions{
		PlayOptions: modkit.PlayOptions{Seed: new(uint64(1)), Dev: true},
		DraftPath:   func() string { return "first.lua" },
		Keep: func(path, text string) error {
			kept[path] = text
			return nil
		},
	})
	require.NoError(t, err)
	defer game.Close()
	passTurn(t, game)
	_, err = game.Eval(t.Context(), `dev.keep_test("idle")`)
	require.NoError(t, err)
	assert.Contains(t, kept["tests/idle.lua"], "dev.scene")
}

func TestTheNoticeOfAFailedSaveGoesOnceOneSucceeds(t *testing.T) {
	options := tinyGame(t)
	setup := liveSetup(t)
	saveFile(t, filepath.Join("home", "games", "bare", "saves"), "in the way")
	game, err := setup.PlayInPage(options)
	require.NoError(t, err)
	defer game.Close()
	passTurn(t, game)
	modkit.QuickSave(game)
	require.Contains(t, strings.Join(shownNotices(game), "\n"), "could not be saved")

	require.NoError(t, os.Remove(filepath.Join("home", "games", "bare", "saves")))
	modkit.QuickSave(game)
	assert.Empty(t, shownNotices(game))
	assert.Len(t, keptFiles(t, "games/bare/saves/*.save"), 1)
}

// A tab can be killed after a quick save, when the replay on disk is some turns behind.
func TestARunGoesOnFromAQuickSaveWithAReplayThatHolds(t *testing.T) {
	options := tinyGame(t)
	setup := liveSetup(t)
	game, err := setup.PlayInPage(options)
	require.NoError(t, err)
	passTurn(t, game)
	modkit.Checkpoint(game)
	passTurn(t, game)
	modkit.QuickSave(game)
	require.NoError(t, os.CopyFS("killed", os.DirFS("home")))
	require.NoError(t, game.Close())
	require.NoError(t, os.RemoveAll("home"))
	require.NoError(t, os.Rename("killed", "home"))

	options.Seed, options.Continue = nil, "../elsewhere"
	_, err = setup.PlayInPage(options)
	require.Error(t, err)

	save := keptFiles(t, "games/bare/saves/*.save")[0]
	options.Continue = strings.TrimSuffix(filepath.Base(save), ".save")
	game, err = setup.PlayInPage(options)
	require.NoError(t, err)
	passTurn(t, game)
	assert.Equal(t, 3, game.View().Turn)
	require.NoError(t, game.Close())
	replay := keptFiles(t, "games/bare/replays/*.replay")[0]
	require.NoError(t, setup.Verify(replay, false))

	// What a file holds counts for more than its name.
	for path, kind := range map[string]string{save: "save", replay: "replay"} {
		require.NoError(t, os.Rename(path, "download (1).txt"))
		contents, err := modkit.Inspect("download (1).txt")
		require.NoError(t, err)
		assert.Equal(t, kind, contents.Kind)
	}
}

func TestInspectReadsAModAsAnEditorSavedItAndRunsNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	saveFile(t, "Tonic.LUA", "\ufeff-- name: A tonic\r\nerror 'ran'\r\n")
	contents, err := modkit.Inspect("Tonic.LUA")
	require.NoError(t, err)
	assert.Equal(t, []string{"mod", "tonic", "A tonic"}, []string{contents.Kind, contents.ID, contents.Name})
	assert.Equal(t, map[string][]byte{"init.lua": []byte("-- name: A tonic\nerror 'ran'\n")}, contents.Files)
	assert.Contains(t, string(contents.Manifest), "A tonic")

	for _, name := range []string{"empty.save", "empty.replay", "empty.zip", "notes.txt"} {
		saveFile(t, name, "")
		_, err := modkit.Inspect(name)
		assert.ErrorContains(t, err, name)
	}
}
