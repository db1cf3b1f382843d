package catalog

import (
	"slices"

	"github.com/waydown-game/waydown/engine/internal/game/data"
)

// TargetKind is what sort of thing an action is aimed at.
type TargetKind string

// The kinds of target.
const (
	TargetDirection TargetKind = "direction"
	TargetItem      TargetKind = "item"
	TargetCell      TargetKind = "cell"
	TargetEntity    TargetKind = "entity"
	TargetFunction  TargetKind = "function"
)

// Target is one thing that an action needs.
type Target struct {
	Kind    TargetKind
	Prompt  string
	Accepts *Func
	Area    *Func
	Refusal string
	// Range is in steps; zero is unlimited.
	Range int
	// Flight is set if the line of flight is shown as well as the Area.
	Flight bool
}

// Action is something that an actor can do.
type Action struct {
	*Definition
	Name, Help string
	Keys       []string
	// Targets are needed and prompted for; Optional ones may follow them.
	Targets, Optional []Target
	// Time is in turns at ordinary speed.
	Time           float64
	Ready, Perform *Func
	// Step is set for a routine, in place of Perform, and Route may be.
	Step, Route *Func
	// Once is set for a routine of a single command.
	Once bool
}

func routineShape() *Shape {
	return record(append(family(Routines),
		optional("name", text, "A word or two for menus."),
		optional("help", text, "Its line on the help screen."),
		keysKey, yieldsKey,
		optional("once", boolean, "It ends after one command, and the game's `interrupt` is not consulted."),
		optional("targets", listOf(record(
			required("kind", oneOf("direction", "cell"), ""),
			optional("prompt", text, "The question to the player."),
		)), "Its targets, in order."),
		required("step", callback("fun(view: View, memory: table, ...: any): string?, ...: any"),
			"Returns the next command, as an action's id and targets; or nil and a message that says why the routine ends. `memory` starts empty."),
		optional("route", callback("fun(view: View, ...: any): Direction[]?"), "The steps that it would take to these targets, for the map to show."),
	)...)
}

// gameRoutine returns the routine that the game names under a key, which must take one target of a kind.
func (b *builder) gameRoutine(game *Definition, key string, kind TargetKind) *Action {
	routine := b.Routines[data.Field[string](game.Spec, key)]
	if routine == nil || routine.Disabled {
		return nil
	}
	if routine.Abstract || len(routine.Targets) != 1 || routine.Targets[0].Kind != kind {
		b.problem(game.Place, key, "the game: %s %q must take one target, a %s", key, routine.ID, kind)
	}
	return routine
}

// Offered lists the actions or the routines that the player can choose, in load order.
func (c *Catalog) Offered(registry Registry) (offered []*Action) {
	for _, d := range c.usable(registry) {
		if registry == Routines {
			offered = append(offered, c.Routines[d.ID])
		} else if !c.Actions[d.ID].isHidden() {
			offered = append(offered, c.Actions[d.ID])
		}
	}
	return offered
}

func (a *Action) isHidden() bool {
	takesFunction := func(target Target) bool { return target.Kind == TargetFunction }
	return data.Field[bool](a.Spec, "hidden") || slices.ContainsFunc(a.Targets, takesFunction)
}

var defaultPrompts = map[TargetKind]string{
	TargetDirection: "Which way?", TargetItem: "Which item?", TargetCell: "Where?", TargetEntity: "At what?",
}

func compileAction(d *Definition) *Action {
	name := data.FieldOr(d.Spec, "name", plainName(d.ID))
	action := &Action{
		Definition: d,
		Name:       name,
		Help:       data.FieldOr(d.Spec, "help", name),
		Keys:       wantedKeys(d),
		Once:       data.Field[bool](d.Spec, "once"),
		Time:       data.FieldOr(d.Spec, "time", 1.0),
		Ready:      data.Field[*Func](d.Spec, "ready"),
		Perform:    data.Field[*Func](d.Spec, "perform"),
		Step:       data.Field[*Func](d.Spec, "step"),
		Route:      data.Field[*Func](d.Spec, "route"),
	}
	for _, spec := range data.Values[*data.Table](data.Field[*data.Table](d.Spec, "targets")) {
		kind := TargetKind(data.Field[string](spec, "kind"))
		list := &action.Targets
		if data.Field[bool](spec, "optional") || len(action.Optional) > 0 {
			list = &action.Optional
		}
		*list = append(*list, Target{
			Kind:    kind,
			Prompt:  data.FieldOr(spec, "prompt", defaultPrompts[kind]),
			Accepts: data.Field[*Func](spec, "accepts"),
			Area:    data.Field[*Func](spec, "area"),
			Flight:  data.Field[bool](spec, "flight"),
			Refusal: data.FieldOr(spec, "refusal", RefusedTarget),
			Range:   int(data.Field[float64](spec, "range")),
		})
	}
	return action
}

// Target returns the target at an index, counting on into the optional ones.
func (a *Action) Target(i int) Target {
	if i < len(a.Targets) {
		return a.Targets[i]
	}
	return a.Optional[i-len(a.Targets)]
}
