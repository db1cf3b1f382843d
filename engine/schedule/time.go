package schedule

import "math"

// Time is a moment or a duration, in ticks.
type Time int64

// Turn is the time of one action at ordinary speed. Every number up to 16 divides it, so common speeds never drift.
const Turn Time = 720720

// longestDelay outlasts any game, yet can be added to a clock thousands of times without overflow.
const longestDelay = Turn << 30

// Delay returns the time of one action: Turn*ordinary/speed, rounded, at least 1 and at most 2³⁰ turns.
// A speed that is zero, negative or not a number gives that longest delay: in effect the actor never acts.
func Delay(speed, ordinary float64) Time {
	// A product and a quotient cannot be fused into one instruction, so every CPU rounds them alike.
	ticks := math.Round(float64(Turn) * ordinary / speed)
	if speed <= 0 || math.IsNaN(ticks) {
		return longestDelay
	}
	return Time(min(max(ticks, 1), float64(longestDelay)))
}
