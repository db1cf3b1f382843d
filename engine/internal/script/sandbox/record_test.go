package sandbox_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

// A constructor of names alone makes a record. One with a computed key makes an ordinary table.
func TestRecordsBehaveAsOrdinaryTables(t *testing.T) {
	const script = `local key, f = "a", function(_, k) return k end
		local function make() return { %s = 1, gone = nil, b = false, __index = f, __call = f } end
		local t = make()
		for _ = 1, %d do assert(t.a == 1) end
		%s
		for k, v in pairs(t) do print(k, type(v), v == f or v) end`
	for _, use := range []string{
		"print(type(t), #t, t.a, t.b, t.gone, t[1], t[true], t == t, t == make(), ({ [t] = 1 })[t])",
		"print(getmetatable(t), rawget(t, 'a'), rawequal(t, make()), next(t, 'a'))",
		"t.a, t.gone, t.new, t[1] = nil, 2, 3, 4",
		"t.a, t.b = 2, 3 t.new = 4 t.newer = 5 t.new = 6 t.gone = 7 print(t.new, t.gone)",
		"local u = make() t.one, u.other = 1, 2 print(t.one, t.other, u.one, u.other) t = { gone = nil } t.first = 1",
		"t.c, t.d, t.e, t.f, t.g, t.h, t.i, t.j, t.k, t.l, t.m, t.n, t.o, t.p = 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14",
		"rawset(t, 'b', 5) table.insert(t, 'x') print(table.concat(t), unpack(t))",
		"print(table.maxn(t), table.remove(t), ipairs(t)(t, 0))",
		"setmetatable(t, make()) print(t.a, t.other, t('x'))",
		"local heir = setmetatable({}, { __index = t, __newindex = t }) print(heir.a, heir.z) heir.z = 7",
		"print((('a c'):gsub('%a', t)))",
		"print(select(2, pcall(error, t)).a)",
		"print(pcall(function() return t.a.b end)) print(pcall(function() t:gone() end))",
		"print(pcall(function() return t + 1 end)) print(pcall(function() t() end)) print(pcall(function() t[nil] = 1 end))",
	} {
		for _, reads := range []int{0, 28, 29, 30} {
			ordinary := newBox(t).run(fmt.Sprintf(script, "[key]", reads, use))
			assert.Equal(t, ordinary, newBox(t).run(fmt.Sprintf(script, "a", reads, use)), "%s, after %d reads", use, reads)
		}
	}
}

func TestStoresToRecordsTakeTheStepsOfOrdinaryOnes(t *testing.T) {
	for _, fields := range []string{"a = 1, gone = nil", "gone = nil"} {
		steps := func(first string) int64 {
			b := newBox(t)
			b.run("local t, u = { " + fields + " }, {} next(" + first + ") t.a = 2 t.new = 3 t.new = 4 t.gone = 5")
			return b.Budget.Used()
		}
		assert.Equal(t, steps("t"), steps("u"), "next unfolds a record")
	}
}
