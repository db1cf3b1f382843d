package sandbox_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

const fuzzSteps = 20_000

// requireOrderly accepts success, or a placed error that is neither a panic nor a broken invariant.
func requireOrderly(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		failure := asError(t, err)
		require.Positive(t, failure.Line, failure.Message)
		require.False(t, strings.HasPrefix(failure.Message, "internal error"), failure.Message)
		require.False(t, strings.HasPrefix(failure.Message, "invariant"), failure.Message)
	}
}

func FuzzPattern(f *testing.F) {
	f.Add("hello (big) world", "(%w+)%s*%b()", "%1%0%%", 1)
	f.Add("a=1, b=2", "^()([^=]-)%f[=]=%d?,$", "%2", -3)
	f.Add("aXa]", "([%]a-c])%u%1", "%", 9)
	b := newSmallBox(f, fuzzSteps)
	script := b.load(`local s, p, replacement, from = ...
		local first, last = s:find(p, from)
		assert(not first or first >= 1 and last >= first - 1 and last <= #s, "invariant: a match is inside the subject")
		assert((first == nil) == (s:match(p, from) == nil), "invariant: find and match agree")
		local same, count = s:gsub(p, "%0")
		assert(same == s, "invariant: %0 changes nothing")
		for _ in s:gmatch(p) do count = count - 1 end
		assert(count == 0 or p:sub(1, 1) == "^", "invariant: gsub and gmatch agree")
		s:gsub(p, replacement)`)
	f.Fuzz(func(t *testing.T, subject, pattern, replacement string, from int) {
		_, err := b.Call(script, lua.LString(subject), lua.LString(pattern), lua.LString(replacement), lua.LNumber(from))
		requireOrderly(t, err)
	})
}

func FuzzFormat(f *testing.F) {
	f.Add("%5.2f %-8s %#x%%", 1.5, "text")
	f.Add("%+099.99g %q %c", -1e300, "\x00\"\n")
	f.Add("% .0d %05i %o", 0.0, "0x1p4")
	b := newSmallBox(f, fuzzSteps)
	script := b.load(`local format, n, text = ...
		assert(string.format((format:gsub("%%", "%%%%"))) == format, "invariant: %% is a percent sign")
		assert(n - n ~= 0 or tonumber(("%.17g"):format(n)) == n, "invariant: 17 digits lose nothing")
		assert(("%.14g"):format(n) == tostring(n), "invariant: tostring is %.14g")
		format:format(n, text, n, text)`)
	f.Fuzz(func(t *testing.T, format string, n float64, text string) {
		_, err := b.Call(script, lua.LString(format), lua.LNumber(n), lua.LString(text))
		requireOrderly(t, err)
	})
}

// Whatever compiles is also run, with and without Watch.
func FuzzCompile(f *testing.F) {
	for _, name := range []string{"cases.txtar", "language.txtar"} {
		for _, p := range programs(f, name) {
			if len(p.source) < 1000 {
				f.Add(p.source)
			}
		}
	}
	f.Fuzz(func(t *testing.T, source string) {
		const steps = 4000 // too few to fill the stack, where Watch needs one frame more
		plain, watched := newSmallBox(t, steps), newSmallBox(t, steps)
		watched.options.Watch = true
		printed, err := plain.try(source)
		requireOrderly(t, err)
		printedWatched, _ := watched.try(source)
		require.Equal(t, printed, printedWatched)
		require.Equal(t, plain.Budget.Used(), watched.Budget.Used())
		if _, parseErr := sandbox.Parse("test.lua", source); parseErr != nil {
			require.Equal(t, parseErr, err)
		}
	})
}
