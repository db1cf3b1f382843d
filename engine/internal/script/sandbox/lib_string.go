package sandbox

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/script/sandbox/numtext"
)

// stringLib is Lua's string library, and the methods of strings.
type stringLib struct{ arguments }

func (lib stringLib) library() library {
	return library{"string", []member{
		lib.vm.bind("byte", lib.byte),
		lib.vm.bind("char", lib.char),
		lib.vm.bind("find", lib.find),
		lib.vm.bind("format", lib.format),
		lib.vm.bind("gfind", lib.gmatch),
		lib.vm.bind("gmatch", lib.gmatch),
		lib.vm.bind("gsub", lib.gsub),
		lib.vm.bind("len", func(ls *lua.LState) int { return push(ls, integer(len(lib.stringArg(ls, 1)))) }),
		lib.vm.bind("lower", lib.rearranging(func(text []byte) { swapCase(text, 'A', 'Z') })),
		lib.vm.bind("match", lib.match),
		lib.vm.bind("rep", lib.rep),
		lib.vm.bind("reverse", lib.rearranging(slices.Reverse)),
		lib.vm.bind("sub", lib.sub),
		lib.vm.bind("upper", lib.rearranging(func(text []byte) { swapCase(text, 'a', 'z') })),
	}}
}

// metatable is shared by every Env, so scripts cannot reach it.
func (lib stringLib) metatable() *lua.LTable {
	methods := tableOf(lib.library().members)
	methods.Metatable = tableOf([]member{lib.vm.bind("__index", lib.addedStringMethod)})
	// The interpreter would read "010" as octal and "1_0" as ten, but it tries metamethods first.
	operator := func(event string, operate func(a, b float64) float64) member {
		return lib.vm.bind(event, func(ls *lua.LState) int { return lib.vm.arithmetic(ls, event, operate) })
	}
	return tableOf([]member{
		{"__index", methods},
		{"__metatable", lua.LString("string")},
		operator("__add", func(a, b float64) float64 { return a + b }),
		operator("__sub", func(a, b float64) float64 { return a - b }),
		operator("__mul", func(a, b float64) float64 { return a * b }),
		operator("__div", func(a, b float64) float64 { return a / b }),
		lib.vm.bind("__unm", func(ls *lua.LState) int {
			n, ok := lib.vm.toNumber(ls.Get(1))
			if !ok {
				lib.vm.raiseMisuse(ls, calculating, 0, ls.Get(1))
			}
			return pushNumber(ls, -n)
		}),
	})
}

// addedStringMethod lets code that defined string.trim write s:trim(), without other Envs seeing it.
func (lib stringLib) addedStringMethod(ls *lua.LState) int {
	lib.vm.Budget.charge(keySteps)
	if caller, ok := lib.vm.Stack.innermostLua(); ok {
		if own, ok := caller.Function.Env.RawGetString("string").(*lua.LTable); ok {
			return push(ls, rawGet(ls, own, ls.Get(2)))
		}
	}
	return 0
}

// fromStart turns a position that may count from the end into one that counts from 1.
func fromStart(position, length int) int {
	if position < 0 {
		return max(position+length+1, 0)
	}
	return position
}

func substring(text string, first, last int) string {
	first, last = max(fromStart(first, len(text)), 1), min(fromStart(last, len(text)), len(text))
	if first > last {
		return ""
	}
	return text[first-1 : last]
}

func (lib stringLib) sub(ls *lua.LState) int {
	text := lib.stringArg(ls, 1)
	return push(ls, lib.partOf(text, substring(text, lib.intArg(ls, 2), lib.optionalIntArg(ls, 3, -1))))
}

// partOf lets a large part share its bytes with the whole, so that it costs the same at any length.
// A small one is copied, or it would keep a long string alive for which nothing is charged.
func (lib stringLib) partOf(whole, part string) lua.LValue {
	const long, share = 256, 8
	if len(whole) > long && len(part) < len(whole)/share {
		lib.vm.Budget.charge(len(part) / newBytesPerStep)
		part = strings.Clone(part)
	}
	return lua.LString(part)
}

func (lib stringLib) byte(ls *lua.LState) int {
	text, first := lib.stringArg(ls, 1), lib.optionalIntArg(ls, 2, 1)
	part := substring(text, first, lib.optionalIntArg(ls, 3, first))
	if len(part) > maxValues {
		ls.RaiseError("stack overflow (string slice too long)")
	}
	lib.vm.Budget.charge(len(part))
	for i := range len(part) {
		ls.Push(integer(int(part[i])))
	}
	return len(part)
}

func (lib stringLib) char(ls *lua.LState) int {
	text := make([]byte, ls.GetTop())
	lib.vm.Budget.charge(stringSteps + len(text))
	for i := range text {
		code := lib.intArg(ls, i+1)
		if code < 0 || code > 255 {
			argumentError(ls, i+1, "invalid value")
		}
		text[i] = byte(code)
	}
	return push(ls, lua.LString(text))
}

func (lib stringLib) rep(ls *lua.LState) int {
	text, count := lib.stringArg(ls, 1), max(lib.intArg(ls, 2), 0)
	lib.vm.Budget.chargeString(ls, int(min(int64(len(text))*int64(count), maxString+1)))
	return push(ls, lua.LString(strings.Repeat(text, count)))
}

// rearranging makes a function that returns an edited copy of a string.
func (lib stringLib) rearranging(edit func(text []byte)) lua.LGFunction {
	return func(ls *lua.LState) int {
		text := lib.stringArg(ls, 1)
		lib.vm.Budget.chargeString(ls, len(text))
		edited := []byte(text)
		edit(edited)
		return push(ls, lua.LString(edited))
	}
}

// swapCase knows only ASCII, as in the C locale, so it cannot damage UTF-8.
func swapCase(text []byte, first, last byte) {
	for i, c := range text {
		if first <= c && c <= last {
			text[i] ^= 'a' - 'A'
		}
	}
}

func (lib stringLib) format(ls *lua.LState) int {
	format, out := lib.stringArg(ls, 1), textBuilder{vm: lib.vm, ls: ls, bytes: make([]byte, 0, 64)}
	for argument := 1; format != ""; {
		plain, rest, found := strings.Cut(format, "%")
		out.add(plain)
		if !found {
			break
		}
		if after, escaped := strings.CutPrefix(rest, "%"); escaped {
			out.add("%")
			format = after
			continue
		}
		argument++
		if argument > ls.GetTop() {
			argumentError(ls, argument, "no value")
		}
		spec, after, err := numtext.ParseSpec(rest)
		if err != nil {
			ls.RaiseError("%s", err)
		}
		lib.convert(&out, spec, argument)
		format = after
	}
	return push(ls, out.finish())
}

func (lib stringLib) convert(out *textBuilder, spec numtext.Spec, argument int) {
	ls, before := out.ls, len(out.bytes)
	if spec.Verb == 's' || spec.Verb == 'q' {
		out.bytes = spec.AppendText(out.bytes, lib.stringArg(ls, argument))
		lib.vm.Budget.charge(stringSteps + (len(out.bytes)-before)/newBytesPerStep)
	} else {
		var ok bool
		out.bytes, ok = spec.AppendNumber(out.bytes, lib.numberArg(ls, argument))
		if !ok {
			argumentError(ls, argument, "number has no integer representation")
		}
		lib.vm.Budget.charge(numberTextSteps + len(out.bytes) - before)
	}
	checkLength(ls, len(out.bytes))
}
