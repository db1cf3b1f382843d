package terminal

import (
	"time"

	"github.com/waydown-game/waydown/engine/internal/ui/input"
)

const (
	// burstGap is between keys that come together, as when typed ahead over a slow link.
	burstGap = 5 * time.Millisecond
	// tapGap is less than a finger needs to tap again, and more than macOS leaves between repeats by default.
	tapGap = 105 * time.Millisecond
	// Slower repeats, up to slowestGap apart, are known by keeping time within steadiness, which a finger does not.
	slowestGap, steadiness = 260 * time.Millisecond, 8 * time.Millisecond
	steadyGaps             = 2
	// lateness is how much later than the last one a repeat may come, and still belong to the same hold.
	lateness = 80 * time.Millisecond
)

// repeatDetector tells a held key from a tapped one, since most terminals do not say.
type repeatDetector struct {
	key input.Key
	at  time.Time
	// gap came before the last key, and steady counts the gaps in a row that were like the one before.
	gap    time.Duration
	steady int
	held   bool
}

// repeats takes each key with the time of its arrival.
func (r *repeatDetector) repeats(key input.Key, now time.Time) bool {
	gap := now.Sub(r.at)
	r.at = now
	if key != r.key || gap > slowestGap {
		*r = repeatDetector{key: key, at: now}
		return false
	}
	if gap <= burstGap {
		return r.held
	}
	if (gap - r.gap).Abs() <= steadiness {
		r.steady++
	} else {
		r.steady = 0
	}
	r.held = gap < tapGap || r.steady >= steadyGaps || r.held && gap < r.gap+lateness
	r.gap = gap
	return r.held
}
