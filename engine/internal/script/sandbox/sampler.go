package sandbox

import (
	"runtime"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/script/sandbox/codegen"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox/peek"
)

const (
	sampleInterval = 1024 // on average
	slowSteps      = 8    // an instruction worth fewer counts as one step
)

// sampler finds instructions that take far longer than a step, such as `a < b` on huge strings.
// Checking each would slow all code, so it checks one in a thousand, and after finding one, every
// instruction for a while. The intervals vary, so that no loop stays in step with them, but they
// are the same for every budget.
type sampler struct {
	countdown int // instructions until the next check
	alert     int // instructions still to check one by one
	phase     uint32
}

// expectSlow is for when a huge string has been made: sampling alone could miss seconds of comparing it.
func (b *Budget) expectSlow(length int) {
	s := &b.meter.sampler
	s.countdown, s.alert = 1, max(s.alert, length/scannedBytesPerStep)
	b.SpoilCost()
}

func (s *sampler) nextInterval() int {
	s.phase = s.phase*1664525 + 1013904223
	return sampleInterval/2 + int(s.phase>>16)%sampleInterval
}

// skip passes over instructions of which none is slow.
func (s *sampler) skip(instructions int) {
	s.countdown -= instructions
	for s.countdown <= 0 {
		s.countdown += s.nextInterval()
	}
}

// inspect returns the surcharge for the instruction that is about to run.
func (s *sampler) inspect(thread *lua.LState, call peek.Call) int {
	cost := instructionCost(thread, call)
	if cost < slowSteps {
		cost = 0
	}
	s.alert = max(s.alert-1, 2*cost)
	if s.alert > 0 {
		s.countdown = 1
	} else {
		s.countdown = s.nextInterval()
	}
	if runtime.GOARCH == "wasm" && s.alert%sampleInterval == 0 {
		// Deep recursion would overflow the small stack of a wasm host. Yielding empties that stack.
		runtime.Gosched()
	}
	return cost
}

func instructionCost(thread *lua.LState, call peek.Call) int {
	instruction := instructionOf(call)
	b, c := instruction.B(), instruction.C()
	length := func(operand int) int {
		text, _ := operandValue(thread, call, operand).(lua.LString)
		return len(text)
	}
	switch instruction.Op() {
	case lua.OP_LT, lua.OP_LE:
		return min(length(b), length(c)) / 16
	case lua.OP_EQ:
		return min(length(b), length(c)) / scannedBytesPerStep
	case lua.OP_GETTABLE:
		return lookups(operandValue(thread, call, b)) * (1 + length(c)/scannedBytesPerStep)
	case lua.OP_GETGLOBAL:
		return lookups(call.Function.Env)
	case lua.OP_LEN:
		if t, ok := operandValue(thread, call, b).(*lua.LTable); ok {
			return (peek.Slots(t) - t.Len()) / slotsPerStep
		}
	case lua.OP_MOVEN:
		return c / slotsPerStep
	case lua.OP_LOADNIL:
		return (b - instruction.A()) / slotsPerStep
	case lua.OP_VARARG:
		if b == 0 {
			return call.Arguments / slotsPerStep * 2 // whatever takes them copies them again
		}
	case lua.OP_RETURN:
		if b == 0 {
			return (thread.GetTop()-instruction.A())/slotsPerStep + upvalueSearch(thread)
		}
		return upvalueSearch(thread)
	case lua.OP_TAILCALL, lua.OP_CLOSE:
		return upvalueSearch(thread)
	case lua.OP_CLOSURE:
		return upvalueSearch(thread) * int(call.Function.Proto.FunctionPrototypes[instruction.Wide()].NumUpvalues)
	}
	return 0
}

// upvalueSearch prices one walk of a thread's captured locals. As many as one function can have are free.
func upvalueSearch(thread *lua.LState) int {
	return max(peek.OpenUpvalues(thread)-codegen.MaxLocals, 0) / slotsPerStep
}

// lookups returns the length of a chain of __index tables.
func lookups(object lua.LValue) int {
	count := 0
	for ; count < lua.MaxTableGetLoop; count++ {
		t, ok := object.(*lua.LTable)
		if !ok {
			break
		}
		object = lua.LNil
		if meta, ok := t.Metatable.(*lua.LTable); ok {
			object = meta.RawGetString("__index")
		}
	}
	return count
}

func instructionOf(call peek.Call) codegen.Instruction {
	return codegen.Instruction(call.Function.Proto.Code[call.PC])
}

// operandValue reads an operand of the innermost call.
func operandValue(thread *lua.LState, call peek.Call, operand int) lua.LValue {
	if operand&codegen.ConstantBit != 0 {
		return call.Function.Proto.Constants[operand&^codegen.ConstantBit]
	}
	return thread.Get(operand + 1)
}
