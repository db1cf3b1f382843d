package bind

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

const (
	// maxEntries bounds one table of the state, and one value on its way out of Lua.
	maxEntries = 100_000
	maxNesting = 100
	// maxText bounds the strings of one value, counting each as often as it is there.
	maxText = 64 << 20
)

// mode is what a value is read out of Lua for.
type mode int

const (
	// copying makes a private copy.
	copying mode = iota
	// defining makes a copy that may hold functions.
	defining
	// storing makes the value part of the state. The script's tables become views of the stored ones, so that
	// a later write through them takes effect, as it would in plain Lua.
	storing
	// storingMembers stores what a table holds, but leaves the table itself to the script.
	storingMembers
)

type reader struct {
	r       *Runtime
	how     mode
	entries int
	// text counts the bytes of strings, and extra the steps for long ones and for gaps in tables.
	text, extra int
	adopted     map[sandbox.Table]*data.Table
}

func (r *Runtime) read(value lua.LValue, how mode) (any, error) {
	d := reader{r: r, how: how}
	plain, err := d.whole(value)
	if d.entries > ordinarySize || d.extra > 0 {
		r.vm.Budget.Spend(d.steps())
	}
	return plain, err
}

// steps is the price of what has been read.
func (d *reader) steps() int { return d.entries*changeSteps + d.extra }

// count notes a key or a value that is read.
func (d *reader) count(value any, isKey bool) error {
	text, _ := value.(string)
	d.text += len(text)
	d.extra += textSteps(text)
	if isKey {
		d.extra += 3 * textSteps(text) // keys are sorted
	}
	if d.text > maxText {
		return fmt.Errorf("has over %d MB of text, in which a string counts each time that it is there", maxText>>20)
	}
	return nil
}

// whole reads a value. Its error continues a sentence about the value. Nothing is adopted unless all is well.
func (d *reader) whole(value lua.LValue) (any, error) {
	plain, err := d.value(value, 0)
	if err != nil {
		return nil, err
	}
	if d.adopted == nil {
		return plain, nil
	}
	for original, stored := range d.adopted {
		// A table made while loading outlives undos and runs, so it must stay the script's own.
		if !d.r.vm.Watcher.MadeAtLoad(original) {
			view := proxy{r: d.r, table: stored}
			d.r.vm.Virtualize(original, view)
			d.r.handles.proxies[view.key()] = original.Value()
		}
	}
	return plain, nil
}

func (d *reader) value(value lua.LValue, depth int) (any, error) {
	if text := sandbox.PlainText(value); text != nil {
		return text, d.count(text, false)
	}
	switch value := value.(type) {
	case *lua.LNilType:
		return nil, nil
	case lua.LBool:
		return bool(value), nil
	case lua.LNumber:
		if math.IsNaN(float64(value)) {
			return nil, errors.New("holds NaN, which comes of 0/0 and the like")
		}
		return data.Number(float64(value)), nil
	case *lua.LFunction:
		if d.how == defining {
			return d.r.callbackOf(value, false), nil
		}
		return nil, errors.New("holds a function, which cannot be saved; use a callback's name")
	}
	if t, ok := sandbox.AsTable(value); ok {
		return d.table(t, depth)
	}
	if wrapped, ok := unwrap[wrapper](value); ok && d.how == defining {
		return d.r.callbackOf(wrapped.fn, true), nil
	}
	if handle, ok := unwrap[*entityHandle](value); ok && d.how != defining {
		return handle.ref(), nil
	}
	return nil, errors.New("holds a handle that cannot be kept: use numbers, strings, booleans and tables, and in state also entities")
}

