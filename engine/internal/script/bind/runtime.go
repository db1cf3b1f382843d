// Package bind is the Lua API. Each function is declared once, with its signature and its documentation, in the
// file of its topic; the editor stubs and the reference are generated from those declarations.
//
// Lua holds only definitions and handles. A handle is an id, looked up in the host's present game on each use.
package bind

import (
	"errors"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/view"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
	"github.com/waydown-game/waydown/engine/path"
)

// Host owns the game that scripts act on.
type Host interface {
	// Game is nil before one has started.
	Game() *turn.Game
	Catalog() *catalog.Catalog
	Program() *Program
	// Transaction marks the present. Its end takes the game back to it unless all went well.
	Transaction() (end func(ok bool))
	Print(line string)
	WarnOfHiddenState(at diag.Frame, what string)
}

// Controls do what a driver asks: a test, a script or the console.
type Controls interface {
	// Declare adds a driver's definition to the running game. With replace, it may take the place of an earlier one.
	Declare(d *catalog.Declaration, replace bool) error
	// Start begins a new game on a generated level or on a scene.
	Start(Opening) error
	Do(turn.Command) (turn.Result, error)
	// PassOpening answers the questions that the run opened with, up to one of a mod that keeps is true of.
	PassOpening(keeps func(mod string) bool) (passed bool, err error)
	RunRoutine(routine *catalog.Action, targets []any, beforeStep func()) (reason string, commands int, err error)
	Route(routine *catalog.Action, targets []any) ([]grid.Direction, error)
	HintIsDue(hint *catalog.Hint, firstEvent int) (bool, error)
	// PlayBot lets the game's bot give one command.
	PlayBot() error
	Rewind(commands int) error
	Again() (differences []string, err error)
	Reload() error
	Slowest() string
	// Trace is of the turn so many before the last. It is narrowed to a mod and to an entity if they are not zero.
	Trace(back int, mod string, entity data.Ref) (string, error)
	Why(entity *world.Entity) string
	Hearers(id string) (string, error)
	// KeepTest and KeepVault return the path of the file. They choose the mod if it is empty.
	KeepTest(name, mod string) (string, error)
	KeepVault(name, mod string, area grid.Rect) (string, error)
	Save(name string) error
	Load(name string) error
	Restore(file []byte) error
	// CatchFaults runs work, and returns the faults during it in place of reporting them.
	CatchFaults(work func()) []turn.Notice
}

// Opening is how a game begins.
type Opening struct {
	Seed   uint64
	Depth  int
	Branch string
	// Scene, if any, takes the place of a generated level.
	Scene *turn.Scene
	// Settings override the player's.
	Settings *data.Table
	// Profile, if any, takes the place of the one that is kept.
	Profile *data.Table
}

// Runtime runs the scripts of one session. Loading again makes new environments in the same runtime, which is how
// a driver outlives a reload.
type Runtime struct {
	vm       *sandbox.VM
	host     Host
	controls Controls
	watch    bool

	classes map[*Class]sandbox.Plain
	members map[*Class]*memberTable
	// shared has the globals that are the same for every mod.
	shared map[string]lua.LValue
	chunks map[string]compiled
	help   map[*lua.LFunction]string
	// provided has the functions of the Go program.
	provided map[string]HostFunc

	console *Driver
	// image is nil, or of the scripts as they were when last Settled. copied is nil unless they came from one.
	image  *Image
	copied *copier

	// loading is set while mods load, and driver while a test or a script drives the game.
	loading *loader
	driver  *Driver
	// onlooker is whoever is deciding now, if anyone.
	onlooker   *Onlooker
	sharedView func() *view.View
	// gameReads counts how often scripts have reached for the run.
	gameReads int
	// tidied is the run as of the last Tidy.
	tidied *turn.Game
	// aside is the copy of the run that scripts act on for now, if they do.
	aside *turn.Game
	// inspecting is set while a debugger evaluates, which must leave no change.
	inspecting bool

	entities  map[data.Ref]*lua.LUserData
	types     map[string]*lua.LUserData
	handles   map[any]*lua.LUserData
	proxies   map[proxyKey]lua.LValue
	callbacks map[*catalog.Func]*lua.LFunction

	// caller is the mod whose callback is running, and workPaid how much of the world's Work has been charged.
	caller   *scope
	workPaid int
	// weighed has the saved tables met while a mod is weighed.
	weighed map[*data.Table]bool

	patching patching
	answers  answers
	recent   recent

	finder path.Finder
	costs  *path.Costs
	steps  []grid.Point
}

// New makes a runtime. With watch, it warns of state that is hidden in Lua variables.
func New(host Host, limits sandbox.Limits, watch bool) *Runtime {
	r := &Runtime{
		host: host, watch: watch,
		classes: map[*Class]sandbox.Plain{}, shared: map[string]lua.LValue{}, chunks: map[string]compiled{},
		proxies: map[proxyKey]lua.LValue{}, callbacks: map[*catalog.Func]*lua.LFunction{},
		entities: map[data.Ref]*lua.LUserData{}, types: map[string]*lua.LUserData{}, costs: path.NewCosts(1, 1),
	}
	r.vm = sandbox.New(limits, sandbox.Hooks{
		Print: r.print, Random: r.random, Rolled: r.rolled, Protect: r.protect, Mutated: host.WarnOfHiddenState, Weigh: r.weigh,
	})
	r.install()
	r.vm.EndBuiltins()
	return r
}

