package sandbox

import (
	"fmt"
	"regexp"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/suggest"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox/codegen"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox/peek"
)

// The things that a value of the wrong type cannot do.
const (
	indexing      = "index"
	calling       = "call"
	calculating   = "perform arithmetic on"
	measuring     = "get length of"
	concatenating = "concatenate"
)

// explain rewrites the interpreter's own messages as PUC Lua words them. Others it leaves alone.
func (vm *VM) explain(thread *lua.LState, message string) string {
	if message == "registry overflow" {
		return vm.registersOverflowed()
	}
	if message == "too many recursions in gettable" {
		return "loop in gettable"
	}
	if types, ok := strings.CutPrefix(message, "attempt to compare "); ok {
		if left, right, _ := strings.Cut(types, " with "); left == right {
			return "attempt to compare two " + left + " values"
		}
	}
	if rest, ok := strings.CutPrefix(message, "attempt to index a non-table object("); ok {
		typeName, _, _ := strings.Cut(rest, ")") // what follows may hold an address
		message = "attempt to index a " + typeName + " value"
	}
	call, _ := peek.CallAt(thread, 0)
	if call.Function.IsG || call.PC < 0 || message == stackOverflow {
		return message
	}
	return vm.explainInstruction(thread, call, message)
}

func (vm *VM) explainInstruction(thread *lua.LState, call peek.Call, message string) string {
	instruction := instructionOf(call)
	value := func(operand int) lua.LValue { return operandValue(thread, call, operand) }
	switch instruction.Op() {
	case lua.OP_GETTABLE:
		// Otherwise the fault is further along a chain of __index.
		if object := value(instruction.B()); thread.GetMetaField(object, "__index") == lua.LNil {
			return vm.misuse(call, indexing, 0, object)
		}
	case lua.OP_CALL, lua.OP_TAILCALL, lua.OP_TFORLOOP:
		return vm.misuse(call, calling, 0, value(instruction.A()))
	case lua.OP_ADD, lua.OP_SUB, lua.OP_MUL, lua.OP_DIV:
		if left := value(instruction.B()); left.Type() != lua.LTNumber {
			return vm.misuse(call, calculating, 0, left)
		}
		return vm.misuse(call, calculating, 1, value(instruction.C()))
	case lua.OP_UNM:
		return vm.misuse(call, calculating, 0, value(instruction.B()))
	case lua.OP_LEN:
		return vm.misuse(call, measuring, 0, value(instruction.B()))
	}
	return message
}

// misuse says that an operand of the instruction that call is running has the wrong type.
func (vm *VM) misuse(call peek.Call, action string, operand int, value lua.LValue) string {
	name := operandName(call, operand)
	switch name.Kind {
	case "":
		return fmt.Sprintf("attempt to %s a %s value", action, value.Type())
	case codegen.ForBound:
		return fmt.Sprintf("'for' %s must be a number", name.Text)
	}
	message := fmt.Sprintf("attempt to %s %s '%s' (a %s value)", action, name.Kind, name.Text, value.Type())
	if value != lua.LNil || name.Kind == "field" || name.Kind == "method" {
		return message
	}
	// Libraries often start with `local os = os`, so a local may stand for the global.
	if advice, absent := Absent(name.Text); absent && (name.Kind == "global" || action == indexing || action == calling) {
		return message + ": " + advice
	}
	if name.Kind == "global" {
		return message + vm.nearestGlobal(call.Function.Env, name.Text)
	}
	return message
}

func (vm *VM) nearestGlobal(globals *lua.LTable, name string) string {
	vm.Budget.spend(peek.Keys(globals) * (keySteps + min(len(name), 100)))
	return suggest.Hint(name, stringKeys(globals))
}

func operandName(call peek.Call, operand int) codegen.Name {
	if call.Function == nil || call.Function.IsG {
		return codegen.Name{}
	}
	return codegen.InfoOf(call.Function.Proto).Operand(call.PC, operand)
}

// unnamed is an operand that no instruction has: a value met on the way, not one in the source.
const unnamed = 1 << 30

// raiseMisuse is misuse for a Go function that does the work of an instruction.
func (vm *VM) raiseMisuse(ls *lua.LState, action string, operand int, value lua.LValue) {
	caller, _ := peek.CallAt(ls, 1)
	ls.RaiseError("%s", vm.misuse(caller, action, operand, value))
}

var address = regexp.MustCompile(`0x[0-9a-f]{6,}`)

func withoutAddresses(text string) string { return address.ReplaceAllString(text, "?") }
