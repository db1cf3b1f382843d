package autosave

import (
	"errors"
	"fmt"
	"time"

	"github.com/waydown-game/waydown/engine/internal/files/save"
	"github.com/waydown-game/waydown/engine/internal/files/store"
	"github.com/waydown-game/waydown/engine/internal/session/run"
)

// A write is the slow part of saving. It works on copies, so it may run on another goroutine.
type write func() error

// minorFailure is a failed write that has not lost the run or its score.
type minorFailure struct{ error }

// capture copies a run whose replay has so many steps.
func capture(r *run.Run, steps int) *save.Save {
	saved := r.Capture()
	saved.Saved, saved.Steps = time.Now(), steps
	return saved
}

// runWrite copies a run that goes on. replay may be nil.
func runWrite(files store.Store, name string, r *run.Run, replay *save.Replay) write {
	saved := capture(r, 0)
	if replay != nil {
		saved.Steps = len(replay.Steps)
	}
	return func() error {
		// The save goes first, so that the replay cannot take the last of the disk from it.
		if err := files.Write(name, saved); err != nil {
			return err
		}
		return writeReplay(files, name, replay)
	}
}

// endWrite puts the score of a finished run in the place of its save.
func endWrite(files store.Store, name string, r *run.Run, replay *save.Replay) write {
	score, scored := r.Score(), !r.Touched
	keepProfile := profileWrite(files, score.Game, r)
	return func() error {
		// The save stays until the score is safe. What comes after that is not tried again, so it counts only once.
		var problems error
		if scored {
			if err := files.WriteScore(name, score); err != nil {
				return err
			}
			problems = keepProfile()
		}
		if err := files.Remove(name); err != nil {
			problems = errors.Join(problems, fmt.Errorf("the finished run's save could not be removed: %w", err))
		}
		if err := errors.Join(problems, writeReplay(files, name, replay)); err != nil {
			return minorFailure{err}
		}
		return nil
	}
}

func writeReplay(files store.Store, name string, replay *save.Replay) error {
	if replay == nil {
		return nil
	}
	if err := files.WriteReplay(name, replay); err != nil {
		return minorFailure{fmt.Errorf("the replay could not be written: %w", err)}
	}
	return nil
}
