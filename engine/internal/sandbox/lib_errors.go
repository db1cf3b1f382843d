package sandbox

import lua "github.com/yuin/gopher-lua"

func (vm *VM) baseAssert(L *lua.LState) int {
	if lua.LVAsBool(anyArg(L, 1)) {
		return L.GetTop()
	}
	message := "assertion failed!"
	if !isNil(L.Get(2)) {
		message = vm.stringArg(L, 2)
	}
	vm.raiseAtLevel(L, message, 1)
	return 0
}

func (vm *VM) baseError(L *lua.LState) int {
	value, level := L.Get(1), vm.optionalIntArg(L, 2, 1)
	if message, ok := vm.toText(value); ok && (level > 0 || value.Type() == lua.LTString) {
		vm.raiseAtLevel(L, message, level)
	}
	vm.throw(vm.raisedHere(value))
	return 0
}

// raiseAtLevel blames a caller. If there is none at that level, scripts see the bare message,
// but the host still gets the innermost place.
func (vm *VM) raiseAtLevel(L *lua.LState, message string, level int) {
	blamed := vm.frameAtLevel(max(level, 0))
	text := placed(blamed, message)
	checkLength(L, len(text))
	e := vm.raisedHere(lua.LString(text))
	e.Message = message
	if blamed.Line != 0 {
		e.File, e.Line = blamed.File, blamed.Line
	}
	vm.throw(e)
}

func (vm *VM) basePcall(L *lua.LState) int {
	fn := anyArg(L, 1)
	var buffer [8]lua.LValue
	args := buffer[:0]
	for i := 2; i <= L.GetTop(); i++ {
		args = append(args, L.Get(i))
	}
	results, failure := vm.attempt(fn, args)
	if failure != nil {
		return push(L, lua.LFalse, failure.scriptValue())
	}
	return push(L, lua.LTrue) + push(L, results...)
}

func (vm *VM) baseXpcall(L *lua.LState) int {
	handler := anyArg(L, 2)
	results, failure := vm.attempt(L.Get(1), nil)
	if failure == nil {
		return push(L, lua.LTrue) + push(L, results...)
	}
	thread, failure := vm.protect(handler, []lua.LValue{failure.scriptValue()})
	vm.rethrowIfSpent()
	if failure != nil {
		return push(L, lua.LFalse, lua.LString("error in error handling"))
	}
	handled := thread.Get(1)
	thread.SetTop(0)
	return push(L, lua.LFalse, handled)
}

// scriptValue allows for an Error that the host made, without a Value.
func (e *Error) scriptValue() lua.LValue {
	if e.Value == nil {
		return lua.LString(e.Error())
	}
	return e.Value
}

// attempt is a script's protected call, between the two halves of Hooks.Protect.
func (vm *VM) attempt(fn lua.LValue, args []lua.LValue) (results []lua.LValue, failure *Error) {
	vm.charge(protectSteps + len(args)/slotsPerStep)
	var done func(ok bool)
	if vm.hooks.Protect != nil {
		done = vm.hooks.Protect()
	}
	thread, failure := vm.protect(fn, args)
	if failure == nil {
		results = takeValues(nil, thread) // now, in case done runs Lua on that thread
	}
	if done != nil {
		done(failure == nil)
	}
	vm.rethrowIfSpent()
	return results, failure
}

func (vm *VM) rethrowIfSpent() {
	if vm.meter.failure != nil {
		vm.throw(vm.meter.failure)
	}
}
