package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/script/sandbox/peek"
)

// newTable always asks for some room, because a part that starts with none is later given 32 places.
func newTable(items, fields int) *lua.LTable {
	return NewTable(max(items, 1), max(fields, 1)).raw
}

// store is object[key] = value.
func (vm *VM) store(ls *lua.LState, object, key, value lua.LValue) {
	operand := 0
	for range lua.MaxTableGetLoop {
		t, isTable := object.(*lua.LTable)
		handler := lua.LNil
		if !isTable || mayDivert(t, key) {
			handler = ls.GetMetaField(object, "__newindex")
		}
		switch {
		case handler == lua.LNil && isTable:
			vm.rawSet(ls, t, key, value)
			return
		case handler == lua.LNil:
			vm.raiseMisuse(ls, indexing, operand, object)
		case handler.Type() == lua.LTFunction:
			push(ls, handler, object, key, value)
			ls.Call(3, 0)
			return
		}
		vm.Budget.charge(2 + keyLength(key)/scannedBytesPerStep)
		object, operand = handler, unnamed
	}
	ls.RaiseError("loop in settable")
}

// isPlain reports whether a value is a table whose changes concern nobody.
func (vm *VM) isPlain(object lua.LValue) bool {
	t, ok := object.(*lua.LTable)
	return ok && isNil(t.Metatable) && vm.debugger == nil && !vm.Watcher.madeAtLoad(t) && !vm.Watcher.changes.concern(t)
}

// mayDivert reports whether a store must look for a __newindex.
func mayDivert(t *lua.LTable, key lua.LValue) bool {
	if _, ok := t.Metatable.(*lua.LTable); !ok {
		return false
	}
	_, virtual := virtualOf(t)
	return !virtual && t.RawGet(key) == lua.LNil
}

func keyLength(key lua.LValue) int {
	text, _ := key.(lua.LString)
	return len(text)
}

// beforeWrite comes before every change to a table. For a virtual one, it returns what to change instead.
func (vm *VM) beforeWrite(ls *lua.LState, t *lua.LTable, key lua.LValue) Virtual {
	if meta, ok := t.Metatable.(*lua.LTable); ok {
		if virtual, ok := virtualOf(t); ok {
			return virtual
		}
		if vm.isSeal(meta) {
			refuseSealed(ls, meta, key)
		}
	}
	vm.Watcher.watchTable(t)
	return nil
}

func rawGet(ls *lua.LState, t *lua.LTable, key lua.LValue) lua.LValue {
	if virtual, ok := virtualOf(t); ok {
		return orNil(virtual.Get(ls, key))
	}
	return t.RawGet(key)
}

func (vm *VM) rawSet(ls *lua.LState, t *lua.LTable, key, value lua.LValue) {
	switch k := key.(type) {
	case *lua.LNilType:
		ls.RaiseError("table index is nil")
	case lua.LNumber:
		if math.IsNaN(float64(k)) {
			ls.RaiseError("table index is NaN")
		}
	}
	if virtual := vm.beforeWrite(ls, t, key); virtual != nil {
		virtual.Set(ls, key, value)
	} else if index, ok := itemIndex(key); ok {
		vm.setItem(t, index, value)
	} else {
		vm.setKey(ls, t, key, value)
	}
}

// itemIndex reports whether gopher-lua keeps a key in a table's array.
func itemIndex(key lua.LValue) (int, bool) {
	if n, ok := key.(lua.LNumber); ok && n >= 1 && n <= maxItems {
		return int(n), lua.LNumber(int(n)) == n
	}
	return 0, false
}

func (vm *VM) setItem(t *lua.LTable, index int, value lua.LValue) {
	if isNil(t.RawGetInt(index)) {
		if isNil(value) {
			return
		}
		vm.Budget.charge(max(index-peek.Slots(t), 0)) // the array is filled up to the index
	}
	t.RawSetInt(index, value)
	if isNil(value) {
		trim(t)
	}
}

func isNil(v lua.LValue) bool {
	_, ok := v.(*lua.LNilType)
	return ok
}

