package engine_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/modkit"
)

// The engine's own rules are tested in Lua, on a game that has none.
func TestEngineRules(t *testing.T) {
	var output strings.Builder
	err := modkit.Setup{GamePath: "testdata/bare", Out: &output, Err: &output}.Test(nil, modkit.TestOptions{})
	require.NoError(t, err, output.String())
}
