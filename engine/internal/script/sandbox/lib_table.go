package sandbox

import lua "github.com/yuin/gopher-lua"

// tableLib is Lua's table library.
type tableLib struct{ arguments }

func (lib tableLib) library() library {
	return library{"table", []member{
		lib.vm.bind("concat", lib.concat),
		lib.vm.bind("foreach", lib.foreach),
		lib.vm.bind("foreachi", lib.foreachi),
		lib.vm.bind("getn", func(ls *lua.LState) int { return push(ls, integer(lib.vm.listOf(ls, tableArg(ls)).length())) }),
		lib.vm.bind("insert", lib.insert),
		lib.vm.bind("maxn", lib.maxn),
		lib.vm.bind("remove", lib.remove),
		lib.vm.bind("sort", lib.sort),
	}}
}

func (lib tableLib) concat(ls *lua.LState) int {
	separator := ""
	if !isNil(ls.Get(2)) {
		separator = lib.stringArg(ls, 2)
	}
	items := lib.vm.listOf(ls, tableArg(ls))
	first, last := lib.optionalIntArg(ls, 3, 1), lib.optionalIntArg(ls, 4, items.length())
	out := textBuilder{vm: lib.vm, ls: ls}
	for i := first; i <= last; i++ {
		item := items.get(i)
		text, ok := lib.vm.toText(item)
		if !ok {
			ls.RaiseError("invalid value (%s) at index %d in table for 'concat'", item.Type(), i)
		}
		if i > first {
			out.add(separator)
		}
		out.add(text)
	}
	return push(ls, out.finish())
}

func (lib tableLib) foreach(ls *lua.LState) int {
	t, visit := tableArg(ls), functionArg(ls, 2)
	for key, value := lib.vm.next(ls, t, lua.LNil); !isNil(key); key, value = lib.vm.next(ls, t, key) {
		lib.vm.Budget.charge(4)
		if result := callOnce(ls, visit, key, value); !isNil(result) {
			return push(ls, result)
		}
	}
	return 0
}

func (lib tableLib) foreachi(ls *lua.LState) int {
	items, visit := lib.vm.listOf(ls, tableArg(ls)), functionArg(ls, 2)
	for i := range items.length() {
		lib.vm.Budget.charge(4)
		if result := callOnce(ls, visit, integer(i+1), rawGet(ls, items.table, integer(i+1))); !isNil(result) {
			return push(ls, result)
		}
	}
	return 0
}

func (lib tableLib) insert(ls *lua.LState) int {
	items := lib.vm.listToChange(ls, tableArg(ls))
	switch length := items.length(); ls.GetTop() {
	case 2:
		items.set(length+1, ls.Get(2))
	case 3:
		items.insert(lib.intArg(ls, 2), length, ls.Get(3))
	default:
		ls.RaiseError("wrong number of arguments to 'insert'")
	}
	return 0
}

func (lib tableLib) maxn(ls *lua.LState) int {
	t, largest := tableArg(ls), 0.0
	for key, _ := lib.vm.next(ls, t, lua.LNil); !isNil(key); key, _ = lib.vm.next(ls, t, key) {
		lib.vm.Budget.charge(2)
		if n, ok := key.(lua.LNumber); ok {
			largest = max(largest, float64(n))
		}
	}
	return pushNumber(ls, largest)
}

func (lib tableLib) remove(ls *lua.LState) int {
	items := lib.vm.listOf(ls, tableArg(ls))
	length := items.length()
	index := lib.optionalIntArg(ls, 2, length)
	if index < 1 || index > length {
		return 0
	}
	removed := items.get(index)
	lib.vm.listToChange(ls, items.table).remove(index, length)
	return push(ls, removed)
}

// sort sorts a copy, so a comparison that fails leaves the table as it was.
func (lib tableLib) sort(ls *lua.LState) int {
	items := lib.vm.listOf(ls, tableArg(ls))
	less := func(a, b lua.LValue) bool {
		lib.vm.Budget.charge(2 + min(keyLength(a), keyLength(b))/16)
		return ls.LessThan(a, b)
	}
	if !isNil(ls.Get(2)) {
		compare := functionArg(ls, 2)
		less = func(a, b lua.LValue) bool {
			lib.vm.Budget.charge(2)
			return lua.LVAsBool(callOnce(ls, compare, a, b))
		}
	}
	count := items.length()
	if count < 2 {
		return 0
	}
	lib.vm.Budget.charge(2 * count)
	values := make([]lua.LValue, count)
	for i := range values {
		values[i] = items.get(i + 1)
	}
	mergeSort(values, make([]lua.LValue, count/2), less)
	items = lib.vm.listToChange(ls, items.table)
	for i, value := range values {
		items.set(i+1, value)
	}
	return 0
}

// mergeSort is stable and ends with any comparison, however inconsistent. Package slices would do, but
// the comparisons it makes, and so the steps, could change with the version of Go.
func mergeSort(values, spare []lua.LValue, less func(a, b lua.LValue) bool) {
	if len(values) < 2 {
		return
	}
	middle := len(values) / 2
	mergeSort(values[:middle], spare, less)
	mergeSort(values[middle:], spare, less)
	left, right := spare[:copy(spare, values[:middle])], values[middle:]
	for i := 0; len(left) > 0; i++ {
		if len(right) > 0 && less(right[0], left[0]) {
			values[i], right = right[0], right[1:]
		} else {
			values[i], left = left[0], left[1:]
		}
	}
}
