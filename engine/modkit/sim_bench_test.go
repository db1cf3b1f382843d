package modkit_test

import (
	"io"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/internal/measure"
	"github.com/waydown-game/waydown/engine/modkit"
	"github.com/waydown-game/waydown/scripts"
)

// simulate plays whole games of the packaged game on so many cores. The time includes loading and making the levels.
func simulate(b *testing.B, cores int, games uint64) (turns int, took time.Duration) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
	setup, began := modkit.Setup{Packaged: scripts.Base, Out: io.Discard, Err: io.Discard}, time.Now()
	simulation, err := setup.Simulate(b.Context(), modkit.SimOptions{FirstSeed: 1, LastSeed: games})
	require.NoError(b, err)
	return simulation.Turns, time.Since(began)
}

func BenchmarkBot(b *testing.B) {
	turns := 0
	took := measure.Loop(b, func() { turns, _ = simulate(b, 1, 10) })
	b.ReportMetric(1000*float64(turns)/took, "turns/s")
}

// BenchmarkSimOnTwoCores goes by the clock, so it needs both cores to itself.
func BenchmarkSimOnTwoCores(b *testing.B) {
	var took [2]time.Duration
	for b.Loop() {
		for i := range took {
			_, more := simulate(b, i+1, 20)
			took[i] += more
		}
	}
	b.ReportMetric(float64(took[0])/float64(took[1]), "x-faster")
}
