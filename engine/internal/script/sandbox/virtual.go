package sandbox

import (
	"reflect"

	lua "github.com/yuin/gopher-lua"
)

// Virtual is the content of a table that lives in Go. Its methods may raise.
type Virtual interface {
	Get(ls *lua.LState, key lua.LValue) lua.LValue
	Set(ls *lua.LState, key, value lua.LValue)
	// Next returns the entry after key. It starts from lua.LNil and ends with it.
	Next(ls *lua.LState, key lua.LValue) (lua.LValue, lua.LValue)
	Len(ls *lua.LState) int
}

// attachment ties a Go value to an empty table. The table gets a metatable of its own, which shares the entries of
// a common one and has the Go value where its own metatable would be. No script can reach either.
type attachment struct{ meta lua.LTable }

func (*attachment) String() string       { return "attachment" }
func (*attachment) Type() lua.LValueType { return lua.LTUserData }

// attach returns the metatable that leads to owner, which embeds the attachment.
func (a *attachment) attach(common *lua.LTable, owner lua.LValue) *lua.LTable {
	a.meta = *common
	a.meta.Metatable = owner
	return &a.meta
}

func attachedTo(t *lua.LTable) lua.LValue {
	if meta, ok := t.Metatable.(*lua.LTable); ok {
		return meta.Metatable
	}
	return nil
}

type virtualContent struct {
	attachment
	Virtual
}

// NewVirtual returns a table whose content is v. Scripts cannot tell it from any other, except that it
// refuses a metatable, and that it is == to every table with an equal Virtual.
func (vm *VM) NewVirtual(v Virtual) Table {
	t := new(lua.LTable)
	vm.virtualize(t, v)
	return Table{t}
}

func (vm *VM) virtualize(t *lua.LTable, v Virtual) {
	content := &virtualContent{Virtual: v}
	*t = lua.LTable{Metatable: content.attach(vm.virtualMeta, content)}
}

// virtualOf returns the content of a virtual table. Any other is then fit for the methods of lua.LTable.
func virtualOf(t *lua.LTable) (Virtual, bool) {
	switch attached := attachedTo(t).(type) {
	case *virtualContent:
		return attached.Virtual, true
	case *recordMark:
		unfold(t)
	}
	return nil, false
}

func (vm *VM) virtualMetatable() *lua.LTable {
	return tableOf([]member{
		vm.bind("__index", func(ls *lua.LState) int { return push(ls, rawGet(ls, ls.ToTable(1), ls.Get(2))) }),
		vm.bind("__len", func(ls *lua.LState) int { return push(ls, integer(vm.listOf(ls, ls.ToTable(1)).length())) }),
		vm.bind("__eq", func(ls *lua.LState) int { return push(ls, lua.LBool(sameVirtual(ls.Get(1), ls.Get(2)))) }),
		vm.bind("__newindex", func(ls *lua.LState) int {
			vm.rawSet(ls, ls.ToTable(1), ls.Get(2), ls.Get(3))
			return 0
		}),
	})
}

func sameVirtual(a, b lua.LValue) bool {
	content := comparableContent(a)
	return content != nil && content == comparableContent(b)
}

// comparableContent returns a virtual table's Virtual if == can be used on it, or else nil.
func comparableContent(v lua.LValue) Virtual {
	if t, ok := v.(*lua.LTable); ok {
		if virtual, ok := virtualOf(t); ok && reflect.ValueOf(virtual).Comparable() {
			return virtual
		}
	}
	return nil
}
