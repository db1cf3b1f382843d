package bind

import (
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
)

var listenerOptionsShape = &Shape{Name: "ListenerOptions", Doc: "The last argument of `on` and `before`.", Fields: []Property{
	{Name: "id", Type: "string?", Doc: "Lets any mod change it with `patch.listener`. A mod's ids start with its own id and a colon."},
}}

// OtherPatches are the functions of patch that have no like in define.
func OtherPatches() []Function {
	return []Function{
		{
			Name: "listener", Params: "id: string, changes: function|ListenerSpec", run: patchListener,
			Doc: "Changes a listener or a hook that was given an id. It keeps its place in the order. A plain function is short for `{ run = function }`.",
		},
		{
			Name: "each", Params: "category: string, changes: fun(kind: Type): table?", run: patchEach,
			Doc: "Patches every tile, item, monster, feature or status that is not abstract, after inheritance and all other patches. " +
				"The function returns the changes for one type, or nothing. It may be called again for the same type, so it must have no side effects.",
		},
	}
}

func listens(verb catalog.Verb, registry catalog.Registry) func(call) int {
	return func(c call) int {
		mustDeclare(c)
		d := &catalog.Declaration{Verb: verb, Registry: registry, ID: c.text(1), Func: c.r.callbackOf(c.callback(2), false)}
		if c.Get(3).Type() != lua.LTTable {
			return declare(c, d)
		}
		if id, named := c.options(3, listenerOptionsShape).Get("id").(string); named {
			d = d.Named(id)
		}
		return declare(c, d)
	}
}

func patchListener(c call) int {
	mustDeclare(c)
	d := &catalog.Declaration{Verb: catalog.Patch, Registry: catalog.Listeners, ID: c.text(1)}
	switch changes := c.value(2, defining).(type) {
	case *data.Table:
		d.Spec = changes
	case *catalog.Func:
		d.Spec = data.FromEntries([]data.Entry{{Key: "run", Value: changes}})
	default:
		c.wrong(2, "a table, as in { disabled = true }, or a function")
	}
	return declare(c, d)
}

// patchingBudgets bounds the callbacks of patch.each for one catalog, since each call has a budget of its own.
const patchingBudgets = 4

// patching is the catalog that they last ran for, and the steps used before the first of them.
type patching struct {
	catalog *catalog.Catalog
	start   int64
}

func patchEach(c call) int {
	mustDeclare(c)
	r, owner, program := c.r, c.r.declarer(), c.r.host.Program()
	if r.loading != nil {
		program = r.loading.program
	}
	registry, fn := c.category(1), r.callbackOf(c.callback(2), false)
	return declare(c, &catalog.Declaration{Verb: catalog.PatchEach, Registry: registry, Func: fn, Each: &eachPatch{r, program, owner, fn}})
}

// eachPatch is one call of patch.each.
type eachPatch struct {
	r       *Runtime
	program *Program
	owner   *scope
	fn      *catalog.Func
}

// Changes implements catalog.Patcher. The function runs as if its mod were loading, with no game, but it can read definitions.
func (p *eachPatch) Changes(unfinished *catalog.Catalog, kind *catalog.Type) (*data.Table, error) {
	r, outer := p.r, p.r.loading
	r.loading = &loader{program: p.program, current: p.owner, unfinished: unfinished}
	defer func() { r.loading = outer }()
	if r.patching.catalog != unfinished {
		r.patching = patching{unfinished, r.Used()}
	}
	if (r.Used()-r.patching.start)/patchingBudgets > r.Budget() {
		return nil, fmt.Errorf("all calls of patch.each together took over %d steps", patchingBudgets*r.Budget())
	}
	return p.call(kind)
}

func (p *eachPatch) call(kind *catalog.Type) (*data.Table, error) {
	r := p.r
	returned, err := r.vm.Call(r.luaOf(p.fn), r.toLua(kind))
	// The library checks a game's options this way, and the mistake is in the line that gave them.
	if fault, ok := errors.AsType[*diag.Error](err); ok && r.loading.program.library.files[fault.File] {
		return nil, &catalog.Problem{Message: fault.Message}
	}
	if err != nil || len(returned) == 0 || lua.LVIsFalse(returned[0]) {
		return nil, err
	}
	value, err := r.read(returned[0], defining)
	if err != nil {
		return nil, fmt.Errorf("what the function returned %w", err)
	}
	changes, ok := value.(*data.Table)
	if !ok {
		return nil, fmt.Errorf("the function must return a table of changes or nothing, not %s", data.Describe(value))
	}
	r.loading.program.loaded.Include(r.loading.roots)
	return changes, nil
}
