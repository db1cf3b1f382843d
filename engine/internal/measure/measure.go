// Package measure is for benchmarks whose figures should hold on a machine that is busy with other work.
package measure

import (
	"math"
	"runtime"
	"testing"
	"time"
)

// OnOneCore makes the collector share the benchmark's core, until the benchmark ends.
func OnOneCore(b *testing.B) {
	before := runtime.GOMAXPROCS(1)
	b.Cleanup(func() { runtime.GOMAXPROCS(before) })
}

// Time returns the processor time that the whole process takes during work, or where it cannot be had, the clock's.
func Time(work func()) time.Duration {
	began := now()
	work()
	return now() - began
}

// Race lets pieces of work take turns, and returns the nanoseconds for each in its best round, since other work on
// the machine only ever slows a round. A round is long enough to include collecting garbage.
func Race(b *testing.B, works ...func()) []float64 {
	const round = 25 * time.Millisecond
	OnOneCore(b)
	best, repeats := make([]float64, len(works)), make([]int, len(works))
	for i, work := range works {
		best[i] = math.Inf(1)
		repeats[i] = 1
		for Time(func() { repeat(work, repeats[i]) }) < round {
			repeats[i] *= 2
		}
	}
	for b.Loop() {
		for range 5 {
			for i, work := range works {
				took := Time(func() { repeat(work, repeats[i]) })
				best[i] = min(best[i], float64(took)/float64(repeats[i]))
			}
		}
	}
	return best
}

func repeat(work func(), times int) {
	for range times {
		work()
	}
}

// Loop runs work as the benchmark's loop on one core, and returns the milliseconds that it takes on average.
func Loop(b *testing.B, work func()) float64 {
	OnOneCore(b)
	var took time.Duration
	for b.Loop() {
		took += Time(work)
	}
	return took.Seconds() * 1000 / float64(b.N)
}
