package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/sandbox/numtext"
)

func (vm *VM) baseLibrary() library {
	next, nextItem := vm.NewFunction(vm.baseNext), vm.NewFunction(vm.nextItem)
	return library{"", []member{
		{"_VERSION", lua.LString("Lua 5.1")},
		vm.bind("assert", vm.baseAssert),
		vm.bind("error", vm.baseError),
		vm.bind("getmetatable", vm.baseGetmetatable),
		vm.bind("ipairs", func(L *lua.LState) int { return push(L, nextItem, tableArg(L, 1), integer(0)) }),
		{"next", next},
		vm.bind("pairs", func(L *lua.LState) int { return push(L, next, tableArg(L, 1), lua.LNil) }),
		vm.bind("pcall", vm.basePcall),
		vm.bind("print", vm.basePrint),
		vm.bind("rawequal", vm.baseRawequal),
		vm.bind("rawget", vm.baseRawget),
		vm.bind("rawset", vm.baseRawset),
		vm.bind("select", vm.baseSelect),
		vm.bind("setmetatable", vm.baseSetmetatable),
		vm.bind("tonumber", vm.baseTonumber),
		vm.bind("tostring", func(L *lua.LState) int { return push(L, vm.tostring(L, anyArg(L, 1))) }),
		vm.bind("type", func(L *lua.LState) int { return push(L, typeNames[anyArg(L, 1).Type()]) }),
		vm.bind("unpack", vm.baseUnpack),
		vm.bind("xpcall", vm.baseXpcall),
	}}
}

var typeNames = func() (names [lua.LTChannel + 1]lua.LValue) {
	for i := range names {
		names[i] = lua.LString(lua.LValueType(i).String())
	}
	return names
}()

func (vm *VM) baseNext(L *lua.LState) int {
	key, value := vm.Next(L, tableArg(L, 1), L.Get(2))
	if isNil(key) {
		return push(L, lua.LNil)
	}
	return push(L, key, value)
}

func (vm *VM) nextItem(L *lua.LState) int {
	index := vm.intArg(L, 2) + 1
	value := vm.listOf(L, tableArg(L, 1)).get(index)
	if isNil(value) {
		return 0
	}
	return push(L, integer(index), value)
}

func (vm *VM) baseGetmetatable(L *lua.LState) int {
	v := anyArg(L, 1)
	if t, ok := v.(*lua.LTable); ok {
		if meta, ok := t.Metatable.(*lua.LTable); ok && (meta == vm.virtualMeta || vm.isSeal(meta)) {
			return push(L, lua.LNil)
		}
	}
	return push(L, orNil(L.GetMetatable(v)))
}

func (vm *VM) baseSetmetatable(L *lua.LState) int {
	t, meta := tableArg(L, 1), L.Get(2)
	if L.GetTop() < 2 || meta != lua.LNil && meta.Type() != lua.LTTable {
		argumentError(L, 2, "nil or table expected")
	}
	if L.GetMetaField(t, "__metatable") != lua.LNil {
		L.RaiseError("cannot change a protected metatable")
	}
	if vm.beforeWrite(L, t, lua.LNil) != nil {
		L.RaiseError("cannot set a metatable on this table: the host keeps it as plain data")
	}
	t.Metatable = meta
	return push(L, t)
}

func (vm *VM) basePrint(L *lua.LState) int {
	line := textBuilder{vm: vm, L: L}
	for i := range L.GetTop() {
		if i > 0 {
			line.add("\t")
		}
		line.add(vm.ToString(L, L.Get(i+1)))
	}
	text := line.finish().String()
	vm.charge(printSteps * (1 + strings.Count(text, "\n")))
	if vm.hooks.Print != nil {
		vm.hooks.Print(text)
	}
	return 0
}

func (vm *VM) baseRawequal(L *lua.LState) int {
	a, b := anyArg(L, 1), anyArg(L, 2)
	vm.charge(keyLength(a) / scannedBytesPerStep)
	return push(L, lua.LBool(a == b || vm.sameVirtual(a, b)))
}

func (vm *VM) baseRawget(L *lua.LState) int {
	t, key := tableArg(L, 1), anyArg(L, 2)
	vm.charge(keyLength(key) / scannedBytesPerStep)
	return push(L, vm.rawGet(L, t, key))
}

func (vm *VM) baseRawset(L *lua.LState) int {
	t := tableArg(L, 1)
	vm.rawSet(L, t, anyArg(L, 2), anyArg(L, 3))
	return push(L, t)
}

func (vm *VM) baseSelect(L *lua.LState) int {
	count := L.GetTop() - 1
	if text, ok := L.Get(1).(lua.LString); ok && strings.HasPrefix(string(text), "#") {
		return push(L, integer(count))
	}
	first := vm.intArg(L, 1)
	if first < 0 {
		first += count + 1
	}
	if first < 1 {
		argumentError(L, 1, "index out of range")
	}
	return max(count-first+1, 0)
}

func (vm *VM) baseTonumber(L *lua.LState) int {
	var n float64
	var ok bool
	if base := vm.optionalIntArg(L, 2, 10); base == 10 {
		n, ok = vm.toNumber(anyArg(L, 1))
	} else {
		text := vm.stringArg(L, 1)
		if base < 2 || base > 36 {
			argumentError(L, 2, "base out of range")
		}
		vm.charge(numberTextSteps + len(text))
		n, ok = numtext.ParseInBase(text, base)
	}
	if !ok {
		return push(L, lua.LNil)
	}
	return pushNumber(L, n)
}

func (vm *VM) baseUnpack(L *lua.LState) int {
	items := vm.listOf(L, tableArg(L, 1))
	first := vm.optionalIntArg(L, 2, 1)
	count := max(vm.optionalIntArg(L, 3, items.length())-first+1, 0)
	if count > maxValues {
		L.RaiseError("too many results to unpack")
	}
	vm.charge(count)
	for i := range count {
		L.Push(items.get(first + i))
	}
	return count
}
