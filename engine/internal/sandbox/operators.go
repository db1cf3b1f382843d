package sandbox

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/sandbox/codegen"
	"github.com/waydown-game/waydown/engine/internal/sandbox/numtext"
	"github.com/waydown-game/waydown/engine/internal/sandbox/peek"
	"github.com/waydown-game/waydown/engine/internal/sandbox/portable"
)

// operators is what compiled code calls where the interpreter's own instruction would allocate without
// limit, or give a result that differs from PUC Lua's or between CPUs. It keeps no state: VMs share chunks.
type operators struct{}

var _ codegen.Runtime = operators{}

func (operators) Concat() lua.LGFunction {
	return func(L *lua.LState) int { return push(L, vmOf(L).concat(L)) }
}

func (operators) Modulo() lua.LGFunction {
	return func(L *lua.LState) int {
		return vmOf(L).arithmetic(L, "__mod", func(a, b float64) float64 { return a - float64(math.Floor(a/b)*b) })
	}
}

func (operators) Power() lua.LGFunction {
	return func(L *lua.LState) int {
		vm := vmOf(L)
		return vm.arithmetic(L, "__pow", vm.power)
	}
}

func (vm *VM) power(x, y float64) float64 {
	if y != 2 && y != 0.5 {
		vm.charge(seriesSteps)
	}
	return portable.Pow(x, y)
}

func (operators) Store() lua.LGFunction {
	return func(L *lua.LState) int {
		vmOf(L).store(L, L.Get(1), L.Get(2), L.Get(3))
		return 0
	}
}

func (operators) StoreField(name string) lua.LGFunction {
	var key lua.LValue = lua.LString(name)
	return func(L *lua.LState) int {
		vmOf(L).store(L, L.Get(1), key, L.Get(2))
		return 0
	}
}

func (operators) StoreGlobal(name string) lua.LGFunction {
	var key lua.LValue = lua.LString(name)
	return func(L *lua.LState) int {
		caller, _ := peek.CallAt(L, 1)
		vmOf(L).store(L, caller.Function.Env, key, L.Get(1))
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
	return func(L *lua.LState) int {
		vmOf(L).charge(steps)
		return push(L, newTable(items, fields))
	}
}

func (operators) StoreList(first int) lua.LGFunction {
	return func(L *lua.LState) int {
		t, count := L.Get(1).(*lua.LTable), L.GetTop()-1
		vmOf(L).charge(count)
		for i := range count {
			t.RawSetInt(first+i, L.Get(i+2))
		}
		trim(t)
		return 0
	}
}

func (operators) BeforeClosure(upvalues int) lua.LGFunction {
	return func(L *lua.LState) int {
		vmOf(L).charge(closureSteps * (1 + upvalues))
		return 0
	}
}

func (operators) WatchUpvalue(index int) lua.LGFunction {
	return func(L *lua.LState) int {
		vmOf(L).watchUpvalue(L, index)
		return 0
	}
}

// arithmetic applies an operator to the two arguments: as numbers if both read as numbers,
// or else through a metamethod.
func (vm *VM) arithmetic(L *lua.LState, event string, operate func(a, b float64) float64) int {
	left, right := L.Get(1), L.Get(2)
	a, leftOK := vm.toNumber(left)
	b, rightOK := vm.toNumber(right)
	if leftOK && rightOK {
		return pushNumber(L, operate(a, b))
	}
	result, ok := callBinary(L, event, left, right)
	switch {
	case ok:
	case leftOK:
		vm.raiseMisuse(L, calculating, 1, right)
	default:
		vm.raiseMisuse(L, calculating, 0, left)
	}
	return push(L, result)
}

// callBinary calls the metamethod of either operand. Those of strings do not count:
// they exist only to lead to arithmetic.
func callBinary(L *lua.LState, event string, left, right lua.LValue) (lua.LValue, bool) {
	for _, operand := range [...]lua.LValue{left, right} {
		if method := L.GetMetaField(operand, event); method != lua.LNil && operand.Type() != lua.LTString {
			return callOnce(L, method, left, right), true
		}
	}
	return nil, false
}

// callOnce calls a function without protection, for its first result.
func callOnce(L *lua.LState, fn lua.LValue, args ...lua.LValue) lua.LValue {
	if fn.Type() != lua.LTFunction && L.GetMetaField(fn, "__call").Type() != lua.LTFunction {
		L.RaiseError("attempt to call a %s value", fn.Type())
	}
	top := L.GetTop()
	L.Push(fn)
	push(L, args...)
	L.Call(len(args), 1)
	result := L.Get(top + 1)
	L.SetTop(top)
	return result
}

// concat joins its arguments from the right, each run of strings and numbers in one go.
func (vm *VM) concat(L *lua.LState) lua.LValue {
	count := L.GetTop()
	for last := count; last > 1; {
		first := last
		for first >= 1 && lua.LVCanConvToString(L.Get(first)) {
			first--
		}
		if first++; first < last {
			L.Replace(first, vm.join(L, first, last))
			last = first
			continue
		}
		left, right := L.Get(last-1), L.Get(last)
		result, ok := callBinary(L, "__concat", left, right)
		switch {
		case ok:
		case !lua.LVCanConvToString(left):
			vm.raiseMisuse(L, concatenating, last-2, left)
		case last == count:
			vm.raiseMisuse(L, concatenating, last-1, right)
		default:
			vm.raiseMisuse(L, concatenating, unnamed, right)
		}
		last--
		L.Replace(last, result)
	}
	return L.Get(1)
}

func (vm *VM) join(L *lua.LState, first, last int) lua.LValue {
	const numberRoom = 8
	length, numbers := 0, 0
	for i := first; i <= last; i++ {
		text, isString := L.Get(i).(lua.LString)
		length += len(text)
		if !isString {
			numbers++
		}
	}
	vm.chargeString(L, length)
	vm.charge(numbers * numberTextSteps)
	var joined strings.Builder
	joined.Grow(length + numbers*numberRoom)
	for i := first; i <= last; i++ {
		switch part := L.Get(i).(type) {
		case lua.LString:
			joined.WriteString(string(part))
		case lua.LNumber:
			var digits [24]byte
			joined.Write(numtext.Append(digits[:0], float64(part)))
		}
	}
	checkLength(L, joined.Len())
	return lua.LString(joined.String())
}
