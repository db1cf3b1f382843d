package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/script/sandbox/peek"
)

// A host that knows what a call would return may pay for it in place of making it. Nothing can tell the two apart:
// the budget and its sampler end up the same.

// Cost is what a call took from its budget. The same code on the same input takes the same wherever it runs.
type Cost struct {
	Steps        int64
	instructions int
	// levels is how deep its protected calls went. Beyond roomyLevels, they might not have had the room.
	levels int
}

// costing watches calls for what would make them come out differently another time.
type costing struct {
	// active is set while the innermost call that is being costed can still be repeated.
	active       bool
	instructions int
	deepest      int
	// spoils counts what could not be repeated, for the outer calls to find.
	spoils int
}

// Receipt is a Cost that is being added up.
type Receipt struct {
	outer costing
	used  int64
}

// StartCost comes before a Call, and EndCost after it. They nest.
func (b *Budget) StartCost() Receipt {
	receipt := Receipt{b.costing, b.Used()}
	b.costing.active, b.costing.deepest = true, b.vm.Stack.depth
	return receipt
}

// EndCost reports false if the call cannot be repeated by Pay.
func (b *Budget) EndCost(receipt Receipt) (Cost, bool) {
	now, outer := &b.costing, receipt.outer
	cost := Cost{b.Used() - receipt.used, now.instructions - outer.instructions, now.deepest - b.vm.Stack.depth}
	clean := now.spoils == outer.spoils && now.deepest <= roomyLevels
	now.active, now.deepest = outer.active && clean, max(now.deepest, outer.deepest)
	// A budget that is used up may have let some steps off.
	return cost, clean && b.meter.left > 0 && cost.Steps < b.limits.Steps
}

// Costing reports whether the call that is running is being costed, and can still be repeated.
func (b *Budget) Costing() bool { return b.costing.active }

// SpoilCost says that the calls in progress have done something that only running them does.
func (b *Budget) SpoilCost() {
	b.costing.active = false
	b.costing.spoils++
}

// Pay takes the place of a Call whose Cost is known. If it reports false, the call has to be made.
func (b *Budget) Pay(cost Cost) bool {
	if b.vm.Stack.depth+cost.levels > roomyLevels {
		return false
	}
	if b.vm.Idle() {
		b.begin(b.limits.Steps, false)
		defer b.end()
	}
	m := &b.meter
	if m.failure != nil || m.left <= cost.Steps || m.sampler.alert > 0 {
		return false
	}
	m.left -= cost.Steps
	m.sampler.skip(cost.instructions)
	b.costing.instructions += cost.instructions
	b.costing.deepest = max(b.costing.deepest, b.vm.Stack.depth+cost.levels)
	return true
}

// countInstruction spoils the cost for one that the sampler would charge extra for, since it may pick any.
func (b *Budget) countInstruction(thread *lua.LState, call peek.Call) {
	b.costing.instructions++
	if instructionCost(thread, call) >= slowSteps {
		b.SpoilCost()
	}
}
