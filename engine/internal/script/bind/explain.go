package bind

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/suggest"
)

var traceShape = &Shape{Name: "TraceOptions", Doc: "Which turn to trace, and which part of it.", Fields: []Property{
	{Name: "back", Type: "integer?", Doc: "How many turns before the last. Default 0."},
	{Name: "mod", Type: "string?", Doc: "Only what this mod's code does, and what that sets off."},
	{Name: "entity", Type: "Entity?", Doc: "Only what concerns this one. It may have been removed."},
}}

// explainingFunctions are the part of dev that tells why things happen.
func explainingFunctions() []Function {
	return []Function{
		{
			Name: "trace", Params: "options?: TraceOptions", Returns: "string", run: devTrace,
			Doc: "The last command and its answers as an indented tree: actions, hooks, events, listeners, stats, dice, changes, refusals and faults, each with its " +
				"mod, file and line. The turn is played again on a copy of the game, with the current code.",
		},
		{
			Name: "why", Params: "subject: Entity|string", Returns: "string", run: devWhy,
			Doc: "For an entity, each of its hooks, listeners and modifiers, whether it is active now, and if not, why. " +
				"For the id of an event or an action, its listeners or hooks, in order.",
		},
		{Name: "storage", Params: "mod: string", Returns: "table<any, any>", run: devStorage, Doc: "A mod's `storage`, to read or to change."},
	}
}

func devTrace(c call) int {
	c.driver()
	c.game()
	c.Charge(startSteps)
	options := c.options(1, traceShape)
	back, mod := data.Field[float64](options, "back"), data.Field[string](options, "mod")
	if back < 0 {
		c.failf("back cannot be negative")
	}
	if mod != "" {
		expectMod(c, mod)
	}
	text, err := c.r.controls.Trace(int(min(back, 1e9)), mod, data.Field[data.Ref](options, "entity"))
	c.check(err)
	return c.push(text)
}

func devWhy(c call) int {
	c.driver()
	c.game()
	c.Charge(startSteps)
	if id, isText := c.Get(1).(lua.LString); isText {
		text, err := c.r.controls.Hearers(string(id))
		c.check(err)
		return c.push(text)
	}
	if _, isEntity := unwrap[*entityHandle](c.Get(1)); !isEntity {
		c.wrong(1, "an entity, or the id of an event or an action")
	}
	return c.push(c.r.controls.Why(c.entity(1)))
}

func devStorage(c call) int {
	c.driver()
	expectMod(c, c.text(1))
	return c.push(c.game().World.Storage(c.text(1)))
}

// expectMod accepts the mods that are loaded, those that the run has known, and the driver's own name.
func expectMod(c call, id string) {
	known := append([]string{c.driver().scope.id}, c.game().Migrator.MissingMods()...)
	for _, mod := range c.r.host.Program().Mods {
		known = append(known, mod.ID)
	}
	if !slices.Contains(known, id) {
		c.check(suggest.Unknown("mod", id, known))
	}
}
