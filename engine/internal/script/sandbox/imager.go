package sandbox

import (
	"maps"
	"slices"
	"unsafe"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/script/sandbox/peek"
)

// Imager takes an Image of a VM in which nothing is running.
type Imager struct {
	vm    *VM
	image *Image
	// describe says how the host would make one of its values again.
	describe func(value any) (recipe any)

	builtins map[lua.LValue]int
	refs     map[lua.LValue]Ref
	locals   map[*lua.Upvalue]int32
	pending  []lua.LValue
}

// NewImager starts an image. describe is given the value of each userdata, the content of each virtual table, and the
// description of each Go function that is no builtin. It may call Add.
func (vm *VM) NewImager(describe func(value any) (recipe any)) *Imager {
	im := &Imager{
		vm: vm, describe: describe, builtins: map[lua.LValue]int{}, refs: map[lua.LValue]Ref{}, locals: map[*lua.Upvalue]int32{},
		image: &Image{labels: maps.Clone(vm.labels), watching: vm.Watcher.watching, settled: vm.Watcher.Settled()},
	}
	for i, builtin := range vm.builtins {
		im.builtins[builtin] = i
	}
	return im
}

// Add includes a value and all that it leads to.
func (im *Imager) Add(value lua.LValue) Ref {
	if !isObject(value) {
		return Ref{scalar: orNil(value)}
	}
	ref, known := im.refs[value]
	if !known {
		ref = Ref{object: im.image.objects}
		im.image.objects++
		im.refs[value] = ref
		im.pending = append(im.pending, value) // not recursion: a script can make a chain of any length
	}
	return ref
}

// AddEnv includes a set of globals.
func (im *Imager) AddEnv(env *Env) (ref EnvRef) {
	for _, t := range env.tables {
		ref = append(ref, im.Add(t))
	}
	return ref
}

// Finish returns the image.
func (im *Imager) Finish() *Image {
	for i := 0; i < len(im.pending); i++ {
		im.take(im.pending[i], int32(i))
	}
	return im.image
}

func isObject(value lua.LValue) bool {
	switch value.(type) {
	case *lua.LTable, *lua.LFunction, *lua.LUserData:
		return true
	}
	return false
}

func (im *Imager) take(value lua.LValue, object int32) {
	foreign := func(recipe any) { im.image.foreign = append(im.image.foreign, foreignImage{object, recipe}) }
	if i, isBuiltin := im.builtins[value]; isBuiltin {
		foreign(builtinNumber(i))
		return
	}
	switch value := value.(type) {
	case *lua.LUserData:
		foreign(im.describe(value.Value))
	case *lua.LTable:
		if virtual, ok := virtualOf(value); ok {
			foreign(im.describe(virtual))
		} else {
			im.takeTable(value, object)
		}
	case *lua.LFunction:
		if !value.IsG {
			im.takeFunction(value, object)
		} else if search, ok := im.vm.descriptionOf(value).(*matches); ok {
			im.image.Fleeting = true
			foreign(search.rest())
		} else {
			foreign(im.describe(im.vm.descriptionOf(value)))
		}
	}
}

func (im *Imager) takeTable(t *lua.LTable, object int32) {
	taken := tableImage{object: object, loaded: im.vm.Watcher.madeAtLoad(t), metatable: im.Add(t.Metatable)}
	keys := peek.EveryKey(t)
	taken.content = *newTable(peek.Slots(t), len(keys))
	put := func(key, value lua.LValue) {
		taken.content.RawSet(key, lua.LTrue)
		if isObject(value) {
			taken.links = append(taken.links, link{key, im.Add(value).object})
		} else {
			taken.content.RawSet(key, value)
		}
	}
	for i := range peek.Slots(t) {
		put(integer(i+1), t.RawGetInt(i+1))
	}
	// The order of keys must stay, so from the first that each VM has its own of, they are added one by one.
	first := slices.IndexFunc(keys, isObject)
	for i, key := range keys {
		if first < 0 || i < first {
			put(key, t.RawGetH(key))
		} else {
			taken.rest = append(taken.rest, [2]Ref{im.Add(key), im.Add(t.RawGetH(key))})
		}
	}
	im.image.tables = append(im.image.tables, taken)
}

func (im *Imager) takeFunction(fn *lua.LFunction, object int32) {
	image := im.image
	image.functions = append(image.functions, functionImage{object, im.Add(fn.Env).object, fn.Proto, len(fn.Upvalues)})
	for _, local := range fn.Upvalues {
		number, known := im.locals[local]
		if !known {
			number = int32(len(image.locals))
			im.locals[local] = number
			image.locals = append(image.locals, localImage{im.Add(local.Value()), im.vm.Watcher.loaded.hasLocal(local)})
		}
		image.captures = append(image.captures, number)
	}
}

// described is a Go function with what an Imager needs to know of it.
type described struct {
	// function comes first, so that its address is that of the whole. It is known by having VM.describedMark as its Env.
	function    lua.LFunction
	description any
}

// Describe is NewFunction for one that is made after EndBuiltins, and that a script could keep.
func (vm *VM) Describe(fn lua.LGFunction, description any) *lua.LFunction {
	return &(&described{lua.LFunction{IsG: true, GFunction: fn, Env: vm.describedMark}, description}).function
}

func (vm *VM) descriptionOf(fn *lua.LFunction) any {
	if fn.Env != vm.describedMark {
		return nil
	}
	return (*described)(unsafe.Pointer(fn)).description
}
