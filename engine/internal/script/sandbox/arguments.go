package sandbox

import (
	"cmp"
	"math"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/script/sandbox/peek"
)

// The library does not use LState.CheckInt and its kin: they convert strings and numbers differently
// from PUC Lua, and out-of-range floats differently on each CPU.

func argumentError(ls *lua.LState, n int, problem string) {
	caller, _ := peek.CallAt(ls, 1)
	callee := operandName(caller, 0)
	if callee.Kind == "method" {
		n--
		if n == 0 {
			ls.RaiseError("calling '%s' on bad self (%s)", callee.Text, problem)
		}
	}
	ls.RaiseError("bad argument #%d to '%s' (%s)", n, cmp.Or(callee.Text, "?"), problem)
}

func typeError(ls *lua.LState, n int, wanted string) {
	got := ls.Get(n).Type().String()
	if n > ls.GetTop() {
		got = "no value"
	}
	argumentError(ls, n, wanted+" expected, got "+got)
}

func anyArg(ls *lua.LState, n int) lua.LValue {
	if n > ls.GetTop() {
		argumentError(ls, n, "value expected")
	}
	return ls.Get(n)
}

// tableArg returns the first argument, which is where every library function takes its table.
func tableArg(ls *lua.LState) *lua.LTable {
	t, ok := ls.Get(1).(*lua.LTable)
	if !ok {
		typeError(ls, 1, "table")
	}
	return t
}

func functionArg(ls *lua.LState, n int) *lua.LFunction {
	fn, ok := ls.Get(n).(*lua.LFunction)
	if !ok {
		typeError(ls, n, "function")
	}
	return fn
}

// arguments reads those of a library function that may need converting, and charges for that.
type arguments struct{ vm *VM }

func (a arguments) stringArg(ls *lua.LState, n int) string {
	text, ok := a.vm.toText(ls.Get(n))
	if !ok {
		typeError(ls, n, "string")
	}
	return text
}

func (a arguments) numberArg(ls *lua.LState, n int) float64 {
	number, ok := a.vm.toNumber(ls.Get(n))
	if !ok {
		typeError(ls, n, "number")
	}
	return number
}

// intArg drops any fraction, and clamps to a range in which sums fit an int of 32 bits.
func (a arguments) intArg(ls *lua.LState, n int) int {
	const limit = 1<<30 - 1
	number := a.numberArg(ls, n)
	if math.IsNaN(number) {
		return 0
	}
	return int(min(max(number, -limit), limit))
}

func (a arguments) optionalIntArg(ls *lua.LState, n, otherwise int) int {
	if isNil(ls.Get(n)) {
		return otherwise
	}
	return a.intArg(ls, n)
}

// push returns the count of values, for a bound function to return.
func push(ls *lua.LState, values ...lua.LValue) int {
	for _, value := range values {
		ls.Push(value)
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

// Number is lua.LNumber(n), without the allocation for a small whole number.
func Number(n float64) lua.LValue {
	if !math.Signbit(n) && n < float64(len(smallIntegers)) && n == float64(int(n)) {
		return smallIntegers[int(n)]
	}
	return lua.LNumber(n)
}

func pushNumber(ls *lua.LState, n float64) int {
	ls.Push(Number(n))
	return 1
}

// Arguments returns the stack of the running bound function. It is good until something is pushed.
func Arguments(ls *lua.LState) []lua.LValue { return peek.Arguments(ls) }
