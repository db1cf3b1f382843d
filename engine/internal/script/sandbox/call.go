package sandbox

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox/peek"
)

const (
	maxNesting = 250 // protected calls in progress, the host's and scripts' together

	// A thread's stack is allocated whole, so only the outer levels get a large one.
	roomyLevels = 32
	roomyFrames = 2000
	tightFrames = 256

	maxMessage = 16 << 10 // of an error that reaches the host, which may keep many

	stackOverflow = "stack overflow"
)

// Call runs a function and returns its results, which are valid until the next Call.
// The error is always an *Error.
//
// The outermost Call starts a budget, and those nested in it share that. Once it is spent, they all fail.
func (vm *VM) Call(fn lua.LValue, args ...lua.LValue) ([]lua.LValue, error) {
	if vm.Idle() {
		vm.Budget.begin(vm.Budget.limits.Steps, false)
		defer vm.Budget.end()
	}
	return vm.call(fn, args)
}

// Drive is Call for a script that drives the host. It has a budget of its own, where 0 steps means no
// limit, and no clock. Each Call made from inside it starts a fresh budget, and may fail without ending it.
func (vm *VM) Drive(steps int64, fn lua.LValue, args ...lua.LValue) ([]lua.LValue, error) {
	if steps <= 0 {
		steps = unlimited
	}
	vm.Budget.begin(steps, true)
	defer vm.Budget.end()
	return vm.call(fn, args)
}

func (vm *VM) call(fn lua.LValue, args []lua.LValue) ([]lua.LValue, error) {
	thread, failure := vm.protect(fn, args)
	if failure != nil {
		vm.describe(failure)
		if len(failure.Message) > maxMessage {
			failure.Message = strings.ToValidUTF8(failure.Message[:maxMessage], "") + "..."
		}
		if vm.Budget.meter.failure != nil {
			failure = vm.Budget.meter.failure
		}
		return nil, failure
	}
	clear(vm.results)
	vm.results = takeValues(vm.results[:0], thread)
	return vm.results[:len(vm.results):len(vm.results)], nil
}

// takeValues empties a thread's stack onto the end of values.
func takeValues(values []lua.LValue, thread *lua.LState) []lua.LValue {
	for i := range thread.GetTop() {
		values = append(values, thread.Get(i+1))
	}
	thread.SetTop(0)
	return values
}

// protect runs a function and returns the thread that holds its results, for the caller to empty.
//
// Each level has a thread of its own, because an error detaches the captured locals of every function
// on its thread, even of those that go on running.
func (vm *VM) protect(fn lua.LValue, args []lua.LValue) (*lua.LState, *diag.Error) {
	if vm.Budget.meter.failure != nil {
		return nil, vm.Budget.meter.failure
	}
	if vm.Stack.depth == maxNesting {
		return nil, vm.newError(diag.Runtime, fmt.Sprintf("%s: calls nested more than %d deep", stackOverflow, maxNesting))
	}
	if len(args) > maxValues {
		return nil, vm.newError(diag.Runtime, "too many arguments")
	}
	thread := vm.Stack.nextThread()
	thread.Push(vm.guard)
	thread.Push(orNil(fn))
	for _, arg := range args {
		thread.Push(orNil(arg))
	}
	interrupted := vm.unwinding // a bound function's defer may call in while an error passes through it
	vm.unwinding = nil
	vm.Stack.depth++
	vm.Budget.costing.deepest = max(vm.Budget.costing.deepest, vm.Stack.depth)
	err := thread.PCall(len(args)+1, lua.MultRet, nil)
	vm.Stack.depth--

	failure := vm.unwinding
	vm.unwinding = interrupted
	switch {
	case vm.Budget.meter.failure != nil: // even if a bound function ignored it
		thread.SetTop(0)
		return nil, vm.Budget.meter.failure
	case err == nil:
		return thread, nil
	case failure == nil:
		return nil, vm.newError(diag.Runtime, "internal error in the interpreter")
	}
	return nil, failure
}

func orNil(v lua.LValue) lua.LValue {
	if v == nil {
		return lua.LNil
	}
	return v
}

// runGuarded is the first call on every thread. PCall is the only way to reset a thread after an error,
// but it installs its own error handler and builds a traceback that is unbounded and can panic.
// This puts our handler back, and turns a Go panic into a Lua error before PCall sees it.
func (vm *VM) runGuarded(thread *lua.LState) int {
	thread.Panic = vm.onError
	defer func() {
		if vm.unwinding == nil {
			if cause := recover(); cause != nil {
				vm.throw(vm.panicError(cause))
			}
		}
	}()
	if fn := thread.Get(1); fn.Type() != lua.LTFunction && thread.GetMetaField(fn, "__call").Type() != lua.LTFunction {
		thread.RaiseError("attempt to call a %s value", fn.Type())
	}
	thread.Call(thread.GetTop()-1, lua.MultRet)
	return thread.GetTop()
}

func (vm *VM) panicError(cause any) *diag.Error {
	if call, _ := peek.CallAt(vm.Stack.running(), 0); !call.Function.IsG && call.PC < 0 {
		// gopher-lua panics if it runs out of registers in the middle of a tail call.
		return vm.newError(diag.Runtime, vm.registersOverflowed())
	}
	return vm.newError(diag.Runtime, withoutAddresses(fmt.Sprint("internal error: ", cause)))
}

// registersOverflowed retires the running thread. gopher-lua has made it one register larger to hold
// the message, which would let a later call go further.
func (vm *VM) registersOverflowed() (message string) {
	vm.Stack.running().Dead = true
	vm.Budget.spend(newThreadSteps)
	return stackOverflow
}

// forgetCalls drops the idle threads. They remember the functions that they ran, and so their globals.
func (vm *VM) forgetCalls() {
	vm.Stack.Rest()
	vm.results = nil
}
