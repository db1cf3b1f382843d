package bind

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/suggest"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

var descriptorShape = &Shape{Name: "Descriptor", Doc: "An entity as it was when an event happened.", Fields: []Property{
	{Name: "type", Type: "string"},
	{Name: "name", Type: "string", Doc: "Its type's name, even if it was disguised."},
	{Name: "glyph", Type: "string"},
	{Name: "sprite", Type: "string?"},
	{Name: "passable", Type: "boolean"},
	{Name: "transparent", Type: "boolean"},
	{Name: "x", Type: "integer", Doc: "Its cell, or its holder's."},
	{Name: "y", Type: "integer"},
}}

func self[T any](c call) T {
	value, ok := unwrap[T](c.Get(1))
	if !ok {
		c.wrong(1, "a handle")
	}
	return value
}

func init() {
	party := func(name string, pick func(*world.Event) *world.Descriptor) Property {
		return Property{Name: name, Type: "Entity", Doc: "Nil if the event has none.", get: func(c call) any { return refOf(pick(self[*world.Event](c))) }}
	}
	detail := func(name, luaType string) Property {
		return Property{Name: name, Type: luaType, Doc: "Nil if the event has none.", get: func(c call) any { return self[*world.Event](c).Details.Get(name) }}
	}
	*eventClass = Class{
		Name: "Event", Doc: "The argument of a listener. The details that its kind declares are members too.",
		Properties: []Property{
			{Name: "kind", Type: "string", get: func(c call) any { return self[*world.Event](c).Kind }},
			party("actor", func(e *world.Event) *world.Descriptor { return e.Actor }),
			party("target", func(e *world.Event) *world.Descriptor { return e.Target }),
			party("helper", func(e *world.Event) *world.Descriptor { return e.Helper }),
			detail("amount", "number"), detail("x", "integer"), detail("y", "integer"),
			{Name: "was", Type: "table<string, Descriptor>", Doc: "The actor, target and helper as they were, even if they have changed or gone since.", get: eventWas},
		},
		index: func(c call, name string) (lua.LValue, bool) {
			return c.r.toLua(constant{self[*world.Event](c).Details.Get(name)}), slices.Contains(eventDetails(c), name)
		},
		others: eventDetails,
		text:   func(c call) string { return "event " + self[*world.Event](c).Kind },
	}
	*refusalClass = Class{
		Name: "Refusal", Doc: "What `pcall` returns for a refusal. Pass it to `error` to raise the refusal again.",
		Properties: []Property{
			{Name: "reason", Type: "string", get: func(c call) any { return self[*turn.Refusal](c).Reason }},
			{Name: "subject", Type: "Entity?", get: func(c call) any { return refOf(self[*turn.Refusal](c).Subject) }},
		},
		text: func(c call) string { return self[*turn.Refusal](c).Error() },
	}
	*actClass = Class{
		Name: "Act", Doc: "An action that is about to happen.",
		Properties: []Property{
			{Name: "action", Type: "string", get: func(c call) any { return self[*turn.Act](c).Action.ID }},
			{Name: "actor", Type: "Entity", get: func(c call) any { return self[*turn.Act](c).Actor }},
			{Name: "targets", Type: "any[]", Doc: "In the order that the action declares.", get: func(c call) any {
				pushList(c, self[*turn.Act](c).Targets)
				return c.Get(-1)
			}},
		},
		Functions: []Function{{
			Name: "cancel", Params: "reason: MessageId, subject?: Entity", run: cancel,
			Doc: "Stops the action, keeps what the hook changed, and spends the turn. The reason is a message's id.",
		}},
	}
}

func refOf(d *world.Descriptor) any {
	if d == nil {
		return nil
	}
	return d.ID
}

func eventDetails(c call) []string {
	if kind := c.catalog().Events[self[*world.Event](c).Kind]; kind != nil {
		c.chargeScan(len(kind.Details))
		return kind.Details
	}
	return nil
}

func eventWas(c call) any {
	c.Charge(4 * tableSteps)
	describe := func(d *world.Descriptor) any {
		if d == nil {
			return nil
		}
		look := d.Look
		if kind := c.catalog().Types[d.Type]; kind != nil {
			look = kind.Look // rules get the truth
		}
		var sprite any
		if look.Sprite != "" {
			sprite = look.Sprite
		}
		return c.r.record("type", d.Type, "name", look.Name, "glyph", look.Glyph, "sprite", sprite,
			"passable", d.Passable, "transparent", d.Transparent, "x", d.At.X, "y", d.At.Y)
	}
	event := self[*world.Event](c)
	return c.r.record("actor", describe(event.Actor), "target", describe(event.Target), "helper", describe(event.Helper))
}

func cancel(c call) int {
	act := self[*turn.Act](c)
	if !act.Open {
		c.failf("too late: an action can only be cancelled while the hooks before it run")
	}
	if c.r.inspecting {
		c.failf(noChanges)
	}
	refusal := &turn.Refusal{Reason: c.id(2, catalog.Messages)}
	game := c.writableGame()
	if c.has(3) {
		var err error
		refusal.Subject, err = game.Sight.Describe(c.entity(3))
		c.check(err)
	}
	act.Cancelled = refusal
	world.Note(game.World, turn.Cancellation{Refusal: refusal})
	return 0
}

// maxDetails bounds what an event carries, since the log keeps it.
const maxDetails = 4096

func emit(c call) int {
	kind := c.id(1, catalog.Events)
	game, given := c.writableGame(), c.table(2, copying)
	listeners := len(c.catalog().Listeners[kind])
	if level := game.Level(); level != nil {
		listeners += len(level.Listeners(kind))
	}
	c.Charge(eventSteps + listeners)
	c.chargeCalls(listeners)
	o := turn.Occurrence{Kind: kind, Details: given.Copy()}
	for _, entry := range given.Entries() {
		switch name := data.Text(entry.Key); name {
		case "actor":
			o.Actor = takeParty(c, o.Details, name)
		case "target":
			o.Target = takeParty(c, o.Details, name)
		case "helper":
			o.Helper = takeParty(c, o.Details, name)
		case "amount", "x", "y":
			if _, ok := entry.Value.(float64); !ok {
				c.failf("%s must be a number, not %s", name, data.Describe(entry.Value))
			}
		default:
			details := c.catalog().Events[kind].Details
			c.chargeScan(len(details))
			if !slices.Contains(details, name) {
				c.Charge(suggest.Steps(details))
				c.failf("event %q has no %.64q%s; declare it with define.event(%[1]q, { details = { %.64[2]q } })",
					kind, name, suggest.Hint(name, slices.Concat(catalog.EventKeys, details)))
			}
		}
	}
	if data.Weight(o.Details) > maxDetails {
		c.failf("an event carries at most %d bytes of details", maxDetails)
	}
	c.check(game.Emit(o))
	return 0
}

// takeParty takes an entity out of what emit was given. false stands for none, as it does in a field.
func takeParty(c call, details *data.Table, name string) *world.Entity {
	value := details.Set(name, nil)
	id, ok := value.(data.Ref)
	if value == false {
		return nil
	}
	if !ok {
		c.failf("%s must be an entity, not %s", name, data.Describe(value))
	}
	e := c.game().World.Entity(id)
	if e == nil {
		c.failf("%s has been removed; emit the event before removing it", name)
	}
	return e
}
