package bind

import (
	"context"
	"fmt"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

// HostFunc is a function of the Go program's. It takes and returns values of package data.
type HostFunc func(ctx context.Context, mod string, args []any) (any, error)

// hostFunctions puts the Go program's functions in each mod's global `host`.
type hostFunctions struct {
	r        *Runtime
	provided map[string]HostFunc
}

// Provide sets what scripts find in the global `host`, from the next load on.
func (r *Runtime) Provide(functions map[string]HostFunc) { r.hostFunctions.provided = functions }

// table makes one mod's `host`. Each has its own, so that none can swap another's functions.
func (h *hostFunctions) table(mod string) lua.LValue {
	t := sandbox.NewTable(0, len(h.provided))
	for _, name := range slices.Sorted(maps.Keys(h.provided)) {
		t.SetField(name, h.bind(hostFunction{mod, name, t.Value()}))
	}
	return t.Value()
}

// hostFunction is a member of one mod's `host`.
type hostFunction struct {
	mod, name string
	table     lua.LValue
}

func (h *hostFunctions) bind(fn hostFunction) *lua.LFunction {
	bound := h.r.bindings.bind(baseClass, Function{Name: "host." + fn.name, run: func(c call) int {
		if c.Get(1) == fn.table {
			c.failf("call this with a dot, not a colon")
		}
		return callHost(c, h.provided[fn.name], fn.mod)
	}})
	return h.r.vm.Describe(bound.GFunction, fn)
}

func callHost(c call, fn HostFunc, mod string) int {
	c.Charge(eventSteps)
	args := make([]any, c.GetTop())
	for i := range args {
		args[i] = c.value(i+1, copying)
	}
	result, err := fn(c.r.vm.Budget.Context(), mod, args)
	c.r.vm.Budget.StopIfCancelled()
	if err != nil {
		// Sprint survives an error whose own method panics.
		c.r.vm.RaiseFrom(err, c.function.Name+": "+fmt.Sprint(err))
	}
	return c.push(freshValue(c, result))
}

// freshValue makes a value of package data the script's own, at the price of making it in Lua.
func freshValue(c call, value any) lua.LValue {
	switch value := value.(type) {
	case string:
		c.Charge(len(value) / 16)
	case data.Ref:
		if c.r.loading != nil || c.r.host.Game() == nil {
			c.failf("there are no entities while mods load")
		}
	case *data.Table:
		c.Charge(tableSteps + changeSteps*value.Size())
		t := sandbox.NewTable(value.Len(), value.Size()-value.Len())
		for _, entry := range value.Entries() {
			if n, isNumber := entry.Key.(float64); isNumber && n > float64(value.Len()) {
				c.Charge(int(min(n, float64(lua.MaxArrayIndex))) / 2) // gopher-lua fills the gap
			}
			t.Set(freshValue(c, entry.Key), freshValue(c, entry.Value))
		}
		return t.Value()
	}
	return c.r.toLua(value)
}
