package bind

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox/intern"
)

// bindings are the API as one runtime's Lua values.
type bindings struct {
	r *Runtime
	// classes has each class's metatable.
	classes map[*Class]sandbox.Plain
	members map[*Class]*memberTable
	// shared has the globals that are the same for every mod.
	shared map[string]lua.LValue
	help   map[*lua.LFunction]string
}

// install builds each class's metatable, and the globals that all mods share.
func (b *bindings) install() {
	b.classes, b.members = map[*Class]sandbox.Plain{}, map[*Class]*memberTable{}
	b.shared, b.help = map[string]lua.LValue{}, map[*lua.LFunction]string{}
	for _, class := range Classes() {
		if class.Name != "" {
			b.classes[class] = b.metatable(class)
		}
		switch {
		case class.Name == "":
			for _, function := range class.Functions {
				if function.run != nil {
					b.shared[function.Name] = b.bindWithHelp(class, function)
				}
			}
		case class.Global:
			b.shared[class.Name] = b.r.handles.cached(class, class)
		}
	}
}

func (b *bindings) bindWithHelp(class *Class, function Function) *lua.LFunction {
	bound := b.bind(class, function)
	b.help[bound] = function.help(class)
	return bound
}

// bind makes a Lua function whose errors give its full name and the names of its parameters.
func (b *bindings) bind(class *Class, function Function) *lua.LFunction {
	switch {
	case !class.Global:
		function.Name, function.Params = strings.ToLower(class.Name)+":"+function.Name, "self: "+class.Name+", "+function.Params
	case class.Name != "":
		function.Name = class.Name + "." + function.Name
	}
	r := b.r
	return r.vm.NewFunction(func(state *lua.LState) int {
		r.vm.Charge(state, callSteps)
		c := call{state, r, &function}
		if self, _ := unwrap[*Class](state.Get(1)); self == class && class.Global {
			c.failf("call this with a dot, not a colon")
		}
		if !function.noted {
			r.vm.Budget.SpoilCost()
		}
		if class.Drivers || function.noted {
			return function.run(c)
		}
		return c.metered(function.run)
	})
}

func (b *bindings) metatable(class *Class) sandbox.Plain {
	r, members := b.r, &memberTable{}
	b.members[class] = members
	for _, function := range class.Functions {
		members.add(member{name: intern.Name(function.Name), function: b.bindWithHelp(class, function)})
	}
	for i := range class.Properties {
		members.add(member{name: intern.Name(class.Properties[i].Name), property: &class.Properties[i]})
	}
	access := &Function{Params: "self: " + class.Name + ", key: string, value: any"}
	meta := sandbox.NewTable(0, 5)
	method := func(name string, run func(call) int) {
		meta.SetField(name, r.vm.NewFunction(func(state *lua.LState) int { return run(call{state, r, access}) }))
	}
	meta.SetField("__index", r.vm.NewFunction(func(state *lua.LState) int { return pushMember(call{state, r, access}, class, members) }))
	assign := func(c call) int {
		name := memberName(c, class)
		switch found := members.find(name); {
		case found != nil && found.property != nil && found.property.set != nil:
			found.property.set(c)
		case found == nil && class.assign != nil:
			class.assign(c, name)
		default:
			c.failf("%s.%s cannot be assigned: it is read-only", strings.ToLower(class.Name), name)
		}
		return 0
	}
	method("__newindex", func(c call) int { return c.metered(assign) })
	method("__tostring", func(c call) int {
		r.vm.Budget.SpoilCost()
		if class.text != nil {
			return c.push(class.text(c))
		}
		return c.push(strings.ToLower(class.Name))
	})
	method("__eq", func(c call) int { return c.push(sameHandle(c.Get(1), c.Get(2))) })
	meta.SetField("__metatable", lua.LString(class.Name))
	return meta
}

// shortenCalls lets the interpreter find a handle's functions in a table, with no call to Go. Any other name takes
// one step longer.
func (b *bindings) shortenCalls(class *Class, handle *lua.LUserData) {
	common := b.classes[class]
	index := common.Field("__index").(*lua.LFunction).GFunction
	functions, meta := sandbox.NewTable(0, len(class.Functions)), sandbox.NewTable(0, 5)
	for _, function := range class.Functions {
		functions.SetField(intern.Name(function.Name), b.members[class].find(function.Name).function)
	}
	functions.SetMetatable(b.r.record("__index", b.r.vm.NewFunction(func(state *lua.LState) int {
		state.Replace(1, handle)
		return index(state)
	})))
	for key, value := range common.All() {
		meta.Set(key, value)
	}
	meta.SetField("__index", functions.Value())
	handle.Metatable = meta.Value()
}
