package world

import (
	"github.com/waydown-game/waydown/engine/internal/game/data"
)

// Strikes counts, for each callback, how often in a row it has faulted.
type Strikes struct {
	world  *World
	counts *data.Table
}

// Of returns a callback's count.
func (s *Strikes) Of(callback string) int {
	if !s.Any() {
		return 0
	}
	return int(data.Field[float64](s.counts, callback))
}

// Any reports whether any callback has strikes.
func (s *Strikes) Any() bool { return s.counts.Size() > 0 }

// Set changes a callback's count.
func (s *Strikes) Set(callback string, count int) {
	if count == 0 {
		s.world.Store(s.counts, callback, nil)
	} else {
		s.world.Store(s.counts, callback, float64(count))
	}
}

// Clear gives every callback a fresh start.
func (s *Strikes) Clear() { set(s.world, &s.counts, &data.Table{}) }
