package bind

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

const (
	consoleID = "console"
	// consoleBudgets ends an endless entry within a few seconds. One that spends its time in commands and
	// reloads costs few steps of its own, and gets this part of the clock that a callback has.
	consoleBudgets, consoleClockPart = 5, 6
	// oneLine is the longest that a table is shown without breaking it up.
	oneLine = 70
)

// Console returns the driver that entries are typed to, which holds their variables.
func (r *Runtime) Console() *Driver {
	if r.console == nil {
		r.console = &Driver{r: r, scope: r.newScope(consoleID, nil, true), interactive: true}
	}
	return r.console
}

// DropConsole forgets the console's variables.
func (r *Runtime) DropConsole() { r.console, r.image = nil, nil }

var leadingLocal = regexp.MustCompile(`^\s*local\s+(function\s|[\w \t,]+=)`)

// compileEntry takes an entry as an expression if it is one. A local would be gone by the next entry, so one
// that opens it is made a global.
func compileEntry(name, text string) (*sandbox.Chunk, error) {
	return compileEither(name, text, leadingLocal.ReplaceAllString(text, "$1"))
}

func compileEither(name, expression, statements string) (*sandbox.Chunk, error) {
	if chunk, err := sandbox.Compile(name, "return "+expression, sandbox.Options{}); err == nil {
		return chunk, nil
	}
	return sandbox.Compile(name, statements, sandbox.Options{})
}

// Unfinished reports whether an entry is wrong only in ending too soon.
func Unfinished(text string) bool {
	if _, err := compileEntry(consoleID, text); err == nil {
		return false
	}
	return slices.ContainsFunc([]string{text, "return " + text}, func(source string) bool {
		var mistake *diag.Error
		_, err := sandbox.Parse(consoleID, source)
		return errors.As(err, &mistake) && endsTooSoon.MatchString(mistake.Message) && !bareName.MatchString(text)
	})
}

var (
	endsTooSoon = regexp.MustCompile(`end of the file|the file ends|unfinished long`)
	bareName    = regexp.MustCompile(`^\s*\w+\s+\w+\s*$`)
)

// Effects are what an entry has done besides changing the game.
type Effects struct {
	// SetVariables is set if it changed any Lua variable or table, and ReadGame if it may depend on the run's state.
	SetVariables, ReadGame bool
}

// Eval runs an entry, and returns its values as text. If it fails, all Lua variables and tables are as they were.
func (d *Driver) Eval(text string) (shown string, effects Effects, err error) {
	var parts []string
	effects, err = d.enter(text, leadingLocal.ReplaceAllString(text, "$1"), nil, func(c call, i int) {
		parts = append(parts, pretty(c, c.Get(i)))
	})
	if err != nil {
		return "", Effects{}, err
	}
	return strings.Join(parts, ", "), effects, nil
}

// Evaluate is Eval for a program. Its arguments, which the entry has as `...`, and its results are plain data.
func (d *Driver) Evaluate(text string, args []any) (values []any, effects Effects, err error) {
	effects, err = d.enter(text, text, args, func(c call, i int) {
		values = append(values, c.convert(c.Get(i), copying, func(i int) string { return fmt.Sprintf("result %d", i) }, i))
	})
	return values, effects, err
}

// enter runs an entry as an expression if it is one, and otherwise as statements. It gives take each result's index.
func (d *Driver) enter(expression, statements string, args []any, take func(call, int)) (effects Effects, err error) {
	d.entries++
	name := fmt.Sprintf("%s#%d", consoleID, d.entries)
	chunk, err := compileEither(name, expression, statements)
	if err != nil {
		return Effects{}, err
	}
	d.scope.files[name] = true
	fn, program := d.r.vm.Load(chunk, d.scope.env), d.r.host.Program()
	before, reads := d.r.vm.Watcher.NoteChanges(append(d.r.modules(), fn)), d.r.gameReads
	defer before.Stop()
	d.r.vm.Budget.SetPatience(d.r.vm.Limits().Clock / consoleClockPart)
	defer d.r.vm.Budget.SetPatience(0)
	err = d.drive(d.r.vm.NewFunction(func(state *lua.LState) int {
		c := call{state, d.r, tableAccess}
		state.Push(fn)
		for _, arg := range args {
			state.Push(freshValue(c, arg))
		}
		state.Call(len(args), lua.MultRet)
		for i := range state.GetTop() {
			take(c, i+1)
		}
		return 0
	}), consoleBudgets*d.r.Budget())
	if cancelled := d.r.Cancellation(); cancelled != nil {
		err = cancelled // even if a pcall caught it on its way out of a command
	}
	if err != nil {
		before.Restore()
		return Effects{}, err
	}
	effects = Effects{SetVariables: before.Changed(), ReadGame: d.r.gameReads > reads}
	if effects.SetVariables {
		d.r.image = nil
	} else if d.r.vm.Watcher.Settled() && d.r.host.Program() == program {
		delete(d.scope.files, name) // nothing of it is left, and a host may make entries without end
	}
	return effects, nil
}

// modules returns those that the mods and the library have loaded.
func (r *Runtime) modules() (all []lua.LValue) {
	program := r.host.Program()
	for _, s := range append(slices.Collect(maps.Values(program.scopes)), program.library) {
		for _, module := range s.modules {
			all = append(all, module)
		}
	}
	return all
}
