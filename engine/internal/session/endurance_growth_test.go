package session_test

import (
	"fmt"
	"reflect"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/script/bind"
)

// yardstickCommands is the length of the game that is played after each lap.
const yardstickCommands = 100

// lap is what was measured over a stretch of commands, and after it.
type lap struct {
	given int
	// These vary with the runs that the lap happened to have.
	stepsPerCommand int64
	heapInPlay      uint64
	journal, caches int
	yardstick
}

// yardstick is the cost of one fixed game, so that any difference between laps is the session's age.
type yardstick struct {
	hash              string
	steps             int64
	allocations, heap uint64
	goroutines        int
}

func (l lap) String() string {
	return fmt.Sprintf("%7d commands: %d steps each, heap %.1f MB, journal %d, caches %d; fixed game: %d steps and %d allocations a turn, heap %.2f MB",
		l.given, l.stepsPerCommand, float64(l.heapInPlay)/1e6, l.journal, l.caches,
		l.steps/yardstickCommands, l.allocations/yardstickCommands, float64(l.heap)/1e6)
}

func (e *endurance) runLap() (l lap) {
	e.install(1)
	e.startRun()
	first, used := e.given, e.Runtime.Used()
	for end := (first/e.commands + 1) * e.commands; e.given < end; {
		e.step()
	}
	w := e.Game().World
	l.given, l.stepsPerCommand = e.given, (e.Runtime.Used()-used)/int64(e.given-first)
	l.heapInPlay, l.journal, l.caches = e.settledMemory().HeapAlloc, int(w.Mark()-w.Undoable()), cachedHandles(e.Runtime)
	e.playReplay()
	l.yardstick = e.measure()
	return l
}

func (e *endurance) measure() (y yardstick) {
	e.install(0)
	e.note("the fixed game")
	e.saved = nil
	require.NoError(e.t, e.Runs.Start(bind.Opening{Seed: 1, Depth: 1, Profile: data.FromEntries(nil)})) // not that of the runs before
	used, before := e.Runtime.Used(), e.settledMemory()
	for range yardstickCommands {
		_, err := e.bot.Play(e.play.Do)
		require.NoError(e.t, err)
	}
	after := e.settledMemory()
	return yardstick{e.hash(), e.Runtime.Used() - used, after.Mallocs - before.Mallocs, after.HeapAlloc, runtime.NumGoroutine()}
}

// settledMemory waits for any save, and collects twice so that pools are empty too.
func (e *endurance) settledMemory() (memory runtime.MemStats) {
	require.NoError(e.t, e.Runs.Flush())
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return memory
}

// entriesOfMaps counts what a struct's maps hold, so that a new cache is counted without being named here.
func cachedHandles(runtime any) (entries int) {
	for _, field := range reflect.ValueOf(runtime).Elem().FieldByName("handles").Fields() {
		if field.Kind() == reflect.Map {
			entries += field.Len()
		}
	}
	return entries
}

func expectFlat(t *testing.T, laps []lap) {
	// The slack is for caches that fill up to a limit.
	const heapSlack, mostCached = 2 << 20, 30_000
	first := laps[0]
	for _, l := range laps[1:] {
		assert.Equal(t, first.hash, l.hash, "the fixed game came out differently after %d commands", l.given)
		assert.Equal(t, first.steps, l.steps, "steps after %d commands", l.given)
		assert.Less(t, l.allocations, first.allocations*11/10, "allocations after %d commands", l.given)
		assert.Less(t, l.heap, first.heap+heapSlack, "live heap after %d commands", l.given)
		assert.Less(t, l.caches, mostCached, "caches after %d commands", l.given)
		assert.LessOrEqual(t, l.goroutines, first.goroutines+2, "goroutines after %d commands", l.given)
	}
}
