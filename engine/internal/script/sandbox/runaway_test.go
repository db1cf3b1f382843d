package sandbox_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

type runaway struct{ name, source string }

func archivedRunaways(t testing.TB) []runaway {
	var all []runaway
	for _, name := range []string{"runaways.txtar", "slow.txtar"} {
		for _, file := range archive(t, name) {
			all = append(all, runaway{strings.TrimSuffix(file.Name, ".lua"), string(file.Data)})
		}
	}
	return all
}

// numbered repeats a format with the numbers from 0.
func numbered(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func generatedRunaways() []runaway {
	repeat := strings.Repeat
	return []runaway{
		{"src-huge", repeat(" ", sandbox.MaxSource+1)},
		{"src-largest", repeat(" ", sandbox.MaxSource)},
		{"src-braces", "return " + repeat("{", 100_000)},
		{"src-brackets", "return " + repeat("(", 100_000)},
		{"src-unary", "return " + repeat("#", 500_000) + "x"},
		{"src-blocks", repeat("do ", 100_000)},
		{"src-sum", "local x=1 return x" + repeat("+x", 40_000)},
		{"src-sum-900", "local x=1 return x" + repeat("+x", 900)},
		{"src-and", "if x" + repeat(" and x", 40_000) + " then end"},
		{"src-fields", "return x" + repeat(".x", 100_000)},
		{"src-calls", "x" + repeat("()", 100_000)},
		{"src-elseif", "if x then " + repeat("elseif x then ", 30_000) + "end"},
		{"src-constants", "return {" + numbered(60_000, "%d.5,") + "}"},
		{"src-keys", "return {" + numbered(40_000, "k%d=1,") + "}"},
		{"src-globals", "return {" + numbered(60_000, "g%d,") + "}"},
		{"src-globals-spread", repeat("x=function() return {"+numbered(1200, "g%d,")+"} end ", 80)},
		{"src-functions", repeat("x=function()end ", 30_000)},
		{"src-functions-most", repeat("x=function() return a.b end ", 10_000)},
		{"src-statements", repeat("x=1 ", 100_000)},
		{"src-locals", numbered(300, "local a%d ")},
		{"src-targets", "x" + repeat(",x", 100_000) + "=1"},
		{"src-arguments", "print(1" + repeat(",1", 300) + ")"},
		{"src-upvalues", numbered(150, "local a%d ") + "return function() " + numbered(150, "local b%d ") +
			"return function() return {" + numbered(150, "a%[1]d,b%[1]d,") + "} end end"},
		{"src-long-brackets", "return [" + repeat("=", 500_000)},
		{"many-fields", "local t={} for i=1,1e9 do local o={} t[i]=o " + numbered(500, "o.k%d=i ") + "end"},
		{"many-upvalues", "local t={} for i=1,1e9 do " + numbered(150, "local a%d ") +
			"t[i]=function() return {" + numbered(150, "a%d,") + "} end end"},
	}
}

const (
	finishes   = ""
	outOfSteps = "out of steps"
	tooLong    = "string too long"
	overflow   = "stack overflow"
	tooDeep    = "nested too deeply"
	longChain  = "chain too long"
)

// What the message of each runaway has in it. Those that are not listed run out of steps.
var runawayOutcomes = map[string]string{
	"gsub-quad": finishes, "rep-pcall": finishes, "sparse1e7": finishes, "sparse6e7": finishes,
	"sparse-nil": finishes, "sparse-ctor": finishes, "insert-huge": finishes, "sparse1e8": finishes,
	"unpack": finishes, "pcall-rec": finishes, "src-d190": finishes, "pat-5000": finishes,
	"pat-20000": finishes, "deep-nest": finishes, "deep-meta": finishes, "deepest-meta": finishes,
	"src-largest": finishes, "src-sum-900": finishes, "src-constants": finishes, "src-keys": finishes,
	"src-globals-spread": finishes, "src-functions-most": finishes,

	"gmatch-eager": tooLong, "double": tooLong, "rep": tooLong, "tconcat": tooLong, "pat-long": tooLong,
	"pat-parens": tooLong, "gsub-pct": tooLong, "cat-wide": tooLong, "gsub-square": tooLong,
	"format-wide": tooLong, "concat-wide": tooLong,

	"recursion": overflow, "meta-rec": overflow, "meta-tail": overflow, "tostring-rec": overflow,
	"gsub-rec": overflow, "regover-args": overflow, "regover-locals": overflow, "regover-tail": overflow,

	"src-braces": tooDeep, "src-brackets": tooDeep, "src-unary": tooDeep, "src-blocks": tooDeep,
	"src-sum": longChain, "src-and": longChain, "src-fields": longChain, "src-calls": longChain, "src-elseif": longChain,

	"fmt-width":         "invalid format",
	"meta-cycle":        "loop in gettable",
	"co-nest":           "there are no coroutines",
	"empty-name":        "x",
	"pat-deep":          "pattern too complex",
	"src-label":         "there is no goto",
	"src-huge":          "file too large",
	"src-globals":       "different globals",
	"src-functions":     "functions in one file",
	"src-statements":    "too long",
	"src-locals":        "local variables",
	"src-targets":       "too many values",
	"src-arguments":     "too many values",
	"src-upvalues":      "outer locals",
	"src-long-brackets": "is not Lua 5.1",
}

func TestRunawaysEndAndTheVMGoesOn(t *testing.T) {
	const steps = 2_000_000 // BenchmarkRunaways has the full budget
	b := newSmallBox(t, steps)
	for _, r := range append(archivedRunaways(t), generatedRunaways()...) {
		t.Run(r.name, func(t *testing.T) {
			b.t = t
			before := b.Budget.Used()
			_, err := b.try(r.source)
			used := b.Budget.Used() - before

			want, listed := runawayOutcomes[r.name]
			if listed && want == finishes {
				require.NoError(t, err)
			} else {
				failure := asError(t, err)
				assert.Equal(t, "test.lua", failure.File)
				assert.Positive(t, failure.Line)
				if !listed {
					want = outOfSteps
					assert.Equal(t, diag.OutOfSteps, failure.Kind)
					assert.EqualValues(t, steps, used)
				}
				assert.Contains(t, failure.Message, want)
			}
			assert.LessOrEqual(t, used, int64(steps))
			assert.Equal(t, "2", b.run("print(select(2, pcall(function() return 1 + 1 end)))"))
		})
	}
}

// Run one at a time under /usr/bin/time to see its peak memory.
func BenchmarkRunaways(b *testing.B) {
	for _, r := range append(archivedRunaways(b), generatedRunaways()...) {
		b.Run(r.name, func(b *testing.B) {
			for b.Loop() {
				_, _ = newSmallBox(b, sandbox.DefaultLimits().Steps).try(r.source)
			}
		})
	}
}
