package bind

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

// Aside runs work while the host's game is a copy that will be thrown away. Scripts get handles of their own for it,
// what they print goes to its observer alone, and afterwards all their Lua variables are as they were.
func (r *Runtime) Aside(work func() error) error {
	roots := r.modules()
	for _, callback := range r.host.Catalog().Callbacks() {
		for fn := callback.Func; fn != nil; fn = fn.Previous {
			roots = append(roots, r.luaOf(fn))
		}
	}
	defer sandbox.CopyVariables(roots).Restore()

	outer, entities, proxies := r.tracing.game, r.handles.entities, r.handles.proxies
	defer func() { r.tracing.game, r.handles.entities, r.handles.proxies = outer, entities, proxies }()
	r.tracing.game, r.handles.entities, r.handles.proxies = r.host.Game(), map[data.Ref]*lua.LUserData{}, map[proxyKey]lua.LValue{}
	return work()
}

// Frames yields the lines of Lua that are running, innermost first.
func (r *Runtime) Frames(yield func(diag.Frame) bool) { r.vm.Stack.Frames(yield) }

// tracing tells the observer of a copy of the run what scripts do to that copy.
type tracing struct {
	// game is the copy, or nil while scripts act on the run itself.
	game *turn.Game
	host Host
}

func (t *tracing) observe(what any) { world.Note(t.game.World, what) }

func (t *tracing) print(line string) {
	if t.game != nil {
		t.observe(turn.Printed(line))
	} else {
		t.host.Print(line)
	}
}

func (t *tracing) rolled(state *lua.LState, result float64) {
	if t.game == nil {
		return
	}
	var bounds []string
	for i := range state.GetTop() {
		bounds = append(bounds, state.Get(i+1).String())
	}
	t.observe(turn.Rolled{Function: mathRandom.Name, Arguments: strings.Join(bounds, ", "), Result: result})
}

// observed reads values for an observer. It runs no script and takes no steps, so that the turn goes as it did.
func observed(values []lua.LValue) []any {
	plain := make([]any, len(values))
	for i, value := range values {
		switch value := value.(type) {
		case *lua.LNilType:
		case lua.LBool:
			plain[i] = bool(value)
		case lua.LNumber:
			plain[i] = float64(value)
		case lua.LString:
			plain[i] = string(value)
		case *lua.LUserData:
			plain[i] = observedHandle(value.Value)
		case *lua.LFunction:
			plain[i] = turn.Shown("function")
		default:
			plain[i] = turn.Shown("{...}")
		}
	}
	return plain
}

func observedHandle(handle any) any {
	switch handle := handle.(type) {
	case *entityHandle:
		return handle.id
	case *turn.Act, *world.Event:
		return handle
	case levelHandle:
		return turn.Shown(world.Address(handle).String())
	case typeHandle:
		return turn.Shown("type " + handle)
	}
	return turn.Shown("{...}")
}
