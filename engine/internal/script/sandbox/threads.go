package sandbox

import (
	"context"
	"sync"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/script/sandbox/peek"
)

// Stack has the calls in progress, on one thread for each level of protected call.
type Stack struct {
	root    *lua.LState   // never runs: it holds what threads share
	threads []*lua.LState // each is nil until needed
	depth   int           // how many of them are running
	// context is what the interpreter calls before each instruction.
	context context.Context
}

// spareThreads are roomy ones that any VM may take. Each is 170 KB, which is much of what a waiting game would hold.
var spareThreads sync.Pool

func (s *Stack) nextThread() *lua.LState {
	if s.depth == len(s.threads) {
		s.threads = append(s.threads, nil)
	}
	if thread := s.threads[s.depth]; thread != nil && !thread.Dead {
		return thread
	}
	thread := s.newThread()
	thread.SetContext(s.context)
	s.threads[s.depth] = thread
	return thread
}

func (s *Stack) newThread() *lua.LState {
	options := &s.root.Options
	options.CallStackSize, options.RegistryMaxSize = roomyFrames, 1<<16
	if s.depth >= roomyLevels {
		options.CallStackSize, options.RegistryMaxSize = tightFrames, 1<<14
	} else if spare, ok := spareThreads.Get().(*lua.LState); ok {
		spare.G, spare.Env, spare.Panic = s.root.G, s.root.Env, s.root.Panic
		return spare
	}
	options.RegistrySize, options.RegistryGrowStep = 256, options.RegistryMaxSize/16
	thread, _ := s.root.NewThread()
	return thread
}

// Rest gives the idle threads to other VMs. It is for when no call is likely to come at once. A VM that is finished with
// needs it too: a closure points to the thread that made it, and so keeps alive whichever VM has that thread now.
func (s *Stack) Rest() {
	for depth := s.depth; depth < min(len(s.threads), roomyLevels); depth++ {
		if thread := s.threads[depth]; thread != nil && !thread.Dead {
			peek.Wipe(thread)
			thread.RemoveContext()
			thread.G, thread.Env, thread.Panic = nil, nil, nil
			spareThreads.Put(thread)
		}
	}
	clear(s.threads[s.depth:])
}

func (s *Stack) running() *lua.LState { return s.threads[s.depth-1] }
