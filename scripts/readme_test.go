package scripts_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/modkit"
	"github.com/waydown-game/waydown/scripts"
)

func TestTheReadmesModWorks(t *testing.T) {
	readme, err := os.ReadFile("../README.md")
	require.NoError(t, err)
	sample := regexp.MustCompile("(?s)```lua\r?\n(.*?)```").FindSubmatch(readme)
	require.NotNil(t, sample)
	mod, script := filepath.Join(t.TempDir(), "frost.lua"), filepath.Join(t.TempDir(), "wear.lua")
	require.NoError(t, os.WriteFile(mod, sample[1], 0o666))
	require.NoError(t, os.WriteFile(script, []byte(`
		assert(dev.act("put_on_ring", game.hero:give("frost:ring")))
		print(game.hero:stat("defense"), game.hero:stat("speed"))`), 0o666))

	var output strings.Builder
	require.NoError(t, modkit.Setup{Packaged: scripts.Base, ModPaths: []string{mod}, Out: &output, Err: &output}.Run(script, 1))
	require.Equal(t, "3\t7\n", output.String())
}

func TestLinksInTheManualLeadSomewhere(t *testing.T) {
	pages, err := filepath.Glob("../docs/*.md")
	require.NoError(t, err)
	link := regexp.MustCompile(`\]\(([\w./-]+)(#[\w-]*)?\)`)
	for _, page := range append(pages, "../README.md") {
		text, err := os.ReadFile(page)
		require.NoError(t, err)
		for _, match := range link.FindAllSubmatch(text, -1) {
			_, err := os.Stat(filepath.Join(filepath.Dir(page), string(match[1])))
			require.NoError(t, err, page)
		}
	}
}
