package bind

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

// maxDeclarations bounds what all mods together may define.
const maxDeclarations = 100_000

// Program is one loading of the game and its mods.
type Program struct {
	// Mods are in load order, the game first.
	Mods         []*mods.Mod
	Declarations []*catalog.Declaration
	// Library is the standard library. UsesLibrary is set if a mod has required any of it.
	Library     *mods.Mod
	UsesLibrary bool

	library *scope
	scopes  map[string]*scope
	loaded  *sandbox.Loaded
}

// scope is a mod's own globals and the modules that it has loaded. A driver has one too.
type scope struct {
	id string
	// mod is nil for a script that belongs to none.
	mod     *mods.Mod
	prefix  string
	env     *sandbox.Env
	modules map[string]lua.LValue
	files   map[string]bool
	memory  memory

	isLibrary bool
}

type loader struct {
	program *Program
	// current is the mod whose code is loading, to which declarations belong.
	current *scope
	roots   []lua.LValue
	// unfinished is the catalog being built, while the function of a patch.each runs.
	unfinished *catalog.Catalog
}

// LoadError is a mod's failure to load.
type LoadError struct {
	Mod string
	Err error
}

func (e *LoadError) Error() string { return e.Err.Error() }
func (e *LoadError) Unwrap() error { return e.Err }

// Load runs each mod's entry script in a fresh environment. It touches no game. The error is a *LoadError.
func (r *Runtime) Load(order []*mods.Mod, library *mods.Mod) (*Program, error) {
	program := &Program{Mods: order, Library: library, library: r.newLibraryScope(library), scopes: map[string]*scope{}}
	r.loading = &loader{program: program}
	r.vm.Watcher.Use(nil)
	defer func() {
		r.loading = nil
		r.Use(r.host.Program())
	}()
	envs := []*sandbox.Env{program.library.env}
	for i, mod := range order {
		s := r.newScope(mod.ID, mod, false)
		if i > 0 {
			s.prefix = mod.ID
		}
		program.scopes[mod.ID], r.loading.current, envs = s, s, append(envs, s.env)
		start, first := r.vm.Budget.Used(), len(r.loading.roots)
		if _, err := r.vm.Call(r.vm.NewFunction(s.loadAll(r))); err != nil {
			return nil, &LoadError{mod.ID, explain(err)}
		}
		s.memory = memory{roots: slices.Clone(r.loading.roots[first:]), loadSteps: r.vm.Budget.Used() - start, weighed: r.vm.Budget.Used()}
	}
	for _, env := range envs {
		env.Seal()
	}
	program.UsesLibrary = len(program.library.modules) > 0
	program.loaded = r.vm.Watcher.Settle(envs, r.loading.roots)
	return program, nil
}

// Use tells the runtime which program is in force.
func (r *Runtime) Use(program *Program) {
	// These would keep the old code alive.
	clear(r.handles.proxies)
	clear(r.handles.callbacks)
	r.patching = patching{}
	r.image = nil
	r.answers.forget()
	r.recent = recent{}

	if program != nil {
		r.vm.Watcher.Use(program.loaded)
	}
}

// loadAll runs the entry script, and then whatever the mod exports, which must be ready before play begins.
func (s *scope) loadAll(r *Runtime) lua.LGFunction {
	return func(state *lua.LState) int {
		c := call{state, r, &Function{}}
		runModule(c, s, s.mod.Entry(), "init")
		for _, name := range s.mod.Exports {
			file, err := s.mod.Module(name)
			if err != nil {
				c.check(&diag.Error{Kind: diag.Runtime, Position: diag.Position{File: s.mod.Entry().Name, Line: 1}, Message: fmt.Sprintf("mod.toml exports %q: %v", name, err)})
			}
			runModule(c, s, file, name)
		}
		return 0
	}
}

func (r *Runtime) newScope(id string, mod *mods.Mod, drives bool) *scope {
	s := &scope{id: id, mod: mod, env: r.vm.NewEnv(), modules: map[string]lua.LValue{}, files: map[string]bool{}}
	for _, class := range Classes() {
		names := []string{class.Name}
		if class.Name == "" {
			names = class.Members()
		}
		for _, name := range names {
			if value := r.bindings.shared[name]; value != nil && class.Global && (drives || !class.Drivers) {
				s.env.Set(name, value)
			}
		}
	}
	s.env.Set("storage", r.vm.NewVirtual(proxy{r: r, mod: id}).Value())
	if drives || mod == nil || !r.compiler.hasOwnProfile(mod) {
		s.env.Set(profileName, r.vm.NewVirtual(proxy{r: r, mod: id, lasting: true}).Value())
	}
	s.env.Set("host", r.hostFunctions.table(id))
	s.env.Set("require", r.requireOf(s))
	return s
}

func (r *Runtime) requireOf(s *scope) *lua.LFunction {
	return r.vm.Describe(r.bindings.bind(baseClass, Function{Name: "require", Params: "name: string", run: s.require}).GFunction, s)
}

// Globals lists the names that a mod's scripts, or its tests, start with. Each library has its members.
func Globals(drives bool) map[string][]string {
	r := &Runtime{vm: sandbox.New(sandbox.DefaultLimits(), sandbox.Hooks{})}
	r.connectParts()
	r.bindings.install()
	env, globals := r.newScope("", nil, drives).env, map[string][]string{}
	for _, name := range env.Names() {
		globals[name] = nil
		if name == "math" || name == "string" || name == "table" {
			globals[name] = memberNames(env.Get(name))
		}
	}
	return globals
}

// memberNames lists the string keys of a plain table; nil for anything else, whose members cannot be known.
func memberNames(value lua.LValue) (names []string) {
	plain, ok := sandbox.AsPlain(value)
	if !ok || plain.HasMetatable() {
		return nil
	}
	for key := range plain.All() {
		if name, ok := key.(lua.LString); ok {
			names = append(names, string(name))
		}
	}
	return names
}

// Owner returns the id of the mod that ran a file while loading, or nothing.
func (p *Program) Owner(file string) string {
	for _, mod := range p.Mods {
		if p.scopes[mod.ID].files[file] {
			return mod.ID
		}
	}
	return ""
}

// explain rewords a refusal that reached the top of a script, where there is no action to refuse.
func explain(err error) error {
	refusal := refusalIn(err)
	if refusal == nil {
		return err
	}
	fault := *err.(*diag.Error) //nolint:errorlint // the sandbox returns nothing else
	fault.Message = fmt.Sprintf("refused (%s) outside any action", refusal.Reason)
	return &fault
}
