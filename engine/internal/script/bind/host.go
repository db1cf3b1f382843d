package bind

import (
	"context"
	"fmt"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

// HostFunc is a function of the Go program's. It takes and returns values of package data.
type HostFunc func(ctx context.Context, mod string, args []any) (any, error)

// Provide sets what scripts find in the global `host`, from the next load on.
func (r *Runtime) Provide(functions map[string]HostFunc) { r.provided = functions }

// SetContext makes scripts fail once ctx is done. Nil is no context.
func (r *Runtime) SetContext(ctx context.Context) { r.vm.Budget.SetContext(ctx) }

// SetYield has a function called often while scripts run.
func (r *Runtime) SetYield(yield func()) { r.vm.Budget.SetYield(yield) }

// ClearContext lets scripts run again, whatever became of the context.
func (r *Runtime) ClearContext() { r.vm.Budget.SetContext(nil) } //nolint:staticcheck // it spares every call a look at one

// Rest lets other games use the memory that calls need, until the next call.
func (r *Runtime) Rest() { r.vm.Stack.Rest() }

// Cancellation returns the failure if any script has been cancelled since SetContext.
func (r *Runtime) Cancellation() *diag.Error { return r.vm.Budget.Cancellation() }

// hostTable makes one mod's `host`. Each has its own, so that none can swap another's functions.
func (r *Runtime) hostTable(mod string) lua.LValue {
	t := sandbox.NewTable(0, len(r.provided))
	for _, name := range slices.Sorted(maps.Keys(r.provided)) {
		t.SetField(name, r.bindHost(hostFunction{mod, name, t.Value()}))
	}
	return t.Value()
}

// hostFunction is a member of one mod's `host`.
type hostFunction struct {
	mod, name string
	table     lua.LValue
}

func (r *Runtime) bindHost(fn hostFunction) *lua.LFunction {
	bound := r.bind(baseClass, Function{Name: "host." + fn.name, run: func(c call) int {
		if c.Get(1) == fn.table {
			c.failf("call this with a dot, not a colon")
		}
		return callHost(c, r.provided[fn.name], fn.mod)
	}})
	return r.vm.Describe(bound.GFunction, fn)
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
