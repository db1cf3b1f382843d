package bind

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/view"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

var thingShape = &Shape{Name: "Thing", Doc: "An entity as the hero knows it. A bot may return it as a target.", Fields: []Property{
	{Name: "id", Type: "integer?", Doc: "Nil for one that is only remembered."},
	{Name: "kind", Type: "Type", Doc: "The type that it appears to be. For a disguised item, this is its family."},
	{Name: "name", Type: "string"},
	{Name: "note", Type: "string", Doc: "The remark after its name, or an empty string."},
	{Name: "x", Type: "integer"},
	{Name: "y", Type: "integer"},
	{Name: "threat", Type: "boolean"},
	{Name: "slot", Type: "string?", Doc: "The slot of an item in the pack."},
	{Name: "facts", Type: "table<string, any>", Doc: "The facts of its appearance. Base decisions on these and on `kind`, because a mod may reword `name` and " +
		"`note`."},
}}

var thingLayout = thingShape.layout()

var walkShape = &Shape{Name: "WalkOptions", Doc: "Options for a path over the known map. The path never cuts a corner of terrain.", Fields: []Property{
	{Name: "through", Type: "string[]?", Doc: "Impassable types or families that the path may go through."},
	{Name: "avoid", Type: "string[]?", Doc: "Types and tiles to avoid, unless they are the goal."},
	{Name: "avoid_cells", Type: "(Cell|Thing)[]?", Doc: "Cells to avoid, unless they are the goal."},
	{Name: "creatures", Type: "boolean?", Doc: "Creatures in sight block the path."},
}}

func (c call) botView() *view.View {
	self[*Class](c)
	if c.r.onlooker == nil {
		c.failf("a view is only good during the call that it was given to")
	}
	return c.r.onlooker.view
}

