package sandbox_test

import (
	"fmt"
	"runtime"
	"sync"
	"testing"
	"weak"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

func TestCallPassesValuesBothWays(t *testing.T) {
	b := newBox(t)
	results, err := b.Call(b.load("local a, b = ... return b, a, select('#', ...)"), lua.LNumber(1), nil)
	require.NoError(t, err)
	assert.Equal(t, []lua.LValue{lua.LNil, lua.LNumber(1), lua.LNumber(2)}, results)

	_, err = b.Call(lua.LNil)
	require.EqualError(t, err, "attempt to call a nil value")
	_, err = b.Call(b.env.Get("type"), make([]lua.LValue, 100_000)...)
	require.EqualError(t, err, "too many arguments")
}

func TestCallAllocatesNothing(t *testing.T) {
	b := newBox(t)
	fn, arg := b.value("return function(x) return x end"), lua.LValue(lua.LTrue)
	assert.Zero(t, testing.AllocsPerRun(100, func() { _, _ = b.Call(fn, arg) }))
}

func TestNestingGoesDeepThenFailsCleanly(t *testing.T) {
	b := newBox(t)
	b.bindNest()
	b.run(`function down(n) if n == 0 then return 0 end return 1 + nest(down, n - 1) end`)
	assert.Equal(t, "240", b.run("print(down(240))"))

	failure := b.fail("down(1000)")
	assert.Equal(t, "test.lua:1: stack overflow: calls nested more than 250 deep", failure.Error())
	assert.Less(t, len(failure.Traceback), 50)
	assert.Equal(t, "240", b.run("print(down(240))"))
}

func TestNestingWithRecursionAtEveryLevel(t *testing.T) {
	b := newBox(t)
	b.bindNest()
	assert.Equal(t, "bottom", b.run(`
		local t, level = {}, 0
		local function descend() level = level + 1 return level == 240 and "bottom" or t[level < 30 and 1900 or 240] end
		setmetatable(t, { __index = function(t, n) if n > 0 then return t[n - 1] end return nest(descend) end })
		print(descend())`))
}

func TestNestingFailureLeavesTheCallersLocalsAttached(t *testing.T) {
	b := newBox(t)
	b.bind("ignore", func(ls *lua.LState) int {
		_, _ = b.Call(ls.Get(1))
		return 0
	})
	b.bind("crash", func(*lua.LState) int { panic("crash") })
	assert.Equal(t, "2\t7", b.run(`
		local n, kept = 0
		local function count() n = n + 1 end
		ignore(function() count() error("x") end)
		ignore(function() local v = 7 kept = function() return v end crash() end)
		ignore(function() local a, b, c = 1, 2, 3 count() end)
		print(n, kept())`))
}

func TestProtectHookBracketsEachPcall(t *testing.T) {
	var b *box
	b = newBoxWith(t, sandbox.Limits{Steps: 10_000}, sandbox.Hooks{Protect: func() func(bool) {
		b.printed.WriteString("( ")
		return func(ok bool) { fmt.Fprint(&b.printed, ok, ") ") }
	}})
	assert.Equal(t, "( ( false) true) ( false) handler", b.run(`pcall(pcall, error) xpcall(error, function() print("handler") end)`))

	printed, err := b.try(`xpcall(function() while true do end end, print)`)
	require.Error(t, err)
	assert.Equal(t, "( false) ", printed)
}

func TestDroppedEnvIsCollected(t *testing.T) {
	b := newBox(t)
	b.bindNest()
	old := weak.Make(b.value(`
		local function f(n) if n > 0 then nest(f, n - 1) end tostring(_G) pcall(function() error(_G) end) end
		f(3) return _G`).(*lua.LTable))
	b.env.Seal()
	b.Watcher.Settle([]*sandbox.Env{b.env}, nil)

	b.env = b.NewEnv()
	b.Watcher.Settle([]*sandbox.Env{b.env}, nil)
	runtime.GC()
	assert.Nil(t, old.Value())
	runtime.KeepAlive(b)
}

func TestGoroutinesShareAChunk(t *testing.T) {
	chunk, err := sandbox.Compile("shared.lua", `
		local t = {} for i = 1, 2000 do t[i] = { name = "n" .. i % 7 } pcall(error) end
		total = #t return total + math.random(1)`, sandbox.Options{Watch: true})
	require.NoError(t, err)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			vm := sandbox.New(sandbox.DefaultLimits(), sandbox.Hooks{})
			results, err := vm.Call(vm.Load(chunk, vm.NewEnv()))
			assert.Equal(t, []lua.LValue{lua.LNumber(2001)}, results, err)
		})
	}
	group.Wait()
}
