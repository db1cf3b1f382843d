package sandbox

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/script/sandbox/codegen"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox/intern"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox/numtext"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox/peek"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox/portable"
)

// operators is what compiled code calls where the interpreter's own instruction would allocate without
// limit, or give a result that differs from PUC Lua's or between CPUs. It keeps no state: VMs share chunks.
type operators struct{}

var _ codegen.Runtime = operators{}

func (operators) Concat() lua.LGFunction {
	return func(ls *lua.LState) int { return push(ls, vmOf(ls).concat(ls)) }
}

func (operators) Modulo() lua.LGFunction {
	return func(ls *lua.LState) int {
		a, leftOK := ls.Get(1).(lua.LNumber)
		if b, rightOK := ls.Get(2).(lua.LNumber); leftOK && rightOK {
			return pushNumber(ls, modulo(float64(a), float64(b)))
		}
		return vmOf(ls).arithmetic(ls, "__mod", modulo)
	}
}

func modulo(a, b float64) float64 { return a - float64(math.Floor(a/b)*b) }

func (operators) Power() lua.LGFunction {
	return func(ls *lua.LState) int {
		vm := vmOf(ls)
		return vm.arithmetic(ls, "__pow", vm.power)
	}
}

func (vm *VM) power(x, y float64) float64 {
	if y != 2 && y != 0.5 {
		vm.Budget.charge(seriesSteps)
	}
	return portable.Pow(x, y)
}

func (operators) Store() lua.LGFunction {
	return func(ls *lua.LState) int {
		vm, args := vmOf(ls), peek.Arguments(ls)
		object, key, value := args[0], args[1], args[2]
		if index, isItem := itemIndex(key); isItem && vm.isPlain(object) {
			vm.setItem(object.(*lua.LTable), index, value)
		} else {
			vm.store(ls, object, key, value)
		}
		return 0
	}
}

func (operators) StoreField(name string) lua.LGFunction {
	key := intern.Value(name)
	name = key.String()
	return func(ls *lua.LState) int {
		vm, args := vmOf(ls), peek.Arguments(ls)
		object, value := args[0], args[1]
		t, isTable := object.(*lua.LTable)
		switch quick := isTable && len(name) < scannedBytesPerStep; {
		case quick && vm.storeInRecord(t, name, value):
		case quick && vm.isPlain(object) && !isNil(t.RawGetString(name)):
			t.RawSetString(name, value) // replacing a value costs nothing more
		default:
			vm.store(ls, object, key, value)
		}
		return 0
	}
}

func (operators) StoreGlobal(name string) lua.LGFunction {
	var key lua.LValue = lua.LString(name)
	return func(ls *lua.LState) int {
		caller, _ := peek.CallAt(ls, 1)
		vmOf(ls).store(ls, caller.Function.Env, key, ls.Get(1))
		return 0
	}
}

func (operators) NewTable(items, fields int) lua.LGFunction {
	steps := tableSteps + items + fields*keySteps
	switch {
	case fields > 0:
		steps += firstKeySteps
	case items == 0:
		items = 4 // it is probably about to be filled
	}
	return func(ls *lua.LState) int {
		vmOf(ls).Budget.charge(steps)
		return push(ls, newTable(items, fields))
	}
}

func (operators) NewRecord(names []string) lua.LGFunction {
	layout, steps := NewLayout(names...), tableSteps+firstKeySteps+len(names)*keySteps
	return func(ls *lua.LState) int {
		vm := vmOf(ls)
		vm.Budget.charge(steps)
		ls.Push(vm.NewRecord(layout, peek.Arguments(ls)...))
		return 1
	}
}

func (operators) StoreList(first int) lua.LGFunction {
	return func(ls *lua.LState) int {
		t, count := ls.Get(1).(*lua.LTable), ls.GetTop()-1
		vmOf(ls).Budget.charge(count)
		for i := range count {
			t.RawSetInt(first+i, ls.Get(i+2))
		}
		trim(t)
		return 0
	}
}

