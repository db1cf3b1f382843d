package turn

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/suggest"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// Act is one actor's go at an action, as the hooks before it see it.
type Act struct {
	Action *catalog.Action
	Actor  *world.Entity
	// Targets are a grid.Direction, a grid.Point or a data.Ref each.
	Targets []any
	// Cancelled is set by a hook that stops the action.
	Cancelled *Refusal
	// Open is true while hooks may cancel it.
	Open bool
}

// NewAct checks that an action exists and that the targets are of the kinds that it declares.
// Its error is the caller's mistake, not a refusal.
func (g *Game) NewAct(actor *world.Entity, id string, targets []any) (*Act, error) {
	action, err := g.action(id)
	if err != nil {
		return nil, err
	}
	for len(targets) > 0 && targets[len(targets)-1] == nil {
		targets = targets[:len(targets)-1]
	}
	if len(targets) < len(action.Targets) || len(targets) > len(action.Targets)+len(action.Optional) {
		return nil, wrongCount(action, len(targets))
	}
	read, err := g.readTargets(action, targets)
	if err != nil {
		return nil, err
	}
	return &Act{Action: action, Actor: actor, Targets: read}, nil
}

// action finds one that can be performed.
func (g *Game) action(id string) (*catalog.Action, error) {
	if err := g.Catalog().Expect(catalog.Actions, id); err != nil {
		return nil, err
	}
	action := g.Catalog().Actions[id]
	if action.Abstract {
		return nil, fmt.Errorf("action %q is only a family to inherit from", id)
	}
	return action, nil
}

func (g *Game) readTargets(action *catalog.Action, targets []any) (read []any, err error) {
	read = make([]any, len(targets))
	for i, target := range targets {
		read[i], err = g.ReadTarget(action.Target(i).Kind, target)
		if err != nil {
			return nil, fmt.Errorf("target %d of action %q: %w", i+1, action.ID, err)
		}
	}
	return read, nil
}

func wrongCount(action *catalog.Action, given int) error {
	return fmt.Errorf("action %q takes %s, but was given %d", action.ID, listTargets(action), given)
}

func listTargets(action *catalog.Action) string {
	if len(action.Targets) == 0 {
		return "no target"
	}
	kinds := make([]string, len(action.Targets))
	for i, target := range action.Targets {
		kinds[i] = string(target.Kind)
	}
	return fmt.Sprintf("%d target%s (%s)", len(kinds), "s"[:min(len(kinds)-1, 1)], strings.Join(kinds, ", "))
}

// Closure is a script's function as the target of an action. It is never saved.
type Closure struct{ Function any }

// ReadDirection parses a direction's name.
func ReadDirection(name string) (grid.Direction, error) {
	direction, ok := grid.ParseDirection(name)
	if ok {
		return direction, nil
	}
	var names []string
	for _, direction := range grid.Directions() {
		names = append(names, direction.String())
	}
	hint := cmp.Or(suggest.Hint(name, names), `; directions are "north", "north_east" and so on`)
	return 0, fmt.Errorf("unknown direction %.40q%s", name, hint)
}

// ReadTarget checks that a value is a target of a kind, and returns it as an Act holds it.
func (g *Game) ReadTarget(kind catalog.TargetKind, value any) (any, error) {
	switch value := value.(type) {
	case grid.Direction:
		if kind == catalog.TargetDirection && value <= grid.NorthWest {
			return value, nil
		}
	case string:
		if kind == catalog.TargetDirection {
			return ReadDirection(value)
		}
	case Closure:
		if kind == catalog.TargetFunction {
			return value, nil
		}
	case grid.Point:
		if kind == catalog.TargetCell {
			return value, nil
		}
	case *data.Table:
		if cell, ok := CellOf(value); ok && kind == catalog.TargetCell {
			return cell, nil
		}
	case data.Ref:
		if kind == catalog.TargetItem || kind == catalog.TargetEntity {
			return value, nil
		}
		if e := g.World.Entity(value); e != nil && kind == catalog.TargetCell {
			return e.Root().Place().At, nil
		}
	}
	return nil, fmt.Errorf("expected %s", map[catalog.TargetKind]string{
		catalog.TargetDirection: `a direction such as "north"`,
		catalog.TargetCell:      "a cell such as { x = 1, y = 2 }",
		catalog.TargetItem:      "an item, not its id or name",
		catalog.TargetEntity:    "an entity",
		catalog.TargetFunction:  "a function, which only `on_act` and `:act` can give",
	}[kind])
}

