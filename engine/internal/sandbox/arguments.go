package sandbox

import (
	"cmp"
	"math"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/sandbox/peek"
)

// The library does not use LState.CheckInt and its kin: they convert strings and numbers differently
// from PUC Lua, and out-of-range floats differently on each CPU.

func argumentError(L *lua.LState, n int, problem string) {
	caller, _ := peek.CallAt(L, 1)
	callee := operandName(caller, 0)
	if callee.Kind == "method" {
		if n--; n == 0 {
			L.RaiseError("calling '%s' on bad self (%s)", callee.Text, problem)
		}
	}
	L.RaiseError("bad argument #%d to '%s' (%s)", n, cmp.Or(callee.Text, "?"), problem)
}

func typeError(L *lua.LState, n int, wanted string) {
	got := L.Get(n).Type().String()
	if n > L.GetTop() {
		got = "no value"
	}
	argumentError(L, n, wanted+" expected, got "+got)
}

func anyArg(L *lua.LState, n int) lua.LValue {
	if n > L.GetTop() {
		argumentError(L, n, "value expected")
	}
	return L.Get(n)
}

func tableArg(L *lua.LState, n int) *lua.LTable {
	t, ok := L.Get(n).(*lua.LTable)
	if !ok {
		typeError(L, n, "table")
	}
	return t
}

func functionArg(L *lua.LState, n int) *lua.LFunction {
	fn, ok := L.Get(n).(*lua.LFunction)
	if !ok {
		typeError(L, n, "function")
	}
	return fn
}

func (vm *VM) stringArg(L *lua.LState, n int) string {
	text, ok := vm.toText(L.Get(n))
	if !ok {
		typeError(L, n, "string")
	}
	return text
}

func (vm *VM) numberArg(L *lua.LState, n int) float64 {
	number, ok := vm.toNumber(L.Get(n))
	if !ok {
		typeError(L, n, "number")
	}
	return number
}

// intArg drops any fraction, and clamps to a range in which sums fit an int of 32 bits.
func (vm *VM) intArg(L *lua.LState, n int) int {
	const limit = 1<<30 - 1
	number := vm.numberArg(L, n)
	if math.IsNaN(number) {
		return 0
	}
	return int(min(max(number, -limit), limit))
}

func (vm *VM) optionalIntArg(L *lua.LState, n, otherwise int) int {
	if isNil(L.Get(n)) {
		return otherwise
	}
	return vm.intArg(L, n)
}

// push returns the count of values, for a bound function to return.
func push(L *lua.LState, values ...lua.LValue) int {
	for _, value := range values {
		L.Push(value)
	}
	return len(values)
}

// Putting a float in an interface allocates, so the commonest are made once.
var smallIntegers = func() (values [1024]lua.LValue) {
	for i := range values {
		values[i] = lua.LNumber(i)
	}
	return values
}()

func integer(n int) lua.LValue {
	if n >= 0 && n < len(smallIntegers) {
		return smallIntegers[n]
	}
	return lua.LNumber(n)
}

func pushNumber(L *lua.LState, n float64) int {
	if !math.Signbit(n) && n < float64(len(smallIntegers)) && n == float64(int(n)) {
		L.Push(smallIntegers[int(n)])
	} else {
		L.Push(lua.LNumber(n))
	}
	return 1
}
