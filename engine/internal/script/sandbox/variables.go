package sandbox

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// Variables is a copy of what Lua itself holds, which no journal covers: tables and captured locals.
type Variables struct {
	tables map[*lua.LTable]tableCopy
	locals map[*lua.Upvalue]lua.LValue
}

type tableCopy struct {
	entries   map[lua.LValue]lua.LValue
	metatable lua.LValue
}

func entriesOf(t *lua.LTable) map[lua.LValue]lua.LValue {
	entries := map[lua.LValue]lua.LValue{}
	t.ForEach(func(key, value lua.LValue) { entries[key] = value })
	return entries
}

// CopyVariables copies all that can be reached from the roots, except virtual tables.
func CopyVariables(roots []lua.LValue) Variables {
	v := Variables{map[*lua.LTable]tableCopy{}, map[*lua.Upvalue]lua.LValue{}}
	pending := slices.Clone(roots) // not recursion: a script can make a chain of any length
	for len(pending) > 0 {
		value := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch value := value.(type) {
		case *lua.LTable:
			if _, known := v.tables[value]; known || value == nil {
				continue
			}
			if _, virtual := virtualOf(value); virtual {
				continue
			}
			v.tables[value], pending = tableCopy{entriesOf(value), value.Metatable}, append(pending, value.Metatable)
			for key, inner := range v.tables[value].entries {
				pending = append(pending, key, inner)
			}
		case *lua.LFunction:
			pending = append(pending, value.Env)
			for _, local := range value.Upvalues {
				if _, known := v.locals[local]; !known {
					v.locals[local], pending = local.Value(), append(pending, local.Value())
				}
			}
		}
	}
	return v
}

// Changed reports whether anything differs from the copy.
func (v Variables) Changed() bool {
	for t, old := range v.tables {
		if t.Metatable != old.metatable || !maps.Equal(entriesOf(t), old.entries) {
			return true
		}
	}
	for local, old := range v.locals {
		if local.Value() != old {
			return true
		}
	}
	return false
}

// Restore puts everything back as it was copied.
func (v Variables) Restore() {
	for t, old := range v.tables {
		now := entriesOf(t)
		for key := range now {
			if old.entries[key] == nil {
				t.RawSet(key, lua.LNil)
			}
		}
		for key, value := range old.entries {
			if now[key] != value {
				t.RawSet(key, value)
			}
		}
		t.Metatable = old.metatable
	}
	for local, old := range v.locals {
		local.SetValue(old)
	}
}
