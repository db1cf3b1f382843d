// Package sandbox runs Lua 5.1 correctly, within bounds, and with the same results on every platform.
//
// It uses gopher-lua's values and interpreter, but its own parser, code generator and library. Compile a
// file, Load it into an Env, and Call the result. Every instruction and allocation counts against a budget
// of steps, so a script that would hang or exhaust memory fails at the same point everywhere.
//
// Bound functions must not use LState.PCall, which detaches the caller's captured locals when it fails,
// nor coroutines. VM.Call nests.
package sandbox

import (
	"context"
	"math/rand/v2"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/diag"
)

// Limits bound one call. Only Steps is deterministic; the others catch what it misses.
type Limits struct {
	Steps int64         // instructions, plus charges for memory and library work; 0 means the default
	Heap  int64         // bytes by which the process's live heap may grow; 0 turns the check off
	Clock time.Duration // 0 turns the check off
	// SharedHeap is for a process that is someone else's: Heap then bounds the Lua values that a call holds.
	SharedHeap bool
}

// DefaultLimits has backstops well beyond what the steps can pay for.
func DefaultLimits() Limits {
	return Limits{Steps: 10_000_000, Heap: 384 << 20, Clock: time.Minute}
}

// Hooks connect scripts to the host. Any may be nil.
type Hooks struct {
	// Print receives each line from print.
	Print func(line string)
	// Random gives 64 bits for each math.random, and may raise. The default is a fixed sequence.
	Random func(ls *lua.LState) uint64
	// Rolled is told the result of each math.random, whose arguments are still on the stack.
	Rolled func(ls *lua.LState, result float64)
	// Protect is called as a pcall or xpcall starts, and done as it ends, before any handler.
	Protect func() (done func(ok bool))
	// Mutated is told when watched code changes something made while loading. See Watcher.Settle.
	Mutated func(at diag.Frame, what string)
	// Weigh estimates the bytes that only a script keeps alive through a Virtual or the value of a userdata.
	Weigh func(value any) int
}

// VM runs Lua. It is for one goroutine at a time; different VMs are independent.
type VM struct {
	Budget  Budget
	Stack   Stack
	Watcher Watcher

	hooks Hooks

	guard     *lua.LFunction
	onError   func(*lua.LState)
	thrown    *diag.Error // on its way to onError
	unwinding *diag.Error // on its way from onError to protect
	results   []lua.LValue

	libraries   []library
	virtualMeta *lua.LTable
	recordMeta  *lua.LTable
	sealMark    *lua.LTable
	sealed      *lua.LFunction // the __newindex of what is sealed

	// builtins are the values that every VM of one host has, in the order made. See EndBuiltins.
	builtins      []lua.LValue
	builtinsEnded bool
	describedMark *lua.LTable

	labels map[string]string // see Label

	debugger debugHooks // nil unless one is attached
}

// New returns a VM with no globals: those belong to each Env.
func New(limits Limits, hooks Hooks) *VM {
	if limits.Steps <= 0 {
		limits.Steps = DefaultLimits().Steps
	}
	if hooks.Random == nil {
		dice := rand.NewPCG(1, 2)
		hooks.Random = func(*lua.LState) uint64 { return dice.Uint64() }
	}
	vm := &VM{
		hooks:    hooks,
		sealMark: newTable(0, 0),
		labels:   map[string]string{},
	}
	vm.Budget, vm.Watcher = Budget{vm: vm, limits: limits}, Watcher{vm: vm}
	vm.Stack = Stack{
		root:    lua.NewState(lua.Options{SkipOpenLibs: true, CallStackSize: 1, RegistrySize: 128}),
		context: &stepCounter{context.Background(), vm},
	}
	vm.Stack.root.G.MainThread = vm.Stack.root // or it would be the first thread to run, and keep that alive for good
	vm.guard, vm.onError = &lua.LFunction{IsG: true, GFunction: vm.runGuarded}, vm.unwind
	vm.builtins, vm.describedMark = []lua.LValue{vm.sealMark}, newTable(0, 0)
	vm.sealed = vm.NewFunction(storeInSealed)
	args := arguments{vm}
	vm.libraries = []library{baseLib{args}.library(), stringLib{args}.library(), tableLib{args}.library(), mathLib{args}.library()}
	vm.Stack.root.SetMetatable(lua.LString(""), stringLib{args}.metatable())
	vm.virtualMeta = vm.virtualMetatable()
	vm.recordMeta = recordMetatable()
	return vm
}

// Limits returns the limits of each call.
func (vm *VM) Limits() Limits { return vm.Budget.limits }

// NewFunction binds a Go function. It raises with LState.RaiseError, LState.Error or VM.Raise.
func (vm *VM) NewFunction(fn lua.LGFunction) *lua.LFunction {
	made := vm.Stack.root.NewFunction(fn)
	if !vm.builtinsEnded {
		vm.builtins = append(vm.builtins, made)
	}
	return made
}

// EndBuiltins says that the host has made the functions that it gives every VM, always in the same order.
// An Image knows them by that order.
func (vm *VM) EndBuiltins() { vm.builtinsEnded = true }

// isPlumbing tells the sandbox's own calls, which no script made, from those of NewFunction.
func isPlumbing(fn *lua.LFunction) bool { return fn.IsG && fn.Env == nil }

// Charge counts a bound function's work against the budget, and raises when that is spent.
// A step is worth about one instruction, or 16 bytes kept.
func (vm *VM) Charge(_ *lua.LState, steps int) {
	if steps > 0 && vm.Stack.depth > 0 {
		vm.Budget.charge(int(min(int64(steps), vm.Budget.meter.left+1)))
	}
}

// Idle reports whether the next Call starts a budget of its own. Otherwise it shares the present one.
func (vm *VM) Idle() bool { return vm.Stack.depth == 0 || vm.Budget.meter.driver }
