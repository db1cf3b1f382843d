package sandbox_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

const hiddenState = `local count, seen, list = 0, {}, { 2, 1 }
local object = setmetatable({}, { __index = { inner = {} } })
return function()
	count = count + 1
	seen.key = true
	rawset(seen, 1, true)
	table.sort(list)
	table.insert(list, 3)
	table.remove(list)
	object.inner[count] = 1
	local mine, fresh = 0, {}
	local function bump() mine = mine + 1 fresh[mine] = {} table.insert(fresh, 1) end
	for _ = 1, 300 do bump() end
	return count
end`

type watcher struct {
	*box
	hook    lua.LValue
	loaded  *sandbox.Loaded
	reports []string
}

func newWatcher(t *testing.T, watch bool, steps int64) *watcher {
	w := &watcher{}
	w.box = newBoxWith(t, sandbox.Limits{Steps: steps}, sandbox.Hooks{Mutated: func(at diag.Frame, what string) {
		w.reports = append(w.reports, fmt.Sprint(at.Line, ": ", what))
	}})
	w.options.Watch = watch
	w.hook = w.value(hiddenState)
	w.loaded = w.Watcher.Settle([]*sandbox.Env{w.env}, []lua.LValue{w.hook})
	return w
}

func (w *watcher) outcome() string {
	results, err := w.Call(w.hook)
	return fmt.Sprint(results, err, w.Budget.Used())
}

func TestWatchReportsChangesToWhatLoadingMade(t *testing.T) {
	w := newWatcher(t, true, 0)
	w.outcome()
	want := []string{`4: local "count"`}
	for line := 5; line <= 10; line++ {
		want = append(want, fmt.Sprint(line, ": a table made while loading"))
	}
	assert.Equal(t, want, w.reports)

	w.reports = nil
	w.Watcher.Use(nil)
	w.outcome()
	assert.Empty(t, w.reports)
	w.Watcher.Use(w.loaded)
	w.outcome()
	assert.Equal(t, want, w.reports)
}

func TestUnwatchedChunksReportNothing(t *testing.T) {
	w := newWatcher(t, false, 0)
	w.options.Watch = true
	w.run("-- another chunk is watched")
	w.outcome()
	assert.Empty(t, w.reports)
}

func TestWatchChangesNeitherStepsNorResults(t *testing.T) {
	assert.Equal(t, newWatcher(t, false, 0).outcome(), newWatcher(t, true, 0).outcome())
	for steps := int64(500); steps < 600; steps++ {
		assert.Equal(t, newWatcher(t, false, steps).outcome(), newWatcher(t, true, steps).outcome())
	}
}

func TestMadeAtLoad(t *testing.T) {
	b := newBox(t)
	b.run("chain = {} for _ = 1, 50000 do chain = { [chain] = true } end")
	root, virtual, later := asTable(b.table("{}")), b.NewVirtual(view{}), asTable(b.table("{}"))
	assert.False(t, b.Watcher.MadeAtLoad(root))
	b.Watcher.Settle([]*sandbox.Env{b.env}, []lua.LValue{root.Value(), virtual.Value(), nil})
	assert.True(t, b.Watcher.MadeAtLoad(root))
	assert.True(t, b.Watcher.MadeAtLoad(asTable(b.table("next((next(chain)))"))))
	assert.False(t, b.Watcher.MadeAtLoad(virtual))
	assert.False(t, b.Watcher.MadeAtLoad(later))
}
