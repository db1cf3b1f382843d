package runner_test

import (
	"fmt"
	"runtime"
	"testing"
	"weak"

	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/internal/world"
)

func TestEarlierRunsAreFreed(t *testing.T) {
	l := newLab(t, "")
	var earlier []weak.Pointer[world.World]
	// Each run has fewer things than the last, so no later one takes over the handles of its newest.
	for things := 5; things > 0; things-- {
		l.run(t, fmt.Sprintf(`for _ = 1, %d do assert(game.hero:give("thing").exists) end`, things))
		earlier = append(earlier, weak.Make(l.Game().World))
		require.NoError(t, l.Start(1))
	}
	runtime.GC()
	for i, run := range earlier {
		require.True(t, run.Value() == nil, "run %d is still in memory", i) //nolint:testifylint // Nil would print the world
	}
	runtime.KeepAlive(l)
}

func TestAHandleToWhatWasUndoneStaysVoidInALaterRun(t *testing.T) {
	newLab(t, "").run(t, `
		local undone
		pcall(function() undone = game.hero:give("thing") error("boom") end)
		dev.start { seed = 1 }
		assert(game.hero:give("thing").exists and not undone.exists)`)
}
