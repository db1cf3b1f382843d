package bind

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/game/dice"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/view"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

// Onlooker runs scripts that know only what the hero knows: the bot, routines and hints. Its memory and its dice
// are no part of the state.
type Onlooker struct {
	r       *Runtime
	game    *turn.Game
	program *Program
	memory  lua.LValue
	dice    dice.Stream
	// view is set while it decides.
	view *view.View
	// shared is set if that is an interface's, which has the pack and the panels already.
	shared bool
	// panels are those that it has had to look at so far in this decision.
	panels []view.Panel
	// refused is the reason why the last command did not happen, and logged the count of events before that command.
	refused string
	logged  int
}

const onlyTheView = "a bot, a routine or a hint knows only what the hero knows: use its view"

// NewOnlooker begins to watch the run. Its name picks its dice.
func (r *Runtime) NewOnlooker(name string) *Onlooker {
	game := r.host.Game()
	return &Onlooker{r: r, game: game, program: r.host.Program(), memory: sandbox.NewTable(0, 16).Value(), dice: dice.Derive(game.World.Seed(), name), logged: game.World.Log.Count()}
}

// Watches reports whether it was made for a run, and under the code in force. Its memory is of no use otherwise, and may
// name types that are gone.
func (o *Onlooker) Watches(game *turn.Game) bool {
	return o.game == game && o.program == o.r.host.Program()
}

// ShareView spares onlookers the work of looking for themselves whenever current returns a view of the present.
func (r *Runtime) ShareView(current func() *view.View) { r.sharedView = current }

func (o *Onlooker) pack() []view.Thing {
	if o.shared {
		return o.view.Pack
	}
	return view.Pack(o.game)
}

// eachPanel yields those beside the map, and asks each for its rows only when it is reached.
func (o *Onlooker) eachPanel(yield func(view.Panel) bool) {
	definitions, panels := o.game.Catalog().Panels, &o.panels
	if o.shared {
		definitions, panels = nil, &o.view.Panels
	}
	for i := range max(len(definitions), len(*panels)) {
		if i == len(*panels) {
			*panels = append(*panels, view.PanelOf(o.game, definitions[i]))
		}
		if !yield((*panels)[i]) {
			return
		}
	}
}

// deciding reports whether the script that is running is an onlooker's, and not a callback that its view has called.
func (r *Runtime) deciding() bool { return r.onlooker != nil && !r.onlooker.game.Busy() }

// Heard tells it of a command: how many events there were before it, and what came of it.
func (o *Onlooker) Heard(logged int, result turn.Result) {
	o.logged, o.refused = logged, result.Reason
	if result.Status == turn.Faulted {
		o.refused = "fault"
	}
}

// ask calls fn with the view, the memory if that is wanted, and targets.
func (o *Onlooker) ask(fn *catalog.Func, remembers bool, targets []any) ([]lua.LValue, error) {
	r := o.r
	o.panels = nil
	o.view = r.sharedView()
	o.shared = o.view != nil
	if !o.shared {
		o.view = view.Glance(o.game)
	}
	r.onlooker = o
	defer func() { o.view, r.onlooker = nil, nil }()
	args := append(make([]lua.LValue, 0, 2+len(targets)), r.handles.cached(viewClass, viewClass))
	if remembers {
		args = append(args, o.memory)
	}
	for _, target := range targets {
		switch target := target.(type) {
		case grid.Direction:
			args = append(args, lua.LString(target.String()))
		case grid.Point:
			args = append(args, r.record("x", target.X, "y", target.Y).Value())
		}
	}
	returned, err := r.consult(fn, args)
	return returned, explain(err)
}

// Decide asks fn for the next command. If there is none, its Action is empty and words may say why.
func (o *Onlooker) Decide(fn *catalog.Func, targets []any) (command turn.Command, words string, err error) {
	returned, err := o.ask(fn, true, targets)
	command.Action = textAt(returned, 0)
	if err != nil || command.Action == "" {
		return turn.Command{}, textAt(returned, 1), err
	}
	action, first := command.Action, 0
	for i, value := range returned[1:] {
		target := o.botTarget(action, first+i, o.plainTarget(value))
		command.Targets = append(command.Targets, target)
		if i == 0 && action == catalog.Answer {
			// What follows is for the option's action.
			option := o.game.Questions.Chosen(target)
			action, first = option.Action, len(option.Targets)-1
		}
	}
	return command, "", nil
}

