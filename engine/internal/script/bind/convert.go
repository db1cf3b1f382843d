package bind

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

// constant marks a value of a definition, whose tables are read-only.
type constant struct{ value any }

func (r *Runtime) toLua(value any) lua.LValue {
	boxed := value
	switch value := value.(type) {
	case nil:
		return lua.LNil
	case bool:
		return lua.LBool(value)
	case float64, string:
		return r.vm.Scalar(boxed)
	case int:
		return sandbox.Number(float64(value))
	case *world.Entity:
		if value == nil {
			return lua.LNil
		}
		return r.handles.entity(value.ID(), value)
	case data.Ref:
		return r.handles.entity(value, r.host.Game().World.Entity(value))
	case sandbox.Plain:
		return value.Value()
	case lua.LValue:
		return value
	}
	return r.objectToLua(value)
}

func (r *Runtime) objectToLua(value any) lua.LValue {
	switch value := value.(type) {
	case *data.Table:
		return r.handles.proxy(proxy{r: r, table: value})
	case constant:
		if t, ok := value.value.(*data.Table); ok {
			return r.handles.proxy(proxy{r: r, table: t, frozen: true})
		}
		return r.toLua(value.value)
	case *catalog.Func:
		return r.supervised(value)
	case *catalog.Type:
		return r.handles.ofType(value)
	case *world.Level:
		if value == nil {
			return lua.LNil
		}
		return r.handles.level(value.Address())
	case *world.Event:
		return r.handles.fresh(eventClass, value)
	case turn.Closure:
		return value.Function.(lua.LValue)
	case *turn.Act:
		return r.handles.fresh(actClass, value)
	case grid.Direction:
		return directionNames[value]
	case grid.Point:
		return r.cell(value)
	}
	panic(fmt.Sprintf("no Lua value for a %T", value))
}

// shaped makes a table with a value for each field of a shape, given the shape's layout.
func (r *Runtime) shaped(layout *sandbox.Layout, values ...any) lua.LValue {
	fields := make([]lua.LValue, 0, 12)
	for _, value := range values {
		fields = append(fields, r.toLua(value))
	}
	return r.vm.NewRecord(layout, fields...)
}

// record makes a table from names and values in turn.
func (r *Runtime) record(pairs ...any) sandbox.Plain {
	t := sandbox.NewTable(0, len(pairs)/2)
	for i := 0; i < len(pairs); i += 2 {
		t.SetField(pairs[i].(string), r.toLua(pairs[i+1]))
	}
	return t
}
