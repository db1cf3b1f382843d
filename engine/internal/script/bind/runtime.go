// Package bind is the Lua API. Each function is declared once, with its signature and its documentation, in the
// file of its topic; the editor stubs and the reference are generated from those declarations.
//
// Lua holds only definitions and handles. A handle is an id, looked up in the host's present game on each use.
package bind

import (
	"context"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/view"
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

// Runtime runs the scripts of one session. Loading again makes new environments in the same runtime, which is how
// a driver outlives a reload.
type Runtime struct {
	vm       *sandbox.VM
	host     Host
	controls Controls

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
	// inspecting is set while a debugger evaluates, which must leave no change.
	inspecting bool

	// caller is the mod whose callback is running, and workPaid how much of the world's Work has been charged.
	caller   *scope
	workPaid int

	bindings      bindings
	handles       handles
	compiler      compiler
	hostFunctions hostFunctions
	tracing       tracing
	scale         scale
	patching      patching
	answers       answers
	recent        recent
	search        search
}

// New makes a runtime. With watch, it warns of state that is hidden in Lua variables.
func New(host Host, limits sandbox.Limits, watch bool) *Runtime {
	r := &Runtime{host: host, tracing: tracing{host: host}, search: search{costs: path.NewCosts(1, 1)}}
	r.connectParts()
	r.vm = sandbox.New(limits, sandbox.Hooks{
		Print: r.tracing.print, Random: r.random, Rolled: r.tracing.rolled, Protect: r.protect, Mutated: host.WarnOfHiddenState, Weigh: r.scale.weigh,
	})
	r.compiler = compiler{vm: r.vm, chunks: map[string]compiled{}, watch: watch}
	r.answers = answers{vm: r.vm, host: host}
	r.bindings.install()
	r.vm.EndBuiltins()
	return r
}

func (r *Runtime) connectParts() {
	r.bindings.r, r.scale.r, r.hostFunctions.r = r, r, r
	r.handles = newHandles(r)
}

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

// Scratch implements turn.Scripts.
func (r *Runtime) Scratch() any { return sandbox.NewTable(0, 8).Value() }

// Used implements turn.Scripts.
func (r *Runtime) Used() int64 { return r.vm.Budget.Used() }

// Budget implements turn.Scripts.
func (r *Runtime) Budget() int64 { return r.vm.Limits().Steps }

// HiddenStateAdvice follows the name of a variable that holds state.
const HiddenStateAdvice = "is changed during play, so a save or an undo would lose it; keep the value in `storage` or in an entity's `fields`"

// SetContext makes scripts fail once ctx is done. Nil is no context.
func (r *Runtime) SetContext(ctx context.Context) { r.vm.Budget.SetContext(ctx) }

// SetYield has a function called often while scripts run.
func (r *Runtime) SetYield(yield func()) { r.vm.Budget.SetYield(yield) }

// ClearContext lets scripts run again, whatever became of the context.
func (r *Runtime) ClearContext() { r.vm.Budget.SetContext(nil) } //nolint:staticcheck // it spares every call a look at one

// Rest lets other games use the memory that calls need, until the next call.
func (r *Runtime) Rest() { r.vm.Stack.Rest() }

// Cancellation returns the failure if any script has been cancelled since SetContext.
func (r *Runtime) Cancellation() *diag.Error { return r.vm.Budget.Cancellation() }
