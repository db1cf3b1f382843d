package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/diag"
)

func (lib baseLib) assert(ls *lua.LState) int {
	if lua.LVAsBool(anyArg(ls, 1)) {
		return ls.GetTop()
	}
	message := "assertion failed!"
	if !isNil(ls.Get(2)) {
		message = lib.stringArg(ls, 2)
	}
	lib.raiseAtLevel(ls, message, 1)
	return 0
}

func (lib baseLib) raise(ls *lua.LState) int {
	value, level := ls.Get(1), lib.optionalIntArg(ls, 2, 1)
	if message, ok := lib.vm.toText(value); ok && (level > 0 || value.Type() == lua.LTString) {
		lib.raiseAtLevel(ls, message, level)
	}
	lib.vm.throw(lib.vm.raisedHere(value))
	return 0
}

// raiseAtLevel blames a caller. If there is none at that level, scripts see the bare message,
// but the host still gets the innermost place.
func (lib baseLib) raiseAtLevel(ls *lua.LState, message string, level int) {
	blamed := lib.frameAtLevel(max(level, 0))
	text := lib.vm.scriptText(blamed.Position, message)
	checkLength(ls, len(text))
	e := lib.vm.raisedHere(text)
	e.Message = message
	if blamed.Line != 0 {
		e.File, e.Line = blamed.File, blamed.Line
	}
	lib.vm.throw(e)
}

func (lib baseLib) pcall(ls *lua.LState) int {
	fn := anyArg(ls, 1)
	var buffer [8]lua.LValue
	args := buffer[:0]
	for i := 2; i <= ls.GetTop(); i++ {
		args = append(args, ls.Get(i))
	}
	results, failure := lib.attempt(fn, args)
	if failure != nil {
		return push(ls, lua.LFalse, lib.scriptValue(failure))
	}
	return push(ls, lua.LTrue) + push(ls, results...)
}

func (lib baseLib) xpcall(ls *lua.LState) int {
	handler := anyArg(ls, 2)
	results, failure := lib.attempt(ls.Get(1), nil)
	if failure == nil {
		return push(ls, lua.LTrue) + push(ls, results...)
	}
	thread, failure := lib.vm.protect(handler, []lua.LValue{lib.scriptValue(failure)})
	lib.rethrowIfSpent()
	if failure != nil {
		return push(ls, lua.LFalse, lua.LString("error in error handling"))
	}
	handled := thread.Get(1)
	thread.SetTop(0)
	return push(ls, lua.LFalse, handled)
}

// scriptValue allows for an Error that the host made, without a Value.
func (lib baseLib) scriptValue(e *diag.Error) lua.LValue {
	if e.Value == nil {
		return lib.vm.scriptText(e.Position, e.Message)
	}
	return e.Value
}

// attempt is a script's protected call, between the two halves of Hooks.Protect.
func (lib baseLib) attempt(fn lua.LValue, args []lua.LValue) (results []lua.LValue, failure *diag.Error) {
	lib.vm.Budget.charge(protectSteps + len(args)/slotsPerStep)
	var done func(ok bool)
	if lib.vm.hooks.Protect != nil {
		done = lib.vm.hooks.Protect()
	}
	thread, failure := lib.vm.protect(fn, args)
	if failure == nil {
		results = takeValues(nil, thread) // now, in case done runs Lua on that thread
	}
	if done != nil {
		done(failure == nil)
	}
	lib.rethrowIfSpent()
	return results, failure
}

func (lib baseLib) rethrowIfSpent() {
	if lib.vm.Budget.meter.failure != nil {
		lib.vm.throw(lib.vm.Budget.meter.failure)
	}
}

// frameAtLevel counts as Lua's error does: 0 is the running Go function and 1 its caller.
// The Frame is zero for a Go function, or one that a tail call has replaced.
func (lib baseLib) frameAtLevel(level int) diag.Frame {
	if level > maxErrorLevel {
		return diag.Frame{}
	}
	for call := range lib.vm.Stack.calls {
		if level == 0 {
			return frameOf(call)
		}
		level -= 1 + call.TailCalls
		if level < 0 {
			break
		}
		lib.vm.Budget.spend(keySteps)
	}
	return diag.Frame{}
}
