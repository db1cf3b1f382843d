package scripts_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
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
