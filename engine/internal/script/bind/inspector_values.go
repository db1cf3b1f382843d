package bind

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

// previewed is how many entries of a table its text shows.
const previewed = 6

// Value is something that a debugger shows. It is good until the scripts go on.
type Value struct {
	Name, Text, Type string
	// Plain is Text, but for a string it is the string itself.
	Plain string
	// True is what a condition makes of it.
	True bool
	// HasParts is set if there is more to see, and Items counts the first parts that are the items of a list.
	HasParts bool
	Items    int

	// find gets it again, since all that evaluating it made has been undone.
	find finder
}

// viewer is the call within which an Inspector reads values.
type viewer struct{ call }

// A finder returns a lua.LValue or a group.
type finder func(viewer) any

// group is parts that belong together, but are no Lua value.
type group struct {
	text  string
	parts []part
	// isFalse is set for several values of which the first is false or nil.
	isFalse bool
}

type part struct {
	name string
	find finder
}

func given(name string, value any) part { return part{name, func(viewer) any { return value }} }

// Scopes returns the groups of variables that a frame sees.
func (in *Inspector) Scopes(frame *Frame) (scopes []Value) {
	add := func(name string, parts []part) {
		scopes = append(scopes, Value{Name: name, HasParts: true, find: given(name, group{parts: parts}).find})
	}
	globals := in.outside.env.Globals()
	if frame.IsCall() {
		locals := partsOf(frame.call.Locals())
		if varargs := frame.call.Varargs(); len(varargs) > 0 {
			locals = append(locals, part{"...", func(c viewer) any { return c.together(varargs) }})
		}
		add("Locals", locals)
		add("Upvalues", partsOf(frame.call.Upvalues()))
		globals = frame.call.Globals()
	}
	// Of those that every script has, only the ones that hold state are of interest.
	var parts []part
	plain, _ := globals.Plain()
	for key, value := range plain.All() {
		name := key.String()
		if slices.Contains([]string{gameClass.Name, "storage", profileName}, name) || in.outside.env.Get(name) == lua.LNil {
			parts = append(parts, given(name, value))
		}
	}
	add("Globals", parts)
	return scopes
}

func partsOf(variables []sandbox.Variable) (parts []part) {
	for _, v := range variables {
		parts = append(parts, given(v.Name, v.Value))
	}
	return parts
}

// together makes one thing of any number of values.
func (c viewer) together(values []lua.LValue) any {
	switch len(values) {
	case 0:
		return lua.LNil
	case 1:
		return values[0]
	}
	all := group{isFalse: !lua.LVAsBool(values[0])}
	var texts []string
	for i, value := range values {
		all.parts = append(all.parts, given(fmt.Sprintf("[%d]", i+1), value))
		if i < previewed {
			texts = append(texts, c.brief(value))
		}
	}
	all.text = strings.Join(texts, ", ")
	return all
}

func (in *Inspector) value(name string, find finder) (value Value, err error) {
	err = in.aside(func(c viewer) { value = c.describeFound(find(c)) })
	value.Name, value.find = name, find
	return value, err
}

// Parts returns at most so many parts of a value from a position on, and whether more follow.
func (in *Inspector) Parts(whole Value, from, count int) (parts []Value, more bool, err error) {
	err = in.aside(func(c viewer) {
		for p := range c.parts(whole.find(c), from) {
			if len(parts) == count {
				more = true
				return
			}
			value, position := c.describePart(p), from+len(parts)
			value.Name = p.name
			value.find = func(c viewer) any {
				for p := range c.parts(whole.find(c), position) {
					return p.find(c)
				}
				return lua.LNil
			}
			parts = append(parts, value)
		}
	})
	return parts, more, err
}

// describePart shows the error in place of a part that cannot be read, such as the place of a removed entity.
func (c viewer) describePart(p part) (value Value) {
	_, err := c.r.vm.Call(c.r.vm.NewFunction(func(state *lua.LState) int {
		inner := viewer{call{state, c.r, tableAccess}}
		value = inner.describeFound(p.find(inner))
		return 0
	}))
	if fault, failed := err.(*diag.Error); failed { //nolint:errorlint // the sandbox returns nothing else
		return Value{Text: "(" + fault.Message + ")"}
	}
	return value
}

func (c viewer) describeFound(found any) Value {
	if g, ok := found.(group); ok {
		return Value{Text: g.text, Plain: g.text, True: !g.isFalse, HasParts: len(g.parts) > 0}
	}
	raw := found.(lua.LValue)
	value := Value{Text: c.brief(raw), Type: raw.Type().String(), True: lua.LVAsBool(raw)}
	if t, ok := sandbox.AsTable(raw); ok {
		value.Text, value.Items = c.preview(t), c.lengthOf(t)
	}
	if class := c.classOf(raw); class != nil {
		value.Type = class.Name
	}
	value.Plain = value.Text
	if text, ok := raw.(lua.LString); ok {
		value.Plain = string(text)
	}
	for range c.parts(raw, 0) {
		value.HasParts = true
		break
	}
	return value
}

// brief names a value without looking into it, and without running a script's __tostring, which may never end.
func (c viewer) brief(value lua.LValue) string {
	if fn, ok := value.(*lua.LFunction); ok && !fn.IsG {
		origin := sandbox.Origin(fn)
		return strings.TrimSpace("function "+origin.Function) + " at " + origin.String()
	}
	if _, ok := sandbox.AsTable(value); ok {
		return "{...}"
	}
	return show(c.call, value, 1)
}

