package sandbox

import (
	"context"
	"slices"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox/codegen"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox/peek"
)

// Observer hears what scripts do. While it is being told, it may use the Debugger, and may wait.
type Observer interface {
	// Line comes before the first statement of a line.
	Line(file string, line int)
	// Raised comes once for each error, while the calls that it ends are still there. caught is set if a pcall takes it.
	Raised(e *diag.Error, caught bool)
	// Prints reports whether the line that is being printed should reach the host.
	Prints() bool
}

// Debugger watches a VM from between its instructions. It adds none, so steps count as they do without it.
type Debugger struct {
	stepCounter
	observer Observer
	// aside is set while the debugger runs Lua of its own, of which the observer hears nothing.
	aside bool
	// ahead is how many moves of the present instruction have been done early. See movesInTurn.
	ahead   int
	journal *Journal
	// last is the latest error that the observer has heard of.
	last *diag.Error
	// aborted is what calls fail with until Recover, and outer the cancellation from before.
	aborted *diag.Error
	outer   cancellation
}

// Attach gives a VM that has run nothing a debugger, for good.
func Attach(vm *VM, observer Observer) *Debugger {
	d := &Debugger{stepCounter: stepCounter{context.Background(), vm}, observer: observer}
	vm.debugger, vm.Stack.context = d, d
	vm.forgetCalls()
	hooks := vm.hooks
	vm.hooks.Mutated = func(at diag.Frame, what string) {
		if !d.aside && hooks.Mutated != nil {
			hooks.Mutated(at, what)
		}
	}
	vm.hooks.Print = func(line string) {
		if hooks.Print != nil && (d.aside || observer.Prints()) {
			hooks.Print(line)
		}
	}
	return d
}

func (d *Debugger) machine() *VM { return d.vm }

// Done is called by the interpreter before each instruction.
func (d *Debugger) Done() <-chan struct{} {
	d.stepCounter.Done()
	frame := peek.Innermost(d.vm.Stack.running())
	call := frame.Call()
	if call.Function.IsG {
		return nil
	}
	proto, instruction := call.Function.Proto, instructionOf(call)
	if debug := codegen.InfoOf(proto).Debug; debug != nil && !d.aside {
		if line := debug.Stops[call.PC]; line != 0 {
			d.reach(proto.SourceName, line)
		}
		if instruction.Op() == lua.OP_MOVEN {
			d.movesInTurn(frame, debug)
		}
	}
	if instruction.Op() == lua.OP_SETUPVAL && d.journal != nil {
		d.journal.keepLocal(call.Function.Upvalues[instruction.B()])
	}
	return nil
}

func (d *Debugger) reach(file string, line int) {
	if d.aborted == nil {
		d.observer.Line(file, line)
	}
	if d.aborted != nil {
		d.vm.Budget.meter.failure = d.aborted
		d.vm.throw(d.aborted)
	}
}

// movesInTurn is for one instruction that does several moves, which may be several lines. It does them one by one
// for the observer to see, and then takes them back for the interpreter to do.
func (d *Debugger) movesInTurn(frame peek.Frame, debug *codegen.Debug) {
	call := frame.Call()
	proto := call.Function.Proto
	var registers, before []lua.LValue
	defer func() { d.ahead = 0 }()
	for next := 1; next <= instructionOf(call).C(); next++ {
		line := debug.Stops[call.PC+next]
		if line == 0 {
			continue
		}
		if registers == nil {
			_, registers = frame.Registers(d.vm.Stack.running())
			before = slices.Clone(registers[:proto.NumUsedRegisters])
		}
		for ; d.ahead < next; d.ahead++ {
			move := codegen.Instruction(proto.Code[call.PC+d.ahead])
			registers[move.A()] = registers[move.B()]
		}
		d.reach(proto.SourceName, line)
	}
	copy(registers, before)
}

func (d *Debugger) beforeWrite(t *lua.LTable) {
	if d.journal != nil {
		d.journal.keepTable(t)
	}
}

