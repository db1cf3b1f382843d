package modkit_test

import (
	"archive/zip"
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-dap"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestConditionsAndLogMessages(t *testing.T) {
	e := debugScript(t, drum, beatOnce, at(
		object{"line": 4, "logMessage": "n is {n}, { ({ n, 'x' })[2] } {n.y} {"},
		object{"line": 17, "condition": "i == 3"},
		object{"line": 21, "condition": "b.c.d"},
	))
	require.Equal(t, "breakpoint drum.lua:17", e.stop())
	assert.Equal(t, "6", e.value("total"))
	require.Equal(t, "breakpoint drum.lua:21", e.move("continue"), "a condition with a mistake stops")
	lines := strings.Split(e.printed["console"], "\n")
	require.Len(t, lines, 5)
	assert.Regexp(t, `^n is 3, x \(attempt to index .*\) \{$`, lines[2])
	assert.Contains(t, lines[3], "The breakpoint's condition failed: attempt to index")
}

func TestStoppingAtFaults(t *testing.T) {
	const mod = `
define.action("drum:fail", { perform = function(actor)
  pcall(error, "caught")
  local count = 7
  count = count + actor.any
end })
define.action("drum:refuse", { perform = function() refuse("no") end })
define.status("drum:odd", { modifiers = { pace = function(_, value)
  local slower = value - 1
end } })
define.action("drum:spin", { perform = function()
  local turns = 0
  while true do turns = turns + #string.rep("x", 1e5) end
end })
`
	const script = `
dev.act("drum:refuse")
expect.fault("arithmetic", function() dev.act("drum:fail") end)
dev.act("drum:fail")
local odd = game.hero:add_status("drum:odd")
dev.act("wait")
odd:remove()
dev.act("drum:spin")
`
	e := debugScript(t, mod, script, at())
	require.Equal(t, "exception drum.lua:4", e.stop())
	assert.Equal(t, 3, e.stack()[2].Line, "neither the refusal nor what was expected stopped it")
	assert.Contains(t, e.scope(0, "Locals"), "count = 7")
	var info dap.ExceptionInfoResponseBody
	e.must("exceptionInfo", object{"threadId": 1}, &info)
	assert.Contains(t, info.Description, "arithmetic")
	require.Equal(t, "step drum.lua:3", e.move("stepBack"))
	require.Equal(t, "exception drum.lua:4", e.move("continue"))

	require.Equal(t, "exception drum.lua:9", e.move("continue"), "a wrong result is found after the function has returned")
	assert.Equal(t, "7", e.value("slower"))
	require.Equal(t, "exception drum.lua:12", e.move("continue"))
	assert.Equal(t, "true", e.value("turns > 1000"))
	assert.Equal(t, "exit 0", e.move("continue"))

	e = debugScript(t, mod, script, func(e *editor, _ string) {
		e.must("setExceptionBreakpoints", object{"filters": []string{"caught"}}, nil)
	})
	assert.Equal(t, "exception drum.lua:2", e.stop())
	e.must("setExceptionBreakpoints", object{"filters": []string{}}, nil)
	assert.Equal(t, "exit 0", e.move("continue"))
}

func TestBreakpointsFindTheirFileAndLine(t *testing.T) {
	folder := t.TempDir()
	mod := writeScript(t, folder, "real/drum.lua", "\ufeff"+strings.ReplaceAll(drum[1:], "\n", "\r\n"))
	script := writeScript(t, folder, "script.lua", beatOnce)
	spellings := []string{strings.ToUpper(mod), strings.ReplaceAll(mod, "/", `\`), filepath.Join(folder, "real") + "/../real/drum.lua"}
	if os.Symlink(filepath.Dir(mod), filepath.Join(folder, "link")) == nil { // Windows lets few users make one
		spellings = append(spellings, filepath.Join(folder, "link", "drum.lua"))
	}
	for _, path := range spellings {
		e := newEditor(t, nil)
		e.must("launch", object{"mods": []string{mod}, "script": script}, nil)
		placed := e.mark(path, 18, 99)
		assert.Equal(t, dap.Breakpoint{Id: 1, Verified: true, Line: 19}, placed[0])
		assert.False(t, placed[1].Verified)
		e.must("configurationDone", nil, nil)
		assert.Equal(t, "breakpoint drum.lua:19", e.stop(), path)
		if _, err := os.Stat(path); err == nil {
			assert.Equal(t, path, e.stack()[0].Source.Path, "it keeps the editor's spelling")
		}
		assert.Contains(t, e.mark(writeScript(t, folder, "other.lua", "print(1)"), 1)[0].Message, "no part of")
		e.close()
	}
}

func TestLinesMayCountFromZero(t *testing.T) {
	e := debugScript(t, drum, beatOnce, func(e *editor, mod string) {
		e.must("initialize", object{"linesStartAt1": false}, nil)
		e.mark(mod, 4)
	})
	assert.Equal(t, "breakpoint drum.lua:4", e.stop())
	assert.Equal(t, "2", e.value("twice"))
}

func TestFilesThatAreNotOnDiskAreServed(t *testing.T) {
	var archive bytes.Buffer
	packer := zip.NewWriter(&archive)
	for name, text := range map[string]string{"drum/mod.toml": `id = "drum"`, "drum/init.lua": drum[1:]} {
		file, err := packer.Create(name)
		require.NoError(t, err)
		_, err = io.WriteString(file, text)
		require.NoError(t, err)
	}
	require.NoError(t, packer.Close())
	folder := t.TempDir()
	script := writeScript(t, folder, "script.lua", "dev.act('drum:beat')\ndev.act('move', 'east')")
	e := newEditor(t, nil)
	defer e.close()
	e.mark(script, 1)
	assert.False(t, e.mark("base/init.lua", 23)[0].Verified, "the editor has kept this one from another day")
	e.launch(object{"mods": []string{writeScript(t, folder, "drum.zip", archive.String())}, "script": script})
	assert.JSONEq(t, `{"reason":"changed","breakpoint":{"id":2,"verified":true,"line":23}}`, string(e.await("breakpoint").Body))
	e.stop()
	require.Equal(t, "step init.lua:15", e.move("stepIn"))
	reference := e.stack()[0].Source.SourceReference
	var source dap.SourceResponseBody
	e.must("source", object{"sourceReference": reference}, &source)
	assert.Equal(t, drum[1:], source.Content)
	e.must("setBreakpoints", object{"source": object{"sourceReference": reference}, "lines": []int{10}}, nil)
	assert.Equal(t, "breakpoint init.lua:10", e.move("continue"))
	assert.Equal(t, "breakpoint init.lua:23", e.move("continue"))
	assert.Equal(t, `"east"`, e.value("direction"))
	assert.Contains(t, string(e.ask("loadedSources", nil).Body), `"path":"std/`)
}

func TestBreakpointsOutlastAReloadAndStopAgain(t *testing.T) {
	var path string
	e := debugScript(t, drum, "dev.act('drum:beat')\ndev.reload()\ndev.again()", func(e *editor, mod string) {
		path = mod
		e.mark(mod, 10)
	})
	e.stop()
	require.NoError(t, os.Remove(path)) // many editors save to a new file
	writeScript(t, "", path, strings.Replace(drum, "bonus = 3", "bonus = 30", 1))
	assert.Equal(t, "breakpoint drum.lua:10", e.move("continue"))
	assert.Equal(t, "30, 12", e.value("bonus, hero.n"))
}
