package bind

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/game/suggest"
)

// runModule loads a file once, and returns what it returned.
func runModule(c call, s *scope, file mods.File, name string) lua.LValue {
	if value, known := s.modules[file.Path]; known {
		if value == nil {
			c.failf("%q is still loading: two modules require each other", name)
		}
		return value
	}
	if c.r.inspecting {
		c.failf("%q has not been loaded, and the debugger loads nothing", name)
	}
	chunk, err := c.r.compiler.compile(s.mod, file, c.r.compiler.watch && c.r.loading != nil)
	c.check(err)
	s.modules[file.Path], s.files[file.Name] = nil, true
	returned, err := c.r.vm.Call(c.r.vm.Load(chunk, s.env), lua.LString(name))
	if err != nil {
		delete(s.modules, file.Path)
		c.check(err)
	}
	var value lua.LValue = lua.LTrue
	if len(returned) > 0 && returned[0] != lua.LNil {
		value = returned[0]
	}
	s.modules[file.Path] = value
	if c.r.loading != nil {
		c.r.loading.roots = append(c.r.loading.roots, value)
	}
	return value
}

func (s *scope) require(c call) int {
	program := c.r.host.Program()
	if c.r.loading != nil {
		program = c.r.loading.program
	}
	id, name, qualified := strings.Cut(c.text(1), ":")
	if !qualified {
		id, name = s.id, id
	}
	if (qualified || s.isLibrary) && program.meansLibrary(s.mod, id, name) {
		return s.requireFromLibrary(c, program, name)
	}
	id = program.idOf(id)
	owner := s.reach(c, program, id, name)
	c.Charge(eventSteps)
	file, err := owner.mod.Module(name)
	if err != nil {
		c.chargeScan(ordinarySize * len(owner.mod.Scripts())) // each was tried as the nearest name
	}
	for _, mod := range program.Mods {
		if bare := strings.TrimPrefix(name, mod.ID+"."); err != nil && !qualified && mod.Exported(bare) {
			c.failf("this mod has no module %q (did you mean %q?)", name, mod.ID+":"+bare)
		}
	}
	if bare := strings.TrimPrefix(name, mods.LibraryID+"."); err != nil && !qualified && program.Library.Exported(bare) {
		c.failf("this mod has no module %q (did you mean %q?)", name, mods.LibraryID+":"+bare)
	}
	c.check(err)
	_, known := owner.modules[file.Path]
	switch drives := c.r.driver != nil && c.r.driver.scope == s; {
	case known || c.r.loading != nil && owner == c.r.loading.current:
	case drives:
		owner = s // a helper that only tests use
	default:
		c.failf("%q was not loaded with the mod; require it at the top of a file, not inside a function", name)
	}
	return c.push(runModule(c, owner, file, name))
}

// reach returns the scope of the mod that a require names, if this one may use that module of it.
func (s *scope) reach(c call, program *Program, id, name string) *scope {
	owner := program.scopes[id]
	isDriver := c.r.driver != nil && c.r.driver.scope == s
	switch {
	case id == s.id && s.mod == nil:
		c.failf(`a lone script has no modules; name a mod's, as in "%s:%s"`, program.Mods[0].ID, name)
	case id == s.id && owner == nil:
		c.failf("mod %q is not loaded", id)
	case id == s.id:
	case owner == nil && s.mod != nil && s.mod.Needs(id):
		c.failf("the optional mod %q is not here; ask game.has_mod(%[1]q) first", id)
	case owner == nil:
		ids := make([]string, len(program.Mods))
		for i, mod := range program.Mods {
			ids[i] = mod.ID
		}
		if slices.Contains(ids, id) {
			c.failf("add %q to `depends` in mod.toml to use its modules", id)
		}
		c.check(suggest.Unknown("mod", id, ids))
	case owner.mod != program.Mods[0] && !isDriver && !s.mod.Needs(id):
		c.failf("add %q to `depends` in mod.toml to use its modules", id)
	case !owner.mod.Exported(name):
		c.failf("mod %q does not export %q%s; it exports: %s", id, name, suggest.Hint(name, owner.mod.Exports), strings.Join(owner.mod.Exports, ", "))
	}
	return owner
}

// idOf returns the id of the mod that stands before the colon of a require.
func (p *Program) idOf(prefix string) string {
	game := p.Mods[0]
	if prefix != "" && prefix == game.ModulePrefix && !slices.ContainsFunc(p.Mods, func(mod *mods.Mod) bool { return mod.ID == prefix }) {
		return game.ID
	}
	return prefix
}

// ModuleMembers lists what a loaded module has, given the name by which a mod requires it.
func (r *Runtime) ModuleMembers(mod, name string) []string {
	program := r.host.Program()
	owner := program.scopes[mod]
	if id, module, qualified := strings.Cut(name, ":"); qualified {
		asker := program.Library
		if owner != nil {
			asker = owner.mod
		}
		owner, name = program.scopes[program.idOf(id)], module
		if program.meansLibrary(asker, id, name) {
			owner = program.library
		}
	}
	if owner == nil {
		return nil
	}
	file, err := owner.mod.Module(name)
	if err != nil {
		return nil
	}
	return memberNames(owner.modules[file.Path])
}