// trim drops the nils from the end of a table's array. Otherwise each # would scan them again.
func trim(t *lua.LTable) {
	for n := peek.Slots(t); n > 0 && t.RawGetInt(n) == lua.LNil; n-- {
		t.Remove(n)
	}
}

func (vm *VM) setKey(ls *lua.LState, t *lua.LTable, key, value lua.LValue) {
	vm.Budget.charge(keyLength(key) / scannedBytesPerStep * 4)
	if isNil(t.RawGetH(key)) {
		if isNil(value) {
			return
		}
		vm.makeRoomForKey(ls, t, key)
	}
	t.RawSetH(key, value)
}

func (vm *VM) makeRoomForKey(ls *lua.LState, t *lua.LTable, key lua.LValue) {
	const fewKeys = 32
	vm.Budget.charge(keySteps)
	if n, ok := key.(lua.LNumber); ok && n == maxItems+1 && t.RawGetInt(1) != lua.LNil && t.Len() == maxItems {
		raiseTableFull(ls) // # and ipairs would not see this item
	}
	switch keys := peek.Keys(t); {
	case keys == 0:
		vm.Budget.charge(firstKeySteps)
	case keys > fewKeys:
		live := peek.LiveKeys(t)
		if live >= maxItems {
			raiseTableFull(ls)
		}
		// gopher-lua never forgets a deleted key. Lua forbids adding keys during a traversal,
		// so this is the moment to rebuild a table that is mostly such keys.
		if size := live + peek.Slots(t); keys-live > size+fewKeys && peek.Position(t, key) < 0 {
			vm.Budget.charge(keys)
			*t = *compacted(t)
		}
	}
}

func raiseTableFull(ls *lua.LState) {
	ls.RaiseError("table too large (the limit is %d items)", maxItems)
}

// compacted returns a copy of an ordinary table, with its keys in the same order.
func compacted(t *lua.LTable) *lua.LTable {
	fresh := newTable(peek.Slots(t), peek.LiveKeys(t))
	fresh.Metatable = t.Metatable
	for key, value := t.Next(lua.LNil); key != lua.LNil; key, value = t.Next(key) {
		fresh.RawSet(key, value)
	}
	return fresh
}

func (vm *VM) next(ls *lua.LState, t *lua.LTable, key lua.LValue) (k, v lua.LValue) {
	key = orNil(key)
	if virtual, ok := virtualOf(t); ok {
		k, v = virtual.Next(ls, key)
		return orNil(k), orNil(v)
	}
	index, inArray := itemIndex(key)
	if inArray || isNil(key) {
		v = t.RawGetInt(index + 1)
		if !isNil(v) {
			return integer(index + 1), v
		}
		// If the array has been trimmed past the key, LTable.Next would skip one of the other keys.
		slots := peek.Slots(t)
		if index > slots {
			index, key = slots, lua.LNil
			if slots > 0 {
				key = integer(slots)
			}
		}
		k, v = t.Next(key)
		if found, ok := itemIndex(k); ok {
			vm.Charge(ls, (found-index)/slotsPerStep)
			return k, v
		}
		vm.Charge(ls, (slots-index)/slotsPerStep)
	} else {
		if isNil(t.RawGetH(key)) && peek.Position(t, key) < 0 && ls != nil {
			ls.RaiseError("invalid key to 'next'")
		}
		k, v = t.Next(key)
	}
	vm.Charge(ls, deletedBetween(t, key, k)+(keyLength(key)+keyLength(k))/scannedBytesPerStep*2)
	return k, v
}

// deletedBetween counts the deleted keys that next has passed over, if a table has many.
func deletedBetween(t *lua.LTable, from, to lua.LValue) int {
	const few = 16
	keys := peek.Keys(t)
	if keys <= few {
		return 0
	}
	if live := peek.LiveKeys(t); live == 0 || keys-live <= few {
		return 0
	}
	if to != lua.LNil {
		keys = peek.Position(t, to)
	}
	return keys - peek.Position(t, from)
}
