package runner

import (
	"fmt"
	"slices"

	"github.com/waydown-game/waydown/engine/internal/turn"
	"github.com/waydown-game/waydown/engine/internal/world"
)

// maxHistory is how many commands can be rewound.
const maxHistory = 1000

// history has the moment before each of the last commands, oldest first.
type history []world.Mark

// remember notes a command, and lets the journal forget what can no longer be rewound.
func (s *Session) remember(before world.Mark, result turn.Result) {
	w := s.game.World
	if !s.config.Dev {
		w.Forget(w.Mark())
		return
	}
	if result.Status == turn.Done || result.Status == turn.Cancelled {
		s.history = append(s.history, before)
	}
	if len(s.history) > maxHistory {
		s.history = s.history[1:]
		w.Forget(s.history[0])
	}
}

// Rewind undoes the last so many commands that took effect. It restores state, never code.
func (s *Session) Rewind(commands int) error {
	if commands > len(s.history) {
		return fmt.Errorf("only %d commands can be rewound", len(s.history))
	}
	if commands > 0 {
		s.undo(s.history[len(s.history)-commands])
	}
	return nil
}

func (s *Session) undo(to world.Mark) {
	s.game.World.Undo(to)
	kept, _ := slices.BinarySearch(s.history, to)
	s.history = s.history[:kept]
}

// Transaction marks the present, and returns what takes the run back to it.
func (s *Session) Transaction() (undo func()) {
	game, mark := s.game, s.game.World.Mark()
	return func() {
		if s.game == game {
			s.undo(mark)
		}
	}
}
