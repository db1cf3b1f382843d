//go:build e2e && released

package main_test

import (
	"encoding/json"
	"math"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// released is where `make bench-budgets` builds 1.0.0.
const released = "../../bin/1.0.0/waydown"

// contender is one command line of one of the two programs.
type contender struct {
	program string
	args    []string
	// output is that of its last run, and seconds the processor time of its quickest.
	output  []byte
	seconds float64
}

// race runs commands in turns, each on one core. Other work on the machine only ever slows a run, so the best counts.
func race(b *testing.B, d *desktop, contenders ...*contender) {
	d.env = append(d.env, "GOMAXPROCS=1")
	for _, c := range contenders {
		c.seconds = math.Inf(1)
	}
	for b.Loop() {
		for _, c := range contenders {
			command := d.command(c.program, c.args...)
			output, err := command.Output()
			require.NoError(b, err, "%s %v: %s", c.program, c.args, output)
			took := command.ProcessState.UserTime() + command.ProcessState.SystemTime()
			c.output, c.seconds = output, min(c.seconds, took.Seconds())
		}
	}
}

func (c *contender) turns(b *testing.B) float64 {
	var simulation struct{ Turns float64 }
	require.NoError(b, json.Unmarshal(c.output, &simulation))
	return simulation.Turns
}

// BenchmarkCommandsVsRelease times whole commands, loading included.
func BenchmarkCommandsVsRelease(b *testing.B) {
	b.Run("verify", func(b *testing.B) {
		d := newMachine(b)
		d.run(released, "sim", "--seeds", "1-1", "--record", d.home)
		verify := []string{"replay", filepath.Join(d.home, "seed-1.replay"), "--verify"}
		then, now := &contender{program: released, args: verify}, &contender{program: d.binary, args: verify}
		race(b, d, then, now)
		require.Equal(b, string(then.output), string(now.output))
		b.ReportMetric(then.seconds/now.seconds, "x-faster")
	})
	b.Run("sim", func(b *testing.B) {
		d := newMachine(b)
		game := filepath.Join(d.home, "game")
		d.run(released, "unpack", game)
		sim := func(program string, more ...string) *contender {
			return &contender{program: program, args: append([]string{"sim", "--json", "--seeds", "1-4"}, more...)}
		}
		then, now, today := sim(released, "--game", game), sim(d.binary, "--game", game), sim(d.binary)
		race(b, d, then, now, today)
		require.Equal(b, int(then.turns(b)), int(now.turns(b)))
		rate, todaysRate := then.turns(b)/then.seconds, today.turns(b)/today.seconds
		b.ReportMetric(then.seconds/now.seconds, "x-faster")
		b.ReportMetric(todaysRate/rate, "x-faster-todays-game")
		b.ReportMetric(rate, "turns/s-released")
		b.ReportMetric(todaysRate, "turns/s-todays-game")
	})
}
