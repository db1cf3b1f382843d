package scripts_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/modkit"
	"github.com/waydown-game/waydown/scripts"
)

const tutorialPath = "../docs/modding.md"

var (
	moduleRow   = regexp.MustCompile("(?m)^\\| `base:(\\S+)` \\|.*\\| (`.*`) \\|$")
	templateRow = regexp.MustCompile("(?m)^\\| `(\\{.*)` \\| (.*) \\| (.*) \\|$")
)

func readTutorial(t *testing.T) string {
	t.Helper()
	page, err := os.ReadFile(tutorialPath)
	require.NoError(t, err)
	return strings.ReplaceAll(string(page), "\r\n", "\n")
}

// The tests of cmd/waydown run the tutorial's samples. This one runs its tables.
func TestTheTutorialsTablesAreTrue(t *testing.T) {
	t.Parallel()
	mod := t.TempDir()
	require.NoError(t, os.CopyFS(mod, fstest.MapFS{
		"mod.toml":            {Data: []byte(`id = "frost"`)},
		"init.lua":            {},
		"tests/modules.lua":   {Data: []byte(moduleTests(t))},
		"tests/templates.lua": {Data: []byte(templateTests(t))},
	}))
	var out strings.Builder
	setup := modkit.Setup{Packaged: scripts.Base, Out: &out, Err: &out}
	require.NoError(t, setup.Test([]string{mod}, modkit.TestOptions{}), &out)
}

// moduleTests requires a row in the table of modules for each export, and writes tests that each names all its members.
func moduleTests(t *testing.T) string {
	t.Helper()
	text, err := fs.ReadFile(scripts.Base, "mod.toml")
	require.NoError(t, err)
	var manifest struct{ Exports []string }
	require.NoError(t, toml.Unmarshal(text, &manifest))

	const test = `test(%q, function()
  local members = {}
  for name in pairs(require("base:" .. %[1]q)) do table.insert(members, name) end
  table.sort(members)
  expect.equal(table.concat(members, " "), %q)
end)
`
	var listed []string
	var tests strings.Builder
	for _, row := range moduleRow.FindAllStringSubmatch(readTutorial(t), -1) {
		listed = append(listed, row[1])
		members := slices.Sorted(strings.FieldsSeq(strings.ReplaceAll(row[2], "`", "")))
		fmt.Fprintf(&tests, test, row[1], strings.Join(members, " "))
	}
	assert.ElementsMatch(t, manifest.Exports, listed, "the table of modules")
	return tests.String()
}

// templateTests writes a test for each template in the table of them.
func templateTests(t *testing.T) string {
	t.Helper()
	const test = `test(%[1]q, function()
  define.monster("frost:rat", { name = "rat" })
  define.message("frost:sample", { text = "So " .. %[1]q })
  dev.scene("@r", { r = "frost:rat" })
  emit("frost:sample", { actor = game.hero })
  emit("frost:sample", { actor = game.level:monsters()[1] })
  local messages = dev.messages()
  expect.equal({ messages[#messages - 1], messages[#messages] }, { "So " .. %q, "So " .. %q })
end)
`
	var tests strings.Builder
	for _, row := range templateRow.FindAllStringSubmatch(readTutorial(t), -1) {
		for template := range strings.SplitSeq(strings.ReplaceAll(row[1], `\|`, "|"), "`, `") {
			fmt.Fprintf(&tests, test, template, row[2], row[3])
		}
	}
	require.NotEmpty(t, tests.String())
	return tests.String()
}

func TestTutorialListsEachExample(t *testing.T) {
	t.Parallel()
	for _, folder := range examples(t) {
		assert.Contains(t, readTutorial(t), "(../scripts/"+filepath.ToSlash(folder)+")")
	}
}