func (operators) BeforeClosure(upvalues int) lua.LGFunction {
	return func(ls *lua.LState) int {
		vmOf(ls).Budget.charge(closureSteps * (1 + upvalues))
		return 0
	}
}

func (operators) WatchUpvalue(index int) lua.LGFunction {
	return func(ls *lua.LState) int {
		vmOf(ls).Watcher.watchUpvalue(ls, index)
		return 0
	}
}

// arithmetic applies an operator to the two arguments: as numbers if both read as numbers,
// or else through a metamethod.
func (vm *VM) arithmetic(ls *lua.LState, event string, operate func(a, b float64) float64) int {
	left, right := ls.Get(1), ls.Get(2)
	a, leftOK := vm.toNumber(left)
	b, rightOK := vm.toNumber(right)
	if leftOK && rightOK {
		return pushNumber(ls, operate(a, b))
	}
	result, ok := callBinary(ls, event, left, right)
	switch {
	case ok:
	case leftOK:
		vm.raiseMisuse(ls, calculating, 1, right)
	default:
		vm.raiseMisuse(ls, calculating, 0, left)
	}
	return push(ls, result)
}

// callBinary calls the metamethod of either operand. Those of strings do not count:
// they exist only to lead to arithmetic.
func callBinary(ls *lua.LState, event string, left, right lua.LValue) (lua.LValue, bool) {
	for _, operand := range [...]lua.LValue{left, right} {
		if method := ls.GetMetaField(operand, event); method != lua.LNil && operand.Type() != lua.LTString {
			return callOnce(ls, method, left, right), true
		}
	}
	return nil, false
}

// callOnce calls a function without protection, for its first result.
func callOnce(ls *lua.LState, fn lua.LValue, args ...lua.LValue) lua.LValue {
	if fn.Type() != lua.LTFunction && ls.GetMetaField(fn, "__call").Type() != lua.LTFunction {
		ls.RaiseError("attempt to call a %s value", fn.Type())
	}
	top := ls.GetTop()
	ls.Push(fn)
	push(ls, args...)
	ls.Call(len(args), 1)
	result := ls.Get(top + 1)
	ls.SetTop(top)
	return result
}

// concat joins its arguments from the right, each run of strings and numbers in one go.
func (vm *VM) concat(ls *lua.LState) lua.LValue {
	count := ls.GetTop()
	for last := count; last > 1; {
		first := last
		for first >= 1 && lua.LVCanConvToString(ls.Get(first)) {
			first--
		}
		first++
		if first < last {
			ls.Replace(first, vm.join(ls, first, last))
			last = first
			continue
		}
		left, right := ls.Get(last-1), ls.Get(last)
		result, ok := callBinary(ls, "__concat", left, right)
		switch {
		case ok:
		case !lua.LVCanConvToString(left):
			vm.raiseMisuse(ls, concatenating, last-2, left)
		case last == count:
			vm.raiseMisuse(ls, concatenating, last-1, right)
		default:
			vm.raiseMisuse(ls, concatenating, unnamed, right)
		}
		last--
		ls.Replace(last, result)
	}
	return ls.Get(1)
}

func (vm *VM) join(ls *lua.LState, first, last int) lua.LValue {
	const numberRoom = 8
	length, numbers := 0, 0
	for i := first; i <= last; i++ {
		text, isString := ls.Get(i).(lua.LString)
		length += len(text)
		if !isString {
			numbers++
		}
	}
	vm.Budget.chargeString(ls, length)
	vm.Budget.charge(numbers * numberTextSteps)
	var joined strings.Builder
	joined.Grow(length + numbers*numberRoom)
	for i := first; i <= last; i++ {
		switch part := ls.Get(i).(type) {
		case lua.LString:
			joined.WriteString(string(part))
		case lua.LNumber:
			var digits [24]byte
			joined.Write(numtext.Append(digits[:0], float64(part)))
		}
	}
	checkLength(ls, joined.Len())
	return lua.LString(joined.String())
}
