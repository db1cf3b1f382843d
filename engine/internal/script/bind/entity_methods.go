package bind

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/suggest"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
	"github.com/waydown-game/waydown/engine/schedule"
)

func entityMethods() []Function {
	return []Function{
		{
			Name: "is", Params: "id: TypeId", Returns: "boolean", Doc: "Whether its type is `id`, or inherits from `id`.", noted: true,
			run: func(c call) int { return c.push(c.entity(1).Type().Is(c.id(2, catalog.Types))) },
		},
		{
			Name: "become", Params: "id: TypeId", run: become,
			Doc: "Changes its type. It keeps its handle, its place and the fields that both types have. No `rolls` are run.",
		},
		{
			Name: "stat", Params: "name: StatId, context?: any", Returns: "number", run: stat, noted: true,
			Doc: "The stat's base value after all modifiers: the entity's own, and those of its worn items and statuses. Each modifier receives `context`.",
		},
		{Name: "fields", Returns: "table<string, any>", run: fields, Doc: "A new table of its fields' values."},
		{
			Name: "give", Params: "id: ItemId, fields?: table", Returns: "Entity",
			Doc: "Creates an item in its pack, without merging stacks. `fields` are set first, and the type's `rolls` fill in the rest.",
			run: func(c call) int {
				return c.push(createEntity(c, world.Place{Holder: c.entity(1)}, c.kind(2, catalog.Items), 3))
			},
		},
		{Name: "items", Returns: "Entity[]", Doc: "What it carries, worn or not, oldest first.", run: held(catalog.Items), noted: true},
		{
			Name: "in_slot", Params: "slot: Slot", Returns: "Entity?", Doc: "The item in a slot. Nil if the slot is empty or does not exist.", noted: true,
			run: func(c call) int { return c.push(c.holder().InSlot(c.slot(2))) },
		},
		{
			Name: "move_to", Params: "x: integer, y: integer, level?: Level", run: moveTo,
			Doc: "Puts it on a cell, of its own level unless another is given. No rule is checked and no callback runs.",
		},
		{Name: "move_into", Params: "holder: Entity, slot?: Slot", run: moveInto, Doc: "Puts an item in the holder's pack, and in `slot` if one is given."},
		{Name: "remove", run: remove, Doc: "Takes it, and all that it holds, out of the game."},
		{
			Name: "act", Params: "action: ActionId, ...: any", Returns: "boolean, string?", run: act,
			Doc: "Performs another action as part of this one, with its checks and hooks. It takes no time. A refusal propagates to the caller. " +
				"If a hook cancels the action, this returns `false` and the reason.",
		},
		{
			Name: "after", Params: "turns: number, callback: string, data?: any", run: after,
			Doc: "Calls `callbacks[callback](self, data)` after `turns` world turns. The timer follows the entity, and pauses while it is off the hero's level.",
		},
		{Name: "cancel", Params: "callback: string", run: cancelTimers, Doc: "Cancels its timers for a callback."},
		{
			Name: "time_left", Params: "callback?: string", Returns: "number?", run: timeLeft, noted: true,
			Doc: "World turns until its next timer for `callback`. With no argument, the turns until this status ends.",
		},
		{
			Name: "add_status", Params: "id: StatusId, turns?: number, fields?: table", Returns: "Entity", run: addStatus,
			Doc: "Gives it a status for `turns` world turns, or permanently if `turns` is omitted. If it already has that status, the longer duration is kept.",
		},
		{
			Name: "status", Params: "id: StatusId", Returns: "Entity?", Doc: "Its status of the type `id`, or of a type that inherits from `id`.", noted: true,
			run: func(c call) int {
				return c.push(findStatus(c.holder(), c.id(2, catalog.Statuses), func(t *catalog.Type, id string) bool { return t.Is(id) }))
			},
		},
		{Name: "statuses", Returns: "Entity[]", Doc: "Its statuses, oldest first.", run: held(catalog.Statuses), noted: true},
	}
}

// createEntity makes an entity with the fields given at an argument.
func createEntity(c call, place world.Place, kind *catalog.Type, fields int) *world.Entity {
	game := c.writableGame()
	c.Charge(entitySteps + kind.Weight/8)
	if place.Holder != nil {
		c.Charge(place.Holder.Load())
	}
	e, err := game.Create(kind, place, c.table(fields, storingMembers))
	c.check(err)
	return e
}

// holder is self for a function that looks through what it holds.
func (c call) holder() *world.Entity {
	e := c.contents(1)
	c.chargeScan(e.Load())
	return e
}

func held(registry catalog.Registry) func(call) int {
	return func(c call) int {
		e := c.contents(1)
		c.Charge(e.Load() / 8)
		return pushList(c, e.Held(registry))
	}
}

func become(c call) int {
	e, kind := c.entity(1), c.kind(2, catalog.Types)
	c.Charge(entitySteps + kind.Weight/8 + e.Load())
	if fields := e.Type().Fields.Size() + kind.Fields.Size(); fields > ordinarySize {
		c.Charge(fields / 64 * fields) // each that comes or goes moves the others
	}
	c.check(c.writableGame().Become(e, kind))
	return 0
}

func stat(c call) int {
	e := c.contents(1)
	c.Charge(tableSteps + e.Load())
	value, err := askStat(c, e, c.stat(2), c.Get(3))
	c.check(err)
	return c.pushNumber(value)
}

