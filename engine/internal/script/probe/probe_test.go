package probe_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/script/lint"
	"github.com/waydown-game/waydown/engine/internal/script/probe"
	"github.com/waydown-game/waydown/engine/internal/script/scratch/scratchtest"
)

func run(t *testing.T, source string) map[diag.Position]lint.Finding {
	t.Helper()
	program := scratchtest.Load(t, source).Program()
	wrong, err := probe.Run(program, program.Mods[1:])
	require.NoError(t, err)
	return wrong
}

var firstLine = diag.Position{File: "a.lua", Line: 1}

// Each callback uses its arguments before it counts, so it must have been given the right kinds.
func TestEveryKindOfCallbackIsCalled(t *testing.T) {
	for _, definition := range []string{
		"on('bumps', function(e) count(e.actor.x, e.target.x, e.amount) end)",
		"on('ping', function(e) count(e.note + 1) end, { id = 'a:x' })",
		"on('turn', function() if math.random(5) == 1 then count() end end)",
		"on('turn', function() storage.n = (storage.n or 0) + 1; if storage.n == 5 then count() end end)",
		"before('move', function(act) count(grid.step(act.actor.x, act.actor.y, act.targets[1])) end)",
		"define.item('a:x', { on_use = function(item, actor) count(item.holder.x, actor.x) end })",
		"define.item('a:x', { modifiers = { might = function(_, value, owner) count(value + owner.x) end } })",
		"define.item('a:x', { callbacks = { later = function(item) count(item.holder.x) end } })",
		"define.item('a:any', { abstract = true, on_turn = function() count() end }) define.item('a:x', { like = 'a:any' })",
		"patch.item('stone', { on_use = wrap(function(previous, ...) previous(...); count() end) })",
		"define.status('a:x', { on_end = function(_, bearer) count(bearer.x) end })",
		"define.monster('a:x', { listens = { ping = function(self, e) if e.target == self then count() end end } })",
		"define.monster('a:x', { on_act = function(self) count(self.x + 1) end })",
		"define.action('a:x', { targets = { { kind = 'item' }, { kind = 'cell' } }, perform = function(_, item, cell) count(item.holder.x, cell.x) end })",
		"define.routine('a:x', { step = function(view, memory) memory.at = view.turn; count() end })",
		"define.hint('a:x', { text = 'x', when = function(view) count(view.turn) end })",
		"define.panel('a:x', { rows = function(hero) count(hero.x) end })",
		"patch.generator('hall', { stages = { more = { order = 1, run = function(level) count(level.depth) end } } })",
		"define.key('a_any', { of = 'item', type = 'function' }) define.item('a:x', { a_any = function(item) count(item.holder.x) end })",
	} {
		wrong := run(t, "local n = 0; local function count() n = n + 1 end\n"+definition)
		assert.Contains(t, wrong[firstLine].Message, `local "n" is changed during play`, definition)
		assert.Len(t, wrong, 1, definition)
	}
}

func TestWhatReadingCannotFollowIsFound(t *testing.T) {
	for code, want := range map[string]string{
		"local both = { t, {} }; both[1].n = 1":           "a table made while loading is changed during play",
		"pcall(table.insert, t, 1)":                       "a table made while loading is changed during play",
		"select(2, 1, _G).total = 1":                      "this fails during play: cannot assign to global 'total'",
		"local listen = { on }; listen[1]('turn', print)": "this fails during play",
	} {
		assert.Contains(t, run(t, "local t = {}; on('ping', function() "+code+" end)")[firstLine].Message, want, code)
	}
}

func TestAWriteInAReadOnlyCallbackIsAWarning(t *testing.T) {
	for _, definition := range []string{
		"define.panel('a:x', { keys = { 'ctrl+b' }, rows = function() storage.list = storage.list or {} return {} end })",
		"define.monster('a:x', { appearance = function(self) self:remove() end })",
		"define.feature('a:x', { overlay = function() return { { x = math.random(3), y = 1 } } end })",
		"define.item('a:x', { modifiers = { might = function(_, value) return value + roll '1d4' end } })",
		"define.action('a:x', { ready = function() storage.n = 1 end, perform = print })",
	} {
		found := run(t, definition)[firstLine]
		assert.Contains(t, found.Message, "it cannot change the game or roll dice", definition)
		assert.True(t, found.Warning, definition)
	}
}

func TestFaultsAndEndlessLoopsAreNoFindings(t *testing.T) {
	assert.Empty(t, run(t, `
local Point = {}
function Point:new() self.__index = self; return setmetatable({}, self) end
on("turn", function() Point:new().x = 1; storage.n = 1 end)
on("ping", function(e) error(e.note) end)
on("bumps", function() game.finish("won"); refuse("blocked") end)
define.item("a:x", { on_use = function(item) item:remove() end, on_turn = function() while true do end end })`))
}
