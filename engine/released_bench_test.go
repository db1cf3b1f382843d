//go:build e2e && released

package engine_test

import (
	"fmt"
	"math"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// BenchmarkViewVsRelease builds one host against release 1.0.0 and against this version. They take turns on the
// release's game, and the best time of each counts.
func BenchmarkViewVsRelease(b *testing.B) {
	const release = "../bin/1.0.0" // where `make bench-budgets` unpacks it
	hosts := []string{buildAgainst(b, "timing", ".."), buildAgainst(b, "timing", release)}

	views, evals, hashes := []float64{math.Inf(1), math.Inf(1)}, []float64{math.Inf(1), math.Inf(1)}, []string{"", ""}
	for b.Loop() {
		for i, host := range hosts {
			var view, eval float64
			_, err := fmt.Sscan(command(b, host, filepath.Join(release, "scripts", "base")), &view, &eval, &hashes[i])
			require.NoError(b, err)
			views[i], evals[i] = min(views[i], view), min(evals[i], eval)
		}
		require.Equal(b, hashes[1], hashes[0])
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(views[0]/1e3, "µs/view")
	b.ReportMetric(views[1]/views[0], "view-speedup")
	b.ReportMetric(evals[0]/1e3, "µs/eval")
	b.ReportMetric(evals[1]/evals[0], "eval-speedup")
}
