package probe

import (
	"slices"
	"strings"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/script/bind"
)

// variants is how many casts a callback gets. They differ in who does what to whom.
const variants = 3

// cast is who takes part in the calls of one callback.
type cast struct {
	catalog.Callback
	runtime *bind.Runtime
	game    *turn.Game
	variant int
	// self is an instance of the callback's type, or else the hero.
	self, actor, target *world.Entity
}

func newCast(runtime *bind.Runtime, game *turn.Game, callback catalog.Callback, variant int) (*cast, error) {
	hero := game.World.Hero()
	c := &cast{Callback: callback, runtime: runtime, game: game, variant: variant, self: hero}
	other := c.extra(catalog.Monsters, c.beside(1))
	if callback.Of != nil {
		kind := game.Catalog().Types[callback.Of.ID]
		if kind != nil && kind.Definition == callback.Of && kind.Registry != catalog.Tiles && kind != hero.Type() {
			place := c.beside(-1)
			if kind.Registry == catalog.Items || kind.Registry == catalog.Statuses {
				place = world.Place{Holder: hero}
			}
			var err error
			c.self, err = game.Create(kind, place, nil)
			if err != nil {
				return nil, err
			}
		}
	}
	parties := [variants][2]*world.Entity{{hero, other}, {other, hero}, {hero, c.self}}[variant]
	c.actor, c.target = parties[0], parties[1]
	return c, nil
}

func (c *cast) beside(dx int) world.Place {
	place := c.game.World.Hero().Place()
	place.At.X += dx
	return place
}

// extra makes some entity of a registry. The hero stands in if the game has none.
func (c *cast) extra(registry catalog.Registry, place world.Place) *world.Entity {
	hero, kinds := c.game.World.Hero(), c.game.Catalog().Usable[registry]
	if i := slices.IndexFunc(kinds, func(kind *catalog.Type) bool { return kind != hero.Type() }); i >= 0 {
		if e, err := c.game.Create(kinds[i], place, nil); err == nil && e.Exists() {
			return e
		}
	}
	return hero
}

func (c *cast) call() error {
	params := bind.CallbackParams(c.Signature)
	if len(params) > 0 && strings.HasSuffix(params[0], ": View") {
		_, _, err := c.runtime.NewOnlooker("check").Decide(c.Func, c.targets(c.action()))
		return err
	}
	if c.Signature == "" {
		params = []string{"self: Entity", "...: any"}
	}
	var args []any
	for _, param := range params {
		name, kind, _ := strings.Cut(param, ": ")
		args = append(args, c.values(name, strings.TrimSuffix(kind, "?"))...)
	}
	if c.ReadOnly {
		defer c.game.Freeze("`" + c.Key + "`")()
	}
	return c.game.Referee.Supervise(c.Func, "", func(fn *catalog.Func) error {
		_, err := c.runtime.Call(fn, 0, args...)
		return err
	})
}

// values makes up what to pass for a parameter.
func (c *cast) values(name, kind string) []any {
	switch {
	case name == "self":
		return []any{c.self}
	case kind == "Entity":
		return []any{c.actor}
	case kind == "Event":
		return []any{c.event()}
	case kind == "Act":
		return []any{&turn.Act{Action: c.action(), Actor: c.actor, Targets: c.targets(c.action()), Open: true}}
	case kind == "Level":
		return []any{c.game.Level()}
	case kind == "Cell":
		return []any{c.beside(1).At}
	case kind == "Direction":
		return []any{grid.East}
	case kind == "number", kind == "integer":
		return []any{float64(1 + c.variant)}
	case strings.HasPrefix(kind, "table"):
		return []any{c.runtime.Scratch()}
	case c.action() != nil && name == "target":
		return []any{c.target}
	case c.action() != nil:
		return c.targets(c.action())
	}
	return []any{c.anything(), c.anything()}
}

// anything is a value where the type is not declared.
func (c *cast) anything() any { return [variants]any{1.0, "text", c.actor.ID()}[c.variant] }

// action returns the action or the routine that the callback belongs to, if any.
func (c *cast) action() *catalog.Action {
	switch all := c.game.Catalog(); {
	case c.Of == nil:
		return all.Actions[c.Key]
	case c.Of.Registry == catalog.Actions:
		return all.Actions[c.Of.ID]
	case c.Of.Registry == catalog.Routines:
		return all.Routines[c.Of.ID]
	}
	return nil
}

func (c *cast) targets(action *catalog.Action) (targets []any) {
	if action == nil {
		return nil
	}
	for _, target := range action.Targets {
		switch target.Kind {
		case catalog.TargetDirection:
			targets = append(targets, grid.East)
		case catalog.TargetCell:
			targets = append(targets, c.beside(1).At)
		case catalog.TargetItem:
			targets = append(targets, c.extra(catalog.Items, world.Place{Holder: c.actor}).ID())
		default:
			targets = append(targets, c.target.ID())
		}
	}
	return targets
}

func (c *cast) event() *world.Event {
	describe := func(e *world.Entity) *world.Descriptor {
		if !e.Exists() {
			return nil
		}
		described, _ := c.game.Sight.Describe(e) // without one, the event has no such party
		return described
	}
	at := c.beside(1).At
	details := data.FromEntries([]data.Entry{{Key: "amount", Value: 1.0}, {Key: "x", Value: float64(at.X)}, {Key: "y", Value: float64(at.Y)}})
	if kind := c.game.Catalog().Events[c.Key]; kind != nil {
		for _, name := range kind.Details {
			details.Set(name, c.anything())
		}
	}
	return &world.Event{Kind: c.Key, Turn: c.game.World.Turn(), Actor: describe(c.actor), Target: describe(c.target), Helper: describe(c.self), Details: details}
}
