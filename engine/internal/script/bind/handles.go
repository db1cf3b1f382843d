package bind

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// handles are the Lua values that stand for Go's. Each is made once, so that scripts can use it as a table key.
type handles struct {
	r         *Runtime
	entities  map[data.Ref]*lua.LUserData
	types     map[string]*lua.LUserData
	byKey     map[any]*lua.LUserData
	proxies   map[proxyKey]lua.LValue
	callbacks map[*catalog.Func]*lua.LFunction
	// tidied is the run as of the last Tidy.
	tidied *turn.Game
}

func newHandles(r *Runtime) handles {
	return handles{
		r: r, entities: map[data.Ref]*lua.LUserData{}, types: map[string]*lua.LUserData{}, byKey: map[any]*lua.LUserData{},
		proxies: map[proxyKey]lua.LValue{}, callbacks: map[*catalog.Func]*lua.LFunction{},
	}
}

func (h *handles) fresh(class *Class, value any) *lua.LUserData {
	return &lua.LUserData{Value: value, Metatable: h.r.bindings.classes[class].Value()}
}

// cached returns the one handle for a key, so that handles work as table keys.
func (h *handles) cached(class *Class, key any) *lua.LUserData {
	handle := h.byKey[key]
	if handle == nil {
		handle = h.fresh(class, key)
		if class.mostlyCalled {
			h.r.bindings.shortenCalls(class, handle)
		}
		h.byKey[key] = handle
	}
	return handle
}

func (h *handles) namedType(id string) *lua.LUserData {
	if h.types[id] == nil {
		h.types[id] = h.fresh(typeClass, typeHandle(id))
	}
	return h.types[id]
}

func (h *handles) entity(id data.Ref, e *world.Entity) lua.LValue {
	if known := h.entities[id]; known != nil {
		if handle := known.Value.(*entityHandle); handle.ref() == id {
			if e != nil && e != handle.last {
				handle.last, handle.world = e, nil
			}
			return known
		}
	}
	h.entities[id] = h.fresh(entityClass, &entityHandle{id: id, last: e})
	return h.entities[id]
}

func (h *handles) ofType(kind *catalog.Type) *lua.LUserData {
	last := &h.r.recent.handles[uint(kind.Serial)%uint(len(h.r.recent.handles))]
	if last.kind == kind {
		return last.handle
	}
	last.kind, last.handle = kind, h.namedType(kind.ID)
	return last.handle
}

func (h *handles) level(at world.Address) lua.LValue {
	if last := h.r.recent.level; last == nil || last.Value.(levelHandle) != levelHandle(at) {
		h.r.recent.level = h.cached(levelClass, levelHandle(at))
	}
	return h.r.recent.level
}

func (h *handles) proxy(p proxy) lua.LValue {
	t := h.proxies[p.key()]
	if t == nil {
		t = h.r.vm.NewVirtual(p).Value()
		h.proxies[p.key()] = t
	}
	return t
}

// cacheLimit is how many handles or proxies may pile up between commands.
const cacheLimit = 1024

// Tidy bounds the caches. It must not be called during a command, within which a table keeps one identity.
func (r *Runtime) Tidy() { r.handles.tidy() }

func (h *handles) tidy() {
	if len(h.proxies) > cacheLimit {
		clear(h.proxies)
	}
	if len(h.callbacks) > cacheLimit {
		clear(h.callbacks)
	}
	game := h.r.host.Game()
	if game != h.tidied {
		h.forgetEarlierRuns(game)
	}
	if game == nil || len(h.entities) < cacheLimit+2*game.World.Count() {
		return
	}
	for id := range h.entities {
		if game.World.Entity(id) == nil {
			delete(h.entities, id)
		}
	}
}

func (h *handles) forgetEarlierRuns(game *turn.Game) {
	h.tidied = game
	h.r.answers.forget()
	for _, value := range h.entities {
		if handle := value.Value.(*entityHandle); game == nil || handle.world != game.World {
			handle.release()
		}
	}
}

func unwrap[T any](value lua.LValue) (inner T, ok bool) {
	if handle, isHandle := value.(*lua.LUserData); isHandle {
		inner, ok = handle.Value.(T)
	}
	return inner, ok
}

func sameHandle(a, b lua.LValue) bool {
	if first, ok := unwrap[*entityHandle](a); ok {
		second, ok := unwrap[*entityHandle](b)
		return ok && first.ref() == second.ref()
	}
	first, _ := unwrap[any](a)
	second, _ := unwrap[any](b)
	return first == second
}
