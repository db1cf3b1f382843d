package scripts_test

import (
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/scripts"
	"github.com/waydown-game/waydown/scripts/std"
)

// These mods were written for a release, and every later version must run them as they are.
// When one fails, mend the game or the engine, never the mod.
func TestReleasedModsStillRun(t *testing.T) {
	t.Parallel()
	manifests, err := filepath.Glob("../engine/testdata/released/mods/*/mod.toml")
	require.NoError(t, err)
	require.NotEmpty(t, manifests)
	for _, manifest := range manifests {
		folder := filepath.Dir(manifest)
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Parallel()
			checkAndTest(t, "", folder)
		})
	}
}

// The mod is named "oil" so that it may declare the key oil_cost, as it could with 1.0.0.
func TestNewNamesYieldToAMod(t *testing.T) {
	t.Parallel()
	checkAndTest(t, "", "testdata/oil")
}

// All mods share level.data, so an entry that a release adds must carry its owner's id.
func TestNewLevelDataCarriesItsOwner(t *testing.T) {
	t.Parallel()
	entry := regexp.MustCompile(`\.data\.(\w+)`)
	for prefix, files := range map[string]fs.FS{"base_": scripts.Base, "std_": std.Files} {
		require.NoError(t, fs.WalkDir(files, ".", func(path string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(path) != ".lua" || strings.Contains(path, "tests/") {
				return err
			}
			text, err := fs.ReadFile(files, path)
			for _, found := range entry.FindAllStringSubmatch(string(text), -1) {
				if !strings.HasPrefix(found[1], prefix) {
					assert.Contains(t, []string{"engine_file", "surveyed", "vaults"}, found[1], path)
				}
			}
			return err
		}))
	}
}
