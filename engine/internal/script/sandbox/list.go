package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/script/sandbox/peek"
)

// list is a table's numbered items, whether it is ordinary or virtual, without metamethods.
type list struct {
	vm      *VM
	ls      *lua.LState
	table   *lua.LTable
	virtual Virtual // nil for an ordinary table
}

func (vm *VM) listOf(ls *lua.LState, t *lua.LTable) list {
	virtual, _ := virtualOf(t)
	return list{vm, ls, t, virtual}
}

// listToChange is listOf for a caller that is about to write.
func (vm *VM) listToChange(ls *lua.LState, t *lua.LTable) list {
	return list{vm, ls, t, vm.beforeWrite(ls, t, lua.LNil)}
}

func (l list) length() int {
	if l.virtual != nil {
		return l.virtual.Len(l.ls)
	}
	length := l.table.Len()
	l.vm.Budget.charge((peek.Slots(l.table) - length) / slotsPerStep) // a constructor can end in a run of nils
	return length
}

func (l list) get(index int) lua.LValue {
	switch {
	case l.virtual != nil:
		return orNil(l.virtual.Get(l.ls, integer(index)))
	case index >= 1 && index <= maxItems:
		return l.table.RawGetInt(index)
	}
	return l.table.RawGetH(lua.LNumber(index))
}

func (l list) set(index int, value lua.LValue) {
	l.vm.Budget.charge(1)
	switch {
	case l.virtual != nil:
		l.virtual.Set(l.ls, integer(index), value)
	case index >= 1 && index <= maxItems:
		l.vm.setItem(l.table, index, value)
	default:
		l.vm.setKey(l.ls, l.table, lua.LNumber(index), value)
	}
}

// Moving an array's items along is one memmove.
const shiftedPerStep = 32

// insert moves the items from index to last up by one, and puts value in the gap.
func (l list) insert(index, last int, value lua.LValue) {
	if l.virtual == nil && index >= 1 && index <= last && last < maxItems {
		l.vm.Budget.charge(1 + (last-index)/shiftedPerStep)
		l.table.Insert(index, value)
		return
	}
	for i := last; i >= index; i-- {
		l.set(i+1, l.get(i))
	}
	l.set(index, value)
}

// remove closes up the items over index, which is from 1 to last.
func (l list) remove(index, last int) {
	if l.virtual == nil {
		l.vm.Budget.charge(1 + (last-index)/shiftedPerStep)
		l.table.Remove(index)
		trim(l.table)
		return
	}
	for i := index; i < last; i++ {
		l.set(i, l.get(i+1))
	}
	l.set(last, lua.LNil)
}