func fields(c call) int {
	e := c.entity(1)
	c.Charge(tableSteps + changeSteps*e.Type().Fields.Size())
	values := sandbox.NewTable(0, e.Type().Fields.Size())
	for name := range e.Type().Fields.Named() {
		values.SetField(name, c.r.toLua(e.Field(name)))
	}
	return c.push(values)
}

// slot reads the name of a slot that some type has.
func (c call) slot(i int) string {
	slot := c.text(i)
	if !c.catalog().HasSlot(slot) {
		c.check(suggest.Unknown("slot", slot, c.catalog().Slots))
	}
	return slot
}

func moveEntity(c call, e *world.Entity, to world.Place) int {
	game := c.writableGame()
	if e == game.World.Hero() && (to.Level == nil || to.Level != e.Level()) {
		c.failf("the hero changes level only by game.request_level")
	}
	c.Charge(changeSteps + 2*e.Load())
	if to.Holder != nil {
		c.Charge(to.Holder.Load())
	}
	c.check(game.World.Move(e, to))
	return 0
}

func moveTo(c call) int {
	e := c.entity(1)
	to := world.Place{Level: e.Level(), At: c.point(2)}
	if c.has(4) {
		to.Level = c.level(4)
	}
	return moveEntity(c, e, to)
}

func moveInto(c call) int {
	e, to := c.entity(1), world.Place{Holder: c.entity(2)}
	if c.has(3) {
		to.Slot = c.slot(3)
		if to.Holder.Type().Slots.Get(to.Slot) == nil || e.Type().Registry != catalog.Items {
			c.failf("%q has no slot %q for %q", to.Holder.Type().ID, to.Slot, e.Type().ID)
		}
	}
	return moveEntity(c, e, to)
}

func remove(c call) int {
	e, game := c.entity(1), c.writableGame()
	if e == game.World.Hero() {
		c.failf("the hero cannot be removed; end the run with game.finish")
	}
	c.Charge(eventSteps + e.Load())
	game.World.Remove(e)
	return 0
}

// targets reads the arguments from an index on as an action's targets.
func (c call) targets(from int) []any {
	var targets []any
	for i := from; i <= c.GetTop(); i++ {
		targets = append(targets, c.target(c.Get(i), i))
	}
	return targets
}

func (c call) target(value lua.LValue, i int) any {
	return c.convert(value, copying, func(int) string { return "a target" }, i)
}

func act(c call) int {
	game := c.writableGame()
	c.Charge(eventSteps)
	var targets []any
	id := c.text(2)
	for i, target := range spreadTargets(c.appendArguments(nil, 2))[1:] {
		if closure, ok := target.(*lua.LFunction); ok {
			targets = append(targets, turn.Closure{Function: closure})
		} else {
			targets = append(targets, c.target(target, 3+i))
		}
	}
	attempt, err := game.NewAct(c.holder(), id, targets)
	c.check(err)
	c.chargeCalls(len(c.catalog().Hooks[attempt.Action.ID]))
	c.check(game.Perform(attempt))
	if attempt.Cancelled != nil {
		return c.push(false, attempt.Cancelled.Reason)
	}
	return c.push(true)
}

func callbackName(c call, i int, e *world.Entity) string {
	if _, isFunction := c.Get(i).(*lua.LFunction); isFunction {
		c.failf("a function cannot be saved; put it in the type's `callbacks`, and give its name here")
	}
	_, err := e.Type().Callback(c.text(i))
	c.check(err)
	return c.text(i)
}

func after(c call) int {
	e, game := c.entity(1), c.writableGame()
	c.Charge(entitySteps)
	c.check(game.After(e, c.number(2), callbackName(c, 3, e), c.value(4, storing)))
	return 0
}

func cancelTimers(c call) int {
	e := c.entity(1)
	c.Charge(entitySteps)
	c.writableGame().World.Schedule.CancelTimers(e, callbackName(c, 2, e))
	return 0
}

func turnsLeft(e *world.Entity, callback string) (float64, bool) {
	left, found := e.TimeLeft(callback)
	return float64(left) / float64(schedule.Turn), found
}

func timeLeft(c call) int {
	e, callback := c.entity(1), ""
	if c.has(2) {
		callback = callbackName(c, 2, e)
	}
	return c.push(noted(c, e, func(e *world.Entity) any {
		if turns, found := turnsLeft(e, callback); found {
			return turns
		}
		return nil
	}))
}

func findStatus(e *world.Entity, id string, matches func(*catalog.Type, string) bool) *world.Entity {
	for _, status := range e.Held(catalog.Statuses) {
		if matches(status.Type(), id) {
			return status
		}
	}
	return nil
}

func addStatus(c call) int {
	bearer, kind, game := c.holder(), c.kind(2, catalog.Statuses), c.writableGame()
	c.Charge(entitySteps)
	status := findStatus(bearer, kind.ID, func(t *catalog.Type, id string) bool { return t.ID == id })
	if status == nil {
		status = createEntity(c, world.Place{Holder: bearer}, kind, 4)
	} else {
		for name, value := range c.table(4, storingMembers).Named() {
			c.check(game.SetField(status, name, value))
		}
		if left, timed := turnsLeft(status, ""); !timed || c.has(3) && left >= c.number(3) {
			return c.push(status)
		}
		game.World.Schedule.CancelTimers(status, "")
	}
	if c.has(3) && status.Exists() {
		c.check(game.After(status, c.number(3), "", nil))
	}
	return c.push(status)
}
