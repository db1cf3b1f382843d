package sandbox

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox/codegen"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox/peek"
)

const (
	unlimited = math.MaxInt64 / 2

	// Steps between looks at the heap and the clock. Most calls end before the first.
	auditInterval = 4096
)

// Budget counts the steps of a VM's calls. It stops a call that runs out of steps, memory or time, or is cancelled.
type Budget struct {
	meter        meter
	costing      costing
	suspended    []meter // of the drivers that the present call is inside
	limits       Limits
	patience     time.Duration
	cancellation cancellation
	onYield      func()
	vm           *VM
}

// meter is the budget of one call from the host. Nothing in it carries over from an earlier one.
type meter struct {
	limit, left int64
	floor       int64 // when left falls below this, an audit is due
	sampler     sampler
	before      int64       // steps used outside this budget
	driver      bool        // a Call inside it gets a budget of its own
	failure     *diag.Error // once set, every instruction raises it

	started   time.Time // the first audit
	heapStart int64
	heapAlarm int64

	identities map[lua.LValue]int // see VM.identity
}

// begin starts a budget, setting aside any that is in use until end.
func (b *Budget) begin(steps int64, driver bool) {
	b.yield()
	if b.vm.Stack.depth > 0 {
		b.suspended = append(b.suspended, b.meter)
	}
	m, used := &b.meter, b.Used()
	*m = meter{}
	m.limit, m.left, m.floor = steps, steps, max(steps-auditInterval, 0)
	m.before, m.driver, m.sampler.countdown = used, driver, sampleInterval
	if b.cancelled() {
		m.failure = b.cancellation.failure
	}
}

func (b *Budget) end() {
	if b.vm.Stack.depth == 0 {
		b.meter.failure, b.meter.identities = nil, nil
		return
	}
	last, used := len(b.suspended)-1, b.Used()
	b.meter = b.suspended[last]
	b.suspended = slices.Delete(b.suspended, last, last+1)
	b.meter.before += used - b.Used()
}

// SetPatience bounds the time that a driver may take, with all that it calls. Zero is no bound.
func (b *Budget) SetPatience(patience time.Duration) { b.patience = patience }

// Used returns the steps taken over the VM's life.
func (b *Budget) Used() int64 { return b.meter.before + b.meter.limit - b.meter.left }

// Spend is Charge for work that the host does after a call, where nothing can be raised.
func (b *Budget) Spend(steps int) {
	if b.vm.Stack.depth == 0 {
		b.meter.before += int64(steps)
	} else {
		b.spend(steps)
	}
}

func (b *Budget) charge(steps int) {
	b.meter.left -= int64(steps)
	if b.meter.left < b.meter.floor {
		b.audit()
	}
}

// stepCounter is a context only because the interpreter calls Done before each instruction.
// A real deadline would be slower, not repeatable, and never noticed in a browser.
type stepCounter struct {
	context.Context
	vm *VM
}

// Done counts a step. When the budget is spent it raises the error itself, so it never closes a channel.
func (c *stepCounter) Done() <-chan struct{} {
	m := &c.vm.Budget.meter
	m.left--
	m.sampler.countdown--
	if m.left < m.floor || m.sampler.countdown <= 0 || c.vm.Budget.costing.active {
		c.vm.Budget.interrupt()
	}
	return nil
}

// vmOf finds the VM for code that all VMs share.
func vmOf(ls *lua.LState) *VM {
	if counter, ok := ls.Context().(*stepCounter); ok {
		return counter.vm
	}
	return ls.Context().(debugHooks).machine()
}

func (b *Budget) interrupt() {
	thread := b.vm.Stack.running()
	call, _ := peek.CallAt(thread, 0)
	isLua := !call.Function.IsG
	if isLua && b.meter.failure == nil && codegen.InfoOf(call.Function.Proto).IsWatch(call.PC) {
		return // it is about to be refunded
	}
	if isLua && b.costing.active {
		b.countInstruction(thread, call)
	}
	surcharge := 0
	if isLua && b.meter.sampler.countdown <= 0 {
		surcharge = b.meter.sampler.inspect(thread, call)
	}
	b.charge(surcharge)
}

// SetYield has a function called as each budget starts and at each audit, where the host may do other work.
func (b *Budget) SetYield(yield func()) { b.onYield = yield }

func (b *Budget) yield() {
	if b.onYield != nil {
		b.onYield()
	}
}

func (b *Budget) audit() {
	b.yield()
	m := &b.meter
	switch {
	case m.failure != nil:
	case b.cancelled():
		m.failure = b.cancellation.failure
	case m.left < 0:
		m.failure = b.vm.newError(diag.OutOfSteps, fmt.Sprintf(
			"out of steps: the script ran too long or used too much memory (the limit is %d steps)", m.limit))
	case m.started.IsZero():
		m.started = time.Now()
		if b.limits.Heap > 0 {
			b.startHeap()
		}
	case b.limits.Heap > 0 && b.heapExceeded():
		m.failure = b.vm.newError(diag.Backstop, fmt.Sprintf("out of memory: the script took more than %d MB", b.limits.Heap>>20))
	case b.limits.Clock > 0 && !m.driver && time.Since(m.started) > b.limits.Clock:
		m.failure = b.vm.newError(diag.Backstop, fmt.Sprintf("out of time: the script ran for more than %v", b.limits.Clock))
	case b.patience > 0 && m.driver && time.Since(m.started) > b.patience:
		m.failure = b.vm.newError(diag.Backstop, fmt.Sprintf("out of time: this ran for more than %v", b.patience))
	}
	if m.failure != nil {
		m.left, m.floor = max(m.left, 0), math.MaxInt64
		b.vm.throw(m.failure)
	}
	m.floor = max(m.left-auditInterval, 0)
}
