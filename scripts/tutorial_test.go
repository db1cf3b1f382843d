package scripts_test

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/scripts"
)

const tutorialPath = "../docs/modding.md"

var (
	fileHeading = regexp.MustCompile(`^-- (add to )?(\S+\.lua)\n`)
	moduleRow   = regexp.MustCompile("(?m)^\\| `base:(\\S+)` \\|.*\\| (`.*`) \\|$")
	templateRow = regexp.MustCompile("(?m)^\\| `(\\{.*)` \\| (.*) \\| (.*) \\|$")
	// strayCode matches the ways to write a code block that readBlocks does not take.
	strayCode = regexp.MustCompile("^(    |\t|[ >]*(```|~~~))")
)

// A block is fenced code. Its kind is what follows the opening fence:
//
//   - "lua" starts with "-- FILE" or "-- add to FILE".
//   - "console" has "$ waydown ..." lines, each with all its output, where a line "..." stands for any lines.
//   - "console fails" is the same, for commands that exit with status 1.
type block struct {
	place, kind, text string
}

func readTutorial(t *testing.T) string {
	t.Helper()
	page, err := os.ReadFile(tutorialPath)
	require.NoError(t, err)
	return strings.ReplaceAll(string(page), "\r\n", "\n")
}

func readBlocks(t *testing.T) (blocks []block) {
	t.Helper()
	var open *block
	for i, line := range strings.Split(readTutorial(t), "\n") {
		place := fmt.Sprintf("%s:%d", tutorialPath, i+1)
		kind, isFence := strings.CutPrefix(line, "```")
		switch {
		case isFence && open == nil:
			open = &block{place: place, kind: kind}
		case isFence:
			blocks, open = append(blocks, *open), nil
		case open != nil:
			open.text += line + "\n"
		default:
			require.NotRegexp(t, strayCode, line, "%s: this code would not be run", place)
		}
	}
	require.Nil(t, open, "a block is not closed")
	return blocks
}

// A reader follows the tutorial, with only the binary and an empty folder.
type reader struct {
	t              *testing.T
	binary, folder string
}

func newReader(t *testing.T) reader {
	t.Helper()
	r := reader{t: t, binary: filepath.Join(t.TempDir(), "waydown.exe"), folder: t.TempDir()}
	build := exec.Command("go", "build", "-o", r.binary, "../cmd/waydown")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	out, err := build.CombinedOutput()
	require.NoError(t, err, "%s", out)
	return r
}

func (r reader) follow(b block) {
	switch b.kind {
	case "lua":
		heading := fileHeading.FindStringSubmatch(b.text)
		require.NotNil(r.t, heading, "%s: the first line must name the file", b.place)
		if heading[1] != "" {
			before, err := os.ReadFile(filepath.Join(r.folder, heading[2]))
			require.NoError(r.t, err, b.place)
			b.text = string(before) + b.text
		}
		r.write(heading[2], b.text)
	case "console":
		r.typeCommands(b, 0)
	case "console fails":
		r.typeCommands(b, 1)
	default:
		require.Failf(r.t, "a block would not be run", "%s: unknown kind %q", b.place, b.kind)
	}
}

func (r reader) write(name, text string) {
	require.NoError(r.t, os.WriteFile(filepath.Join(r.folder, name), []byte(text), 0o666))
}

func (r reader) typeCommands(b block, wantStatus int) {
	const prompt = "$ waydown "
	require.True(r.t, strings.HasPrefix(b.text, prompt), "%s: it must start with %q", b.place, prompt)
	for _, exchange := range strings.Split(b.text, prompt)[1:] {
		command, shown, _ := strings.Cut(exchange, "\n")
		args := strings.Fields(command)
		if args[0] == "play" { // it needs a display, so the same game is played for a turn without one
			r.write("play.lua", `assert(dev.act("wait"))`)
			args = slices.Concat([]string{"run", "play.lua"}, args[1:])
		}
		out, status := r.waydown(args...)
		require.Equal(r.t, wantStatus, status, "%s: waydown %s\n%s", b.place, command, out)
		pattern := strings.ReplaceAll(regexp.QuoteMeta(shown), regexp.QuoteMeta("...\n"), `(.*\n)+`)
		if !regexp.MustCompile("^" + pattern + "$").MatchString(out) {
			assert.Equal(r.t, shown, out, "%s: waydown %s", b.place, command)
		}
	}
}

