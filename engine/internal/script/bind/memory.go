package bind

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/data"
)

const (
	// maxKept bounds what a mod's Lua variables gather during play.
	maxKept = 96 << 20
	// bytesPerStep is the most that a step of the sandbox keeps.
	bytesPerStep = 32
)

// memory watches what one mod keeps in Lua between calls, where no budget of a single call sees it.
type memory struct {
	// roots are the mod's callbacks and modules, and notes the memory of the onlooker that it last ran for.
	roots []lua.LValue
	notes lua.LValue
	// loadSteps is what loading it took. weighed is the running total of steps when it was last weighed.
	loadSteps, weighed int64
	exceeded           bool
}

// scale weighs what a mod keeps in Lua.
type scale struct {
	r *Runtime
	// seen has the saved tables that have been met during one weighing.
	seen map[*data.Table]bool
}

// keepsTooMuch weighs a mod only when enough steps have passed for the answer to have changed much.
func (s *scale) keepsTooMuch(mod *scope) bool {
	m := &mod.memory
	if s.r.onlooker != nil {
		m.notes = s.r.onlooker.memory
	}
	if !m.exceeded && s.r.vm.Budget.Used()-m.weighed > maxKept/bytesPerStep {
		m.weighed = s.r.vm.Budget.Used()
		roots := []lua.LValue{m.notes}
		if !s.r.vm.Watcher.Settled() { // or else the rest is just as it was loaded
			roots = append(append(roots, mod.env.Globals().Value()), m.roots...)
		}
		m.exceeded = mod.env.KeepsOver(maxKept+m.loadSteps*bytesPerStep, roots)
		s.seen = nil
	}
	return m.exceeded
}

// weigh implements sandbox.Hooks.Weigh.
func (s *scale) weigh(value any) int {
	switch value := value.(type) {
	case *distanceField:
		return value.bytes
	case proxy:
		if game := s.r.host.Game(); game != nil && value.table != nil && !value.frozen {
			return s.weighDropped(value.table, game.World.Holds)
		}
	}
	return 0
}

// weighDropped weighs a saved table that the state may have let go of.
func (s *scale) weighDropped(root *data.Table, isState func(*data.Table) bool) (bytes int) {
	if s.seen == nil {
		s.seen = map[*data.Table]bool{}
	}
	for pending := []*data.Table{root}; len(pending) > 0; {
		t := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if s.seen[t] || isState(t) {
			continue
		}
		s.seen[t] = true
		for _, entry := range t.Entries() {
			bytes += data.TreeBytes(entry.Key)
			if inner, ok := entry.Value.(*data.Table); ok {
				pending = append(pending, inner)
			} else {
				bytes += data.TreeBytes(entry.Value)
			}
		}
	}
	return bytes
}
