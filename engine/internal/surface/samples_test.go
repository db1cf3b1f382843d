package surface

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/engine/internal/devtools"
	"github.com/waydown-game/waydown/engine/internal/play"
	"github.com/waydown-game/waydown/engine/internal/script/bind"
	"github.com/waydown-game/waydown/engine/internal/ui"
	"github.com/waydown-game/waydown/engine/modkit"
	"github.com/waydown-game/waydown/scripts"
)

var release = flag.String("release", "", "write the user folder of this release")

// homes has a folder for each release: what a player of the packaged game had stored with it.
const homes = "../../testdata/released/homes"

const settings = `disabled = ["absent"]

[options]
effects_volume = 60
music_volume = 20
mute = true
zoom = 3
full_screen = true
glyphs = true
flat_light = true
motion = false
hints = false

[keys]
north = ["w", "up"]
wield = "ctrl+w"
explore = "tab"
search = []
`

// facts is what must be found in a sample's save, however the game has been tuned and worded since.
const facts = `local lines = { ("seed %s, depth %d, turn %d"):format(game.seed, game.depth, game.turn) }
	local hero = game.hero
	table.insert(lines, ("hero at %d,%d with %d health and %d gold"):format(hero.x, hero.y, hero.health, hero.purse))
	for _, item in ipairs(hero:items()) do table.insert(lines, ("%d %s %s"):format(item.count, item.type, item.slot or "carried")) end
	for depth = 1, game.depth do
		local level = game.level_at(depth)
		table.insert(lines, ("depth %d: %d open cells, %d monsters"):format(depth, #level:cells { passable = true }, #level:monsters()))
	end
	return table.concat(lines, "\n") .. "\n"`

func setupIn(t *testing.T, home string) modkit.Setup {
	t.Setenv("WAYDOWN_HOME", home)
	return modkit.Setup{Packaged: scripts.Base, Installed: true, Out: t.Output(), Err: t.Output()}
}

func factsOf(t *testing.T, game *engine.Game) string {
	results, err := game.Eval(t.Context(), facts)
	require.NoError(t, err)
	return fmt.Sprint(results[0])
}

// writeHome leaves one run that has ended, and one that waits on depth 3.
func writeHome(t *testing.T, home string) {
	require.NoDirExists(t, home, "a release's samples are never written again")
	require.NoError(t, os.MkdirAll(home, 0o777))
	require.NoError(t, os.WriteFile(filepath.Join(home, "settings.toml"), []byte(settings), 0o666))
	game, err := setupIn(t, home).Play(modkit.PlayOptions{})
	require.NoError(t, err)
	s := (*devtools.Tools)(game).Session()
	require.NoError(t, s.Runs.Start(bind.Opening{Seed: 1, Depth: 1}))
	for game.View().Outcome == nil {
		_, err = game.Do(engine.Command{Action: "wait"})
		require.NoError(t, err)
	}
	require.NoError(t, s.Runs.Start(bind.Opening{Seed: 5, Depth: 1}))
	played := (*devtools.Tools)(game).Game()
	bot := play.NewBot(played)
	for w := s.Game().World; w.Current().Depth() < 3 || w.Turn()%100 != 50; {
		_, err = bot.Play(played.Do)
		require.NoError(t, err)
	}
	var saved bytes.Buffer
	require.NoError(t, game.Save(&saved))
	require.NoError(t, game.Close())

	twin, err := engine.New(engine.Options{Game: scripts.Base})
	require.NoError(t, err)
	require.NoError(t, twin.Load(t.Context(), &saved))
	require.NoError(t, os.WriteFile(filepath.Join(home, "facts.txt"), []byte(factsOf(t, twin)), 0o666))
	for _, litter := range []string{".*.lock", "*.previous"} {
		paths, _ := filepath.Glob(filepath.Join(home, "*", litter))
		for _, path := range paths {
			require.NoError(t, os.Remove(path))
		}
	}
}

func TestWhatWasStoredWithEachReleaseOpensWhole(t *testing.T) {
	if *release != "" {
		writeHome(t, filepath.Join(homes, *release))
	}
	releases, err := os.ReadDir(homes)
	require.NoError(t, err)
	require.NotEmpty(t, releases)
	for _, entry := range releases {
		t.Run(entry.Name(), func(t *testing.T) {
			home := t.TempDir()
			require.NoError(t, os.CopyFS(home, os.DirFS(filepath.Join(homes, entry.Name()))))
			checkHome(t, home)
		})
	}
}

func checkHome(t *testing.T, home string) {
	setup := setupIn(t, home)
	replays, _ := filepath.Glob(filepath.Join(home, "replays", "*"))
	require.Len(t, replays, 2)
	for _, replay := range replays {
		require.NoError(t, setup.Verify(replay, false))
	}

	game, err := setup.Play(modkit.PlayOptions{})
	require.NoError(t, err)
	defer game.Close()
	s := (*devtools.Tools)(game).Session()
	screens, err := ui.New((*devtools.Tools)(game))
	require.NoError(t, err)
	assert.Equal(t, 3, screens.Canvas.Options().Zoom)
	assert.True(t, screens.Binds("ctrl+w"))
	assert.Len(t, (*devtools.Tools)(game).Game().Runs.Scores(), 1)

	screens.Press("c")
	want, err := os.ReadFile(filepath.Join(home, "facts.txt"))
	require.NoError(t, err)
	assert.Equal(t, string(bytes.ReplaceAll(want, []byte("\r"), nil)), factsOf(t, game))
	_, err = game.Eval(t.Context(), "dev.autoplay(100)")
	require.NoError(t, err)
	require.NoError(t, s.Game().World.Verify())
	assert.Empty(t, s.Notices.All())
}
