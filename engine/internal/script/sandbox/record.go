package sandbox

import (
	"slices"
	"strings"
	"sync/atomic"
	"unsafe"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/script/sandbox/intern"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox/peek"
)

const (
	// readsPerKey is about how many slow reads cost as much as putting one key in an ordinary table.
	readsPerKey = 4
	// maxRecordKeys bounds a record that gains keys. A table has to have more before adding one costs extra steps.
	maxRecordKeys = 16
)

// Layout is the distinct keys that records of one kind have, in order. Goroutines may share it.
type Layout struct {
	names []string
	keys  []any // the names again, so that a host can keep them without allocating
	// sorted has the indexes of the names in alphabetical order.
	sorted []int
	// longer is the last layout that was made from this one by adding a key.
	longer atomic.Pointer[Layout]
}

// NewLayout takes the slice over.
func NewLayout(names ...string) *Layout {
	layout := &Layout{names: names, keys: make([]any, len(names)), sorted: make([]int, len(names))}
	for i, name := range names {
		key := intern.Value(name)
		names[i], layout.keys[i], layout.sorted[i] = key.String(), PlainText(key), i
	}
	slices.SortFunc(layout.sorted, func(a, b int) int { return strings.Compare(names[a], names[b]) })
	return layout
}

func (l *Layout) with(name string) *Layout {
	longer := l.longer.Load()
	if longer == nil || longer.names[len(l.names)] != name {
		longer = NewLayout(append(slices.Clip(l.names), name)...)
		l.longer.Store(longer)
	}
	return longer
}

// record stands in for the content of a table such as { x = 1, y = 2 }. In gopher-lua that takes two maps and a
// dozen allocations, and most are read once and dropped. So the table stays empty, and reads reach the values through
// its metatable, until it has been read often or anything else is done with it. Then it unfolds into an ordinary one.
type record struct {
	// table comes first, so that its address is the record's. It is one for as long as it has VM.recordMeta.
	table  lua.LTable
	layout *Layout
	values []lua.LValue
	reads  int
}

// recordMark is the metatable of VM.recordMeta.
type recordMark struct{ attachment }

func recordOf(t *lua.LTable) (*record, bool) {
	if _, marked := attachedTo(t).(*recordMark); marked {
		return (*record)(unsafe.Pointer(t)), true
	}
	return nil, false
}

func recordMetatable() *lua.LTable {
	meta := tableOf([]member{{"__index", &lua.LFunction{IsG: true, GFunction: indexRecord}}})
	meta.Metatable = &recordMark{}
	return meta
}

// NewRecord returns an ordinary table, as far as scripts can tell, with a value for each key of a layout.
func (vm *VM) NewRecord(layout *Layout, values ...lua.LValue) lua.LValue {
	r := vm.newRecord(layout)
	copy(r.values, values)
	return &r.table
}

// withRoom is a record and its values in one allocation.
type withRoom[Values any] struct {
	record
	room Values
}

func (vm *VM) newRecord(layout *Layout) (r *record) {
	switch count := len(layout.names); {
	case count <= 2:
		both := new(withRoom[[2]lua.LValue])
		r, both.values = &both.record, both.room[:count]
	case count <= 5:
		both := new(withRoom[[5]lua.LValue])
		r, both.values = &both.record, both.room[:count]
	case count <= 10:
		both := new(withRoom[[10]lua.LValue])
		r, both.values = &both.record, both.room[:count]
	default:
		r = &record{values: make([]lua.LValue, count)}
	}
	r.table.Metatable, r.layout = vm.recordMeta, layout
	return r
}

func (r *record) unfold() {
	r.table = *newTable(0, len(r.values))
	for i, name := range r.layout.names {
		r.table.RawSetString(name, r.values[i])
	}
	clear(r.values)
	r.values = nil
}

// unfold makes sure that a table is no record.
func unfold(t *lua.LTable) {
	if r, ok := recordOf(t); ok {
		r.unfold()
	}
}

func (r *record) get(name string) lua.LValue {
	if i := slices.Index(r.layout.names, name); i >= 0 {
		return r.values[i]
	}
	return lua.LNil
}

// storeInRecord sets a field for the steps that an ordinary table takes, unless it has to be one for that.
func (vm *VM) storeInRecord(t *lua.LTable, name string, value lua.LValue) (stored bool) {
	r, ok := recordOf(t)
	if !ok || isNil(value) || vm.debugger != nil {
		return false
	}
	i := slices.Index(r.layout.names, name)
	switch {
	case i >= 0 && !isNil(r.values[i]):
		r.values[i] = value
	case i >= 0 || len(r.values) >= maxRecordKeys || !slices.ContainsFunc(r.values, isSet):
		return false
	default:
		vm.Budget.charge(keySteps)
		r.layout, r.values = r.layout.with(name), append(r.values, value)
	}
	return true
}

func isSet(v lua.LValue) bool { return !isNil(v) }

func indexRecord(ls *lua.LState) int {
	args := peek.Arguments(ls)
	r, _ := recordOf(args[0].(*lua.LTable))
	if name, ok := args[1].(lua.LString); ok {
		ls.Push(r.get(string(name)))
	} else {
		ls.Push(lua.LNil)
	}
	r.reads++
	if r.reads > readsPerKey*(len(r.values)+2) {
		r.unfold()
	}
	return 1
}
