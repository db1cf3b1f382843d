package bind

import (
	"errors"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
)

// wrapper is what wrap returns.
type wrapper struct{ fn *lua.LFunction }

// SpecName is the name of a registry's spec in the editor stubs.
func SpecName(registry catalog.Registry) string {
	return strings.ToUpper(string(registry[:1])) + string(registry[1:]) + "Spec"
}

func init() {
	*defineClass = Class{Name: "define", Global: true, Doc: "Adds definitions while a mod loads. A mod's ids start with its own id and a colon."}
	*patchClass = Class{Name: "patch", Global: true, Doc: "Changes a definition, whichever mod made it. Tables merge by key, lists are replaced, and `false` removes a key."}
	*wrapClass = Class{Name: "Wrap", Doc: "A callback that extends another. See `wrap`."}
	for _, entry := range catalog.Registries {
		name, id := string(entry.Registry), "id: string, "
		if entry.Registry == catalog.Games {
			id = ""
		}
		defineClass.Functions = append(defineClass.Functions, Function{
			Name: name, Params: id + "spec: " + SpecName(entry.Registry), Doc: entry.Doc, run: declares(catalog.Define, entry.Registry),
		})
		patchClass.Functions = append(patchClass.Functions, Function{
			Name: name, Params: id + "changes: " + SpecName(entry.Registry), Doc: "Changes what `define." + name + "` made.", run: declares(catalog.Patch, entry.Registry),
		})
	}
	patchClass.Functions = append(patchClass.Functions, OtherPatches()...)
}

func declares(verb catalog.Verb, registry catalog.Registry) func(call) int {
	return func(c call) int {
		mustDeclare(c)
		d := &catalog.Declaration{Verb: verb, Registry: registry, ID: string(registry)}
		spec := 1
		if registry != catalog.Games {
			d.ID, spec = c.text(1), 2
		} else if verb == catalog.Define && c.r.declarer().prefix != "" {
			c.failf("only the game defines itself: a mod uses patch.game, and a whole other game cannot be loaded as a mod")
		}
		d.Spec = c.table(spec, defining)
		if d.Spec == nil {
			d.Spec = &data.Table{}
		}
		return declare(c, d)
	}
}

func mustDeclare(c call) {
	if c.r.loading != nil && c.r.loading.unfinished != nil {
		c.failf("the function of patch.each cannot define, patch or listen; it returns its changes")
	}
	if game := c.r.host.Game(); c.r.loading == nil && (c.r.driver == nil || c.r.deciding() || game != nil && game.Busy()) {
		c.failf("definitions and listeners are fixed once mods have loaded; call this at the top of a file, not in a callback")
	}
}

// declarer returns the mod or the driver that declarations now belong to.
func (r *Runtime) declarer() *scope {
	if r.loading != nil {
		return r.loading.current
	}
	return r.driver.scope
}

// place returns the innermost running line of the scope's own files, since it may declare through another's helper.
func (s *scope) place(r *Runtime) diag.Position {
	for frame := range r.vm.Stack.Frames {
		if s.files[frame.File] {
			return diag.Position{Mod: s.id, File: frame.File, Line: frame.Line}
		}
	}
	return diag.Position{Mod: s.id, File: s.id}
}

func (s *scope) read(path string) (string, error) {
	if s.mod == nil {
		return "", errors.New("a lone script has no files; make it a mod")
	}
	return s.mod.Text(path)
}

func declare(c call, d *catalog.Declaration) int {
	s := c.r.declarer()
	d.Place, d.Prefix, d.Read = s.place(c.r), s.prefix, s.read
	c.Charge(entitySteps)
	d.Driver = c.r.loading == nil
	if d.Driver {
		c.r.vm.Watcher.Unsettle() // its functions may share variables with the driver, which goes on running
		if err := c.r.controls.Declare(d, c.r.driver.interactive); err != nil {
			c.Error(lua.LString(err.Error()), 0) // it names its place already
		}
		return 0
	}
	for _, dependency := range slices.Concat(s.mod.Depends, s.mod.Optional) {
		d.Needs = append(d.Needs, dependency.ID)
	}
	program := c.r.loading.program
	program.Declarations = append(program.Declarations, d)
	if len(program.Declarations) > maxDeclarations {
		c.failf("all mods together may make at most %d definitions", maxDeclarations)
	}
	return 0
}
