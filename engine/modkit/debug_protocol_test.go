package modkit_test

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-dap"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/engine/modkit"
)

func TestChoosingTests(t *testing.T) {
	mod := filepath.Join(t.TempDir(), "drum")
	writeScript(t, mod, "mod.toml", `id = "drum"`)
	writeScript(t, mod, "init.lua", drum)
	good := writeScript(t, mod, "tests/good.lua", `test("passes", function() end)`)
	writeScript(t, mod, "tests/bad.lua", "test('fails', function()\n  local got = 1\n  expect.equal(got, 2)\nend)")
	for summary, launches := range map[string][]object{
		"1 passed, 1 failed": {{"test": true, "mods": []string{mod}}, {"test": mod}, {"test": mod, "mods": []string{mod + "/"}}},
		"1 passed, 0 failed": {{"test": good}, {"test": good, "mods": []string{mod}}, {"test": "PASS", "mods": []string{mod}}},
	} {
		for _, launch := range launches {
			e := newEditor(t, nil)
			e.launch(launch)
			if stop := e.stop(); stop != "exit 0" {
				assert.Equal(t, "exception bad.lua:3", stop)
				assert.Equal(t, "test: fails", e.stack()[0].Name)
				assert.Equal(t, "exit 1", e.move("continue"))
			}
			assert.Contains(t, e.printed["stdout"], summary, launch)
			e.close()
		}
	}
}

func TestPausingAndLeavingAnEndlessScript(t *testing.T) {
	e := debugScript(t, "", "print('off')\nwhile true do dev.act('wait') end", at())
	for e.printed["stdout"] == "" {
		e.receive()
	}
	assert.Contains(t, e.ask("evaluate", object{"expression": "1"}).Message, "pause first")
	assert.Contains(t, e.move("pause"), "pause ")
	stale := e.stack()[0].Id
	e.move("next")
	assert.False(t, e.ask("scopes", object{"frameId": stale}).Success)
	e.must("continue", nil, nil)
	e.must("disconnect", nil, nil)
	<-e.ended
}

func TestAGameCanBePausedWhileItWaitsAndFinishesItsCommandWhenTheEditorGoes(t *testing.T) {
	mod := writeScript(t, t.TempDir(), "drum.lua", drum)
	press := make(chan bool)
	var n []any
	e := newEditor(t, func(ctx context.Context, game *engine.Game) (err error) {
		<-press
		for err = engine.ErrBusy; err == engine.ErrBusy; { //nolint:errorlint // it is never wrapped
			_, err = game.Do(engine.Command{Action: "drum:beat"})
		}
		<-ctx.Done()
		n, _ = game.Eval(t.Context(), "game.hero.n")
		return err
	})
	e.mark(mod, 17)
	e.launch(object{"mods": []string{mod}, "seed": 1})
	e.must("pause", nil, nil)
	for stop := e.stop(); stop != "pause between commands"; stop = e.move("pause") {
		e.must("continue", nil, nil) // it was still loading
	}
	assert.Equal(t, "0", e.value("game.hero.n"))
	close(press)
	require.Equal(t, "breakpoint drum.lua:17", e.move("continue"))
	e.close()
	assert.Equal(t, "[15]", fmt.Sprint(n))
}

func TestWrongLaunchesAreExplained(t *testing.T) {
	e := newEditor(t, nil)
	defer e.close()
	for text, launch := range map[string]object{
		`"mods" needs a list`:          {"mods": "drum"},
		`"seed" must be a whole`:       {"seed": -1},
		`either "script" or "test"`:    {"script": "a.lua", "test": true},
		"missing.lua":                  {"script": "missing.lua"},
		"nowhere":                      {"mods": []string{"nowhere"}},
		"not in the tests folder of a": {"test": "../testdata/bare/init.lua"},
	} {
		response := e.ask("launch", launch)
		assert.False(t, response.Success)
		assert.Contains(t, response.Message, text)
	}
	folder := t.TempDir()
	e.launch(object{"mods": []string{writeScript(t, folder, "drum.lua", "if")}, "script": writeScript(t, folder, "script.lua", "")})
	assert.Equal(t, "exit 1", e.stop())
	assert.Contains(t, e.printed["stderr"], "drum.lua:1:")
}

func framed(content string) string {
	return fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(content), content)
}

var malformed = []string{
	"hello\n", "Content-Length: x\r\n\r\n{}", "Content-Length: 99999999\r\n\r\n{}", "Content-Length: 99999999999999999999\r\n\r\n",
	framed("{"), framed(""), framed("null"), framed("[]"), framed(`{"seq":"1"}`), framed(`{"type":"event"}`),
	framed(`{"type":"request"}`), framed(`{"type":"request","command":"attach"}`), framed(`{"type":"request","command":"next"}`),
	framed(`{"type":"request","command":"setBreakpoints","arguments":7}`), framed(`{"type":"request","command":"setBreakpoints"}`),
	framed(`{"type":"request","command":"source","arguments":{"sourceReference":-4}}`),
	framed(`{"type":"request","command":"variables","arguments":{"variablesReference":1}}`),
}

func TestMalformedMessagesGetOneErrorEach(t *testing.T) {
	e := newEditor(t, nil)
	defer e.close()
	for _, text := range malformed {
		_, err := io.WriteString(e.in, text)
		require.NoError(t, err)
		response := e.response()
		assert.False(t, response.Success, text)
		assert.NotEmpty(t, response.Message, text)
		e.must("threads", nil, nil)
	}
}

func FuzzDebuggersInput(f *testing.F) {
	for _, text := range malformed {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if lower := strings.ToLower(text); strings.Contains(lower, "launch") || strings.Contains(lower, "path") {
			return // they would read whatever file is named
		}
		var out bytes.Buffer
		modkit.Setup{Out: &out}.Debug(t.Context(), strings.NewReader(text), nil)
		for reader := bufio.NewReader(&out); out.Len()+reader.Buffered() > 0; {
			content, err := dap.ReadBaseMessage(reader)
			require.NoError(t, err)
			require.True(t, json.Valid(content))
		}
	})
}
