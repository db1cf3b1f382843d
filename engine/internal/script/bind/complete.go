package bind

import (
	"regexp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

var (
	// openString matches a call whose first argument is a string that has not been closed, or any such string.
	openString = regexp.MustCompile(`(?:(\w+)\s*\(?\s*)?["']([\w:.-]*)$`)
	// openChain matches a.b:c, which can be followed without running anything.
	openChain = regexp.MustCompile(`(?:([A-Za-z_]\w*(?:\.\w+)*)[.:])?(\w*)$`)
	afterCall = regexp.MustCompile(`[^.][.:]$`)
)

// Complete returns what the word that text ends in could become, sorted, and where that word starts.
func (d *Driver) Complete(text string) (start int, candidates []string) {
	var word string
	if match := openString.FindStringSubmatch(text); match != nil && (strings.Count(text, `"`)+strings.Count(text, "'"))%2 == 1 {
		word, candidates = match[2], d.idsFor(match[1])
	} else {
		match := openChain.FindStringSubmatch(text)
		// What comes after a call or an index cannot be known without running that.
		word = match[2]
		if !afterCall.MatchString(strings.TrimSuffix(text, match[0])) {
			candidates = d.membersAt(match[1])
		}
	}
	candidates = slices.DeleteFunc(candidates, func(name string) bool {
		_, bare, _ := strings.Cut(name, ":")
		return !strings.HasPrefix(name, word) && (word == "" || !strings.HasPrefix(bare, word))
	})
	slices.Sort(candidates)
	return len(text) - len(word), slices.Compact(candidates)
}

// idsFor lists what a function's first argument may be; for an unknown one, every id.
func (d *Driver) idsFor(function string) (ids []string) {
	c := d.r.host.Catalog()
	if function == "require" {
		for _, mod := range d.r.host.Program().Mods {
			for _, name := range mod.Exports {
				ids = append(ids, mod.ID+":"+name)
			}
		}
		return append(ids, d.r.host.Program().libraryModules()...)
	}
	for _, class := range Classes() {
		for _, known := range class.Functions {
			_, kind, _ := strings.Cut(strings.Split(known.Params, ",")[0], ": ")
			if registry, isID := IDTypes[kind]; known.Name == function && isID {
				ids = append(ids, c.IDs(registry)...)
			} else if known.Name == function && class == patchClass {
				ids = append(ids, c.IDs(catalog.Registry(function))...)
			}
		}
	}
	if ids == nil {
		for _, registry := range IDTypes {
			ids = append(ids, c.IDs(registry)...)
		}
	}
	return ids
}

func (d *Driver) membersAt(chain string) (names []string) {
	if chain == "" {
		return d.scope.env.Names()
	}
	// A chain that leads nowhere has no members.
	_ = d.drive(d.r.vm.NewFunction(func(state *lua.LState) int {
		steps := strings.Split(chain, ".")
		value := d.scope.env.Get(steps[0])
		for _, step := range steps[1:] {
			value = state.GetField(value, step)
		}
		names = membersOf(call{state, d.r, tableAccess}, value)
		return 0
	}), d.r.Budget())
	return names
}

func membersOf(c call, value lua.LValue) (names []string) {
	if t, ok := sandbox.AsTable(value); ok {
		c.each(t, func(key, _ lua.LValue) {
			if name, ok := key.(lua.LString); ok {
				names = append(names, string(name))
			}
		})
	}
	if value, ok := value.(*lua.LUserData); ok {
		for class := range c.r.bindings.classes {
			if c.GetMetaField(value, "__metatable") == lua.LString(class.Name) {
				names = class.Members()
			}
		}
		if handle, ok := value.Value.(*entityHandle); ok && c.game().World.Entity(handle.ref()) != nil {
			kind := c.game().World.Entity(handle.ref()).Type()
			names = slices.Concat(names, kind.Fields.Names(), kind.Spec.Names())
		}
	}
	return names
}