// SetControls must be called before any driver runs.
func (r *Runtime) SetControls(controls Controls) { r.controls = controls }

var mathRandom = &Function{Name: "math.random"}

func (r *Runtime) random(state *lua.LState) uint64 {
	if r.loading != nil {
		state.RaiseError("dice cannot be rolled while mods load, or each run would load another game; roll in a callback, such as one in `rolls`")
	}
	if r.deciding() {
		return r.onlooker.dice.Next()
	}
	c := call{state, r, mathRandom}
	game := c.game()
	c.check(game.Rollable())
	return game.World.Dice.Random()
}

func (r *Runtime) protect() (end func(ok bool)) {
	switch loading := r.loading; {
	case loading != nil:
		count := len(loading.program.Declarations)
		return func(ok bool) {
			if !ok {
				loading.program.Declarations = loading.program.Declarations[:count]
			}
		}
	case r.host.Game() != nil && !r.deciding():
		return r.host.Transaction()
	}
	return func(bool) {}
}

// Call implements turn.Scripts.
func (r *Runtime) Call(fn *catalog.Func, results int, args ...any) ([]any, error) {
	var buffer [6]lua.LValue
	returned, err := r.invoke(fn, r.appendValues(buffer[:0], args))
	if err != nil {
		return nil, err
	}
	return r.plainResults(fn, results, returned)
}

func (r *Runtime) appendValues(values []lua.LValue, args []any) []lua.LValue {
	for _, arg := range args {
		values = append(values, r.toLua(arg))
	}
	return values
}

// plainResults reads the first so many of what a callback returned.
func (r *Runtime) plainResults(fn *catalog.Func, results int, returned []lua.LValue) (_ []any, err error) {
	if results == 0 {
		return nil, nil
	}
	returned = spreadTargets(returned)
	plain := make([]any, results)
	for i := range min(results, len(returned)) {
		if closure, ok := returned[i].(*lua.LFunction); ok && i > 0 {
			plain[i] = turn.Closure{Function: closure} // the target of an action
			continue
		}
		plain[i], err = r.read(returned[i], copying)
		if err != nil {
			return nil, &diag.Error{Kind: diag.Runtime, Position: fn.Place, Message: "what this function returned " + err.Error()}
		}
	}
	return plain, nil
}

// invoke calls a callback with Lua values, and tells a refusal from a fault.
func (r *Runtime) invoke(fn *catalog.Func, args []lua.LValue) ([]lua.LValue, error) {
	if r.aside != nil {
		r.observe(turn.Passed(r.observed(args)))
	}
	if fn.Wraps {
		args = append(append(make([]lua.LValue, 0, 8), r.supervised(fn.Previous)), args...)
	}
	returned, err := r.run(fn, args)
	if refusal := refusalIn(err); refusal != nil {
		return nil, refusal
	}
	if r.aside != nil && err == nil {
		r.observe(turn.Returned(r.observed(returned)))
	}
	return returned, err
}

func refusalIn(err error) *turn.Refusal {
	fault, ok := errors.AsType[*diag.Error](err)
	if !ok {
		return nil
	}
	refusal, _ := unwrap[*turn.Refusal](fault.Value)
	return refusal
}

// supervised returns a Lua function that calls fn under the game's referee. For no fn, or one that is
// switched off, it does nothing.
func (r *Runtime) supervised(fn *catalog.Func) *lua.LFunction {
	if known := r.callbacks[fn]; known != nil {
		return known
	}
	r.callbacks[fn] = r.vm.Describe(func(state *lua.LState) int {
		c := call{state, r, tableAccess}
		if !c.game().Live(fn) {
			return 0
		}
		var returned []lua.LValue
		c.check(c.game().Supervise(fn, "", func(fn *catalog.Func) (err error) {
			returned, err = r.invoke(fn, c.appendArguments(make([]lua.LValue, 0, 8), 1))
			return err
		}))
		for _, value := range returned {
			state.Push(value)
		}
		return len(returned)
	}, fn)
	return r.callbacks[fn]
}

// Scratch implements turn.Scripts.
func (r *Runtime) Scratch() any { return sandbox.NewTable(0, 8).Value() }

// Used implements turn.Scripts.
func (r *Runtime) Used() int64 { return r.vm.Used() }

// Budget implements turn.Scripts.
func (r *Runtime) Budget() int64 { return r.vm.Limits().Steps }

// cacheLimit is how many handles or proxies may pile up between commands.
const cacheLimit = 1024

// Tidy bounds the caches. It must not be called during a command, within which a table keeps one identity.
func (r *Runtime) Tidy() {
	if len(r.proxies) > cacheLimit {
		clear(r.proxies)
	}
	if len(r.callbacks) > cacheLimit {
		clear(r.callbacks)
	}
	game := r.host.Game()
	if game != r.tidied {
		r.forgetEarlierRuns(game)
	}
	if game == nil || len(r.entities) < cacheLimit+2*game.World.Count() {
		return
	}
	for id := range r.entities {
		if game.World.Entity(id) == nil {
			delete(r.entities, id)
		}
	}
}

func (r *Runtime) forgetEarlierRuns(game *turn.Game) {
	r.tidied = game
	r.answers.forget()
	for _, value := range r.entities {
		if handle := value.Value.(*entityHandle); game == nil || handle.world != game.World {
			handle.release()
		}
	}
}

// HiddenStateAdvice follows the name of a variable that holds state.
const HiddenStateAdvice = "is changed during play, so a save or an undo would lose it; keep the value in `storage` or in an entity's `fields`"
