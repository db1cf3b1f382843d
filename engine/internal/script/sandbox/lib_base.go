package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/script/sandbox/numtext"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox/peek"
)

// baseLib has Lua's global functions.
type baseLib struct{ arguments }

func (lib baseLib) library() library {
	next, nextItem := lib.vm.NewFunction(lib.next), lib.vm.NewFunction(lib.nextItem)
	return library{"", []member{
		{"_VERSION", lua.LString("Lua 5.1")},
		lib.vm.bind("assert", lib.assert),
		lib.vm.bind("error", lib.raise),
		lib.vm.bind("getmetatable", lib.getmetatable),
		lib.vm.bind("ipairs", func(ls *lua.LState) int { return push(ls, nextItem, tableArg(ls), integer(0)) }),
		{"next", next},
		lib.vm.bind("pairs", func(ls *lua.LState) int { return push(ls, next, tableArg(ls), lua.LNil) }),
		lib.vm.bind("pcall", lib.pcall),
		lib.vm.bind("print", lib.print),
		lib.vm.bind("rawequal", lib.rawequal),
		lib.vm.bind("rawget", lib.rawget),
		lib.vm.bind("rawset", lib.rawset),
		lib.vm.bind("select", lib.selectValues),
		lib.vm.bind("setmetatable", lib.setmetatable),
		lib.vm.bind("tonumber", lib.tonumber),
		lib.vm.bind("tostring", func(ls *lua.LState) int { return push(ls, lib.vm.tostring(ls, anyArg(ls, 1))) }),
		lib.vm.bind("type", func(ls *lua.LState) int { return push(ls, typeNames[anyArg(ls, 1).Type()]) }),
		lib.vm.bind("unpack", lib.unpack),
		lib.vm.bind("xpcall", lib.xpcall),
	}}
}

var typeNames = func() (names [lua.LTChannel + 1]lua.LValue) {
	for i := range names {
		names[i] = lua.LString(lua.LValueType(i).String())
	}
	return names
}()

func (lib baseLib) next(ls *lua.LState) int {
	key, value := lib.vm.next(ls, tableArg(ls), ls.Get(2))
	if isNil(key) {
		return push(ls, lua.LNil)
	}
	return push(ls, key, value)
}

func (lib baseLib) nextItem(ls *lua.LState) int {
	if args := peek.Arguments(ls); len(args) == 2 {
		// Nearly always it is a plain list, which costs no steps.
		t, isTable := args[0].(*lua.LTable)
		last, isNumber := args[1].(lua.LNumber)
		if isTable && isNumber && isNil(t.Metatable) && last >= 0 && last < maxItems {
			return pushItem(ls, int(last)+1, t.RawGetInt(int(last)+1))
		}
	}
	index, isItem := itemIndex(ls.Get(2))
	if !isItem {
		index = lib.intArg(ls, 2)
	}
	index++
	return pushItem(ls, index, lib.vm.listOf(ls, tableArg(ls)).get(index))
}

func pushItem(ls *lua.LState, index int, value lua.LValue) int {
	if isNil(value) {
		return 0
	}
	ls.Push(integer(index))
	ls.Push(value)
	return 2
}

func (lib baseLib) getmetatable(ls *lua.LState) int {
	v := anyArg(ls, 1)
	if t, ok := v.(*lua.LTable); ok {
		_, virtual := virtualOf(t)
		if meta, ok := t.Metatable.(*lua.LTable); ok && (virtual || lib.vm.isSeal(meta)) {
			return push(ls, lua.LNil)
		}
	}
	return push(ls, orNil(ls.GetMetatable(v)))
}

func (lib baseLib) setmetatable(ls *lua.LState) int {
	t, meta := tableArg(ls), ls.Get(2)
	if ls.GetTop() < 2 || meta != lua.LNil && meta.Type() != lua.LTTable {
		argumentError(ls, 2, "nil or table expected")
	}
	if ls.GetMetaField(t, "__metatable") != lua.LNil {
		ls.RaiseError("cannot change a protected metatable")
	}
	if lib.vm.beforeWrite(ls, t, lua.LNil) != nil {
		ls.RaiseError("cannot set a metatable on this table: the host keeps it as plain data")
	}
	if entries, ok := meta.(*lua.LTable); ok {
		unfold(entries) // the interpreter reads them raw
	}
	t.Metatable = meta
	return push(ls, t)
}

func (lib baseLib) print(ls *lua.LState) int {
	line := textBuilder{vm: lib.vm, ls: ls}
	for i := range ls.GetTop() {
		if i > 0 {
			line.add("\t")
		}
		line.add(lib.vm.ToString(ls, ls.Get(i+1)))
	}
	text := line.finish().String()
	lib.vm.Budget.SpoilCost()
	lib.vm.Budget.charge(printSteps * (1 + strings.Count(text, "\n")))
	if lib.vm.hooks.Print != nil {
		lib.vm.hooks.Print(text)
	}
	return 0
}

func (lib baseLib) rawequal(ls *lua.LState) int {
	a, b := anyArg(ls, 1), anyArg(ls, 2)
	lib.vm.Budget.charge(keyLength(a) / scannedBytesPerStep)
	return push(ls, lua.LBool(a == b || sameVirtual(a, b)))
}

func (lib baseLib) rawget(ls *lua.LState) int {
	t, key := tableArg(ls), anyArg(ls, 2)
	lib.vm.Budget.charge(keyLength(key) / scannedBytesPerStep)
	return push(ls, rawGet(ls, t, key))
}

func (lib baseLib) rawset(ls *lua.LState) int {
	t := tableArg(ls)
	lib.vm.rawSet(ls, t, anyArg(ls, 2), anyArg(ls, 3))
	return push(ls, t)
}

func (lib baseLib) selectValues(ls *lua.LState) int {
	count := ls.GetTop() - 1
	if text, ok := ls.Get(1).(lua.LString); ok && strings.HasPrefix(string(text), "#") {
		return push(ls, integer(count))
	}
	first := lib.intArg(ls, 1)
	if first < 0 {
		first += count + 1
	}
	if first < 1 {
		argumentError(ls, 1, "index out of range")
	}
	return max(count-first+1, 0)
}

func (lib baseLib) tonumber(ls *lua.LState) int {
	var n float64
	var ok bool
	if base := lib.optionalIntArg(ls, 2, 10); base == 10 {
		n, ok = lib.vm.toNumber(anyArg(ls, 1))
	} else {
		text := lib.stringArg(ls, 1)
		if base < 2 || base > 36 {
			argumentError(ls, 2, "base out of range")
		}
		lib.vm.Budget.charge(numberTextSteps + len(text))
		n, ok = numtext.ParseInBase(text, base)
	}
	if !ok {
		return push(ls, lua.LNil)
	}
	return pushNumber(ls, n)
}

func (lib baseLib) unpack(ls *lua.LState) int {
	items := lib.vm.listOf(ls, tableArg(ls))
	first := lib.optionalIntArg(ls, 2, 1)
	count := max(lib.optionalIntArg(ls, 3, items.length())-first+1, 0)
	if count > maxValues {
		ls.RaiseError("too many results to unpack")
	}
	lib.vm.Budget.charge(count)
	for i := range count {
		ls.Push(items.get(first + i))
	}
	return count
}
