package main

import (
	"math"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sys/unix"
)

// batches is the number of parts that a contest's queries are timed in.
const batches = 8

// comparison is our time for a query beside that of a peer's fastest method.
type comparison struct {
	task, label, peer, method string
	ours, theirs              time.Duration
}

func (c comparison) ratio() float64 { return float64(c.theirs) / float64(c.ours) }

// race lets the methods take turns at each batch of queries, and counts each one's best time for a batch. A query
// is timed again only after all the others, so the processor cannot learn its branches by heart.
func (c contest) race(rounds int) []comparison {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()

	methods := append([]method{c.ours}, c.theirs...)
	best := make([][]time.Duration, len(methods))
	for m := range best {
		best[m] = slices.Repeat([]time.Duration{math.MaxInt64}, batches)
	}
	for round := range rounds {
		for batch := range batches {
			first, end := batch*c.queries/batches, (batch+1)*c.queries/batches
			for turn := range methods {
				m := (turn + round) % len(methods)
				// A query from another batch refills the caches, or a time would depend on who else takes part.
				other := (first + c.queries - 1) % c.queries
				methods[m].run(other, other+1)
				start := threadTime()
				methods[m].run(first, end)
				best[m][batch] = min(best[m][batch], threadTime()-start)
			}
		}
	}

	perQuery := func(m int) (total time.Duration) {
		for _, taken := range best[m] {
			total += taken
		}
		return total / time.Duration(c.queries)
	}
	var fastest []comparison
	for m, theirs := range c.theirs {
		result := comparison{c.task, c.label, theirs.peer, theirs.name, perQuery(0), perQuery(m + 1)}
		if i := slices.IndexFunc(fastest, func(r comparison) bool { return r.peer == theirs.peer }); i < 0 {
			fastest = append(fastest, result)
		} else if result.theirs < fastest[i].theirs {
			fastest[i] = result
		}
	}
	return fastest
}

// threadTime stands still while other programs have the processor.
func threadTime() time.Duration {
	var now unix.Timespec
	if err := unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now); err != nil {
		panic(err)
	}
	return time.Duration(now.Nano())
}
