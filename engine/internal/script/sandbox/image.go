package sandbox

import (
	"maps"
	"unsafe"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/script/sandbox/peek"
)

// Image is the tables and functions of a VM at one moment, from which other VMs get their own far sooner than by
// running the scripts. It never changes, and goroutines may share it.
type Image struct {
	// Fleeting is set if it holds something that can change while the VM stays Settled.
	Fleeting bool

	// objects counts the tables, functions and foreign values, each of which has a number.
	objects   int32
	tables    []tableImage
	functions []functionImage
	foreign   []foreignImage
	// captures has, for one function after another, the indexes of its locals.
	locals   []localImage
	captures []int32

	labels            map[string]string
	watching, settled bool
}

// Ref is a value in an Image.
type Ref struct {
	// scalar is nil for an object.
	scalar lua.LValue
	object int32
}

// EnvRef is a set of globals in an Image.
type EnvRef []Ref

type tableImage struct {
	object    int32
	loaded    bool
	metatable Ref
	// content has a stand-in for each of links. rest has the keys and values that come after it.
	content lua.LTable
	links   []link
	rest    [][2]Ref
}

type link struct {
	key    lua.LValue
	object int32
}

type functionImage struct {
	object, env int32
	proto       *lua.FunctionProto
	captures    int
}

type localImage struct {
	value  Ref
	loaded bool
}

// foreignImage is a value that belongs to Go.
type foreignImage struct {
	object int32
	recipe any
}

// builtinNumber is the recipe for one of VM.builtins.
type builtinNumber int

// Heap is one VM's copy of an Image.
type Heap struct {
	vm      *VM
	image   *Image
	objects []lua.LValue
	// These are in the image's order.
	tables []lua.LTable
	locals []lua.Upvalue
}

// NewHeap makes the image's tables and functions, which are empty until Fill.
// The VM must have been given the same builtins as the one that the image is of.
func (vm *VM) NewHeap(image *Image) *Heap {
	h := &Heap{
		vm: vm, image: image, objects: make([]lua.LValue, image.objects),
		tables: make([]lua.LTable, len(image.tables)), locals: make([]lua.Upvalue, len(image.locals)),
	}
	for i := range image.tables {
		h.objects[image.tables[i].object] = &h.tables[i]
	}
	functions, captures := make([]lua.LFunction, len(image.functions)), make([]*lua.Upvalue, len(image.captures))
	for i, local := range image.captures {
		captures[i] = &h.locals[local]
	}
	for i, fn := range image.functions {
		functions[i] = lua.LFunction{Proto: fn.proto, Env: h.objects[fn.env].(*lua.LTable), Upvalues: captures[:fn.captures:fn.captures]}
		h.objects[fn.object] = &functions[i]
		captures = captures[fn.captures:]
	}
	vm.labels, vm.Watcher.watching = maps.Clone(image.labels), image.watching
	return h
}

// Fill completes the heap, and returns the part of it that was made while loading. remake follows the host's recipes.
func (h *Heap) Fill(remake func(recipe any) lua.LValue) *Loaded {
	for _, foreign := range h.image.foreign {
		switch recipe := foreign.recipe.(type) {
		case builtinNumber:
			h.objects[foreign.object] = h.vm.builtins[recipe]
		case matches:
			h.objects[foreign.object] = stringLib{arguments{h.vm}}.iterate(recipe)
		default:
			h.objects[foreign.object] = remake(recipe)
		}
	}
	for i := range h.tables {
		h.fillTable(&h.tables[i], &h.image.tables[i])
	}
	for i, local := range h.image.locals {
		h.locals[i].SetValue(h.Value(local.value))
	}
	loaded := newLoaded()
	loaded.heap, loaded.changed = h, !h.image.settled
	return loaded
}

func (h *Heap) fillTable(t *lua.LTable, from *tableImage) {
	t.Metatable = h.Value(from.metatable)
	peek.CopyContent(t, &from.content)
	for _, link := range from.links {
		peek.Replace(t, link.key, h.objects[link.object])
	}
	for _, entry := range from.rest {
		key := h.Value(entry[0])
		t.RawSetH(key, lua.LTrue) // a deleted key keeps its place
		t.RawSetH(key, h.Value(entry[1]))
	}
}

// Value returns the heap's own copy of a value. A foreign one is nil until Fill has made it.
func (h *Heap) Value(ref Ref) lua.LValue {
	if ref.scalar != nil {
		return ref.scalar
	}
	return h.objects[ref.object]
}

// Env returns the heap's own copy of a set of globals.
func (h *Heap) Env(ref EnvRef) *Env {
	env := &Env{vm: h.vm}
	for _, t := range ref {
		env.tables = append(env.tables, h.Value(t).(*lua.LTable))
	}
	env.globals = env.tables[0]
	return env
}

// indexIn returns where in a list an element is, or -1 if it is somewhere else.
func indexIn[T any](list []T, element *T) int {
	offset := uintptr(unsafe.Pointer(element)) - uintptr(unsafe.Pointer(unsafe.SliceData(list)))
	if i := offset / unsafe.Sizeof(*element); i < uintptr(len(list)) {
		return int(i)
	}
	return -1
}

func (h *Heap) loadedTable(t *lua.LTable) bool {
	i := indexIn(h.tables, t)
	return i >= 0 && h.image.tables[i].loaded
}

func (h *Heap) loadedLocal(local *lua.Upvalue) bool {
	i := indexIn(h.locals, local)
	return i >= 0 && h.image.locals[i].loaded
}