func (d *Debugger) raised(e *diag.Error) *diag.Error {
	if d.aside || e == d.last || e.Cancelled || d.aborted != nil {
		return e
	}
	d.last = e
	d.observer.Raised(e, e.Kind == diag.Runtime && d.inProtectedCall())
	if d.aborted != nil {
		d.vm.Budget.meter.failure = d.aborted
		return d.aborted
	}
	return e
}

// inProtectedCall reports whether the running thread is that of a script's pcall or xpcall.
func (d *Debugger) inProtectedCall() bool {
	vm := d.vm
	if vm.Stack.depth < 2 {
		return false
	}
	caller := peek.Innermost(vm.Stack.threads[vm.Stack.depth-2]).Call().Function
	name := d.LibraryName(caller)
	return name == "pcall" || name == "xpcall"
}

// LibraryName returns the name of a function of Lua's library, and nothing for any other.
func (d *Debugger) LibraryName(fn *lua.LFunction) string {
	for _, lib := range d.vm.libraries {
		for _, m := range lib.members {
			switch {
			case m.value != fn:
			case lib.name == "":
				return m.name
			default:
				return lib.name + "." + m.name
			}
		}
	}
	return ""
}

// Abort makes the running call and each later one fail as if cancelled, until Recover.
func (d *Debugger) Abort() {
	vm := d.vm
	if d.aborted == nil {
		const message = "stopped by the debugger"
		d.aborted = &diag.Error{Kind: diag.Backstop, Message: message, Value: lua.LString(message), Cancelled: true}
		d.outer = vm.Budget.cancellation
	}
	vm.Budget.cancellation = cancellation{ctx: vm.Budget.Context(), failure: d.aborted}
}

// Recover lets calls run again.
func (d *Debugger) Recover() {
	d.vm.Budget.cancellation = d.outer
	d.aborted = nil
}

// OffTheClock runs wait, whose time counts against no limit.
func (d *Debugger) OffTheClock(wait func()) {
	from := time.Now()
	wait()
	extend := func(m *meter) {
		if !m.started.IsZero() {
			m.started = m.started.Add(time.Since(from))
		}
	}
	extend(&d.vm.Budget.meter)
	for i := range d.vm.Budget.suspended {
		extend(&d.vm.Budget.suspended[i])
	}
}

// Aside calls a bound function above the calls in progress, with a budget of its own. Afterwards every Lua table and
// variable is as it was, and no step has been used.
func (d *Debugger) Aside(work lua.LGFunction) error {
	vm := d.vm
	outer, results, aside := vm.Budget.meter, vm.results, d.aside
	steps := vm.Budget.limits.Steps
	vm.Budget.meter = meter{limit: steps, left: steps, floor: max(steps-auditInterval, 0), before: vm.Budget.Used()}
	vm.Budget.meter.sampler.countdown = sampleInterval
	vm.results = nil
	d.aside = true
	journal := d.Record()
	_, err := vm.call(vm.NewFunction(work), nil)
	journal.Undo()
	journal.Close()
	vm.Budget.meter, vm.results, d.aside = outer, results, aside
	return err
}

// Lines returns those at which a debugger can stop in a file, sorted.
func Lines(name, source string) ([]int, error) {
	chunk, err := Compile(name, source, Options{Debug: true})
	if err != nil {
		return nil, err
	}
	var lines []int
	for pending := []*lua.FunctionProto{chunk.proto}; len(pending) > 0; pending = pending[1:] {
		for _, line := range codegen.InfoOf(pending[0]).Debug.Stops {
			lines = append(lines, line)
		}
		pending = append(pending, pending[0].FunctionPrototypes...)
	}
	slices.Sort(lines)
	return slices.Compact(lines), nil
}

// debugHooks is a Debugger. As an interface, it keeps that out of a program that never attaches one.
type debugHooks interface {
	context.Context
	machine() *VM
	beforeWrite(t *lua.LTable)
	// raised returns the error that is to unwind the stack.
	raised(e *diag.Error) *diag.Error
}

// Debugged reports whether a Debugger is attached, which can stop only in code compiled with Options.Debug.
func (vm *VM) Debugged() bool { return vm.debugger != nil }
