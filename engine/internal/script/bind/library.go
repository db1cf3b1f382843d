package bind

import (
	"slices"
	"strings"

	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/game/suggest"
)

// newLibraryScope makes the scope of the standard library. It has nowhere of its own to keep state, because each
// mod that calls it has its own use for it.
func (r *Runtime) newLibraryScope(library *mods.Mod) *scope {
	s := r.newScope(mods.LibraryID, library, false)
	for _, name := range []string{"storage", profileName, "host"} {
		s.env.Set(name, nil)
	}
	s.isLibrary = true
	return s
}

// meansLibrary reports whether the module id:name is the library's when a script of this mod, if any, asks for it.
// A mod whose own id is that of the library keeps the name, for itself and for those who can use it.
func (p *Program) meansLibrary(asker *mods.Mod, id, name string) bool {
	if id != mods.LibraryID {
		return false
	}
	i := slices.IndexFunc(p.Mods, func(mod *mods.Mod) bool { return mod.ID == id })
	if i < 0 || asker == p.Library {
		return true
	}
	namesake := p.Mods[i]
	if _, err := namesake.Module(name); err != nil {
		return p.Library.Exported(name) || asker != nil && !asker.Needs(id) && asker.ID != id
	}
	return i > 0 && asker != nil && asker.ID != id && !asker.Needs(id) && p.Library.Exported(name)
}

// requireFromLibrary loads a module of the library when it is first asked for.
func (s *scope) requireFromLibrary(c call, program *Program, name string) int {
	library := program.library
	c.Charge(eventSteps)
	if exports := library.mod.Exports; !s.isLibrary && !library.mod.Exported(name) {
		c.failf("the standard library has no module %q%s; it has: %s", name, suggest.Hint(name, exports), strings.Join(exports, ", "))
	}
	file, err := library.mod.Module(name)
	c.check(err)
	_, known := library.modules[file.Path]
	drives := c.r.driver != nil && (c.r.driver.scope == s || s.isLibrary)
	if !known && c.r.loading == nil && !drives {
		c.failf("%q was not loaded with the mod; require it at the top of a file, not inside a function", mods.LibraryID+":"+name)
	}
	return c.push(runModule(c, library, file, name))
}

// libraryModules lists the names that the library's modules are required by.
func (p *Program) libraryModules() (names []string) {
	for _, name := range p.Library.Exports {
		names = append(names, mods.LibraryID+":"+name)
	}
	return names
}
