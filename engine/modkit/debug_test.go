package modkit_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const drum = `
local bonus = 3

local function double(n)
  local twice = n * 2
  return twice
end

on("ping", function(event)
  local hero = event.actor
  hero.n = hero.n + bonus
end)

define.action("drum:beat", {
  perform = function(actor)
    local total = 0
    for i = 1, 3 do
      total = total + double(i)
    end
    local a = total
    local b = a
    actor.n = b
    print("beat", total)
    emit("ping", { actor = actor })
  end,
})
`

const beatOnce = `
dev.act("drum:beat")
print("n", game.hero.n)
`

// debugScript launches a script on a mod of one file, after setUp has had that file's path.
func debugScript(t *testing.T, mod, script string, setUp func(e *editor, mod string)) *editor {
	folder := t.TempDir()
	e, path := newEditor(t, nil), writeScript(t, folder, "drum.lua", mod)
	t.Cleanup(e.close)
	setUp(e, path)
	e.launch(object{"mods": []string{path}, "script": writeScript(t, folder, "script.lua", script)})
	return e
}

func at(points ...any) func(*editor, string) {
	return func(e *editor, mod string) { e.mark(mod, points...) }
}

func TestSteppingInOverAndOut(t *testing.T) {
	e := debugScript(t, drum, beatOnce, at(15))
	require.Equal(t, "breakpoint drum.lua:15", e.stop())
	for _, step := range [][2]string{
		{"next", "drum.lua:16"}, {"next", "drum.lua:17"}, {"stepIn", "drum.lua:4"}, {"stepOut", "drum.lua:17"}, {"next", "drum.lua:17"},
		{"next", "drum.lua:19"}, {"next", "drum.lua:20"}, {"next", "drum.lua:21"}, {"next", "drum.lua:22"}, {"next", "drum.lua:23"},
		{"stepIn", "drum.lua:9"}, {"stepOut", "drum.lua:24"}, {"next", "script.lua:2"},
	} {
		require.Equal(t, "step "+step[1], e.move(step[0]))
	}
	assert.Equal(t, "exit 0", e.move("continue"))
	assert.Equal(t, "beat\t12\nn\t15\n", strings.ReplaceAll(e.printed["stdout"], " ", "\t"))
}

func TestLinesThatShareOneInstructionStopApart(t *testing.T) {
	script := writeScript(t, t.TempDir(), "swap.lua", "local a, b = 1, 2\nlocal c = a\na = b\nb = c\nprint(a .. b)")
	e := newEditor(t, nil)
	defer e.close()
	e.mark(script, 3, 4)
	e.launch(object{"script": script})
	require.Equal(t, "breakpoint swap.lua:3", e.stop())
	assert.Equal(t, []string{"a = 1", "b = 2", "c = 1"}, e.scope(0, "Locals"))
	require.Equal(t, "breakpoint swap.lua:4", e.move("continue"))
	assert.Equal(t, []string{"a = 2", "b = 2", "c = 1"}, e.scope(0, "Locals"))
	e.move("continue")
	assert.Equal(t, "21\n", e.printed["stdout"])
}

func TestTheStackCrossesTheEngine(t *testing.T) {
	e := debugScript(t, drum, beatOnce, at(10))
	e.stop()
	var frames []string
	for _, frame := range e.stack() {
		frames = append(frames, fmt.Sprintf("%s %s:%d", frame.Name, frame.Source.Name, frame.Line))
	}
	assert.Equal(t, []string{
		`listener of "ping" drum.lua:10`, "emit drum.lua:23", `perform of action "drum:beat" drum.lua:23`,
		"dev.act script.lua:1", "main chunk script.lua:1",
	}, frames)
	assert.Equal(t, []string{"event = event ping", "hero = hero #1"}, e.scope(0, "Locals"))
	assert.Equal(t, []string{"bonus = 3"}, e.scope(0, "Upvalues"))
	assert.Equal(t, []string{"actor = hero #1", "total = 12", "a = 12", "b = 12"}, e.scope(2, "Locals"))
	assert.Subset(t, e.scope(0, "Locals", "event", "actor"), []string{"n = 12", "x = 1", `type = "hero"`})
	assert.Equal(t, []string{"pace = 8", "might = 10"}, e.scope(0, "Globals", "game", "hero", "stats"))
}

func TestGoingBackUndoesTheGameAndSaysNothingTwice(t *testing.T) {
	e := debugScript(t, drum, beatOnce, at(10, object{"line": 17, "condition": "i == 2"}, object{"line": 21, "logMessage": "passed"}))
	e.stop()
	require.Equal(t, "breakpoint drum.lua:10", e.move("continue"))
	for _, line := range []int{9, 23, 22} {
		require.Equal(t, fmt.Sprint("step drum.lua:", line), e.move("stepBack"))
	}
	assert.Equal(t, "12", e.value("actor.n"))
	require.Equal(t, "step drum.lua:21", e.move("stepBack"))
	assert.Equal(t, "0", e.value("actor.n"))
	require.Equal(t, "breakpoint drum.lua:17", e.move("reverseContinue"))
	assert.Equal(t, "2, 2", e.value("i, total"))
	require.Equal(t, "step drum.lua:17", e.move("stepBack"), "it steps over the call")
	require.Equal(t, "entry drum.lua:15", e.move("reverseContinue"))
	require.Equal(t, "entry drum.lua:15", e.move("stepBack"))
	e.move("continue")
	e.move("continue")
	require.Equal(t, "exit 0", e.move("continue"))
	assert.Equal(t, 1, strings.Count(e.printed["stdout"], "beat"))
	assert.Contains(t, e.printed["stdout"], "15")
	assert.Equal(t, "passed\nThis is the first line of the command.\n", e.printed["console"])
}

func TestGoingBackWhileARunIsMadeAndOutsideAnyCommand(t *testing.T) {
	const mod = "on('started', function(event)\n  event.actor.n = 4\n  event.actor.n = event.actor.n + 1\nend)"
	e := debugScript(t, mod, "error(game.hero.n)", at(3))
	e.stop()
	require.Equal(t, "step drum.lua:2", e.move("stepBack"))
	assert.Equal(t, "0", e.value("event.actor.n"))
	e.move("continue")
	require.Equal(t, "exception script.lua:1", e.move("continue"))
	assert.Equal(t, "5", e.value("game.hero.n"))
	assert.Equal(t, "entry script.lua:1", e.move("stepBack"))
	assert.Contains(t, e.printed["console"], "within a command")
	assert.Equal(t, "exit 1", e.move("continue"))
}
