package bind

import (
	"slices"
	"strings"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// levelHandle names a level.
type levelHandle world.Address

func (c call) level(i int) *world.Level {
	at, ok := unwrap[levelHandle](c.Get(i))
	if !ok {
		c.wrong(i, "a level")
	}
	w := c.game().World
	level := w.Level(world.Address(at))
	if level == nil {
		c.failf("this game has no level at %s", world.Address(at))
	}
	if c.r.answers.noting() {
		c.r.answers.note(func() bool { return w.Level(level.Address()) == level })
	}
	return level
}

func area(level *world.Level) int { return level.Bounds().Width * level.Bounds().Height }

const oneCell = "x: integer, y: integer"

// cellQuery makes a method that answers for one cell, and gives outside for a cell that is off the level.
func cellQuery(name, returns, doc string, outside any, answer func(*world.Level, grid.Point) any) Function {
	return Function{Name: name, Params: oneCell, Returns: returns, Doc: doc, noted: true, run: func(c call) int {
		level, p := c.level(1), c.point(2)
		if !p.In(level.Bounds()) {
			return c.push(outside)
		}
		value := answer(level, p)
		if c.r.answers.noting() {
			c.r.answers.note(func() bool { return answer(level, p) == value })
		}
		return c.push(value)
	}}
}

func init() {
	// None of these changes while the level lasts.
	property := func(name, luaType, doc string, get func(*world.Level) any) Property {
		return Property{Name: name, Type: luaType, Doc: doc, noted: true, get: func(c call) any { return get(c.level(1)) }}
	}
	*levelClass = Class{
		Name: "Level", Doc: "One depth of the main line or of a branch. Asking about a cell outside it gives nil or false; changing one is an error. Lists of entities are oldest first.",
		Properties: []Property{
			property("width", "integer", "", func(l *world.Level) any { return l.Bounds().Width }),
			property("height", "integer", "", func(l *world.Level) any { return l.Bounds().Height }),
			property("depth", "integer", "", func(l *world.Level) any { return l.Depth() }),
			property("branch", "string?", "The id of its branch; nil on the main line.", func(l *world.Level) any { return l.Address().BranchValue() }),
			property("data", "table<any, any>", "Saved data of this level, like `storage` but shared by all mods.", func(l *world.Level) any { return l.Data() }),
		},
		Functions:    slices.Concat(terrainMethods(), sightMethods(), occupantMethods(), routeMethods()),
		mostlyCalled: true,
		text: func(c call) string {
			return "level" + strings.TrimPrefix(world.Address(self[levelHandle](c)).String(), "depth")
		},
	}
}

func sightMethods() []Function {
	return []Function{
		{Name: "visible", Params: oneCell, Returns: "boolean", Doc: "Whether the hero sees the cell now: the cell is in line of sight, and lit.", noted: true, run: func(c call) int {
			level := litLevel(c)
			return c.push(noted(c, c.point(2), level.Visible))
		}},
		lightAtMethod(),
		{Name: "seen", Params: oneCell, Returns: "boolean", Doc: "Whether the hero sees the cell now, or has seen it before.", noted: true, run: func(c call) int {
			level := litLevel(c)
			return c.push(noted(c, c.point(2), level.Seen))
		}},
		{
			Name: "in_line", Params: twoCells, Returns: "boolean", Doc: "Whether nothing stops sight between two cells, lit or not, within the game's range of sight.",
			run: func(c call) int {
				level, from, to := litLevel(c), c.point(2), c.point(4)
				c.Charge(eventSteps + farSightSteps(min(c.catalog().Game.Sight, 2*from.Steps(to))))
				return c.push(from.In(level.Bounds()) && level.InLine(from, to))
			},
		},
	}
}

// farSightSteps is the price of looking around beyond the usual range.
func farSightSteps(radius int) int {
	const usual = 30
	return max(radius*radius-usual*usual, 0) / 8
}

// litLevel is self for a question of sight, which may have to work the light out again.
func litLevel(c call) *world.Level {
	level := c.level(1)
	if work := noted(c, level, (*world.Level).SightWork); work > 0 {
		c.r.vm.Budget.SpoilCost() // it is paid only once
		c.Charge(work)
	}
	return level
}

func occupantMethods() []Function {
	return []Function{
		{
			Name: "spawn", Params: "id: TypeId, x: integer, y: integer, fields?: table", Returns: "Entity", run: spawn,
			Doc: "Makes an item, a monster or a feature on a cell. `fields` are set first, and the type's `rolls` fill in the rest. " +
				"It does not check that the cell is free: use `blocker` for that.",
		},
		{Name: "at", Params: oneCell, Returns: "Entity[]", Doc: "The entities on a cell, including the hero.", noted: true, run: func(c call) int {
			return pushList(c, occupants(c, c.level(1), c.point(2)))
		}},
		{Name: "features_at", Params: oneCell, Returns: "Entity[]", run: featuresAt, noted: true, Doc: "The features on a cell. It is fast even if many items lie there."},
		{Name: "blocker", Params: oneCell, Returns: "Entity?", run: blocker, noted: true, Doc: "The impassable entity on a cell: a monster if there is one, or else " +
			"the oldest."},
		{Name: "find", Params: "id: TypeId", Returns: "Entity[]", Doc: "The level's entities whose type is `id`, or inherits from `id`. Held items are left out.", run: func(c call) int {
			level, id := c.level(1), c.id(2, catalog.Types)
			return pushMatching(c, level.Placed(), func(e *world.Entity) bool { return e.Type().Is(id) })
		}},
		{Name: "monsters", Returns: "Entity[]", Doc: "Every monster except the hero.", run: func(c call) int {
			hero := c.game().World.Hero()
			return pushMatching(c, c.level(1).Monsters(), func(e *world.Entity) bool { return e != hero })
		}},
		{Name: "near", Params: oneCell + ", steps: integer", Returns: "Entity[]", run: near, Doc: "The entities within `steps` of a cell, ignoring walls."},
	}
}

func pushMatching(c call, all []*world.Entity, matches func(*world.Entity) bool) int {
	c.Charge(len(all))
	var found []*world.Entity
	for _, e := range all {
		if matches(e) {
			found = append(found, e)
		}
	}
	return pushList(c, found)
}

func spawn(c call) int {
	level, kind := c.level(1), c.kind(2, catalog.Types)
	if kind.Registry == catalog.Tiles {
		c.failf("%q is a tile; use level:set_tile", kind.ID)
	}
	return c.push(createEntity(c, world.Place{Level: level, At: c.point(3)}, kind, 5))
}

func featuresAt(c call) int {
	here := occupants(c, c.level(1), c.point(2))
	c.Charge(len(here) / 16)
	var found []*world.Entity
	for _, e := range here {
		if e.Type().Registry == catalog.Features {
			found = append(found, e)
		}
	}
	return pushList(c, found)
}

func blocker(c call) int {
	here := occupants(c, c.level(1), c.point(2))
	c.Charge(len(here))
	var found *world.Entity
	for _, e := range here {
		if kind := e.Type(); !kind.Passable && (found == nil || kind.Registry == catalog.Monsters && found.Type().Registry != catalog.Monsters) {
			found = e
		}
	}
	return c.push(found)
}

func near(c call) int {
	level := c.level(1)
	found, work := level.Within(grid.Around(c.point(2), c.integerIn(4, 0, grid.MaxSize)))
	c.Charge(work)
	return pushList(c, found)
}
