package bind

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
)

// recent has the results of the lookups that scripts make all the time, so that few of them hash a string.
// It keeps definitions alive, so it is emptied with the code.
type recent struct {
	members recalled[*catalog.Type, catalog.TypeMember]
	types   recalled[*catalog.Catalog, *catalog.Type]
	stats   recalled[*catalog.Catalog, *catalog.Stat]
	handles [128]struct {
		kind   *catalog.Type
		handle *lua.LUserData
	}
	level *lua.LUserData
	facts map[catalog.Facts]unpackedFacts
}

// recalled stands in front of maps that never change. Each name of each owner has one place, which others may take.
type recalled[Owner comparable, Value any] [256]struct {
	owner Owner
	name  string
	value Value
}

// get returns all[name]. The number spreads owners apart.
func (r *recalled[Owner, Value]) get(owner Owner, number int, all map[string]Value, name string) Value {
	last := len(name) - 1
	if last < 0 || last > ordinarySize {
		return all[name]
	}
	place := &r[uint8(37*number+29*last+11*int(name[0])+5*int(name[last/2])+int(name[last]))]
	if place.owner != owner || place.name != name {
		place.owner, place.name, place.value = owner, name, all[name]
	}
	return place.value
}

func (r *recent) memberOf(kind *catalog.Type, name string) catalog.TypeMember {
	return r.members.get(kind, kind.Serial, kind.Members, name)
}

// typeNamed returns nil for an unknown id.
func (c call) typeNamed(id string) *catalog.Type {
	definitions := c.catalog()
	if c.r.loading != nil {
		return definitions.Types[id] // it is still being filled
	}
	return c.r.recent.types.get(definitions, 0, definitions.Types, id)
}

// stat reads the id of a stat. It is for a run, whose catalog is finished.
func (c call) stat(i int) *catalog.Stat {
	definitions := c.catalog()
	id := c.text(i)
	stat := c.r.recent.stats.get(definitions, 0, definitions.Stats, id)
	if stat == nil {
		c.check(definitions.Expect(catalog.Stats, id))
	}
	return stat
}
