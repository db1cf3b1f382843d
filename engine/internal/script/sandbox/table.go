package sandbox

import (
	"iter"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/script/sandbox/peek"
)

// Table is a script's table as Go outside this package sees it. A small table and a virtual one keep their content
// outside their lua.LTable, whose own methods would find them empty.
//
// VM.Next reads any table. For more, ask which kind it is: Plain or Virtual. Two Tables are == if they are the same table.
type Table struct{ raw *lua.LTable }

// AsTable returns the table that a value is.
func AsTable(value lua.LValue) (Table, bool) {
	raw, ok := value.(*lua.LTable)
	return Table{raw}, ok
}

// Value returns the table for Lua.
func (t Table) Value() lua.LValue { return t.raw }

// Virtual returns the content of a virtual table.
func (t Table) Virtual() (Virtual, bool) {
	if content, ok := attachedTo(t.raw).(*virtualContent); ok {
		return content.Virtual, true
	}
	return nil, false
}

// Plain returns a table that is not virtual. The result is good until a script runs, which may store the table.
func (t Table) Plain() (Plain, bool) {
	if _, virtual := t.Virtual(); virtual {
		return Plain{}, false
	}
	return Plain(t), true
}

// Next is Lua's next: list items in order, then other keys as they were added. It starts from lua.LNil and ends with it.
func (vm *VM) Next(ls *lua.LState, t Table, key lua.LValue) (k, v lua.LValue) {
	return vm.next(ls, t.raw, key)
}

// Virtualize empties a table and makes it virtual, so that existing references to it lead to v.
func (vm *VM) Virtualize(t Table, v Virtual) {
	if vm.debugger != nil {
		vm.debugger.beforeWrite(t.raw)
	}
	vm.Watcher.changes.beforeWrite(t.raw)
	vm.virtualize(t.raw, v)
}

// Plain is a table whose content is in Lua. Its methods use no metamethods, and charge no steps.
type Plain struct{ raw *lua.LTable }

// AsPlain returns the table that a value is, unless that is virtual.
func AsPlain(value lua.LValue) (Plain, bool) {
	if t, ok := AsTable(value); ok {
		return t.Plain()
	}
	return Plain{}, false
}

// NewTable returns an empty table with room for so many list items and other keys.
func NewTable(items, fields int) Plain {
	var maker *lua.LState // CreateTable does not use its receiver
	return Plain{maker.CreateTable(items, fields)}
}

// Value returns the table for Lua.
func (t Plain) Value() lua.LValue { return t.raw }

// Field returns the value for a name, or lua.LNil.
func (t Plain) Field(name string) lua.LValue {
	if r, ok := recordOf(t.raw); ok {
		return r.get(name)
	}
	return t.raw.RawGetString(name)
}

// Get returns the value for a key, or lua.LNil.
func (t Plain) Get(key lua.LValue) lua.LValue { return t.unfolded().RawGet(key) }

// Len is Lua's #.
func (t Plain) Len() int { return t.raw.Len() }

// Places counts what All has to go through: the entries, and the gaps and deleted keys between them.
func (t Plain) Places() int { return peek.Slots(t.raw) + peek.Keys(t.raw) }

// All yields the entries in the order of Lua's next.
func (t Plain) All() iter.Seq2[lua.LValue, lua.LValue] {
	return func(yield func(key, value lua.LValue) bool) {
		raw := t.unfolded()
		key, value := raw.Next(lua.LNil)
		for !isNil(key) && yield(key, value) {
			key, value = raw.Next(key)
		}
	}
}

// Record is the content of a small table, in lists that nobody may change. A value may be lua.LNil.
type Record struct {
	// Keys are strings, and Sorted has their indexes in alphabetical order.
	Keys   []any
	Sorted []int
	Values []lua.LValue
}

// Record is a quicker All for a small table with nothing but names.
func (t Plain) Record() (Record, bool) {
	if r, ok := recordOf(t.raw); ok {
		return Record{r.layout.keys, r.layout.sorted, r.values}, true
	}
	return Record{}, false
}

// HasMetatable reports whether the table has been given a metatable.
func (t Plain) HasMetatable() bool {
	_, isRecord := recordOf(t.raw)
	return !isRecord && !isNil(t.raw.Metatable)
}

// SetMetatable gives the table a metatable.
func (t Plain) SetMetatable(meta Plain) { t.unfolded().Metatable = meta.unfolded() }

// Set sets the value for a key.
func (t Plain) Set(key, value lua.LValue) { t.unfolded().RawSet(key, value) }

// SetField sets the value for a name.
func (t Plain) SetField(name string, value lua.LValue) { t.unfolded().RawSetString(name, value) }

// SetItem sets the value for an index, counted from 1.
func (t Plain) SetItem(index int, value lua.LValue) { t.unfolded().RawSetInt(index, value) }

// Append adds an item to the list.
func (t Plain) Append(value lua.LValue) { t.unfolded().Append(value) }

func (t Plain) unfolded() *lua.LTable {
	unfold(t.raw)
	return t.raw
}