func (r reader) waydown(args ...string) (out string, status int) {
	command := exec.Command(r.binary, args...)
	command.Dir = r.folder
	command.Env = append(os.Environ(), "WAYDOWN_HOME="+filepath.Join(r.folder, "home"))
	raw, err := command.CombinedOutput()
	require.NotNil(r.t, command.ProcessState, "waydown did not start: %v", err)
	return strings.ReplaceAll(string(raw), string(filepath.Separator), "/"), command.ProcessState.ExitCode()
}

func TestTutorial(t *testing.T) {
	t.Parallel()
	r := newReader(t)
	for _, b := range readBlocks(t) {
		r.follow(b)
	}

	r.write("frost/tests/samples.lua", sampleTests)
	r.write("frost/tests/modules.lua", moduleTests(t))
	r.write("frost/tests/templates.lua", templateTests(t))
	out, _ := r.waydown("test", "frost")
	assert.Regexp(t, `^\d+ passed, 0 failed\n$`, out)
}

// moduleTests requires a row in the table of modules for each export, and writes tests of the functions named there.
func moduleTests(t *testing.T) string {
	t.Helper()
	text, err := fs.ReadFile(scripts.Base, "mod.toml")
	require.NoError(t, err)
	var manifest struct{ Exports []string }
	require.NoError(t, toml.Unmarshal(text, &manifest))

	var listed []string
	var tests strings.Builder
	for _, row := range moduleRow.FindAllStringSubmatch(readTutorial(t), -1) {
		listed = append(listed, row[1])
		for name := range strings.FieldsSeq(strings.ReplaceAll(row[2], "`", "")) {
			fmt.Fprintf(&tests, "test('%s.%s', function() assert(require('base:%[1]s').%[2]s) end)\n", row[1], name)
		}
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

// sampleTests play the samples that the page shows without a test.
const sampleTests = `
test("fields and storage", function()
  dev.scene("@r", { r = { "rat", health = 99, state = "asleep" } })
  local icicle = game.hero:give("frost:icicle", { blows = 1 })
  icicle:move_into(game.hero, "weapon")
  assert(dev.act("attack", "east"))
  expect.equal({ icicle.exists, storage.shattered }, { false, 1 })
end)

test("allies", function()
  dev.scene(".@")
  assert(dev.act("use", game.hero:give("frost:whistle")))
  local fox = game.level:find("frost:fox")[1]
  dev.go(2)
  expect.equal({ fox.level.depth, grid.steps(fox.x, fox.y, game.hero.x, game.hero.y) }, { 2, 1 })
end)

test("refusals and events", function()
  dev.scene("@")
  local ice = game.hero:give("frost:ice")
  expect.refused("frost:unhurt", "use", ice)
  expect.equal(dev.messages(), { "You have no bruise to hold the lump of ice to." })
  game.hero.health = 5
  assert(dev.act("use", ice))
  expect.equal(dev.messages(), { "You hold a lump of ice to your bruises." })
  expect.equal(game.hero.health, 8)
end)

test("patches", function()
  dev.scene("@")
  local flask = game.hero:give("water_flask")
  assert(dev.act("use", flask))
  expect.contains(dev.messages(), "your teeth ache")
  expect.equal(flask.type, "empty_flask")
  expect.equal(game.type("rat").name, "snow rat")
  for _, kind in ipairs(game.types("monster")) do
    assert(kind.id ~= "cave_bat")
  end
end)

test("monsters", function()
  dev.scene("..w#@...w", { w = "frost:wolf" })
  local wolves = game.level:monsters()
  assert(dev.act("wait"))
  expect.equal({ wolves[1].x, wolves[2].x }, { 2, 7 })
end)

test("actions", function()
  dev.scene("@...r", { r = { "rat", health = 4 } })
  local rat = game.level:monsters()[1]
  expect.refused("bad_target", "frost:snowball", game.hero)
  assert(dev.act("frost:snowball", rat))
  expect.equal(rat.health, 3)
end)

test("statuses, timers and questions", function()
  dev.scene("@")
  local globe = game.hero:give("frost:globe")
  assert(dev.act("use", globe))
  assert(dev.act("answer", "armour"))
  expect.equal(game.hero:stat("defense"), 3)
  expect.refused("no_use", "use", globe)
  for _ = 1, 50 do
    assert(dev.act("wait"))
  end
  expect.equal(game.hero:stat("defense"), 0)
  assert(dev.act("use", globe))
  game.hero.health = 1
  assert(dev.act("answer", "health"))
  expect.equal(game.hero.health, 6)
end)

test("settings", function()
  dev.start()
  local usual = #game.hero:items()
  dev.start { settings = { ["frost:rations"] = 2 } }
  expect.equal(#game.hero:items(), usual + 2)
end)

test("the stage never falls back", function()
  for seed = 1, 10 do
    dev.start { seed = seed }
  end
end)
`
