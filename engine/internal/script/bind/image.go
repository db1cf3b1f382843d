package bind

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

// Image is a runtime's scripts at one moment. Runtimes that are made from it have Lua variables of their own, and
// share its compiled code and the catalog that went with it. It never changes.
type Image struct {
	lua *sandbox.Image
	// program lacks what each runtime has its own of.
	program                Program
	declarations, declared declarationsImage
	// scopes has the library's, then the mods' in load order, and then any others.
	scopes []scopeImage
	// console is the number of its scope, or -1.
	console, entries int
	// callbacks has the function that stands for each catalog.Func's.
	callbacks map[*lua.LFunction]sandbox.Ref
	chunks    map[string]compiled
	// changeable is set if scripts hold something of Go's that can change, such as a table of the run.
	changeable bool
}

// fleeting reports whether the image is good for only one copy, made at once.
func (image *Image) fleeting() bool { return image.changeable || image.lua.Fleeting }

type scopeImage struct {
	scope   scope
	env     sandbox.EnvRef
	modules map[string]sandbox.Ref
	roots   []sandbox.Ref
}

type declarationsImage struct {
	all []*catalog.Declaration
	// owners has the number of the scope for the index of each patch.each.
	owners map[int]int
}

// recipe makes a Go value again for another runtime.
type recipe func(*copier) lua.LValue

// copier fills a runtime from an image, and then stays to find the runtime's own callbacks.
type copier struct {
	r         *Runtime
	heap      *sandbox.Heap
	callbacks map[*lua.LFunction]sandbox.Ref
	scopes    []*scope
	state     *world.Copy
	// later has the work that needs every value of the heap.
	later []func()
}

// Adopt takes the place of Load for a new runtime. It returns the program, and the drivers' declarations in their order.
// state is the copy of the run that the image was taken with, if there was one.
func (r *Runtime) Adopt(image *Image, state *world.Copy) (*Program, []*catalog.Declaration) {
	c := &copier{r: r, heap: r.vm.NewHeap(image.lua), callbacks: image.callbacks, state: state}
	for _, taken := range image.scopes {
		s := taken.scope
		s.env, s.files = c.heap.Env(taken.env), maps.Clone(s.files)
		c.scopes = append(c.scopes, &s)
	}
	program := new(image.program)
	program.loaded = c.heap.Fill(func(made any) lua.LValue { return made.(recipe)(c) })
	for _, work := range c.later {
		work()
	}
	for i, taken := range image.scopes {
		c.fillScope(c.scopes[i], taken)
	}
	program.library, program.scopes = c.scopes[0], map[string]*scope{}
	for i, mod := range program.Mods {
		program.scopes[mod.ID] = c.scopes[1+i]
	}
	program.Declarations = c.declarations(image.declarations, program)
	if image.console >= 0 {
		r.console = &Driver{r: r, scope: c.scopes[image.console], interactive: true, entries: image.entries}
	}
	c.state = nil
	r.copied, r.compiler.chunks = c, maps.Clone(image.chunks)
	r.vm.Watcher.Use(program.loaded)
	if !image.fleeting() && len(image.declared.all) == 0 {
		r.image = image
	}
	return program, c.declarations(image.declared, program)
}

func (c *copier) fillScope(s *scope, taken scopeImage) {
	s.modules, s.memory.roots = make(map[string]lua.LValue, len(taken.modules)), make([]lua.LValue, len(taken.roots))
	for path, module := range taken.modules {
		s.modules[path] = c.heap.Value(module)
	}
	for i, root := range taken.roots {
		s.memory.roots[i] = c.heap.Value(root)
	}
}

// declarations shares all but those of patch.each, which run in a runtime whenever a catalog is built.
func (c *copier) declarations(taken declarationsImage, program *Program) []*catalog.Declaration {
	all := slices.Clone(taken.all)
	for i, owner := range taken.owners {
		all[i] = new(*all[i])
		all[i].Each = &eachPatch{c.r, program, c.scopes[owner], all[i].Func}
	}
	return all
}

func (c *copier) function(ref sandbox.Ref) *lua.LFunction {
	return c.heap.Value(ref).(*lua.LFunction)
}

// luaOf returns the runtime's own function for a callback. That in a shared catalog is another runtime's.
func (r *Runtime) luaOf(fn *catalog.Func) *lua.LFunction {
	if r.copied != nil {
		if ref, shared := r.copied.callbacks[fn.Lua]; shared {
			return r.copied.function(ref)
		}
	}
	return fn.Lua
}
