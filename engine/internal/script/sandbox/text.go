package sandbox

import (
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/script/sandbox/numtext"
)

// FormatNumber writes a number as Lua does, with "%.14g".
func FormatNumber(n float64) string { return numtext.Format(n) }

// ToString is Lua's tostring. A __tostring may raise; with a nil LState, one that does is passed over.
func (vm *VM) ToString(ls *lua.LState, v lua.LValue) string {
	v = orNil(v)
	if ls == nil {
		if text := vm.textOutsideLua(v); text != "" {
			return text
		}
		return vm.plainText(v)
	}
	text := vm.tostring(ls, v)
	if !lua.LVCanConvToString(text) {
		ls.RaiseError("'__tostring' must return a string")
	}
	return vm.plainText(text)
}

func (vm *VM) tostring(ls *lua.LState, v lua.LValue) lua.LValue {
	if v.Type() == lua.LTString {
		return v
	}
	if method := ls.GetMetaField(v, "__tostring"); method != lua.LNil {
		vm.Charge(ls, tostringSteps)
		return callOnce(ls, method, v)
	}
	vm.Charge(ls, numberTextSteps)
	return lua.LString(vm.plainText(v))
}

func (vm *VM) textOutsideLua(v lua.LValue) string {
	if vm.Idle() {
		vm.Budget.begin(vm.Budget.limits.Steps, false)
		defer vm.Budget.end()
	}
	return vm.textByMetamethod(v)
}

// textByMetamethod returns what a value's __tostring gives, or "" if it has none or that fails.
func (vm *VM) textByMetamethod(v lua.LValue) string {
	method := vm.Stack.root.GetMetaField(v, "__tostring")
	if method == lua.LNil {
		return ""
	}
	thread, failure := vm.protect(method, []lua.LValue{v})
	if failure != nil {
		return ""
	}
	text, _ := thread.Get(1).(lua.LString)
	thread.SetTop(0)
	return string(text)
}

func (vm *VM) plainText(v lua.LValue) string {
	switch v := v.(type) {
	case lua.LNumber:
		return FormatNumber(float64(v))
	case lua.LString, lua.LBool, *lua.LNilType:
		return v.String()
	}
	if vm.Stack.depth == 0 {
		return v.Type().String()
	}
	return v.Type().String() + ": #" + strconv.Itoa(vm.identity(v))
}

// identity stands in for an address. It numbers values afresh in each budget,
// so that it depends on nothing that ran before.
func (vm *VM) identity(v lua.LValue) int {
	vm.Budget.SpoilCost()
	m := &vm.Budget.meter
	if m.identities == nil {
		m.identities = map[lua.LValue]int{}
	}
	if m.identities[v] == 0 {
		m.identities[v] = len(m.identities) + 1
	}
	return m.identities[v]
}

// toNumber accepts a number, or a string that reads as one.
func (vm *VM) toNumber(v lua.LValue) (float64, bool) {
	switch v := v.(type) {
	case lua.LNumber:
		return float64(v), true
	case lua.LString:
		vm.Budget.charge(numberTextSteps + len(v))
		n, ok := numtext.Parse(string(v))
		if size := math.Abs(n); ok && (size < 1e-300 || size > 1e300) && strings.ContainsAny(string(v), "eE") {
			vm.Budget.charge(extremeNumberSteps)
		}
		return n, ok
	}
	return 0, false
}

// toText accepts a string, or a number, which it writes out.
func (vm *VM) toText(v lua.LValue) (string, bool) {
	switch v := v.(type) {
	case lua.LString:
		return string(v), true
	case lua.LNumber:
		vm.Budget.charge(numberTextSteps)
		return FormatNumber(float64(v)), true
	}
	return "", false
}

// textBuilder builds a string of unknown length, paying and checking as it grows.
type textBuilder struct {
	vm    *VM
	ls    *lua.LState
	bytes []byte
}

func (b *textBuilder) add(text string) {
	checkLength(b.ls, len(b.bytes)+len(text))
	b.vm.Budget.charge(1 + len(text)/newBytesPerStep)
	b.bytes = append(b.bytes, text...)
}

func (b *textBuilder) finish() lua.LValue {
	b.vm.Budget.chargeString(b.ls, len(b.bytes))
	return lua.LString(b.bytes)
}
