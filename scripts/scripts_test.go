package scripts_test

import (
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/modkit"
	"github.com/waydown-game/waydown/scripts"
)

// TestMain trades memory for time: loading and rebuilding catalogs makes much garbage beside a small heap.
func TestMain(m *testing.M) {
	debug.SetGCPercent(400)
	m.Run()
}

// exampleGames are the examples that replace the packaged game. All others are mods of it.
var exampleGames = []string{"boxes"}

func examples(t *testing.T) (folders []string) {
	t.Helper()
	entries, err := os.ReadDir("examples")
	require.NoError(t, err)
	for _, entry := range entries {
		if entry.IsDir() {
			folders = append(folders, filepath.Join("examples", entry.Name()))
		}
	}
	require.NotEmpty(t, folders)
	return folders
}

func isGame(folder string) bool { return slices.Contains(exampleGames, filepath.Base(folder)) }

// sweep marks the Lua tests that go through many seeds or commands. `make e2e` runs them.
const sweep = "(sweep)"

// checkAndTest requires that check finds nothing, that the tests pass, and that neither warns.
func checkAndTest(t *testing.T, game string, mods ...string) {
	t.Helper()
	var out, warnings strings.Builder
	setup := modkit.Setup{Packaged: scripts.Base, GamePath: game, Out: &out, Err: &warnings}

	checked := setup.Check(mods)
	tested := setup.TestExcept(mods, sweep, modkit.TestOptions{})
	require.NoError(t, checked, "check:\n%s%s", &out, &warnings)
	require.NoError(t, tested, "test:\n%s%s", &out, &warnings)
	assert.Empty(t, warnings.String())
}

func TestPackagedGame(t *testing.T) {
	t.Parallel()
	checkAndTest(t, "")
}

func TestEachExample(t *testing.T) {
	t.Parallel()
	for _, folder := range examples(t) {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Parallel()
			if isGame(folder) {
				checkAndTest(t, folder)
			} else {
				checkAndTest(t, "", folder)
			}
		})
	}
}
