package bind

import (
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
)

// Call implements turn.Scripts.
func (r *Runtime) Call(fn *catalog.Func, results int, args ...any) ([]any, error) {
	var buffer [6]lua.LValue
	returned, err := r.invoke(fn, r.appendValues(buffer[:0], args))
	if err != nil {
		return nil, err
	}
	return r.plainResults(fn, results, returned)
}

func (r *Runtime) appendValues(values []lua.LValue, args []any) []lua.LValue {
	for _, arg := range args {
		values = append(values, r.toLua(arg))
	}
	return values
}

// plainResults reads the first so many of what a callback returned.
func (r *Runtime) plainResults(fn *catalog.Func, results int, returned []lua.LValue) (_ []any, err error) {
	if results == 0 {
		return nil, nil
	}
	returned = spreadTargets(returned)
	plain := make([]any, results)
	for i := range min(results, len(returned)) {
		if closure, ok := returned[i].(*lua.LFunction); ok && i > 0 {
			plain[i] = turn.Closure{Function: closure} // the target of an action
			continue
		}
		plain[i], err = r.read(returned[i], copying)
		if err != nil {
			return nil, &diag.Error{Kind: diag.Runtime, Position: fn.Place, Message: "what this function returned " + err.Error()}
		}
	}
	return plain, nil
}

// invoke calls a callback with Lua values, and tells a refusal from a fault.
func (r *Runtime) invoke(fn *catalog.Func, args []lua.LValue) ([]lua.LValue, error) {
	if r.tracing.game != nil {
		r.tracing.observe(turn.Passed(observed(args)))
	}
	if fn.Wraps {
		args = append(append(make([]lua.LValue, 0, 8), r.supervised(fn.Previous)), args...)
	}
	returned, err := r.run(fn, args)
	if refusal := refusalIn(err); refusal != nil {
		return nil, refusal
	}
	if r.tracing.game != nil && err == nil {
		r.tracing.observe(turn.Returned(observed(returned)))
	}
	return returned, err
}

// run calls a callback as the code of its mod.
func (r *Runtime) run(fn *catalog.Func, args []lua.LValue) ([]lua.LValue, error) {
	owner := r.host.Program().scopes[fn.Place.Mod]
	if r.vm.Idle() {
		if game := r.host.Game(); game != nil {
			r.workPaid = game.World.Work() // the engine's own work is no script's
		}
	}
	if owner != nil && r.scale.keepsTooMuch(owner) {
		r.vm.Watcher.Unsettle()
		return nil, &diag.Error{Kind: diag.Runtime, Position: fn.Place, Message: fmt.Sprintf(
			"mod %q has gathered over %d MB in Lua variables, so its code is not run until it is loaded again", owner.id, maxKept>>20)}
	}
	outer := r.caller
	r.caller = owner
	returned, err := r.vm.Call(r.luaOf(fn), args...)
	r.caller = outer
	return returned, err
}

func refusalIn(err error) *turn.Refusal {
	fault, ok := errors.AsType[*diag.Error](err)
	if !ok {
		return nil
	}
	refusal, _ := unwrap[*turn.Refusal](fault.Value)
	return refusal
}

// supervised returns a Lua function that calls fn under the game's referee. For no fn, or one that is
// switched off, it does nothing.
func (r *Runtime) supervised(fn *catalog.Func) *lua.LFunction {
	if known := r.handles.callbacks[fn]; known != nil {
		return known
	}
	r.handles.callbacks[fn] = r.vm.Describe(func(state *lua.LState) int {
		c := call{state, r, tableAccess}
		if !c.game().Referee.Live(fn) {
			return 0
		}
		var returned []lua.LValue
		c.check(c.game().Referee.Supervise(fn, "", func(fn *catalog.Func) (err error) {
			returned, err = r.invoke(fn, c.appendArguments(make([]lua.LValue, 0, 8), 1))
			return err
		}))
		for _, value := range returned {
			state.Push(value)
		}
		return len(returned)
	}, fn)
	return r.handles.callbacks[fn]
}
