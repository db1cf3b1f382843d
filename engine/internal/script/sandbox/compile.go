package sandbox

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox/codegen"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox/syntax"
)

// MaxSource is the size of the largest source file, in bytes.
const MaxSource = 512 << 10

// Options say how to compile.
type Options struct {
	// Watch reports later changes to what was made while loading. See Watcher.Settle.
	Watch bool
	// Debug keeps what a Debugger needs to stop in the code and to name its locals.
	Debug bool
}

// Chunk is a compiled file. It belongs to no VM, and goroutines may share it.
type Chunk struct {
	proto    *lua.FunctionProto
	assigned map[string]bool
}

// AssignsGlobal reports whether the file has an assignment to a global, whether or not that ever runs.
func (c *Chunk) AssignsGlobal(name string) bool { return c.assigned[name] }

// notingGlobals notes each global that code is generated to assign.
type notingGlobals struct {
	operators
	assigned map[string]bool
}

func (n notingGlobals) StoreGlobal(name string) lua.LGFunction {
	n.assigned[name] = true
	return n.operators.StoreGlobal(name)
}

// Compile compiles UTF-8 source text. The name is the file name in errors, which are of type *Error.
func Compile(name, source string, options Options) (*Chunk, error) {
	_, chunk, err := compile(name, source, options)
	return chunk, err
}

// Parse returns the tree of a file that Compile accepts. In it, `local function f` differs from
// `local f = function` only in having a LastLine.
func Parse(name, source string) ([]ast.Stmt, error) {
	block, _, err := compile(name, source, Options{})
	return block, err
}

func compile(name, source string, options Options) ([]ast.Stmt, *Chunk, error) {
	if len(source) > MaxSource {
		message := fmt.Sprintf("file too large (more than %d KB): split it up", MaxSource>>10)
		return nil, nil, syntaxError(name, &syntax.Error{Line: 1, Message: message})
	}
	block, mistake := syntax.Parse(source)
	if mistake != nil {
		return nil, nil, syntaxError(name, mistake)
	}
	assigned := map[string]bool{}
	proto, mistake := codegen.Generate(name, block, notingGlobals{assigned: assigned}, options.Watch, options.Debug)
	if mistake != nil {
		return nil, nil, syntaxError(name, mistake)
	}
	return block, &Chunk{proto, assigned}, nil
}

func syntaxError(file string, mistake *syntax.Error) *diag.Error {
	return &diag.Error{Kind: diag.Syntax, Position: diag.Position{File: file, Line: mistake.Line}, Message: mistake.Message}
}

// Load returns a function that runs a chunk with the globals of env.
func (vm *VM) Load(chunk *Chunk, env *Env) *lua.LFunction {
	if codegen.InfoOf(chunk.proto).Watched && vm.hooks.Mutated != nil {
		vm.Watcher.watching = true
	}
	return &lua.LFunction{Proto: chunk.proto, Env: env.globals}
}
