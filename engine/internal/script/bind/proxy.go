package bind

import (
	"errors"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/data"
)

// proxy shows a table of the state or of a definition to Lua. Writes go through the journal.
type proxy struct {
	r     *Runtime
	table *data.Table
	// mod is set in place of table for a mod's storage, or with lasting its profile, which is that of whichever game is running.
	mod     string
	lasting bool
	frozen  bool
}

// proxyKey is a proxy of a table, in a form that is quick to hash. One of the two is set.
type proxyKey struct{ changeable, frozen *data.Table }

func (p proxy) key() proxyKey {
	if p.frozen {
		return proxyKey{frozen: p.table}
	}
	return proxyKey{changeable: p.table}
}

func (p proxy) source() (*data.Table, error) {
	if p.mod == "" {
		return p.table, nil
	}
	if p.r.loading != nil || p.r.host.Game() == nil {
		return nil, errors.New(`belongs to a run, and there is none yet; use it in a callback, such as on("started", ...)`)
	}
	if p.r.deciding() {
		return nil, errors.New("is closed: " + onlyTheView)
	}
	p.r.gameReads++
	if p.lasting {
		return p.r.host.Game().World.Profile.Of(p.mod), nil
	}
	return p.r.host.Game().World.Storage(p.mod), nil
}

func (p proxy) name() string {
	if p.lasting {
		return profileName
	}
	return "storage"
}

var tableAccess = &Function{}

func (p proxy) open(state *lua.LState) (call, *data.Table) {
	c := call{state, p.r, tableAccess}
	t, err := p.source()
	if err != nil {
		c.failf("%s %v", p.name(), err)
	}
	c.Charge(callSteps)
	return c, t
}

func (p proxy) show(value any) lua.LValue {
	if t, ok := value.(*data.Table); ok && p.frozen {
		return p.r.handles.proxy(proxy{r: p.r, table: t, frozen: true})
	}
	return p.r.toLua(value)
}

// Get implements sandbox.Virtual.
func (p proxy) Get(state *lua.LState, key lua.LValue) lua.LValue {
	c, t := p.open(state)
	c.Charge(keySteps(key))
	if name, ok := key.(lua.LString); ok {
		value := t.At(string(name))
		if p.noting(string(name)) && p.noting(value) {
			p.r.answers.note(func() bool { return identical(t.At(string(name)), value) })
		}
		return p.show(value)
	}
	plain := plainKey(key)
	if plain == nil {
		return lua.LNil
	}
	value := t.Get(plain)
	if p.noting(value) {
		p.r.answers.note(func() bool { return identical(t.Get(plain), value) })
	}
	return p.show(value)
}

// noting reports whether a read that involves a key or a value is to be noted. A frozen table never changes.
func (p proxy) noting(value any) bool {
	return !p.frozen && p.r.answers.noting() && p.r.answers.notingValue(value)
}

// Set implements sandbox.Virtual.
func (p proxy) Set(state *lua.LState, key, value lua.LValue) {
	c, t := p.open(state)
	c.Charge(4 * keySteps(key))
	c.metered(func(c call) int {
		p.store(c, t, key, value)
		return 0
	})
}

func (p proxy) store(c call, t *data.Table, key, value lua.LValue) {
	plain := plainKey(key)
	switch {
	case p.frozen:
		c.failf("this table is part of a definition and is read-only; change it with patch, or keep the value in `fields`")
	case plain == nil:
		c.failf("a key of saved data must be a string, a whole number or an entity, not %s", c.describe(key))
	case t.Size() >= maxEntries && value != lua.LNil && t.Get(plain) == nil:
		c.failf("a saved table holds at most %d entries", maxEntries)
	}
	game := c.writableGame()
	if value == lua.LNil || t.Get(plain) == nil {
		c.Charge(t.After(plain) / 8) // the entries after it move
	}
	stored := c.convert(value, storing, func(int) string { return "the value to save" }, 0)
	if p.lasting {
		checkLasting(c, plain, stored)
	}
	game.World.Store(t, plain, stored)
}

// Next implements sandbox.Virtual.
func (p proxy) Next(state *lua.LState, key lua.LValue) (lua.LValue, lua.LValue) {
	c, t := p.open(state)
	c.Charge(keySteps(key))
	after := plainKey(key)
	entry, _ := t.Next(after)
	if p.noting(after) && p.noting(entry.Key) && p.noting(entry.Value) {
		p.r.answers.note(func() bool {
			now, _ := t.Next(after)
			return now.Key == entry.Key && identical(now.Value, entry.Value)
		})
	}
	return p.r.toLua(entry.Key), p.show(entry.Value)
}

// Len implements sandbox.Virtual.
func (p proxy) Len(state *lua.LState) int {
	c, t := p.open(state)
	return noted(c, t, (*data.Table).Len)
}
