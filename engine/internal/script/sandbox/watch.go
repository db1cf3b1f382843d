package sandbox

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/script/sandbox/codegen"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox/peek"
)

// Watcher notices when scripts change Lua's own tables and captured locals, which no save or undo covers.
type Watcher struct {
	vm       *VM
	changes  *Changes // nil unless they are being noted
	loaded   *Loaded
	watching bool // some chunk is watched, and the host wants to know
}

// Settle finds all that can be reached from the globals and the roots, and makes it the current set.
// From then on, when a chunk compiled with Watch changes any of it, Hooks.Mutated is told.
// Virtual tables are the host's, and are neither entered nor included.
func (w *Watcher) Settle(envs []*Env, roots []lua.LValue) *Loaded {
	loaded := newLoaded()
	for _, env := range envs {
		roots = append(slices.Clip(roots), env.globals)
	}
	loaded.Include(roots)
	w.Use(loaded)
	return loaded
}

// Use makes an earlier set the current one, or with nil, none.
func (w *Watcher) Use(loaded *Loaded) {
	w.vm.forgetCalls()
	w.loaded = loaded
}

// Settled reports whether the current set is just as loading left it. Scripts then hold no state of their own.
func (w *Watcher) Settled() bool { return w.loaded != nil && !w.loaded.changed }

// Unsettle makes Settled false for as long as the current set is used.
func (w *Watcher) Unsettle() {
	if w.loaded != nil {
		w.loaded.changed = true
	}
}

func (w *Watcher) madeAtLoad(t *lua.LTable) bool { return w.loaded.hasTable(t) }

func (w *Watcher) watchTable(t *lua.LTable) {
	if w.vm.debugger != nil {
		w.vm.debugger.beforeWrite(t)
	}
	w.changes.beforeWrite(t)
	if !w.madeAtLoad(t) {
		return
	}
	w.Unsettle()
	if !w.watching {
		return
	}
	if call, ok := w.vm.Stack.innermostLua(); ok && codegen.InfoOf(call.Function.Proto).Watched {
		w.vm.hooks.Mutated(frameOf(call), "a table made while loading")
	}
}

func (w *Watcher) watchUpvalue(ls *lua.LState, index int) {
	w.vm.Budget.meter.left += codegen.WatchLength
	w.vm.Budget.meter.sampler.countdown += codegen.WatchLength
	call, _ := peek.CallAt(ls, 1)
	w.changes.beforeAssign(call.Function.Upvalues[index])
	if !w.loaded.hasLocal(call.Function.Upvalues[index]) {
		return
	}
	w.Unsettle()
	if w.watching && codegen.InfoOf(call.Function.Proto).Watched {
		w.vm.hooks.Mutated(frameOf(call), fmt.Sprintf("local %q", call.Function.Proto.DbgUpvalues[index]))
	}
}

// MadeAtLoad reports whether a table is in the current set. See Settle.
func (w *Watcher) MadeAtLoad(t Table) bool { return w.madeAtLoad(t.raw) }
