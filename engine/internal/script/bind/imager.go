package bind

import (
	"fmt"
	"maps"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

// imager takes an Image.
type imager struct {
	r      *Runtime
	lua    *sandbox.Imager
	image  *Image
	scopes map[*scope]int
	seen   map[*data.Table]bool
	err    error
}

// Image copies all that the scripts and the console hold in Lua. declared are the drivers' declarations in force.
// No script may be running. It costs next to nothing if none of that has changed since the last time.
func (r *Runtime) Image(declared []*catalog.Declaration) (*Image, error) {
	unchanged := r.vm.Watcher.Settled() && len(declared) == 0
	if r.image != nil && unchanged {
		return r.image, nil
	}
	program := r.host.Program()
	im := &imager{r: r, scopes: map[*scope]int{}, seen: map[*data.Table]bool{}, image: &Image{
		program:   Program{Mods: program.Mods, Library: program.Library, UsesLibrary: program.UsesLibrary},
		callbacks: map[*lua.LFunction]sandbox.Ref{}, chunks: maps.Clone(r.compiler.chunks), console: -1,
	}}
	im.lua = r.vm.NewImager(im.recipeFor)
	image := im.image
	im.scope(program.library)
	for _, mod := range program.Mods {
		im.scope(program.scopes[mod.ID])
	}
	if r.console != nil {
		image.console, image.entries = im.scope(r.console.scope), r.console.entries
	}
	image.declarations, image.declared = im.declarations(program.Declarations), im.declarations(declared)
	for _, d := range r.host.Catalog().All(catalog.Types) {
		for _, layer := range d.Layers {
			im.callbacksIn(layer.Spec) // what patch.each returned is in no declaration
		}
	}
	image.lua = im.lua.Finish()
	if im.err != nil {
		return nil, im.err
	}
	if unchanged && !image.fleeting() {
		r.image = image
	}
	return image, nil
}

func (im *imager) scope(s *scope) (number int) {
	number, known := im.scopes[s]
	if known {
		return number
	}
	taken := scopeImage{
		scope: scope{
			id: s.id, mod: s.mod, prefix: s.prefix, isLibrary: s.isLibrary, files: maps.Clone(s.files),
			memory: memory{loadSteps: s.memory.loadSteps, exceeded: s.memory.exceeded},
		},
		env: im.lua.AddEnv(s.env), modules: map[string]sandbox.Ref{},
	}
	for path, module := range s.modules {
		taken.modules[path] = im.lua.Add(module)
	}
	for _, root := range s.memory.roots {
		taken.roots = append(taken.roots, im.lua.Add(root))
	}
	im.scopes[s] = len(im.image.scopes)
	im.image.scopes = append(im.image.scopes, taken)
	return im.scopes[s]
}

func (im *imager) declarations(all []*catalog.Declaration) declarationsImage {
	taken := declarationsImage{all: all, owners: map[int]int{}}
	for i, d := range all {
		im.callbacksIn(d.Spec)
		im.callback(d.Func)
		if each, ok := d.Each.(*eachPatch); ok {
			taken.owners[i] = im.scope(each.owner)
		}
	}
	return taken
}

func (im *imager) callback(fn *catalog.Func) {
	for ; fn != nil; fn = fn.Previous {
		im.image.callbacks[fn.Lua] = im.lua.Add(im.r.luaOf(fn))
	}
}

func (im *imager) callbacksIn(t *data.Table) {
	if im.seen[t] {
		return
	}
	im.seen[t] = true
	for _, entry := range t.Entries() {
		switch value := entry.Value.(type) {
		case *catalog.Func:
			im.callback(value)
		case *data.Table:
			im.callbacksIn(value)
		}
	}
}

// recipeFor must know each kind of Go value that a script can keep. A recipe holds nothing that the runtime may change.
func (im *imager) recipeFor(value any) any {
	var made recipe
	switch value := value.(type) {
	case *Class:
		made = func(c *copier) lua.LValue { return c.r.handles.cached(value, value) }
	case typeHandle:
		made = func(c *copier) lua.LValue { return c.r.handles.namedType(string(value)) }
	case levelHandle:
		made = func(c *copier) lua.LValue { return c.r.handles.cached(levelClass, value) }
	case *world.Event:
		made = func(c *copier) lua.LValue { return c.r.handles.fresh(eventClass, value) }
	case *turn.Refusal:
		made = func(c *copier) lua.LValue { return c.r.handles.fresh(refusalClass, value) }
	case *entityHandle:
		im.image.changeable = true
		made = entityRecipe(value.id, value.ref() == 0)
	case *distanceField:
		im.image.changeable = true
		field := value.clone()
		made = func(c *copier) lua.LValue { return c.r.handles.fresh(fieldClass, field.clone()) }
	case *turn.Act:
		im.image.changeable = true
		made = func(c *copier) lua.LValue {
			act := *value
			act.Actor = c.state.Entity(value.Actor)
			return c.r.handles.fresh(actClass, &act)
		}
	case proxy:
		made = im.proxyRecipe(value)
	default:
		made = im.functionRecipe(value)
	}
	return made
}

func entityRecipe(id data.Ref, void bool) recipe {
	return func(c *copier) lua.LValue {
		if void {
			return c.r.handles.fresh(entityClass, &entityHandle{id: id, void: true})
		}
		return c.r.handles.entity(id, nil)
	}
}

func (im *imager) proxyRecipe(p proxy) recipe {
	table, mod, lasting := p.table, p.mod, p.lasting
	switch {
	case mod != "":
		return func(c *copier) lua.LValue {
			return c.r.vm.NewVirtual(proxy{r: c.r, mod: mod, lasting: lasting}).Value()
		}
	case p.frozen:
		im.callbacksIn(table)
		return func(c *copier) lua.LValue { return c.r.handles.proxy(proxy{r: c.r, table: table, frozen: true}) }
	}
	im.image.changeable = true
	return func(c *copier) lua.LValue { return c.r.handles.proxy(proxy{r: c.r, table: c.state.Table(table)}) }
}

func (im *imager) functionRecipe(description any) recipe {
	switch what := description.(type) {
	case wrapper:
		fn := im.lua.Add(what.fn)
		return func(c *copier) lua.LValue {
			handle := c.r.handles.fresh(wrapClass, nil)
			c.later = append(c.later, func() { handle.Value = wrapper{c.function(fn)} })
			return handle
		}
	case *scope:
		number := im.scope(what)
		return func(c *copier) lua.LValue { return c.r.requireOf(c.scopes[number]) }
	case hostFunction:
		mod, name, table := what.mod, what.name, im.lua.Add(what.table)
		return func(c *copier) lua.LValue {
			return c.r.hostFunctions.bind(hostFunction{mod, name, c.heap.Value(table)})
		}
	case *catalog.Func:
		im.callback(what)
		return func(c *copier) lua.LValue { return c.r.supervised(what) }
	case consulted:
		im.callback(what.fn)
		return func(c *copier) lua.LValue { return c.r.bindConsulted(what) }
	}
	im.err = fmt.Errorf("a script keeps a value in a Lua variable that cannot be copied (%T)", description)
	return nil
}