func (d *reader) table(t sandbox.Table, depth int) (any, error) {
	if depth > maxNesting {
		return nil, fmt.Errorf("contains itself, or is nested over %d deep", maxNesting)
	}
	keeps := d.how == storing || d.how == storingMembers && depth > 0
	plain, isPlain := t.Plain()
	if !isPlain {
		virtual, _ := t.Virtual()
		return d.view(virtual.(proxy), keeps, depth)
	}
	if plain.HasMetatable() && d.how != defining {
		return nil, errors.New("holds a table with a metatable, which cannot be saved; use a plain table")
	}
	if stored := d.adopted[t]; stored != nil {
		return stored, nil
	}
	result := &data.Table{}
	if keeps {
		if d.adopted == nil {
			d.adopted = map[sandbox.Table]*data.Table{}
		}
		d.adopted[t] = result
	}
	var err error
	record, isRecord := plain.Record()
	places := len(record.Keys)
	if !isRecord {
		places = plain.Places()
	}
	entries := make([]data.Entry, 0, min(places, ordinarySize))
	for _, i := range record.Sorted {
		entries, err = d.add(entries, record.Keys[i], record.Values[i], depth)
		if err != nil {
			break
		}
	}
	if !isRecord {
		for key, value := range plain.All() {
			entries, err = d.add(entries, plainKey(key), value, depth)
			if err != nil {
				break
			}
		}
	}
	if gaps := places - len(entries); gaps > ordinarySize {
		d.extra += gaps / 4
	}
	if err == nil && int64(d.extra) > d.r.Budget() {
		err = errors.New("takes too many steps to read")
	}
	if err != nil {
		return nil, err
	}
	result.Fill(entries)
	return result, nil
}

func (d *reader) view(view proxy, keeps bool, depth int) (any, error) {
	source, err := view.source()
	if !view.frozen {
		d.r.vm.Budget.SpoilCost() // its entries are read without being noted
	}
	if err != nil || keeps && !view.frozen {
		return source, err
	}
	return d.copy(source, depth)
}

var errTooLarge = fmt.Errorf("has over %d entries", maxEntries)

func (d *reader) add(entries []data.Entry, key any, value lua.LValue, depth int) ([]data.Entry, error) {
	if value.Type() == lua.LTNil {
		return entries, nil
	}
	d.entries++
	if d.entries > maxEntries {
		return nil, errTooLarge
	}
	if key == nil {
		return nil, errors.New("has a key that is not a string, a whole number or an entity")
	}
	if err := d.count(key, true); err != nil {
		return nil, err
	}
	plain, err := d.value(value, depth+1)
	return append(entries, data.Entry{Key: key, Value: plain}), err
}

// plainKey returns nil for what cannot be a key.
func plainKey(key lua.LValue) any {
	switch number := key.(type) {
	case lua.LString:
		return sandbox.PlainText(key)
	case lua.LNumber:
		if n := data.Number(float64(number) + 0); data.IsKey(n) { // -0 is the key 0
			return n
		}
	}
	if handle, ok := unwrap[*entityHandle](key); ok {
		return handle.ref()
	}
	return nil
}

// copy clones a table that is in Go already.
func (d *reader) copy(t *data.Table, depth int) (*data.Table, error) {
	d.entries += t.Size()
	if d.entries > maxEntries || depth > maxNesting {
		return nil, errTooLarge
	}
	clone := t.Copy()
	for _, entry := range t.Entries() {
		if err := cmp.Or(d.count(entry.Key, true), d.count(entry.Value, false)); err != nil {
			return nil, err
		}
		switch value := entry.Value.(type) {
		case *data.Table:
			inner, err := d.copy(value, depth+1)
			if err != nil {
				return nil, err
			}
			clone.Set(entry.Key, inner)
		case *catalog.Func:
			if d.how != defining {
				return nil, errors.New("holds a function, which cannot be saved")
			}
		}
	}
	return clone, nil
}

func (r *Runtime) callbackOf(fn *lua.LFunction, wraps bool) *catalog.Func {
	place := r.declarer().place(r)
	if !fn.IsG {
		origin := sandbox.Origin(fn)
		place.File, place.Line = origin.File, origin.Line
	}
	if r.loading != nil {
		r.loading.roots = append(r.loading.roots, fn)
	}
	return &catalog.Func{Lua: fn, Place: place, Wraps: wraps}
}
