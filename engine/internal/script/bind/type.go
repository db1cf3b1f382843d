package bind

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
)

// typeHandle names a type by id.
type typeHandle string

// typeKey reads a key of a type, with the engine's defaults filled in.
func typeKey(c call, kind *catalog.Type, name string, member catalog.TypeMember) (lua.LValue, bool) {
	switch name {
	case "name":
		return lua.LString(kind.Look.Name), true
	case "passable":
		return lua.LBool(kind.Passable), true
	case "transparent":
		return lua.LBool(kind.Transparent), true
	}
	switch value := member.Key.(type) {
	case nil:
		return lua.LNil, c.catalog().Declares(name)
	case *data.Table:
		return c.r.handles.proxy(proxy{r: c.r, table: value, frozen: true}), true
	default:
		return c.r.toLua(value), true
	}
}

func selfType(c call) *catalog.Type {
	id := string(self[typeHandle](c))
	kind := c.typeNamed(id)
	if kind == nil {
		c.check(c.catalog().Expect(catalog.Types, id))
	}
	return kind
}

func init() {
	*typeClass = Class{
		Name: "Type", Doc: "The definition of a tile or an entity, with patches and inheritance applied. Its keys are read as members.",
		Properties: []Property{
			{Name: "id", Type: "string", noted: true, get: func(c call) any { return selfType(c).ID }},
			{Name: "category", Type: "string", Doc: "Its registry.", noted: true, get: func(c call) any { return string(selfType(c).Registry) }},
		},
		Functions: []Function{{
			Name: "is", Params: "id: TypeId", Returns: "boolean", Doc: "Whether it is the type `id`, or inherits from `id`.", noted: true,
			run: func(c call) int { return c.push(selfType(c).Is(c.id(2, catalog.Types))) },
		}},
		noted: true,
		index: func(c call, name string) (lua.LValue, bool) {
			kind := selfType(c)
			return typeKey(c, kind, name, c.r.recent.memberOf(kind, name))
		},
		others: func(c call) []string { return c.catalog().Members() },
		text:   func(c call) string { return "type " + string(self[typeHandle](c)) },
	}
}