// Objection asks fn why to stop. It is empty if there is no reason.
func (o *Onlooker) Objection(fn *catalog.Func) (string, error) {
	returned, err := o.ask(fn, true, nil)
	return textAt(returned, 0), err
}

// Remark asks fn for a text about a cell.
func (o *Onlooker) Remark(fn *catalog.Func, cell grid.Point) (string, error) {
	returned, err := o.ask(fn, false, []any{cell})
	return textAt(returned, 0), err
}

// Agrees asks fn for a yes or a no.
func (o *Onlooker) Agrees(fn *catalog.Func) (bool, error) {
	returned, err := o.ask(fn, false, nil)
	return len(returned) > 0 && lua.LVAsBool(returned[0]), err
}

// Route asks fn for a list of directions.
func (o *Onlooker) Route(fn *catalog.Func, targets []any) (route []grid.Direction, err error) {
	returned, err := o.ask(fn, false, targets)
	if err != nil || len(returned) == 0 {
		return nil, err
	}
	value, _ := o.r.read(returned[0], copying) // what cannot be read is no route
	list, _ := value.(*data.Table)
	for _, name := range data.Values[string](list) {
		direction, err := turn.ReadDirection(name)
		if err != nil {
			return nil, FaultOf(fn, "a route", err)
		}
		route = append(route, direction)
	}
	return route, nil
}

// FaultOf blames a callback for what is wrong with something that it returned.
func FaultOf(fn *catalog.Func, what string, err error) error {
	return &diag.Error{Kind: diag.Runtime, Position: fn.Place, Message: what + ": " + err.Error()}
}

func textAt(values []lua.LValue, i int) string {
	if i < len(values) && values[i].Type() == lua.LTString {
		return values[i].String()
	}
	return ""
}

// consult calls an onlooker, and what it wraps, outside the referee, whose counts are state.
func (r *Runtime) consult(fn *catalog.Func, args []lua.LValue) ([]lua.LValue, error) {
	if fn == nil {
		return nil, nil
	}
	if fn.Wraps {
		args = append([]lua.LValue{r.bindConsulted(consulted{fn.Previous})}, args...)
	}
	return r.run(fn, args)
}

// consulted is what an onlooker wraps.
type consulted struct{ fn *catalog.Func }

func (r *Runtime) bindConsulted(previous consulted) *lua.LFunction {
	return r.vm.Describe(func(state *lua.LState) int {
		c := call{state, r, tableAccess}
		returned, err := r.consult(previous.fn, c.rest(1))
		c.check(err)
		for _, value := range returned {
			state.Push(value)
		}
		return len(returned)
	}, previous)
}

// plainTarget reads an onlooker's target. Of a table, only its id and its cell count.
func (o *Onlooker) plainTarget(value lua.LValue) any {
	plain, isPlain := sandbox.AsPlain(value)
	if !isPlain {
		target, _ := o.r.read(value, copying) // what cannot be read is a wrong target, and is told as one
		return target
	}
	target := &data.Table{}
	for _, name := range []string{"id", "x", "y"} {
		if n, ok := plain.Field(name).(lua.LNumber); ok {
			target.Set(name, float64(n))
		}
	}
	return target
}

// botTarget turns a thing of the view into the entity that an action wants, and leaves it for one that wants a cell.
func (o *Onlooker) botTarget(id string, i int, target any) any {
	action := o.r.host.Catalog().Actions[id]
	thing, _ := target.(*data.Table)
	number, isThing := thing.Get("id").(float64)
	if !isThing || action == nil || i >= len(action.Targets)+len(action.Optional) || action.Target(i).Kind == catalog.TargetCell {
		return target
	}
	return data.Ref(max(min(number, 1e9), 0))
}
