package modkit_test

import (
	"testing"

	"github.com/google/go-dap"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAStatShowsItsModifiers(t *testing.T) {
	const mod = `define.status("drum:roused", { modifiers = { might = function(_, value) return value + 5 end } })`
	e := debugScript(t, mod, "game.hero:add_status('drum:roused')\nerror('look')", at())
	e.stop()
	steps := e.open(e.evaluate("game.hero").VariablesReference, "stats", "might")
	require.Len(t, steps, 2)
	assert.Equal(t, "base = 10", steps[0])
	assert.Regexp(t, `^drum:roused #\d+ = 15, by .*drum.lua:1$`, steps[1])
}

func TestEvaluating(t *testing.T) {
	const script = `
local list, hidden = { 1, 2 }, nil
local function add(n) list[#list + 1] = n; hidden = n; return list end
local function look(first, ...)
  local math = nil
  error(add)
end
look(1, 2, 3)
`
	e := debugScript(t, drum, script, at())
	require.Equal(t, "exception script.lua:5", e.stop())
	for _, c := range [][2]string{
		{"first, ...", "1, 2, 3"},
		{"math", "nil"},
		{"add(3)", "{ 1, 2, 3 }"},
		{"add(4)", "{ 1, 2, 4 }"},
		{"first = 9; return first", "9"},
		{"first", "1"},
		{"game.hero.n = 5; return game.hero.n", "5"},
		{"game.hero.n", "0"},
		{"first +", "error: the file ends where a value is expected"},
		{"dev.act('wait')", "error: dev.act: the debugger cannot do this, since what it evaluates must leave no change"},
		{"refuse('no')", "error: refused (no) outside any action"},
		{"while true do end", "error: out of steps: the script ran too long or used too much memory (the limit is 10000000 steps)"},
		{"setmetatable({ a = '\\27' }, { __tostring = function() while true do end end })", `{ a = "\x1b" }`},
	} {
		assert.Equal(t, c[1], e.value(c[0]), c[0])
	}
	rolled := e.value("roll('1d1000')")
	assert.Equal(t, rolled, e.value("roll('1d1000')"), "the dice are put back")
	assert.Contains(t, e.open(e.evaluate("{ made = game.hero:give('thing', { n = 8 }) }").VariablesReference, "made"), "n = 8")
	assert.Equal(t, []string{"first = 1", "math = nil", "... = 2, 3"}, e.scope(0, "Locals"))
}

func TestHugeTablesComeInPages(t *testing.T) {
	const script = `
local list, keyed = { name = "list" }, {}
for i = 1, 100000 do list[i] = i end
for i = 1, 600 do keyed["k" .. i] = keyed end
error("look")
`
	e := debugScript(t, "", script, at())
	e.stop()
	list := e.evaluate("list")
	assert.Equal(t, "{ 1, 2, 3, 4, 5, 6, ... } (100000 items)", list.Result)
	assert.Equal(t, 100000, list.IndexedVariables)
	last := e.variables(object{"variablesReference": list.VariablesReference, "filter": "indexed", "start": 99998, "count": 100})
	assert.Equal(t, []dap.Variable{{Name: "[99999]", Value: "99999", Type: "number"}, {Name: "[100000]", Value: "100000", Type: "number"}}, last)
	assert.Len(t, e.variables(object{"variablesReference": list.VariablesReference, "filter": "named"}), 1)
	assert.Len(t, e.open(list.VariablesReference), 501)
	assert.Len(t, e.scope(0, "Locals", "keyed", "k7", "..."), 100)
}
