package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/diag"
)

// Label sets what scripts see of a file's name in the text of an error. The host still gets the name itself, which
// may be a path, and so differs between machines.
func (vm *VM) Label(file, label string) { vm.labels[file] = label }

// scriptText is "file:line: message" as scripts see it.
func (vm *VM) scriptText(at diag.Position, message string) lua.LString {
	if label, ok := vm.labels[at.File]; ok {
		at.File = label
	}
	return lua.LString((&diag.Error{Position: at, Message: message}).Error())
}

// raisedHere returns an error, so far without a message, at the innermost Lua frame.
func (vm *VM) raisedHere(value lua.LValue) *diag.Error {
	e := &diag.Error{Kind: diag.Runtime, Traceback: vm.Stack.Traceback(), Value: value}
	if len(e.Traceback) > 0 {
		e.File, e.Line = e.Traceback[0].File, e.Traceback[0].Line
	}
	return e
}

func (vm *VM) newError(kind diag.Kind, message string) *diag.Error {
	e := vm.raisedHere(nil)
	e.Kind, e.Message = kind, message
	e.Value = vm.scriptText(e.Position, message)
	return e
}

// Raise rethrows, from a bound function, an error that a nested Call returned.
// The enclosing Call returns the same pointer; a pcall in between sees its Value.
func (vm *VM) Raise(_ *lua.LState, e *diag.Error) { vm.throw(e) }

func (vm *VM) throw(e *diag.Error) {
	vm.thrown = e
	vm.Stack.running().Error(lua.LString(""), 0) // a string, since only for those does it make room on a full stack
}

// Having a trace stops PCall from building one.
var unwindSignal = &lua.ApiError{Object: lua.LNil, StackTrace: "none"}

// unwind is every thread's Panic. It runs while the failed calls are still on the stack.
func (vm *VM) unwind(thread *lua.LState) {
	vm.Budget.SpoilCost() // even if it is caught, since its text may tell of the callers
	e := vm.thrown
	vm.thrown = nil
	if e == nil {
		e = vm.errorFrom(thread, thread.Get(-1))
	}
	if vm.Budget.meter.failure == nil {
		vm.Budget.spend(errorSteps + len(e.Message)/newBytesPerStep)
	}
	if vm.debugger != nil {
		e = vm.debugger.raised(e)
	}
	vm.unwinding = e
	panic(unwindSignal)
}

// errorFrom takes what the interpreter or a bound function raised.
func (vm *VM) errorFrom(thread *lua.LState, value lua.LValue) *diag.Error {
	e := vm.raisedHere(value)
	text, ok := value.(lua.LString)
	if !ok {
		return e
	}
	// RaiseError starts with the place, or with a bare space if this thread is running no Lua.
	message, hadPlace := strings.CutPrefix(string(text), e.Error())
	if !hadPlace || e.Line == 0 {
		message = strings.TrimPrefix(message, " ")
	}
	e.Message = vm.explain(thread, message)
	e.Value = lua.LString(e.Message)
	if hadPlace {
		e.Value = vm.scriptText(e.Position, e.Message)
	}
	return e
}

// describe gives a message to an error that was raised with something other than a string.
// This waits until the error reaches the host, as it may run a __tostring.
func (vm *VM) describe(e *diag.Error) {
	if e.Message != "" {
		return
	}
	switch value := orNil(e.Value).(type) {
	case lua.LString:
	case lua.LNumber:
		e.Message = FormatNumber(float64(value))
	default:
		e.Message = vm.textByMetamethod(value)
		if e.Message == "" {
			e.Message = "(error object is a " + value.Type().String() + " value)"
		}
	}
}

// RaiseFrom raises a placed error that remembers the Go error behind it.
func (vm *VM) RaiseFrom(cause error, message string) {
	e := vm.newError(diag.Runtime, message)
	e.Cause = cause
	vm.throw(e)
}
