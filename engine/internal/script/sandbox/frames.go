package sandbox

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox/codegen"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox/peek"
)

// StackFrame is a call in progress, as a debugger sees it. It is good until that call goes on.
type StackFrame struct {
	// Frame is zero for a Go function.
	diag.Frame
	Callee *lua.LFunction
	// TailCalls counts the callers that it has replaced.
	TailCalls int

	call   peek.Call
	frame  peek.Frame
	thread *lua.LState
}

// Variable is a value with a name.
type Variable struct {
	Name  string
	Value lua.LValue
}

// Depth counts the calls from the innermost Lua function outwards, with those that tail calls have replaced.
func (d *Debugger) Depth() (depth int) {
	for _, thread := range slices.Backward(d.vm.Stack.threads[:d.vm.Stack.depth]) {
		for frame := peek.Innermost(thread); frame.Exists(); frame = frame.Caller() {
			if call := frame.Call(); depth > 0 || !call.Function.IsG {
				depth += 1 + call.TailCalls
			}
		}
	}
	return depth
}

// Frames yields the calls in progress, innermost first.
func (d *Debugger) Frames(yield func(StackFrame) bool) {
	ahead := d.ahead
	for _, thread := range slices.Backward(d.vm.Stack.threads[:d.vm.Stack.depth]) {
		for frame := peek.Innermost(thread); frame.Exists(); frame = frame.Caller() {
			call := frame.Call()
			call.PC += ahead
			ahead = 0
			if isPlumbing(call.Function) {
				continue
			}
			found := StackFrame{frameOf(call), call.Function, call.TailCalls, call, frame, thread}
			// A statement of several lines may start with an instruction of a later one.
			if debug := found.debug(); debug != nil && debug.Stops[call.PC] != 0 {
				found.Line = debug.Stops[call.PC]
			}
			if !yield(found) {
				return
			}
		}
	}
}

// Debuggable reports whether the function was compiled with Options.Debug.
func (f StackFrame) Debuggable() bool { return f.debug() != nil }

func (f StackFrame) debug() *codegen.Debug {
	if f.Callee.IsG {
		return nil
	}
	return codegen.InfoOf(f.Callee.Proto).Debug
}

// Locals returns those in scope, in order, without any that a later one hides.
func (f StackFrame) Locals() (locals []Variable) {
	debug := f.debug()
	if debug == nil || f.call.PC < 0 {
		return nil
	}
	_, registers := f.frame.Registers(f.thread)
	for _, local := range debug.Locals {
		if local.Name != "" && local.From <= f.call.PC && f.call.PC < local.To {
			locals = slices.DeleteFunc(locals, func(v Variable) bool { return v.Name == local.Name })
			locals = append(locals, Variable{local.Name, orNil(registers[local.Register])})
		}
	}
	return locals
}

// Varargs returns the values of `...`.
func (f StackFrame) Varargs() []lua.LValue {
	if f.Callee.IsG || f.Callee.Proto.IsVarArg == 0 || f.call.PC < 0 {
		return nil
	}
	below, _ := f.frame.Registers(f.thread)
	count := max(f.call.Arguments-int(f.Callee.Proto.NumParameters), 0)
	return slices.Clone(below[len(below)-count:])
}

// Upvalues returns the locals of enclosing functions that this one uses.
func (f StackFrame) Upvalues() (upvalues []Variable) {
	if f.Callee.IsG {
		return nil
	}
	for i, name := range f.Callee.Proto.DbgUpvalues {
		upvalues = append(upvalues, Variable{name, orNil(f.Callee.Upvalues[i].Value())})
	}
	return upvalues
}

// Globals returns the table of the function's globals.
func (f StackFrame) Globals() Table { return Table{f.Callee.Env} }

// Globals returns them as a table.
func (env *Env) Globals() Table { return Table{env.globals} }

// LoadAmong returns a function that runs a chunk as if variables were its locals. Of two with one name, the later counts.
// What it assigns to them, or to a global, only it sees.
func (d *Debugger) LoadAmong(chunk *Chunk, variables []Variable, globals Table) *lua.LFunction {
	names := &overlay{values: map[lua.LValue]lua.LValue{}, globals: globals.raw}
	for _, v := range variables {
		names.values[lua.LString(v.Name)] = v.Value
	}
	return &lua.LFunction{Proto: chunk.proto, Env: d.vm.NewVirtual(names).raw}
}

// overlay is globals with some names hidden, which a table could not do for a name whose value is nil.
type overlay struct {
	values  map[lua.LValue]lua.LValue
	globals *lua.LTable
}

func (o *overlay) Get(ls *lua.LState, key lua.LValue) lua.LValue {
	if value, ok := o.values[key]; ok {
		return value
	}
	return ls.GetTable(o.globals, key)
}

func (o *overlay) Set(_ *lua.LState, key, value lua.LValue) { o.values[key] = value }

// No script can get hold of the table itself, to go through it.
func (*overlay) Next(*lua.LState, lua.LValue) (k, v lua.LValue) { return lua.LNil, lua.LNil }
func (*overlay) Len(*lua.LState) int                            { return 0 }
