package sandbox_test

import (
	"math"
	"runtime"
	"testing"
	"time"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

const (
	spin = "while true do end"

	// A little of everything that is charged for.
	mixedWork = `
		local list, long = {}, ("x"):rep(1e5)
		for i = 1, 300 do
			list[i] = { name = "n" .. i, size = math.sin(i) ^ 2, check = function() return long < long .. i end }
			pcall(function() return list[i].missing.field end)
		end
		table.sort(list, function(a, b) return a.size < b.size end)
		for _, entry in pairs(list) do entry.name = entry.name:gsub("%d", tostring(entry)) entry.check() end`
)

// The count is part of the rules: a replay must run out of steps at the same place on every platform.
func TestStepsAreTheSameEverywhere(t *testing.T) {
	assert.EqualValues(t, 2_958_728, newBox(t).steps(mixedWork))
}

func TestStepsDoNotDependOnEarlierCalls(t *testing.T) {
	const deep = "local function f(n, ...) return 1 + f(n, n, ...) end pcall(f, 1) pcall(pcall, pcall, f, 1)"
	for _, script := range []string{mixedWork, deep} {
		b := newBox(t)
		fresh := b.steps(script)
		for _, earlier := range []string{script, deep, spin, "error()", "local a = 1"} {
			b.steps(earlier)
			assert.Equal(t, fresh, b.steps(script))
		}
	}
}

func TestBudgetIsExact(t *testing.T) {
	const script = "local t = {} for i = 1, 5000 do t[i] = i end"
	needed := newBox(t).steps(script)
	newSmallBox(t, needed).run(script)
	assert.Equal(t, diag.OutOfSteps, newSmallBox(t, needed-1).fail(script).Kind)
}

func TestLevelGeneratorFitsTheDefaultBudget(t *testing.T) {
	assert.Less(t, newBox(t).steps(`
		local cells = {}
		for i = 1, 20000 do cells[i] = { x = i % 85, y = i % 64 } cells[i].open = true end`),
		sandbox.DefaultLimits().Steps/4)
}

func TestRunningOutIsStickyUntilTheOutermostCallReturns(t *testing.T) {
	b := newSmallBox(t, 10_000)
	var inner []error
	b.bind("ignore", func(ls *lua.LState) int {
		for range 2 {
			_, err := b.Call(ls.Get(1))
			inner = append(inner, err)
		}
		return 0
	})
	failure := b.fail("return ignore(function()\n" + spin + " end)")
	assert.Equal(t, diag.OutOfSteps, failure.Kind)
	assert.Equal(t, 2, failure.Line)
	assert.Same(t, failure, inner[0])
	assert.Same(t, failure, inner[1])
	assert.EqualValues(t, 10_000, b.Budget.Used())
	assert.Equal(t, "1", b.run("print(1)"))
}

func TestChargeCountsAndRaises(t *testing.T) {
	b := newSmallBox(t, 10_000)
	b.bind("charge", func(ls *lua.LState) int {
		b.Charge(ls, ls.CheckInt(1))
		return 0
	})
	b.bind("ruin", func(ls *lua.LState) int {
		b.Charge(ls, math.MaxInt)
		return 0
	})
	assert.Equal(t, b.steps("charge(0)")+500, b.steps("charge(500)"))
	assert.Equal(t, b.steps("charge(0)"), b.steps("charge(-500)"))
	assert.Equal(t, diag.OutOfSteps, b.fail("pcall(ruin)").Kind)
	assert.NotPanics(t, func() { b.Charge(nil, math.MaxInt) }, "outside any call")
}

func TestDriverOutlivesTheCallsItMakes(t *testing.T) {
	b := newSmallBox(t, 10_000)
	b.bindNest()
	driver := b.load(`
		for _ = 1, 5 do nest(function() for _ = 1, 9000 do end end) end
		return pcall(nest, function() ` + spin + ` end)`)
	results, err := b.Drive(2000, driver)
	require.NoError(t, err)
	assert.Equal(t, lua.LFalse, results[0])
	assert.Contains(t, results[1].String(), "out of steps")
	assert.Greater(t, b.Budget.Used(), int64(55_000))

	_, err = b.Drive(2000, b.load("pcall(function() "+spin+" end)"))
	assert.Equal(t, diag.OutOfSteps, asError(t, err).Kind)
}

func TestDriverWithNoLimitStillHasSizeCaps(t *testing.T) {
	b := newBoxWith(t, sandbox.Limits{Steps: 100, Clock: time.Nanosecond}, sandbox.Hooks{})
	_, err := b.Drive(0, b.load("local s = 'x' while true do s = s .. s end"))
	require.ErrorContains(t, err, "string too long")
	_, err = b.Drive(0, b.load("local t = {} while true do t[#t + 1] = true end"))
	require.ErrorContains(t, err, "table too large")
}

func TestClockBackstopCannotBeCaught(t *testing.T) {
	b := newBoxWith(t, sandbox.Limits{Steps: 1 << 40, Clock: time.Nanosecond}, sandbox.Hooks{})
	failure := b.fail("while true do pcall(function() " + spin + " end) end")
	assert.Equal(t, diag.Backstop, failure.Kind)
	assert.Contains(t, failure.Error(), "test.lua:1: out of time")
}

func TestHeapBackstopJudgesWhatACallKeeps(t *testing.T) {
	b := newBoxWith(t, sandbox.Limits{Steps: 1 << 40, Heap: 16 << 20}, sandbox.Hooks{})
	host := make([]byte, 64<<20)
	b.run("for i = 1, 100 do local garbage = ('x'):rep(1e6) end")
	failure := b.fail("local t = {} for i = 1, 1000 do pcall(function() t[i] = ('x'):rep(1e6) end) end")
	assert.Equal(t, diag.Backstop, failure.Kind)
	assert.Contains(t, failure.Error(), "test.lua:1: out of memory")
	runtime.KeepAlive(host)
}

func TestChurningKeysCostsTheSameEachTime(t *testing.T) {
	b := newBox(t)
	churn := func(turns string) int64 {
		return b.steps("local open = {} for i = 1, " + turns + " do open[-i] = true open[next(open)] = nil end")
	}
	assert.Less(t, churn("20000"), 11*churn("2000"))
}

func TestASmallPartDoesNotKeepALongStringAlive(t *testing.T) {
	b := newBox(t)
	whole := b.value(`long = "ab" .. ("x"):rep(1e5) return long`).String()
	for source, shares := range map[string]bool{`long:sub(1, 2)`: false, `long:match("ab")`: false, `long:match("(a)b")`: false, `long:sub(1, -2)`: true} {
		assert.Equal(t, shares, unsafe.StringData(b.value("return "+source).String()) == unsafe.StringData(whole), source)
	}
}
