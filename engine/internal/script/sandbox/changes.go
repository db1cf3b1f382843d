package sandbox

import lua "github.com/yuin/gopher-lua"

// Changes is CopyVariables that copies each table and local at its first change, and so costs little if none comes.
type Changes struct {
	Variables
	watcher *Watcher
	outer   *Changes
	// What there was at the start is in one of these.
	loaded, others *Loaded
}

// NoteChanges starts to follow what was made while loading, and all that can be reached from the roots.
func (w *Watcher) NoteChanges(roots []lua.LValue) *Changes {
	c := &Changes{
		Variables: Variables{map[*lua.LTable]tableCopy{}, map[*lua.Upvalue]lua.LValue{}},
		watcher:   w, outer: w.changes, loaded: w.loaded, others: newLoaded(),
	}
	var whole *Loaded
	if w.Settled() { // or else something new may hang from it
		whole = w.loaded
	}
	c.others.include(whole, roots)
	w.changes = c
	return c
}

// Stop ends the following.
func (c *Changes) Stop() { c.watcher.changes = c.outer }

func (c *Changes) concern(t *lua.LTable) bool {
	return c != nil && c.follows(t)
}

func (c *Changes) follows(t *lua.LTable) bool {
	return c.others.hasTable(t) || c.loaded.hasTable(t) || c.outer.concern(t)
}

func (c *Changes) beforeWrite(t *lua.LTable) {
	for ; c != nil; c = c.outer {
		if _, kept := c.tables[t]; !kept && (c.others.hasTable(t) || c.loaded.hasTable(t)) {
			c.tables[t] = tableCopy{entriesOf(t), t.Metatable}
		}
	}
}

func (c *Changes) beforeAssign(local *lua.Upvalue) {
	for ; c != nil; c = c.outer {
		if _, kept := c.locals[local]; !kept && (c.others.hasLocal(local) || c.loaded.hasLocal(local)) {
			c.locals[local] = local.Value()
		}
	}
}
