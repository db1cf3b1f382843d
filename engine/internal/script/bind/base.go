package bind

import (
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/dice"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

func init() {
	*baseClass = Class{Global: true, Doc: "Every script has these.", Properties: []Property{
		{Name: "storage", Type: "table<any, any>", Doc: "This mod's saved data: numbers, strings, booleans, entities and tables of them. " +
			"A table is stored by reference, so later writes to it are saved too. Its keys iterate in sorted order."},
		{Name: profileName, Type: "table<any, any>", Doc: "Like `storage`, but kept between runs, so it cannot hold entities. A run starts with a copy. " +
			"Its changes are kept if the run ends with a score. It holds up to 256 KB."},
		{Name: "host", Type: "table<string, fun(...: any): any>", Doc: "The functions of a Go program that embeds the game. " +
			"They take and return plain data and entities. In `waydown` itself it is empty, so check first: `if host.award then host.award(3) end`."},
	}, Functions: []Function{
		{Name: "require", Params: "name: string", Returns: "any", Doc: "Loads this mod's `a/b.lua` for `\"a.b\"`, or a module that the game or a dependency exports, as in `\"base:combat\"`."},
		{
			Name: "on", Params: "kind: EventId, listener: fun(event: Event), options?: ListenerOptions", run: listens(catalog.Listen, catalog.Events),
			Doc: "Listens to a kind of event. Listeners run inside `emit`, in load order. If a listener faults or refuses, only its own changes are undone.",
		},
		{
			Name: "before", Params: "action: ActionId, hook: fun(act: Act), options?: ListenerOptions", run: listens(catalog.Hook, catalog.Actions),
			Doc: "Runs before any actor's action. The hook may cancel it, which spends the turn, or refuse it, which does not.",
		},
		{
			Name: "emit", Params: "kind: EventId, event?: table", run: emit,
			Doc: "Sends an event, with any of `actor`, `target`, `helper`, `amount`, `x`, `y` and the details that its kind declares. " +
				"Its message, if any, is shown if the hero perceives the event.",
		},
		{
			Name: "refuse", Returns: "any", Params: "reason: MessageId, subject?: Entity", run: refuse,
			Doc: "Never returns. It ends the action and undoes all that it did, dice included. `reason` is a message's id. In that message, `{target}` is `subject`.",
		},
		{
			Name: "wrap", Params: "fn: fun(previous: function, ...: any): ...", Returns: "any",
			Doc: "In a definition or a patch, extends the existing callback. `fn` receives that callback as `previous`. A callback can be wrapped many times.",
			run: func(c call) int { return c.push(c.r.handles.fresh(wrapClass, wrapper{c.callback(1)})) },
		},
		{Name: "roll", Params: "dice: Dice", Returns: "integer", run: roll, Doc: "Rolls dice such as `\"2d4+1\"`. " +
			"Like `math.random`, it uses the game's random number generator."},
	}}
}

func refuse(c call) int {
	reason := c.id(1, catalog.Messages)
	var subject *world.Entity
	if c.has(2) {
		subject = c.entity(2)
	}
	c.check(c.game().Refuse(reason, subject))
	return 0
}

func roll(c call) int {
	parsed, err := dice.Parse(c.text(1))
	c.check(err)
	c.Charge(tableSteps)
	result := parsed.Roll(func() uint64 {
		c.Charge(callSteps) // each die leaves an entry in the journal
		return c.r.random(c.LState)
	})
	if c.r.tracing.game != nil {
		c.r.tracing.observe(turn.Rolled{Function: c.function.Name, Arguments: data.Describe(c.Get(1).String()), Result: float64(result)})
	}
	return c.push(result)
}