func init() {
	property := func(name, doc string, get func(*view.View) int) Property {
		return Property{Name: name, Type: "integer", Doc: doc, get: func(c call) any { return get(c.botView()) }}
	}
	things := func(name, doc string, list func(*view.View) []view.Thing) Function {
		return Function{Name: name, Returns: "Thing[]", Doc: doc, run: func(c call) int { return pushThings(c, list(c.botView())) }}
	}
	*viewClass = Class{
		Name: "View", Doc: "What the hero knows, for the game's bot, routines and hints. " +
			"While one of those runs, it cannot use entities, `game.hero`, `game.level` or `storage`, and its `math.random` does not use the game's " +
			"dice.",
		Properties: []Property{
			property("x", "Of the hero.", func(v *view.View) int { return v.Hero.At.X }),
			property("y", "", func(v *view.View) int { return v.Hero.At.Y }),
			property("turn", "", func(v *view.View) int { return v.Turn }),
			property("depth", "", func(v *view.View) int { return v.Depth }),
			{Name: "branch", Type: "string?", Doc: "Nil on the main line.", get: func(c call) any { return c.botView().Address().BranchValue() }},
			{Name: "refused", Type: "string?", Doc: "Why its last command did not happen.", get: func(c call) any {
				c.botView()
				if c.r.onlooker.refused == "" {
					return nil
				}
				return c.r.onlooker.refused
			}},
		},
		Functions: []Function{
			things("things", "The things in sight, except the hero.", func(v *view.View) []view.Thing { return v.Things }),
			things("remembered", "The top item or feature of each cell that is out of sight, as last seen.", (*view.View).Remembered),
			{Name: "pack", Returns: "Thing[]", Doc: "What the hero carries.", run: func(c call) int {
				c.botView()
				return pushThings(c, c.r.onlooker.pack())
			}},
			{Name: "statuses", Returns: "Thing[]", Doc: "The hero's statuses, except hidden ones.", run: viewStatuses},
			{
				Name: "row", Params: "id: string", Returns: "string?, number?, number?, table<string, any>?", run: viewRow,
				Doc: "The text of a row beside the map, its value if a number, its maximum, and its facts if it has any. " +
					"If no row has that id, it looks for a row with that label.",
			},
			{Name: "tile", Params: oneCell, Returns: "Type?", Doc: "A cell's tile as the hero knows it; nil if never seen.", run: func(c call) int {
				if tile, _ := c.botView().Known(c.point(2)); tile != nil {
					return c.push(tile)
				}
				return c.push(nil)
			}},
			{Name: "at", Params: oneCell, Returns: "Type[]", Doc: "What the hero sees or remembers on a cell, bottom first.", run: func(c call) int {
				_, kinds := c.botView().Known(c.point(2))
				return pushList(c, kinds)
			}},
			{Name: "events", Returns: "string[]", Doc: "The kinds of the events that the hero has perceived since its last command.", run: viewEvents},
			{Name: "options", Returns: "(Thing|string)[]?", run: viewOptions, Doc: `The options of the waiting question. To answer, a bot returns "answer" and a number, or "answer" alone to decline.`},
			{Name: "option", Params: "id: string", Returns: "integer?", run: viewOption, Doc: "The number of the waiting question's option with that id."},
			{Name: "key", Params: "command: string", Returns: "string", run: viewKey, Doc: "The player's key for an action, a routine or a screen, for use in a " +
				"routine's messages."},
			{Name: "question", Returns: "Asked?", run: viewQuestion, Doc: "The waiting question, in full. To answer, give an option's number, followed by any " +
				"targets that its action still needs."},
			{Name: "actions", Returns: "OfferedAction[]", run: viewActions, Doc: "The actions in the menu of all actions, in load order."},
			{Name: "screens", Returns: "Choice[]", run: viewScreens, Doc: "The rows of all screens that have an action."},
			{
				Name: "accepts", Params: "action: ActionId, target: any, number?: integer", Returns: "boolean", run: viewAccepts,
				Doc: "Whether the action's prompt would offer `target`. `number` says which of the action's targets is meant. Default: the first.",
			},
			{Name: "area", Params: "action: ActionId, ...: any", Returns: "Cell[]", run: viewArea, Doc: "The cells that are highlighted while the player aims at the last of " +
				"these targets."},
			{Name: "overlay", Returns: "OverlayMark[]", run: viewOverlay, Doc: "The marks that are on the map."},
			{
				Name: "route", Params: "goals: (Cell|Thing)[], options?: WalkOptions", Returns: "Direction[]?", run: viewRoute,
				Doc: "A shortest path over the known map to the nearest goal. Its last step may be into something.",
			},
			{Name: "explore", Params: "options?: WalkOptions", Returns: "Direction[]?", Doc: "A shortest path to the edge of the known map.", run: func(c call) int {
				return c.pushRoute(c.botView().Explore(readWalk(c, 2)))
			}},
			{
				Name: "explore_straight", Params: "options?: WalkOptions", Returns: "Direction[]?",
				Doc: "Like `explore`, but ignores unseen cells that touch known cells only diagonally. A dim light might never reveal those.",
				run: func(c call) int { return c.pushRoute(c.botView().ExploreStraight(readWalk(c, 2))) },
			},
		},
	}
}

func thingTable(c call, thing view.Thing) lua.LValue {
	c.Charge(3 * tableSteps)
	var id, slot, kind any
	if thing.ID != 0 {
		id = int(thing.ID)
	}
	if thing.SlotName != "" {
		slot = thing.SlotName
	}
	kind = c.typeNamed(thing.Type)
	if kind == (*catalog.Type)(nil) {
		kind = c.catalog().Types[c.catalog().Game.Floor] // the memory of something dormant
	}
	return c.r.shaped(thingLayout, id, kind, thing.Name, thing.Note, thing.At.X, thing.At.Y, thing.Threat, slot, factsTable(c, thing.Facts))
}

// pushThings leaves out the hero.
func pushThings(c call, things []view.Thing) int {
	c.Charge(tableSteps + 2*len(things))
	list, hero := sandbox.NewTable(len(things), 0), c.botView().Hero.ID
	for _, thing := range things {
		if thing.ID != hero {
			list.Append(thingTable(c, thing))
		}
	}
	return c.push(list)
}

