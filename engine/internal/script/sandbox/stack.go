package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox/codegen"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox/peek"
)

// Finding a frame takes as long as it is deep, so walks down the stack are kept short.
const (
	maxTraceback  = 24
	maxErrorLevel = 200
)

// Origin returns where a function is defined. For a Go function, that is the zero Frame.
func Origin(fn *lua.LFunction) diag.Frame {
	if fn == nil || fn.IsG {
		return diag.Frame{}
	}
	return diag.Frame{Position: diag.Position{File: fn.Proto.SourceName, Line: fn.Proto.LineDefined}, Function: codegen.InfoOf(fn.Proto).Name}
}

func frameOf(call peek.Call) diag.Frame {
	frame := Origin(call.Function)
	if !call.Function.IsG && call.PC >= 0 {
		frame.Line = call.Function.Proto.DbgSourcePositions[call.PC]
	}
	return frame
}

// Traceback returns the innermost Lua frames now running, across nested calls.
func (s *Stack) Traceback() []diag.Frame {
	var buffer [maxTraceback]diag.Frame
	frames := buffer[:0]
	for frame := range s.Frames {
		frames = append(frames, frame)
	}
	return append([]diag.Frame(nil), frames...)
}

// Frames yields what Traceback returns, for a caller that may stop early.
func (s *Stack) Frames(yield func(diag.Frame) bool) {
	count := 0
	for call := range s.calls {
		if !call.Function.IsG {
			count++
			if !yield(frameOf(call)) || count == maxTraceback {
				return
			}
		}
	}
}

// calls yields the calls in progress, innermost first.
func (s *Stack) calls(yield func(peek.Call) bool) {
	for depth := s.depth - 1; depth >= 0; depth-- {
		for level := 0; ; {
			call, ok := peek.CallAt(s.threads[depth], level)
			if !ok {
				break
			}
			if !isPlumbing(call.Function) && !yield(call) {
				return
			}
			level += 1 + call.TailCalls
		}
	}
}

// innermostLua returns the Lua function on whose behalf Go is running.
func (s *Stack) innermostLua() (peek.Call, bool) {
	for call := range s.calls {
		if !call.Function.IsG {
			return call, true
		}
	}
	return peek.Call{}, false
}
