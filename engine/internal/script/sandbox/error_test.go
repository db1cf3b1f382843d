package sandbox_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

func TestErrorsArePlacedAndExplained(t *testing.T) {
	b := newBox(t)
	b.bind("refuse", func(ls *lua.LState) int {
		ls.RaiseError("bad %s", "thing")
		return 0
	})
	b.bind("want_table", func(ls *lua.LState) int { return ls.CheckTable(1).Len() })
	b.bind("crash", func(ls *lua.LState) int { panic(fmt.Sprint("broken ", ls.Get(1))) })
	for source, want := range map[string]string{
		"\nprnit(1)":                                             `test.lua:2: attempt to call global 'prnit' (a nil value) (did you mean "print"?)`,
		"return maths.pi":                                        `test.lua:1: attempt to index global 'maths' (a nil value) (did you mean "math"?)`,
		"local x\nreturn x[{}]":                                  "test.lua:2: attempt to index local 'x' (a nil value)",
		"local s = 'a'\ns:upper()\n:nope()":                      "test.lua:3: attempt to call method 'nope' (a nil value)",
		"local function f()\nreturn refuse()\nend\nf()":          "test.lua:2: bad thing",
		"local function f() error('yours', 2) end\n\nf()":        "test.lua:3: yours",
		"local function f() error('lost', 2) end\nreturn f()":    "test.lua:1: lost",
		"return setmetatable({}, { __index = 5 })[{}]":           "test.lua:1: attempt to index a number value",
		"error(setmetatable({}, { __tostring = string.upper }))": "test.lua:1: (error object is a table value)",

		"error(setmetatable({}, { __tostring = function() return 'told' end }))": "test.lua:1: told",

		"want_table(1)":             "test.lua:1: bad argument #1 to want_table (table expected, got number)",
		"\nerror('bare', 0)":        "test.lua:2: bare",
		"error('100%d')":            "test.lua:1: 100%d",
		"error(7, 0)":               "test.lua:1: 7",
		"error()":                   "test.lua:1: (error object is a nil value)",
		"\ncrash({})":               "test.lua:2: internal error: broken table: ?",
		"return ('%d'):format(1/0)": "test.lua:1: bad argument #1 to 'format' (number has no integer representation)",
	} {
		failure := b.fail(source)
		assert.Equal(t, diag.Runtime, failure.Kind, source)
		assert.Equal(t, want, failure.Error(), source)
	}
}

func TestAbsentNamesAreNilAndExplainThemselves(t *testing.T) {
	b := newBox(t)
	for _, name := range []string{
		"io", "os", "debug", "package", "module", "load", "loadstring", "loadfile", "dofile",
		"getfenv", "setfenv", "coroutine", "collectgarbage", "newproxy",
	} {
		advice, absent := sandbox.Absent(name)
		require.True(t, absent, name)
		assert.Equal(t, "nil", b.run("print("+name+")"))
		for _, use := range []string{"%s()", "return %s.x", "%s.x = 1", "local %[1]s = %[1]s return %[1]s.x"} {
			assert.Contains(t, b.fail(fmt.Sprintf(use, name)).Message, advice)
		}
	}
	_, absent := sandbox.Absent("print")
	assert.False(t, absent)
	assert.Contains(t, b.fail("math.randomseed(1)").Message, "the dice are the host's")
}

func TestTracebackCrossesNestedCalls(t *testing.T) {
	b := newBox(t)
	b.bindNest()
	var stack []diag.Frame
	b.bind("look", func(*lua.LState) int {
		stack = b.Stack.Traceback()
		return 0
	})
	failure := b.fail(`local ring = { on_use = function()
			look() error("boom")
		end }
		local function skipped() return ring.on_use() end
		function ring:wear()
			nest(skipped)
		end
		ring:wear()`)
	assert.Equal(t, []diag.Frame{
		{Position: diag.Position{File: "test.lua", Line: 2}, Function: "on_use"},
		{Position: diag.Position{File: "test.lua", Line: 6}, Function: "ring:wear"},
		{Position: diag.Position{File: "test.lua", Line: 8}, Function: "main chunk"},
	}, failure.Traceback)
	assert.Equal(t, failure.Traceback, stack)
	assert.Equal(t, "boom", failure.Message)
	assert.Equal(t, lua.LString("test.lua:2: boom"), failure.Value)
	assert.Empty(t, b.Stack.Traceback())
}

func TestOrigin(t *testing.T) {
	b := newBox(t)
	fn := b.value("\nlocal function heal()\nend return heal").(*lua.LFunction)
	assert.Equal(t, diag.Frame{Position: diag.Position{File: "test.lua", Line: 2}, Function: "heal"}, sandbox.Origin(fn))
	assert.Zero(t, sandbox.Origin(b.env.Get("print").(*lua.LFunction)))
}

func TestRaisedValuesKeepTheirIdentity(t *testing.T) {
	b := newBox(t)
	refusal := &lua.LUserData{Metatable: lua.LNil}
	b.env.Set("refusal", refusal)
	b.bind("refuse", func(ls *lua.LState) int {
		ls.Error(refusal, 0)
		return 0
	})
	var inner *diag.Error
	b.bind("relay", func(ls *lua.LState) int {
		_, err := b.Call(ls.Get(1))
		inner = asError(t, err)
		b.Raise(ls, inner)
		return 0
	})
	failure := b.fail("relay(function()\nrefuse() end)")
	assert.Same(t, inner, failure)
	assert.Same(t, refusal, failure.Value)
	assert.Equal(t, 2, failure.Line)
	assert.Equal(t, "true", b.run("print(select(2, pcall(relay, refuse)) == refusal)"))
}

func TestBoundFunctionMayCallWhileAnErrorPassesThrough(t *testing.T) {
	b := newBox(t)
	b.bind("finally", func(ls *lua.LState) int {
		cleanUp := ls.Get(1)
		defer func() { _, _ = b.Call(cleanUp) }()
		ls.RaiseError("first")
		return 0
	})
	assert.Equal(t, "test.lua:1: first", b.fail("finally(function() error('second') end)").Error())
}

func TestCompileErrorsAreErrors(t *testing.T) {
	_, err := sandbox.Compile("a.lua", "\nbreak", sandbox.Options{})
	assert.Equal(t, diag.Syntax, asError(t, err).Kind)
	require.EqualError(t, err, "a.lua:2: no loop to break")
	_, err = sandbox.Parse("a.lua", "return function() return ... end")
	require.EqualError(t, err, "a.lua:1: cannot use '...' outside a function that takes '...'")

	block, err := sandbox.Parse("a.lua", "\ufeff#!/bin/lua\r\na, b = b, a\r\nreturn")
	require.NoError(t, err)
	require.Len(t, block, 2)
	assert.Equal(t, 3, block[1].Line())
}
