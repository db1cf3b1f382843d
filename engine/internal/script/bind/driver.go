package bind

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
)

// Driver is a test file or a script, which drives the game from outside any action.
// It may set globals, and outlives a reload.
type Driver struct {
	r     *Runtime
	scope *scope
	// Tests are those that it has declared.
	Tests []Test
	// logged is how many events the hero knew of before the last command.
	logged int
	// testing is set while one of its tests runs.
	testing bool
	// interactive is set for the console, which counts its entries.
	interactive bool
	entries     int
}

// Test is one call of test(name, fn).
type Test struct {
	Name  string
	Place diag.Frame
	body  *lua.LFunction
}

// ScriptID names the storage and the definitions of a driver that belongs to no mod.
const ScriptID = "script"

// NewDriver makes a driver. With a mod, it shares that mod's storage and may require its private modules.
func (r *Runtime) NewDriver(mod *mods.Mod) *Driver {
	id := ScriptID
	if mod != nil {
		id = mod.ID
	}
	return &Driver{r: r, scope: r.newScope(id, mod, true)}
}

// Run runs a file with at most so many steps of its own; zero is no limit.
func (d *Driver) Run(file mods.File, steps int64) error {
	chunk, err := d.r.compiler.compile(nil, file, false)
	if err != nil {
		return err
	}
	if chunk.AssignsGlobal(profileName) {
		d.scope.env.Set(profileName, nil) // the name is the script's own
	}
	d.scope.files[file.Name] = true
	return d.drive(d.r.vm.Load(chunk, d.scope.env), steps)
}

// RunTest runs one of the driver's tests.
func (d *Driver) RunTest(test Test, steps int64) error {
	d.testing = true
	defer func() { d.testing = false }()
	return d.drive(test.body, steps)
}

func (d *Driver) drive(fn *lua.LFunction, steps int64) error {
	outer := d.r.driver
	d.r.driver = d
	defer func() { d.r.driver = outer }()
	_, err := d.r.vm.Drive(steps, fn)
	return explain(err)
}

// driver returns the running driver, for a call that only makes sense between commands.
func (c call) driver() *Driver {
	if game := c.r.host.Game(); c.r.driver == nil || c.r.loading != nil || c.r.deciding() || game != nil && game.Busy() {
		c.failf("this drives the game from outside, so it cannot be called from a callback")
	}
	return c.r.driver
}

func init() {
	*driverClass = Class{Global: true, Drivers: true, Doc: "Tests, `run` scripts and the console have these too.", Functions: []Function{{
		Name: "test", Params: "name: string, body: fun()", Doc: "Declares a test in a file under `tests/`. It starts with no game, and fails on any error or fault.",
		run: func(c call) int {
			d := c.driver()
			if d.testing {
				c.failf("tests cannot be nested")
			}
			place := d.scope.place(c.r)
			d.Tests = append(d.Tests, Test{c.text(1), diag.Frame{Position: place}, c.callback(2)})
			return 0
		},
	}, {
		Name: "help", Params: "subject?: any", run: help,
		Doc: "Prints the help for a function or a function's name, or lists a value's members.",
	}}}
}
