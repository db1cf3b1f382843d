package bind

import (
	"errors"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/catalog"
	"github.com/waydown-game/waydown/engine/internal/data"
	"github.com/waydown-game/waydown/engine/internal/dice"
	"github.com/waydown-game/waydown/engine/internal/sandbox"
	"github.com/waydown-game/waydown/engine/internal/turn"
	"github.com/waydown-game/waydown/engine/internal/view"
)

// onlooker is the game's bot in one run. Its memory and its dice are no part of the state.
type onlooker struct {
	game   *turn.Game
	memory *lua.LTable
	dice   dice.Stream
	// view is set while it decides.
	view *view.View
	// panels are those that it has had to look at so far in this decision.
	panels []view.Panel
	// refused is the reason why its last command did not happen, and logged the count of events before that command.
	refused string
	logged  int
}

const onlyTheView = "the bot knows only what the hero knows: use its view"

// ErrBotGaveUp is the error for a bot that names no command.
var ErrBotGaveUp = errors.New("the bot has no command to give")

// deciding reports whether the script that is running is the bot's, and not a callback that its view has called.
func (r *Runtime) deciding() bool { return r.bot.view != nil && !r.bot.game.Busy() }

// PlayBot lets the game's bot give one command, by way of do. It returns the command and what came of it.
func (r *Runtime) PlayBot(do func(turn.Command) (turn.Result, error)) (command turn.Command, result turn.Result, err error) {
	game := r.host.Game()
	fn := game.Catalog().Game.Bot
	if fn == nil {
		return command, result, errors.New("this game has no bot; give define.game one")
	}
	if r.bot.game != game {
		r.bot = onlooker{game: game, memory: newTable(0, 16), dice: dice.Derive(game.World.Seed(), "bot")}
	}
	if command, err = r.decide(fn); err != nil {
		return command, result, err
	}
	r.bot.logged = game.World.Logged()
	if result, err = do(command); err != nil {
		err = &sandbox.Error{Kind: sandbox.Runtime, File: fn.Place.File, Line: fn.Place.Line, Message: "the bot's command: " + err.Error()}
	}
	if r.bot.refused = result.Reason; result.Status == turn.Faulted {
		r.bot.refused = "fault"
	}
	return command, result, err
}

func (r *Runtime) decide(fn *catalog.Func) (command turn.Command, err error) {
	r.bot.view, r.bot.panels = view.Glance(r.bot.game), nil
	defer func() { r.bot.view = nil }()
	returned, err := r.consult(fn, []lua.LValue{r.cached(viewClass, viewClass), r.bot.memory})
	if err != nil {
		return command, explain(err)
	}
	if len(returned) == 0 || returned[0].Type() != lua.LTString {
		return command, ErrBotGaveUp
	}
	command.Action = returned[0].String()
	for i, value := range returned[1:] {
		command.Targets = append(command.Targets, r.botTarget(command.Action, i, r.plainTarget(value)))
	}
	return command, nil
}

// consult calls the bot, and what it wraps, outside the referee, whose counts are state.
func (r *Runtime) consult(fn *catalog.Func, args []lua.LValue) ([]lua.LValue, error) {
	if fn == nil {
		return nil, nil
	}
	if fn.Wraps {
		args = append([]lua.LValue{r.vm.NewFunction(func(state *lua.LState) int {
			c := call{state, r, tableAccess}
			returned, err := r.consult(fn.Previous, c.rest(1))
			c.check(err)
			for _, value := range returned {
				state.Push(value)
			}
			return len(returned)
		})}, args...)
	}
	return r.vm.Call(fn.Lua, args...)
}

// plainTarget reads a target of the bot's. Of a table, only its id and its cell count.
func (r *Runtime) plainTarget(value lua.LValue) any {
	t, isTable := value.(*lua.LTable)
	if !isTable {
		target, _ := r.read(value, copying) // what cannot be read is a wrong target, and is told as one
		return target
	}
	target := &data.Table{}
	for _, name := range []string{"id", "x", "y"} {
		if n, ok := t.RawGetString(name).(lua.LNumber); ok {
			target.Set(name, float64(n))
		}
	}
	return target
}

// botTarget turns a thing of the view into the entity that an action wants, and leaves it for one that wants a cell.
func (r *Runtime) botTarget(id string, i int, target any) any {
	action := r.host.Catalog().Actions[id]
	thing, _ := target.(*data.Table)
	number, isThing := thing.Get("id").(float64)
	if !isThing || action == nil || i >= len(action.Targets)+len(action.Optional) || action.Target(i).Kind == catalog.TargetCell {
		return target
	}
	return data.Ref(max(min(number, 1e9), 0))
}

func autoplay(c call) int {
	d, commands, played := c.driver(), c.integerIn(1, 0, 1e9), 0
	for d.logged = c.game().World.Logged(); played < commands && c.game().World.Outcome() == nil; played++ {
		c.Charge(commandSteps)
		_, _, err := c.r.PlayBot(c.r.host.Do)
		c.check(err)
	}
	return c.push(played)
}
