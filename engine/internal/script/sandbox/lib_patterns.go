package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/script/sandbox/pattern"
)

// patternHost is a VM as a matcher sees it.
type patternHost struct{ vm *VM }

func (h patternHost) Spend(work int)      { h.vm.Budget.charge(1 + work/patternWorkPerStep) }
func (h patternHost) Fail(message string) { h.vm.Stack.running().RaiseError("%s", message) }

// matcher takes the subject and the pattern from the first two arguments.
func (lib stringLib) matcher(ls *lua.LState) pattern.Matcher {
	return pattern.Matcher{Host: patternHost{lib.vm}, Subject: lib.stringArg(ls, 1), Pattern: lib.stringArg(ls, 2)}
}

// takeAnchor removes a leading '^'.
func takeAnchor(m *pattern.Matcher) (anchored bool) {
	m.Pattern, anchored = strings.CutPrefix(m.Pattern, "^")
	return anchored
}

func (lib stringLib) offsetArg(ls *lua.LState, subject string) int {
	return min(max(fromStart(lib.optionalIntArg(ls, 3, 1), len(subject))-1, 0), len(subject))
}

func (lib stringLib) captureValue(m *pattern.Matcher, index int) lua.LValue {
	capture := m.Capture(index)
	if capture.IsPosition {
		return integer(capture.Start + 1)
	}
	return lib.partOf(m.Subject, m.Subject[capture.Start:capture.End])
}

func (lib stringLib) pushCaptures(ls *lua.LState, m *pattern.Matcher) int {
	for i := range m.Captures() {
		ls.Push(lib.captureValue(m, i))
	}
	return m.Captures()
}

// pushMatch pushes the captures, or the whole match if the pattern has none.
func (lib stringLib) pushMatch(ls *lua.LState, m *pattern.Matcher, start, end int) int {
	if count := lib.pushCaptures(ls, m); count > 0 {
		return count
	}
	return push(ls, lib.partOf(m.Subject, m.Subject[start:end]))
}

func (lib stringLib) find(ls *lua.LState) int {
	m := lib.matcher(ls)
	from := lib.offsetArg(ls, m.Subject)
	lib.vm.Budget.charge(len(m.Pattern) / newBytesPerStep)
	if lua.LVAsBool(ls.Get(4)) || pattern.IsPlain(m.Pattern) {
		return lib.findPlain(ls, m.Subject, m.Pattern, from)
	}
	start, end, found := m.Find(from, takeAnchor(&m))
	if !found {
		return push(ls, lua.LNil)
	}
	return push(ls, integer(start+1), integer(end)) + lib.pushCaptures(ls, &m)
}

func (lib stringLib) findPlain(ls *lua.LState, subject, wanted string, from int) int {
	before, _, found := strings.Cut(subject[from:], wanted)
	lib.vm.Budget.charge(len(before) / 16)
	if !found {
		return push(ls, lua.LNil)
	}
	start := from + len(before)
	return push(ls, integer(start+1), integer(start+len(wanted)))
}

func (lib stringLib) match(ls *lua.LState) int {
	m := lib.matcher(ls)
	start, end, found := m.Find(lib.offsetArg(ls, m.Subject), takeAnchor(&m))
	if !found {
		return push(ls, lua.LNil)
	}
	return lib.pushMatch(ls, &m, start, end)
}

func (lib stringLib) gmatch(ls *lua.LState) int {
	m := lib.matcher(ls)
	lib.vm.Budget.charge(tableSteps)
	return push(ls, lib.iterate(matches{m, 0}))
}

// matches is the state of an iterator from gmatch.
type matches struct {
	matcher pattern.Matcher
	from    int
}

// rest returns those that are still to come, for any VM.
func (m *matches) rest() matches { return matches{m.matcher.Copy(nil), m.from} }

func (lib stringLib) iterate(m matches) *lua.LFunction {
	m.matcher = m.matcher.Copy(patternHost{lib.vm})
	return lib.vm.Describe(func(ls *lua.LState) int {
		start, end, found := m.matcher.Find(m.from, false)
		if !found {
			return 0
		}
		m.from = max(end, start+1)
		return lib.pushMatch(ls, &m.matcher, start, end)
	}, &m)
}

func (lib stringLib) gsub(ls *lua.LState) int {
	m, replacement := lib.matcher(ls), ls.Get(3)
	most, anchored := lib.optionalIntArg(ls, 4, len(m.Subject)+1), takeAnchor(&m)
	if kind := replacement.Type(); kind != lua.LTFunction && kind != lua.LTTable && !lua.LVCanConvToString(replacement) {
		argumentError(ls, 3, "string/function/table expected")
	}
	if anchored {
		most = min(most, 1)
	}
	out := textBuilder{vm: lib.vm, ls: ls}
	count, copied := 0, 0
	for from := 0; count < most; count++ {
		start, end, found := m.Find(from, anchored)
		if !found {
			break
		}
		out.add(m.Subject[copied:start])
		if template, ok := lib.vm.toText(replacement); ok {
			lib.expand(&out, template, &m, start, end)
		} else {
			out.add(lib.lookUpReplacement(ls, replacement, &m, start, end))
		}
		copied, from = end, max(end, start+1)
	}
	out.add(m.Subject[copied:])
	return push(ls, out.finish(), integer(count))
}

// expand adds a replacement string, with its %0 to %9 filled in.
func (lib stringLib) expand(out *textBuilder, template string, m *pattern.Matcher, start, end int) {
	for template != "" {
		plain, rest, found := strings.Cut(template, "%")
		out.add(plain)
		if !found {
			return
		}
		if rest == "" {
			rest = "\x00" // PUC Lua reads the string's terminator
		}
		switch index := int(rest[0]) - '1'; {
		case index < -1 || index > 8:
			out.add(rest[:1])
		case index == -1, index == 0 && m.Captures() == 0:
			out.add(m.Subject[start:end])
		default:
			text, _ := lib.vm.toText(lib.captureValue(m, index))
			out.add(text)
		}
		template = rest[1:]
	}
}

// lookUpReplacement asks a function or a table what to put for a match.
func (lib stringLib) lookUpReplacement(ls *lua.LState, source lua.LValue, m *pattern.Matcher, start, end int) string {
	top := ls.GetTop()
	ls.Push(source)
	count := lib.pushMatch(ls, m, start, end)
	lib.vm.Budget.charge(count + lookups(source))
	if source.Type() == lua.LTFunction {
		ls.Call(count, 1)
	} else {
		ls.Push(ls.GetTable(source, ls.Get(top+2)))
	}
	value := ls.Get(-1)
	ls.SetTop(top)
	if lua.LVIsFalse(value) {
		return m.Subject[start:end]
	}
	text, ok := lib.vm.toText(value)
	if !ok {
		ls.RaiseError("invalid replacement value (a %s)", value.Type())
	}
	return text
}
