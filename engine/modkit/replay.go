package modkit

import (
	"fmt"
	"slices"

	"github.com/waydown-game/waydown/engine/internal/devtools"
	"github.com/waydown-game/waydown/engine/internal/files/save"
	"github.com/waydown-game/waydown/engine/internal/files/store"
	"github.com/waydown-game/waydown/engine/internal/game/phrase"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/session"
	"github.com/waydown-game/waydown/engine/internal/session/code"
	"github.com/waydown-game/waydown/engine/internal/session/notice"
)

// shownChanges is how many differing values are listed.
const shownChanges = 12

// Playback is a replay that is ready for a front end to show.
type Playback devtools.Playback

// Replay opens a replay. It runs the scripts that it holds, or with current, the game and mods of the setup.
func (s Setup) Replay(path string, current bool) (*Playback, error) {
	replay, err := store.ReadReplay(path)
	if err != nil {
		return nil, notice.Explain(err)
	}
	playback, err := s.playback(path, replay, current)
	return (*Playback)(playback), err
}

func (s Setup) playback(path string, replay *save.Replay, current bool) (*devtools.Playback, error) {
	var config session.Config
	if current {
		config.Notify = s.printNotice
		config.Read = func() (code.Sources, error) {
			sources, _, err := s.read()
			return sources, err
		}
	}
	playback, err := devtools.OpenReplay(replay, config)
	if err != nil {
		return nil, fmt.Errorf("%s: cannot be played: %w", phrase.Line(path), notice.Explain(err))
	}
	return playback, nil
}

// Verify plays a replay with no display, and names the first turn that differs from the recording.
// With current, it names the first at which the setup's scripts make a difference, and what differs.
func (s Setup) Verify(path string, current bool) error {
	opened, err := s.Replay(path, false)
	if err != nil {
		return err
	}
	recorded := (*devtools.Playback)(opened)
	var today *devtools.Playback
	if current {
		today, err = s.playback(path, recorded.Replay, true)
		if err != nil {
			return err
		}
	}
	for err = check(recorded, today); err == nil && !recorded.Done(); {
		err = recorded.Step()
		if err == nil && today != nil {
			err = today.Step()
		}
		if err == nil {
			err = check(recorded, today)
		}
	}
	if err != nil {
		fmt.Fprintf(s.Out, "%s: %v\n", phrase.Line(path), err)
		return ErrFindings
	}
	w := recorded.Tools.Session().Game().World
	fmt.Fprintf(s.Out, "%s: all %d turns are as recorded; the last hash is %s\n", phrase.Line(path), w.Turn(), w.Hash())
	return nil
}

func check(recorded, today *devtools.Playback) error {
	if err := recorded.Check(); err != nil || today == nil {
		return err
	}
	was, is := recorded.Tools.Session().Game().World, today.Tools.Session().Game().World
	if was.Hash() == is.Hash() {
		return nil
	}
	// A field that was merely added or dropped has made no difference yet.
	changes := slices.DeleteFunc(is.Outline().Since(was.Outline()), func(c world.Change) bool { return c.Field })
	if len(changes) == 0 && was.Dice.Equal(&is.Dice) {
		return nil
	}
	step := recorded.Replay.Steps[recorded.Next-1]
	reason := "under today's scripts"
	if step.Action != "" {
		reason += ", after " + phrase.Line(step.Action)
	}
	if len(changes) == 0 {
		reason += "\n  other dice have been rolled"
	}
	for _, change := range changes[:min(len(changes), shownChanges)] {
		reason += "\n  " + phrase.Line(change.String())
	}
	if len(changes) > shownChanges {
		reason += fmt.Sprintf("\n  and %d more", len(changes)-shownChanges)
	}
	return &devtools.Drift{Step: recorded.Next - 1, Turn: step.Turn, Reason: reason}
}
