package session

import (
	"slices"

	"github.com/waydown-game/waydown/engine/internal/files/save"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/session/code"
	"github.com/waydown-game/waydown/engine/internal/session/history"
	"github.com/waydown-game/waydown/engine/internal/session/notice"
	"github.com/waydown-game/waydown/engine/internal/session/recorder"
	"github.com/waydown-game/waydown/engine/internal/session/run"
)

// Scope says what a checkpoint takes back.
type Scope int

// The scopes.
const (
	// RunState takes back the changes to the run's state. New code, another run and a rewind all stay.
	RunState Scope = iota
	// Everything takes back those too.
	Everything
	// toolUse is Everything for a developer tool. A run that begins within it is touched from the start.
	toolUse
)

// Checkpoint is the session as it was at one moment. It costs little, since the journal does most of the work.
// Until it ends, nothing is forgotten, recorded or saved by itself.
type Checkpoint struct {
	s     *Session
	scope Scope
	// outer counts the checkpoints that were open before it.
	outer int

	code     *code.Version
	notices  notice.State
	history  history.History
	recorder recorder.Recorder
	fileName string
	// run is nil if there was none, and runFields is what it held.
	run       *run.Run
	runFields run.Run

	// mark is the moment of the run, and lowest the earliest that it has been undone to since.
	mark, lowest world.Mark
	// The journal cannot go forward, so a copy is made, with its hash, before anything undoes past mark.
	saved *save.Save
	hash  string
}

// Checkpoint marks the present. The caller must end it.
func (s *Session) Checkpoint(scope Scope) *Checkpoint {
	c := &Checkpoint{
		s: s, scope: scope, outer: len(s.checkpoints),
		code: s.code.Version, notices: s.Notices.State(), history: s.history, recorder: s.recorder,
		fileName: s.saver.Name(), run: s.run,
	}
	if s.run != nil {
		c.runFields = *s.run
		c.mark = s.run.World.Mark()
		c.lowest = c.mark
	}
	s.checkpoints = append(s.checkpoints, c)
	return c
}

// End keeps what has been done since the checkpoint if ok is set, and otherwise rolls it back.
func (c *Checkpoint) End(ok bool) {
	if !ok {
		c.rollback()
	}
	c.s.checkpoints = slices.Delete(c.s.checkpoints, c.outer, len(c.s.checkpoints))
	c.s.trim()
}

func (c *Checkpoint) beforeUndo(to world.Mark) {
	if c.scope == RunState || c.run != c.s.run || to >= c.lowest {
		return
	}
	c.lowest = to
	if c.saved != nil {
		return
	}
	w := c.run.World
	w.Undo(c.mark)
	if w.Catalog() != c.code.Catalog {
		w.Rebind(c.code.Catalog) // the undo that follows fits it to the code in force again
	}
	c.saved = c.runFields.Capture()
	c.saved.Code = c.code.Fingerprint()
	c.hash = w.Hash()
}

func (c *Checkpoint) rollback() {
	s := c.s
	recoded := c.scope != RunState && s.code.Catalog != c.code.Catalog
	if c.scope != RunState {
		c.restoreParts()
	}
	if c.run == nil || s.run != c.run {
		return
	}
	s.Undo(c.lowest)
	if recoded {
		s.run.CatalogChanged()
	}
	if c.saved != nil {
		c.redo()
	}
	s.history.SetFailed(c.history.Failed())
}

func (c *Checkpoint) restoreParts() {
	s := c.s
	s.Runtime.ClearContext() // going back may run scripts, and must not stop half way
	if s.run != c.run || s.code.Program != c.code.Program {
		s.Notices.Restore(c.notices)
	}
	s.code.Restore(c.code)
	s.saver.Return(c.fileName)
	s.history = c.history
	s.recorder = c.recorder
	s.setRun(c.run)
	if c.run != nil {
		*c.run = c.runFields
	}
}

// redo gives the commands that were rewound again, so that they can still be rewound afterwards.
func (c *Checkpoint) redo() {
	s := c.s
	s.Notices.Catch(func() {
		for _, entry := range c.history.Entries() {
			if entry.Before >= c.lowest && entry.IsCommand() {
				_, _ = s.Do(entry.Command) // the hash shows whether it worked
			}
		}
	})
	if s.run.World.Hash() != c.hash {
		// They were played under other code, or with edits in between. The copy has the state, but not its past.
		_ = s.Runs.restore(c.saved, nil) // it was made a moment ago
		s.recorder = c.recorder
	}
	s.recorder.Invalidate()
}

// Edit runs a developer tool's work on the run as one change, which can be rewound. If it fails, nothing changes.
func (s *Session) Edit(work func() error) error {
	s.Touch() // even a look at what is hidden
	defer s.Touch()
	_, err := s.edit(work)
	return err
}

func (s *Session) edit(work func() error) (*Checkpoint, error) {
	if s.saver.Name() == "" && !s.run.Over() {
		s.saver.TryFlush(s.run) // so that the run has files to come back to
	}
	c := s.Checkpoint(toolUse)
	err := work()
	s.run.Referee.Settle()
	if err == nil && c.onlyEdited() {
		s.remember(history.Entry{Before: c.mark}, turn.Result{})
	}
	c.End(err == nil)
	return c, err
}

// Consult is Edit for a host, from which nothing is hidden: work that fails or changes nothing leaves no trace, and the
// run can still be scored. work reports whether it changed anything of Lua's own.
func (s *Session) Consult(work func() (setVariables bool, err error)) error {
	r, touched, epoch := s.run, s.run.Touched, s.epoch
	changed := false
	c, err := s.edit(func() (err error) {
		r.Touched = true // meanwhile, since the work may save the run
		changed, err = work()
		return err
	})
	changed = err == nil && (changed || s.epoch != epoch || s.code.Version != c.code || s.run != r || r.World.Mark() != c.mark)
	s.run.Touched = touched
	if changed {
		s.Touch()
	}
	return err
}

// onlyEdited reports whether the state has changed, and by no command, rewind or change of code.
func (c *Checkpoint) onlyEdited() bool {
	s := c.s
	last, exists := s.history.Last()
	played := exists && last.Before >= c.mark
	return s.run == c.run && s.code.Catalog == c.code.Catalog && c.lowest == c.mark && s.run.World.Mark() > c.mark && !played
}
