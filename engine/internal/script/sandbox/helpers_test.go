package sandbox_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/require"
	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

// box is a VM with one Env, which keeps what is printed.
type box struct {
	*sandbox.VM
	t       testing.TB
	env     *sandbox.Env
	options sandbox.Options
	printed strings.Builder
}

func newBox(t testing.TB) *box { return newBoxWith(t, sandbox.DefaultLimits(), sandbox.Hooks{}) }

func newSmallBox(t testing.TB, steps int64) *box {
	return newBoxWith(t, sandbox.Limits{Steps: steps}, sandbox.Hooks{})
}

func newBoxWith(t testing.TB, limits sandbox.Limits, hooks sandbox.Hooks) *box {
	b := &box{t: t}
	hooks.Print = func(line string) { b.printed.WriteString(line + "\n") }
	b.VM = sandbox.New(limits, hooks)
	b.env = b.NewEnv()
	return b
}

func (b *box) bind(name string, fn lua.LGFunction) { b.env.Set(name, b.NewFunction(fn)) }

// bindNest gives scripts nest(fn, ...), which goes through the host as a hook does.
func (b *box) bindNest() {
	b.bind("nest", func(ls *lua.LState) int {
		var args []lua.LValue
		for i := 2; i <= ls.GetTop(); i++ {
			args = append(args, ls.Get(i))
		}
		results, err := b.Call(ls.Get(1), args...)
		if err != nil {
			b.Raise(ls, asError(b.t, err))
		}
		for _, result := range results {
			ls.Push(result)
		}
		return len(results)
	})
}

func (b *box) load(source string) *lua.LFunction {
	b.t.Helper()
	chunk, err := sandbox.Compile("test.lua", source, b.options)
	require.NoError(b.t, err)
	return b.Load(chunk, b.env)
}

// try compiles and runs a script, and returns what it printed.
func (b *box) try(source string) (string, error) {
	b.printed.Reset()
	chunk, err := sandbox.Compile("test.lua", source, b.options)
	if err == nil {
		_, err = b.Call(b.Load(chunk, b.env))
	}
	return b.printed.String(), err
}

func (b *box) run(source string) string {
	b.t.Helper()
	printed, err := b.try(source)
	require.NoError(b.t, err)
	return strings.TrimSuffix(printed, "\n")
}

func (b *box) fail(source string) *diag.Error {
	b.t.Helper()
	_, err := b.try(source)
	return asError(b.t, err)
}

// value returns the first result of a script.
func (b *box) value(source string) lua.LValue {
	b.t.Helper()
	results, err := b.Call(b.load(source))
	require.NoError(b.t, err)
	return results[0]
}

// steps returns what a script costs, whether or not it fails.
func (b *box) steps(source string) int64 {
	before := b.Budget.Used()
	_, _ = b.Call(b.load(source))
	return b.Budget.Used() - before
}

func asError(t testing.TB, err error) *diag.Error {
	t.Helper()
	var failure *diag.Error
	require.ErrorAs(t, err, &failure)
	return failure
}

func archive(t testing.TB, name string) []txtar.File {
	t.Helper()
	parsed, err := txtar.ParseFile(filepath.Join("testdata", name))
	require.NoError(t, err)
	return parsed.Files
}

// program is a script with what PUC Lua prints for it.
type program struct{ name, source, output string }

// programs reads an archive in which each NAME.lua is followed by NAME.out.
func programs(t testing.TB, name string) []program {
	var all []program
	for files := archive(t, name); len(files) > 0; files = files[2:] {
		all = append(all, program{files[0].Name, string(files[0].Data), string(files[1].Data)})
	}
	return all
}