func (c viewer) preview(t sandbox.Table) string {
	var texts []string
	length := c.lengthOf(t)
	for key, value := range c.entries(t, 0) {
		switch {
		case len(texts) == previewed && length > previewed:
			return fmt.Sprintf("{ %s, ... } (%d items)", strings.Join(texts, ", "), length)
		case len(texts) == previewed:
			return fmt.Sprintf("{ %s, ... }", strings.Join(texts, ", "))
		case value.Type() == lua.LTFunction:
			texts = append(texts, c.keyName(key)+" = function")
		case len(texts) < length:
			texts = append(texts, c.brief(value))
		default:
			texts = append(texts, c.keyName(key)+" = "+c.brief(value))
		}
	}
	if len(texts) == 0 {
		return "{}"
	}
	return "{ " + strings.Join(texts, ", ") + " }"
}

func (c viewer) keyName(key lua.LValue) string {
	if name, ok := key.(lua.LString); ok && name != "" && len(name) <= ordinarySize {
		return string(name)
	}
	return "[" + c.brief(key) + "]"
}

func (c viewer) lengthOf(t sandbox.Table) int {
	if virtual, ok := t.Virtual(); ok {
		return virtual.Len(c.LState)
	}
	plain, _ := t.Plain()
	return plain.Len()
}

func (c viewer) itemOf(t sandbox.Table, index int) lua.LValue {
	if virtual, ok := t.Virtual(); ok {
		return virtual.Get(c.LState, lua.LNumber(index))
	}
	plain, _ := t.Plain()
	return plain.Get(lua.LNumber(index))
}

// entries yields a table's list and then its other keys, from a position on.
func (c viewer) entries(t sandbox.Table, from int) iter.Seq2[lua.LValue, lua.LValue] {
	return func(yield func(key, value lua.LValue) bool) {
		length := c.lengthOf(t)
		for i := from + 1; i <= length; i++ {
			if !yield(lua.LNumber(i), c.itemOf(t, i)) {
				return
			}
		}
		position := length
		for key, value := c.r.vm.Next(c.LState, t, lua.LNil); key != lua.LNil; key, value = c.r.vm.Next(c.LState, t, key) {
			if n, ok := key.(lua.LNumber); ok && n >= 1 && n <= lua.LNumber(length) && n == lua.LNumber(int(n)) {
				continue
			}
			position++
			if position > from && !yield(key, value) {
				return
			}
		}
	}
}

// parts yields what can be seen inside a thing, from a position on.
func (c viewer) parts(found any, from int) iter.Seq[part] {
	var parts []part
	switch found := found.(type) {
	case group:
		parts = found.parts
	case *lua.LUserData:
		parts = c.handleParts(found)
	case lua.LValue:
		if t, ok := sandbox.AsTable(found); ok {
			return func(yield func(part) bool) {
				for key, value := range c.entries(t, from) {
					if !yield(given(c.keyName(key), value)) {
						return
					}
				}
			}
		}
	}
	return slices.Values(parts[min(from, len(parts)):])
}

func (c viewer) classOf(value lua.LValue) *Class {
	if value.Type() != lua.LTUserData {
		return nil
	}
	classes, name := Classes(), c.GetMetaField(value, "__metatable")
	if i := slices.IndexFunc(classes, func(class *Class) bool { return name == lua.LString(class.Name) }); i >= 0 {
		return classes[i]
	}
	return nil
}

func (c viewer) handleParts(handle *lua.LUserData) (parts []part) {
	members := func(names []string) {
		for _, name := range names {
			parts = append(parts, part{name, func(c viewer) any { return c.GetField(handle, name) }})
		}
	}
	switch value := handle.Value.(type) {
	case *entityHandle:
		e := c.game().World.Entity(value.ref())
		if e == nil {
			return nil
		}
		members(e.Type().Fields.Names())
		parts = append(parts, part{"stats", func(c viewer) any { return c.statsOf(e) }})
		parts = append(parts, part{"holds", func(c viewer) any { return c.heldBy(e) }})
		parts = append(parts, given("definition", c.r.handles.ofType(e.Type())))
	case typeHandle:
		if kind := c.catalog().Types[string(value)]; kind != nil {
			members(kind.Spec.Names())
		}
	case *world.Event:
		if kind := c.catalog().Events[value.Kind]; kind != nil {
			members(kind.Details)
		}
	}
	if class := c.classOf(handle); class != nil {
		members((&Class{Properties: class.Properties}).Members())
	}
	return parts
}

// statsOf has each stat's value, and under that what each modifier made of it.
func (c viewer) statsOf(e *world.Entity) (stats group) {
	game, kind := c.game(), e.Type()
	var texts []string
	for _, d := range c.catalog().All(catalog.Stats) {
		if kind.Registry != catalog.Monsters && kind.Stats.Get(d.ID) == nil {
			continue
		}
		stat := c.catalog().Stats[d.ID]
		steps := []part{given("base", lua.LNumber(data.FieldOr(kind.Stats, d.ID, stat.Default)))}
		value, err := game.Fold(e, stat, nil, func(source *world.Entity, fn *catalog.Func, after float64) {
			steps = append(steps, given(source.String(), group{text: fmt.Sprintf("%s, by %v", data.Text(after), fn.Place)}))
		})
		c.check(err)
		texts = append(texts, d.ID+" = "+data.Text(value))
		if len(steps) == 1 {
			stats.parts = append(stats.parts, given(d.ID, lua.LNumber(value)))
		} else {
			stats.parts = append(stats.parts, given(d.ID, group{text: data.Text(value), parts: steps}))
		}
	}
	stats.text = cmp.Or(strings.Join(texts[:min(len(texts), previewed)], ", "), "none")
	if len(texts) > previewed {
		stats.text += ", ..."
	}
	return stats
}

func (c viewer) heldBy(e *world.Entity) lua.LValue {
	pushList(c.call, slices.Concat(e.Held(catalog.Items), e.Held(catalog.Statuses)))
	defer c.Pop(1)
	return c.Get(-1)
}
