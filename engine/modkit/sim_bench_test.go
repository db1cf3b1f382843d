package modkit_test

import (
	"io"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/modkit"
	"github.com/waydown-game/waydown/scripts"
)

// BenchmarkBot plays whole games of the packaged game, one at a time.
func BenchmarkBot(b *testing.B) {
	setup, turns := modkit.Setup{Packaged: scripts.Base, Out: io.Discard, Err: io.Discard}, 0
	for seed := uint64(1); b.Loop(); seed++ {
		simulation, err := setup.Simulate(b.Context(), modkit.SimOptions{FirstSeed: seed, LastSeed: seed})
		require.NoError(b, err)
		turns += simulation.Turns
	}
	b.ReportMetric(float64(turns)/b.Elapsed().Seconds(), "turns/s")
}
