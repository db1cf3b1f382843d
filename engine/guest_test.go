package engine_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/metrics"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/scripts"
)

func TestTheEngineImportsNoFrontEnd(t *testing.T) {
	listed, err := exec.Command("go", "list", "-deps", ".").Output()
	require.NoError(t, err)
	require.Contains(t, string(listed), "gopher-lua")
	unwanted := regexp.MustCompile(`(?m)^.*(ebiten|tcell|cobra|fsnotify|/(window|terminal|modkit|ui|scripts|assets)$).*|^(net/http|os/signal)$`)
	assert.Empty(t, unwanted.FindAllString(string(listed), -1))
}

func TestNoInternalTypeShowsInTheAPI(t *testing.T) {
	doc, err := exec.Command("go", "doc", "-all", ".").Output()
	require.NoError(t, err)
	internal := regexp.MustCompile(`\b(devtools|play|session|diag|bind|turn|view|world|catalog|data|mods|sandbox|save|lua)\.[A-Z]\w*`)
	assert.Equal(t, []string{"play.ErrBusy", "play.ErrClosed", "devtools.Tools"}, internal.FindAllString(string(doc), -1), "two plain errors, and a type whose fields are unexported")
}

// visit uses every part of the API, and returns all that it saw.
func visit(ctx context.Context, files fs.FS, seed uint64, ready func()) (string, error) {
	calls := 0
	game, err := engine.NewContext(ctx, engine.Options{
		Game: files, Seed: seed,
		Mods: []fs.FS{mod(`
			define.routine("m:idle", { step = function(view, memory) memory.n = (memory.n or 0) + 1; return memory.n < 9 and "wait" end })
			on("turn", function() storage.n = host.count() + roll("1d100"); print("hello") end)
			on("turn", function() for _ = 1, 1e4 do end error("hiccup") end)`)},
		Functions: map[string]engine.Func{"count": func(context.Context, engine.Call) (any, error) {
			calls++
			return calls, nil
		}},
	})
	ready()
	if err != nil {
		return "", err
	}
	var file bytes.Buffer
	errs := []error{second(game.Run(ctx, engine.Command{Action: "m:idle"})), game.Save(&file), game.Load(ctx, &file), game.Reload(ctx)}
	for i := range 30 {
		errs = append(errs, second(game.DoContext(ctx, engine.Command{Action: "move", Targets: []any{[]string{"east", "south", "west"}[i%3]}})))
	}
	errs = append(errs, second(game.Eval(ctx, `dev.act("wait")`)), game.Rewind(1), second(game.Actions()), second(game.Events(0)))
	hash, err := game.Hash()
	return fmt.Sprintln(hash, calls, game.View().Map()), errors.Join(append(errs, err, game.Close())...)
}

// crowd plays games that are all alive at once, and compares each with the same seed played alone.
func crowd(t *testing.T, files fs.FS, games, seeds int) {
	t.Helper()
	alone := make([]string, seeds)
	for seed := range alone {
		var err error
		alone[seed], err = visit(t.Context(), files, uint64(seed), func() {})
		require.NoError(t, err)
	}
	require.NotEqual(t, alone[0], alone[1])
	var started, ended sync.WaitGroup
	started.Add(games)
	seen, errs := make([]string, games), make([]error, games)
	for i := range games {
		ended.Go(func() {
			seen[i], errs[i] = visit(t.Context(), files, uint64(i%seeds), func() {
				started.Done()
				started.Wait()
			})
		})
	}
	ended.Wait()
	for i := range games {
		require.NoError(t, errs[i])
		require.Equal(t, alone[i%seeds], seen[i])
	}
}

func TestAHundredGamesAtOnce(t *testing.T) { crowd(t, cellar, 100, 25) }

func TestAGameSharedByMistakeStaysWhole(t *testing.T) {
	game, twin := start(t, "", engine.Options{}), start(t, "", engine.Options{})
	var ended sync.WaitGroup
	for range 4 {
		ended.Go(func() {
			for done := 0; done < 25; runtime.Gosched() {
				if _, err := game.Do(engine.Command{Action: "count"}); !errors.Is(err, engine.ErrBusy) {
					assert.NoError(t, err)
					done++
				}
			}
		})
	}
	for range 100 {
		do(t, twin, "count")
	}
	ended.Wait()
	assert.Equal(t, hash(t, twin), hash(t, game))
}

func goroutinesMade() uint64 {
	sample := []metrics.Sample{{Name: "/sched/goroutines-created:goroutines"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

// The test runs itself in a process of its own, where package testing logs each file that is opened or looked at.
func TestTheEngineOpensNoFilePrintsNothingAndStartsNoGoroutine(t *testing.T) {
	const inside = "WAYDOWN_TEST_GUEST"
	if os.Getenv(inside) != "" {
		runtime.GC() // which starts the collector's own
		before := goroutinesMade()
		_, _ = os.Stat("first-mark")
		_, err := visit(t.Context(), scripts.Base, 7, func() {})
		_, _ = os.Stat("last-mark")
		require.NoError(t, err)
		go func() {}()
		require.Equal(t, before+1, goroutinesMade(), "only the test's own")
		return
	}
	logFile := filepath.Join(t.TempDir(), "log")
	self := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$", "-test.testlogfile="+logFile)
	self.Env = append(os.Environ(), inside+"=1")
	output, err := self.CombinedOutput()
	require.NoError(t, err, string(output))
	assert.Regexp(t, `^PASS\n(coverage.*\n)?$`, string(output))

	log, err := os.ReadFile(logFile)
	require.NoError(t, err)
	assert.Contains(t, strings.ReplaceAll(string(log), "\r", ""), "stat first-mark\nstat last-mark\n")
}
