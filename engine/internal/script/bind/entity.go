package bind

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// entityHandle names an entity by id.
type entityHandle struct {
	id data.Ref
	// last is the entity that it last stood for. If that one's creation was undone, the id may be another's now.
	last *world.Entity
	// world is set once last is known to be of it, which spares looking the id up again.
	world *world.World
	// void is set once an entity whose creation was undone has been let go of.
	void bool
}

// ref returns the id, or zero if the entity never came to be.
func (h *entityHandle) ref() data.Ref {
	if h.void || h.last != nil && h.last.Unmade() {
		return 0
	}
	return h.id
}

// release leaves only the id. An entity would keep its whole world alive, and all the code of that time.
func (h *entityHandle) release() { *h = entityHandle{id: h.id, void: h.ref() == 0} }

// lookup returns the entity of a handle argument, or nil if it is gone.
func (c call) lookup(i int) (*world.Entity, *entityHandle) {
	handle, ok := unwrap[*entityHandle](c.Get(i))
	if !ok {
		c.wrong(i, "an entity")
	}
	w := c.game().World
	if e := handle.last; handle.world == w && e != nil && e.Exists() {
		c.r.answers.noteType(e)
		return e, handle
	}
	e := w.Entity(handle.ref())
	if e != nil {
		handle.last, handle.world = e, w
	}
	c.r.answers.noteType(e)
	return e, handle
}

func (c call) entity(i int) *world.Entity {
	e, handle := c.lookup(i)
	if e == nil {
		c.failf("entity %d has been removed; ask its .exists before using a handle that was kept", handle.id)
	}
	return e
}

func init() {
	property := func(name, luaType, doc string, get func(*world.Entity) any) Property {
		return Property{Name: name, Type: luaType, Doc: doc, noted: true, get: func(c call) any { return noted(c, c.entity(1), get) }}
	}
	ofType := func(name, luaType, doc string, get func(*catalog.Type) any) Property {
		return Property{Name: name, Type: luaType, Doc: doc, noted: true, get: func(c call) any { return get(c.entity(1).Type()) }}
	}
	coordinate := func(name string, get func(world.Place) int) Property {
		return property(name, "integer", "Nil while it is held.", func(e *world.Entity) any {
			if e.Place().Level == nil {
				return nil
			}
			return get(e.Place())
		})
	}
	*entityClass = Class{
		Name: "Entity",
		Doc: "An item, a monster, a feature or a status. Entities can be compared with `==` and stored. " +
			"You can read and write its `fields` as members, and read its type's keys. A key or field that only other types have is nil.",
		Properties: []Property{
			{Name: "id", Type: "integer", Doc: "Unique within the run.", noted: true, get: func(c call) any { return int(self[*entityHandle](c).id) }},
			{Name: "exists", Type: "boolean", Doc: "False once it is removed. After that, only `exists` and `id` can be read.", noted: true, get: func(c call) any {
				e, _ := c.lookup(1)
				return e != nil
			}},
			ofType("type", "TypeId", "Its type's id.", func(t *catalog.Type) any { return t.ID }),
			ofType("category", "string", `"item", "monster", "feature" or "status".`, func(t *catalog.Type) any { return string(t.Registry) }),
			{Name: "lineage", Type: "string[]", Doc: "Its type's id, followed by the ids that the type inherits from.", noted: true, get: func(c call) any {
				pushList(c, c.entity(1).Type().Lineage)
				return c.Get(-1)
			}},
			coordinate("x", func(p world.Place) int { return p.At.X }),
			coordinate("y", func(p world.Place) int { return p.At.Y }),
			property("level", "Level", "Its level, even while it is held.", func(e *world.Entity) any { return e.Level() }),
			property("holder", "Entity?", "The entity that carries this item, or has this status.", func(e *world.Entity) any { return e.Place().Holder }),
			property("slot", "string?", "The holder's slot that it is in.", func(e *world.Entity) any {
				if e.Place().Slot == "" {
					return nil
				}
				return e.Place().Slot
			}),
			property("worn", "boolean", "Whether it is in a slot where its modifiers and hooks are active. See `worn_in`.", func(e *world.Entity) any {
				return e.Place().Slot != "" && e.InForce()
			}),
			lightProperty(),
			{
				Name: "active", Type: "boolean", Doc: "Set it to false to stop a monster's or feature's turns, so that it costs nothing. It still listens, and its timers run.",
				noted: true,
				get:   func(c call) any { return !noted(c, c.entity(1), (*world.Entity).Suspended) },
				set:   func(c call) { c.check(c.writableGame().SetActive(c.entity(1), lua.LVAsBool(c.Get(3)))) },
			},
		},
		Functions: entityMethods(),
		index:     entityIndex,
		noted:     true,
		assign:    entityAssign,
		others:    func(c call) []string { return c.catalog().Members() },
		text: func(c call) string {
			e, handle := c.lookup(1)
			if e == nil {
				return fmt.Sprintf("removed entity #%d", handle.id)
			}
			return fmt.Sprintf("%s #%d", e.Type().ID, handle.id)
		},
	}
}

func entityIndex(c call, name string) (lua.LValue, bool) {
	e := c.entity(1)
	member := c.r.recent.memberOf(e.Type(), name)
	if !member.IsField {
		return typeKey(c, e.Type(), name, member)
	}
	value := e.Stored(name, member)
	if c.r.answers.notingValue(value) {
		c.r.answers.note(func() bool { return identical(e.Stored(name, member), value) })
	}
	return c.r.toLua(value), true
}

func entityAssign(c call, name string) {
	e := c.entity(1)
	c.check(c.writableGame().SetField(e, name, c.convert(c.Get(3), storing, func(int) string { return name }, 0)))
}
