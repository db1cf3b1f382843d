// Package lint finds mistakes in a mod by reading its scripts, beside what loading them has defined.
//
// It infers what it can of each expression from the declarations of the API, and stays silent about the rest:
// a finding is meant to be a real mistake.
package lint

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/gopher-lua/ast"

	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/script/bind"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

// Finding is one mistake.
type Finding struct {
	diag.Position
	Message string
	// Warning is set for what may be meant, and so does not fail the check.
	Warning bool
}

// Context is what loading has shown. Without a catalog, ids and fields go unchecked.
type Context struct {
	Catalog *catalog.Catalog
	bind.Program
	// Module lists the members of a module by the name that the mod requires it by; nil if they are not known.
	Module func(name string) []string
	// Draws reports whether the window has a character without the system's fonts. If it is nil, text goes unchecked.
	Draws func(rune) bool
}

// unit is a set of files that share their globals.
type unit struct {
	Context
	// mod is nil where ids go unchecked.
	mod     *mods.Mod
	globals map[string][]string
	// assigned has the globals, and the members of libraries, that the files set themselves.
	assigned map[string]bool
	reads    []globalRead
	// methods has the names of the functions that the files define, which may be anyone's methods.
	methods map[string]bool
	// callbacks has the keys of the files' `callbacks`, even in definitions that loading passed over.
	callbacks    map[string]bool
	calls        []namedCall
	provisionals []provisional
	reach        reach
	state        stateFinder
	uses         eventUses
	borrowed     []foreignName
	undrawn      []undrawnLine
	// late has the declarations within each function, which fail if it is a callback.
	late     map[*function][]Finding
	findings []Finding
}

// provisional is a finding that holds only if no script defines a method of that name.
type provisional struct {
	Finding
	method string
}

// Check returns the mistakes in a mod's scripts and tests, by file and line.
func Check(mod *mods.Mod, context Context) []Finding {
	scripts := newUnit(context, false)
	scripts.mod = mod
	for _, file := range mod.Scripts() {
		scripts.read(file)
	}
	findings := slices.Concat(scripts.finish(), scripts.judgePlay(), scripts.judgeCharacters())
	// Tests define ids of their own and use wrong ones on purpose, so only their syntax and globals are checked.
	for _, file := range mod.Tests() {
		tests := newUnit(Context{}, true)
		tests.read(file)
		findings = append(findings, tests.finish()...)
	}
	return Sort(findings)
}

// Sort orders findings by file and line, and drops repeats.
func Sort(findings []Finding) []Finding {
	for i := range findings {
		findings[i].Mod = "" // only some know theirs
	}
	slices.SortFunc(findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, cmp.Compare(a.Message, b.Message))
	})
	return slices.Compact(findings)
}

var (
	scriptGlobals = sync.OnceValue(func() map[string][]string { return bind.Globals(false) })
	driverGlobals = sync.OnceValue(func() map[string][]string { return bind.Globals(true) })
)

func newUnit(context Context, drives bool) *unit {
	globals := scriptGlobals
	if drives {
		globals = driverGlobals
	}
	return &unit{
		Context: context, globals: globals(), assigned: map[string]bool{}, methods: map[string]bool{}, callbacks: map[string]bool{},
		reach: newReach(), uses: eventUses{written: map[string]bool{}, pieces: map[string]bool{}}, late: map[*function][]Finding{},
	}
}

func (u *unit) read(file mods.File) {
	tree, err := sandbox.Parse(file.Name, file.Text)
	var mistake *diag.Error
	if errors.As(err, &mistake) {
		u.findings = append(u.findings, Finding{Position: mistake.Position, Message: mistake.Message})
		return
	}
	stem := strings.TrimSuffix(strings.TrimSuffix(file.Path, path.Ext(file.Path)), "/init")
	w := &walker{unit: u, file: file.Name, module: module(path.Base(stem)), lines: strings.Split(file.Text, "\n"), bodies: map[ast.Expr]*function{}}
	u.state.forwards = u.state.forwards || strings.Contains(file.Text, "__newindex")
	w.block(tree)
}

// finish judges what needed every file to have been read.
func (u *unit) finish() []Finding {
	for _, read := range u.reads {
		if u.assigned[read.name] {
			continue
		}
		read.Message = u.complaint(read)
		if read.Message != "" {
			u.findings = append(u.findings, read.Finding)
		}
	}
	u.checkCallbackNames()
	for _, found := range u.provisionals {
		if !u.methods[found.method] {
			u.findings = append(u.findings, found.Finding)
		}
	}
	return u.findings
}

// judgePlay finds what would go wrong once the game is under way.
func (u *unit) judgePlay() (findings []Finding) {
	defined := map[diag.Position]bool{}
	if u.Catalog != nil {
		callbacks := u.Catalog.Callbacks()
		for _, callback := range callbacks {
			for fn := callback.Func; fn != nil; fn = fn.Previous {
				defined[diag.Position{File: fn.Place.File, Line: fn.Place.Line}] = true
			}
		}
		findings = slices.Concat(deafListeners(u.mod, u.Context, callbacks), undeclaredMods(u.mod, u.Context, u.borrowed), confusableMonsters(u.mod, u.Context))
	}
	u.reach.settle(defined)
	for f, late := range u.late {
		if u.reach.callbacks[f] {
			findings = append(findings, late...)
		}
	}
	return append(findings, u.hiddenState()...)
}
