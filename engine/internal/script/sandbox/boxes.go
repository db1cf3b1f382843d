package sandbox

import (
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// A string or a float in an interface is a pointer to a copy, which never changes. Taking the value out and putting
// it in another interface would allocate a second copy. These functions hand the pointer on.

type box struct{ kind, value unsafe.Pointer }

// moveBox points to at what from points at. Both must be interfaces that hold the same underlying type.
func moveBox[To, From any](to To, from From) To {
	(*box)(unsafe.Pointer(&to)).value = (*box)(unsafe.Pointer(&from)).value
	return to
}

// Scalar returns a string or a float64 for Lua, or nil for any other value.
func (vm *VM) Scalar(value any) lua.LValue {
	switch plain := value.(type) {
	case float64:
		return moveBox(lua.LValue(lua.LNumber(0)), value)
	case string:
		if len(plain) > hugeString {
			vm.Budget.expectSlow(len(plain))
		}
		return moveBox(lua.LValue(lua.LString("")), value)
	}
	return nil
}

// PlainText returns the string that a value is, or nil if it is none.
func PlainText(value lua.LValue) any {
	if _, ok := value.(lua.LString); ok {
		return moveBox(any(""), value)
	}
	return nil
}