// CheckTarget returns nil if a target will do for an actor, and otherwise the refusal.
func (g *Game) CheckTarget(actor *world.Entity, spec catalog.Target, target any) error {
	var subject *world.Entity
	level, at := actor.Level(), actor.Root().Place().At
	switch target := target.(type) {
	case data.Ref:
		subject = g.World.Entity(target)
		if spec.Kind == catalog.TargetItem {
			if subject == nil || subject.Place().Holder != actor || subject.Type().Registry != catalog.Items {
				return g.Refuse(catalog.RefusedCarried, nil)
			}
			break
		}
		if subject == nil || level == nil || subject.Place().Level != level {
			return g.Refuse(catalog.RefusedTarget, nil)
		}
		if spec.Range > 0 && at.Steps(subject.Place().At) > spec.Range {
			return g.Refuse(catalog.RefusedRange, subject)
		}
	case grid.Point:
		if level == nil || !target.In(level.Bounds()) || spec.Range > 0 && at.Steps(target) > spec.Range {
			return g.Refuse(catalog.RefusedRange, nil)
		}
	}
	if !g.Referee.live(spec.Accepts, "") {
		return nil
	}
	answer, err := g.ask(question{what: "`accepts`", fn: spec.Accepts, results: 1}, target, actor)
	if err != nil || truthy(answer[0]) {
		return err
	}
	return g.Refuse(spec.Refusal, subject)
}

// Accepts reports whether a prompt should offer a target to the hero.
func (g *Game) Accepts(spec catalog.Target, target any) bool {
	err := g.CheckTarget(g.World.Hero(), spec, target)
	_ = g.Referee.absorb(err)
	return err == nil
}

func (g *Game) checkReady(actor *world.Entity, action *catalog.Action) error {
	if action.Disabled {
		return g.Refuse(catalog.RefusedDisabled, nil)
	}
	if !g.Referee.live(action.Ready, "") {
		return nil
	}
	_, err := g.ask(question{what: "`ready`", fn: action.Ready, mayRefuse: true}, actor)
	return err
}

// Ready reports whether the player should be asked for an action's targets. If not, the hero is told why.
func (g *Game) Ready(action *catalog.Action) bool {
	err := g.checkReady(g.World.Hero(), action)
	if refusal := asRefusal(err); refusal != nil {
		_ = g.Referee.absorb(g.logRefusal(g.World.Hero(), refusal))
		return false
	}
	return true // a fault is for the command itself to meet
}

// Perform carries an act out as one transaction. If a hook cancelled it, the error is nil and Cancelled is set.
func (g *Game) Perform(act *Act) error {
	return world.Observe(g.World, act, func() error { return g.perform(act) })
}

func (g *Game) perform(act *Act) error {
	return g.atomically(func() error {
		if err := g.checkReady(act.Actor, act.Action); err != nil {
			return err
		}
		for i, target := range act.Targets {
			if err := g.CheckTarget(act.Actor, act.Action.Target(i), target); err != nil {
				return err
			}
		}
		if err := g.runHooks(act); err != nil {
			return err
		}
		if act.Cancelled != nil {
			return g.logRefusal(act.Actor, act.Cancelled)
		}
		if !act.Actor.Exists() {
			return nil
		}
		_, err := g.call(act.Action.Perform, "", 0, append([]any{act.Actor}, act.Targets...)...)
		return err
	})
}

// runHooks calls what comes before an action until one cancels it. A hook that faults is undone and passed over.
func (g *Game) runHooks(act *Act) error {
	act.Open = true
	defer func() { act.Open = false }()
	for _, fn := range g.Catalog().Hooks[act.Action.ID] {
		if act.Cancelled != nil || !act.Actor.Exists() || !g.Referee.live(fn, "") {
			continue
		}
		err := g.atomically(func() error {
			_, err := g.call(fn, "", 0, act)
			return err
		})
		if err == nil {
			continue
		}
		act.Cancelled = nil
		if asRefusal(err) != nil || g.Referee.absorb(err) != nil {
			return err
		}
	}
	return nil
}
