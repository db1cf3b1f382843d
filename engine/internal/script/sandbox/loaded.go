package sandbox

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// Loaded is the set of tables and captured locals that existed when loading ended.
type Loaded struct {
	tables map[*lua.LTable]bool
	locals map[*lua.Upvalue]bool
	// heap, if any, knows of more.
	heap *Heap
	// changed is set for good once any of it has been.
	changed bool
}

func newLoaded() *Loaded {
	return &Loaded{tables: map[*lua.LTable]bool{}, locals: map[*lua.Upvalue]bool{}}
}

func (l *Loaded) hasTable(t *lua.LTable) bool {
	return l != nil && (l.heap != nil && l.heap.loadedTable(t) || l.tables[t])
}

func (l *Loaded) hasLocal(local *lua.Upvalue) bool {
	return l != nil && (l.heap != nil && l.heap.loadedLocal(local) || l.locals[local])
}

// Include adds to the set all that can be reached from more roots.
func (l *Loaded) Include(roots []lua.LValue) { l.include(nil, roots) }

// include neither enters nor adds what is in known.
func (l *Loaded) include(known *Loaded, roots []lua.LValue) {
	pending := slices.Clone(roots) // not recursion: a script can make a chain of any length
	for len(pending) > 0 {
		last := len(pending) - 1
		pending = l.visit(known, pending[last], pending[:last])
	}
}

// visit records a value, and adds to pending what it refers to.
func (l *Loaded) visit(known *Loaded, value lua.LValue, pending []lua.LValue) []lua.LValue {
	switch v := value.(type) {
	case *lua.LTable:
		if v == nil || l.hasTable(v) || known.hasTable(v) {
			break
		}
		if _, virtual := virtualOf(v); !virtual {
			l.tables[v] = true
			pending = append(pending, v.Metatable)
			v.ForEach(func(key, value lua.LValue) { pending = append(pending, key, value) })
		}
	case *lua.LFunction:
		if v == nil {
			break
		}
		pending = append(pending, v.Env)
		for _, local := range v.Upvalues {
			if !l.hasLocal(local) && !known.hasLocal(local) {
				l.locals[local] = true
				pending = append(pending, local.Value())
			}
		}
	case *lua.LUserData:
		if v != nil {
			pending = append(pending, v.Metatable)
		}
	}
	return pending
}