func viewStatuses(c call) int {
	c.botView()
	game := c.r.onlooker.game
	var things []view.Thing
	for _, status := range game.World.Hero().Held(catalog.Statuses) {
		if thing := view.ThingOf(game, status); !thing.Hidden {
			things = append(things, thing)
		}
	}
	return pushThings(c, things)
}

func viewEvents(c call) int {
	c.botView()
	var kinds []string
	for _, event := range c.r.onlooker.game.World.Log.Since(c.r.onlooker.logged) {
		kinds = append(kinds, event.Kind)
	}
	return pushList(c, kinds)
}

func viewOptions(c call) int {
	question := c.botView().Question
	if question == nil {
		return c.push(nil)
	}
	options := make([]any, len(question.Options))
	for i, option := range question.Options {
		options[i] = option.Label
		if option.Thing != nil {
			options[i] = thingTable(c, *option.Thing)
		}
	}
	return pushList(c, options)
}

func viewOption(c call) int {
	question, id := c.botView().Question, c.text(2)
	if question != nil && id != "" {
		for i, option := range question.Options {
			if option.ID == id {
				return c.push(i + 1)
			}
		}
	}
	return c.push(nil)
}

func viewKey(c call) int {
	v, id := c.botView(), c.text(2)
	c.check(c.catalog().ExpectCommand(id))
	return c.push(v.Key(id))
}

func viewAccepts(c call) int {
	c.botView()
	game, action := c.r.onlooker.game, c.catalog().Actions[c.id(2, catalog.Actions)]
	if len(action.Targets)+len(action.Optional) == 0 {
		c.failf("action %q takes no target", action.ID)
	}
	index := 0
	if c.has(4) {
		index = c.integerIn(4, 1, len(action.Targets)+len(action.Optional)) - 1
	}
	target, err := game.ReadTarget(action.Target(index).Kind, c.r.onlooker.botTarget(action.ID, index, c.r.onlooker.plainTarget(c.Get(3))))
	c.check(err)
	accepted := false
	game.Watch(func() { accepted = game.Accepts(action.Target(index), target) })
	return c.push(accepted)
}

func readWalk(c call, i int) view.Walk {
	var cells []grid.Point
	if given, isTable := sandbox.AsTable(c.Get(i)); isTable && c.GetField(given.Value(), "avoid_cells") != lua.LNil {
		// Things are not plain data, so they are read apart from the other options.
		rest := sandbox.NewTable(0, len(walkShape.Fields))
		c.each(given, func(key, value lua.LValue) {
			if key == lua.LString("avoid_cells") {
				cells = readCells(c, i, value)
			} else {
				rest.Set(key, value)
			}
		})
		c.Replace(i, rest.Value())
	}
	options := c.options(i, walkShape)
	walk := view.Walk{
		Through: data.Values[string](data.Field[*data.Table](options, "through")), Avoid: data.Values[string](data.Field[*data.Table](options, "avoid")),
		Creatures: data.Field[bool](options, "creatures"), AvoidCells: cells,
	}
	for _, id := range append(walk.Through, walk.Avoid...) {
		c.check(c.catalog().Expect(catalog.Types, id))
	}
	return walk
}

// readCells reads a list of cells or things, which is the argument i or a part of it.
func readCells(c call, i int, given lua.LValue) (cells []grid.Point) {
	list, isTable := sandbox.AsTable(given)
	if !isTable {
		c.wrong(i, "a list of cells or things")
	}
	c.each(list, func(_, value lua.LValue) {
		place, _ := c.r.onlooker.plainTarget(value).(*data.Table)
		cell, ok := turn.CellOf(place)
		if !ok {
			c.wrong(i, "a list of cells or things")
		}
		cells = append(cells, cell)
	})
	return cells
}

func viewRoute(c call) int {
	return c.pushRoute(c.botView().Route(readCells(c, 2, c.Get(2)), readWalk(c, 3)))
}

func (c call) pushRoute(route []grid.Direction, work int) int {
	bounds := c.r.onlooker.view.Bounds
	c.Charge(4*work + bounds.Width*bounds.Height/16)
	if route == nil {
		return c.push(nil)
	}
	return pushList(c, route)
}
