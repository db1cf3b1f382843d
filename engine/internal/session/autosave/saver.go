// Package autosave keeps a run's files: its save while it goes on, its score when it ends, and its replay.
package autosave

import (
	"errors"
	"fmt"

	"github.com/waydown-game/waydown/engine/internal/files/store"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/session/notice"
	"github.com/waydown-game/waydown/engine/internal/session/recorder"
	"github.com/waydown-game/waydown/engine/internal/session/run"
)

// saveTurns is how often the run is saved, besides on each change of level. The replay takes its full hashes at the
// same turns, so that there is one pause and not two.
const saveTurns = recorder.HashTurns

var errUnsaved = errors.New("the run could not be saved")

// Options say where runs are saved, and when.
type Options struct {
	Store store.Store
	// Enabled makes runs save themselves. Without it, only SaveAs writes.
	Enabled bool
	// Rewindable is set if a death can be undone. A run then ends only when it is left.
	Rewindable bool
}

// Saver writes the files of one run at a time.
type Saver struct {
	options  Options
	recorder *recorder.Recorder
	notices  *notice.Board

	claim claim
	// changed is set while there is something to save, and ended once the run's end has been written.
	changed, ended bool
	// behind is set from a change until the next save is begun.
	behind bool
	// replayLate is set from a quick save until the next other one. mended is set from the save that ends a spell of
	// failures until Poll has said so.
	replayLate, mended bool
	// saved and logged are the run's progress and its count of events as of the last save.
	saved  progress
	logged int
	// writing yields the result of the write that is under way, if any.
	writing chan error
}

// progress changes when a save is due.
type progress struct {
	level  *world.Level
	period int
}

func progressOf(r *run.Run) progress { return progress{r.World.Current(), r.World.Turn() / saveTurns} }

// New returns a saver with no run.
func New(options Options, replays *recorder.Recorder, notices *notice.Board) *Saver {
	return &Saver{options: options, recorder: replays, notices: notices}
}

// Name is that of the run's files. It is empty until they are first written.
func (s *Saver) Name() string { return s.claim.name }

// Release closes the run's files without saving, so that the next run gets files of its own.
func (s *Saver) Release() {
	s.claim.release()
	*s = Saver{options: s.options, recorder: s.recorder, notices: s.notices}
}

// Started is told of a new run, which is not kept until something is done in it.
func (s *Saver) Started(r *run.Run) {
	s.Release()
	s.markSaved(r)
}

// Continue locks a saved run against other copies of the game, and takes its files over if load succeeds.
func (s *Saver) Continue(name string, load func() (*run.Run, error)) error {
	// Any other failure, as in a read-only folder, only stops the run from being saved, which is reported then.
	unlock, err := s.options.Store.Claim(name)
	if errors.Is(err, store.ErrInUse) {
		return err
	}
	taken := claim{name, unlock, s.options.Store.Stamp(name)}
	r, err := load()
	if err != nil {
		taken.release()
		return err
	}
	s.Started(r)
	s.claim = taken
	s.changed = r.Over()
	return nil
}

// Return takes up an earlier run's files again, if they were released for another run. The next save locks them.
func (s *Saver) Return(name string) {
	if s.claim.name != name {
		s.Release()
		s.claim = claim{name: name, stamp: s.options.Store.Stamp(name)}
	}
}

// Changed is told that there is something to save.
func (s *Saver) Changed() { s.changed, s.behind = true, true }

// CommandDone saves the run in the background if that is due, and writes its end if it is over.
func (s *Saver) CommandDone(r *run.Run) {
	if !s.options.Enabled {
		return
	}
	over := r.Over() && !s.options.Rewindable
	if over {
		s.Wait()
	}
	s.Poll()
	if s.writing != nil || s.ended || !over && s.saved == progressOf(r) {
		return
	}
	s.begin(r, over)
}

// SaveInBackground starts to save a run that goes on, if it has changed and no save is under way. r may be nil.
func (s *Saver) SaveInBackground(r *run.Run) {
	if s.options.Enabled && s.behind && s.writing == nil && !s.ended && r != nil && !r.Over() {
		s.begin(r, false)
	}
}

func (s *Saver) begin(r *run.Run, over bool) {
	write, err := s.prepare(r, over)
	if err != nil {
		s.report(err)
		return
	}
	done := make(chan error, 1)
	s.writing = done
	go func() { done <- write() }()
}

// Flush saves the run now, or writes its end, and waits for that. r may be nil.
func (s *Saver) Flush(r *run.Run) error {
	_ = s.settle(s.await()) // what failed is tried again now
	if !s.options.Enabled || r == nil || s.ended {
		return nil
	}
	if !s.unsaved(r) && !s.replayLate {
		return nil
	}
	write, err := s.prepare(r, r.Over())
	if err == nil {
		err = s.wrote(write())
	}
	err = s.settle(err)
	s.changed = err != nil
	return err
}

// unsaved knows that a refusal is no reason to keep a run, but that its message belongs to one that is kept.
func (s *Saver) unsaved(r *run.Run) bool {
	return s.changed || s.claim.name != "" && s.logged != r.World.Log.Count()
}

// SaveQuickly is SaveNow that leaves the replay of a run that goes on to the next other save. If that never comes, the
// replay goes on from a snapshot.
func (s *Saver) SaveQuickly(r *run.Run) {
	if r == nil || r.Over() || s.ended {
		s.SaveNow(r)
		return
	}
	s.Wait()
	if !s.options.Enabled || !s.unsaved(r) {
		return
	}
	s.logged = r.World.Log.Count()
	s.replayLate = s.recorder.On()
	s.behind = s.replayLate
	err := s.claim.secure(s.options.Store, r.World.Seed())
	if err == nil {
		r.Referee.Settle()
		// No replay on disk is this long, so none can be taken for one that leads here.
		err = s.wrote(s.options.Store.Write(s.claim.name, capture(r, s.recorder.Length()+1)))
	}
	s.changed = err != nil
	s.report(err)
}

// TryFlush is Flush whose failure is only a notice.
func (s *Saver) TryFlush(r *run.Run) { s.report(s.Flush(r)) }

// SaveNow is TryFlush for a run that stays on screen. A death that has been written may then be rewound, and the run
// is kept again. An end that gets no score is not written, so that a mod on trial cannot cost the save.
func (s *Saver) SaveNow(r *run.Run) {
	if r == nil || r.Over() && r.Touched {
		return
	}
	s.ended = s.ended && r.Over()
	s.TryFlush(r)
}

// SaveAs writes the run and its replay under a name.
func (s *Saver) SaveAs(r *run.Run, name string) error {
	s.Wait()
	if name != s.claim.name || s.claim.unlock == nil {
		unlock, err := s.options.Store.Claim(name)
		if err != nil {
			return err
		}
		defer unlock()
	}
	r.Referee.Settle()
	err := runWrite(s.options.Store, name, r, s.recorder.Replay(r))()
	if errors.As(err, &minorFailure{}) {
		s.report(err)
		return nil
	}
	return err
}

// Wait returns once no write is under way.
func (s *Saver) Wait() { s.report(s.await()) }

// Poll reports on a write that has ended, and says whether saving has posted or withdrawn a notice.
func (s *Saver) Poll() (news bool) {
	select {
	case err := <-s.writing:
		s.writing = nil
		s.report(s.wrote(err))
		news = err != nil
	default:
	}
	news = news || s.mended
	s.mended = false
	return news
}

// wrote passes on the result of a write. After one that has kept the run, no notice says that it is unsaved.
func (s *Saver) wrote(err error) error {
	if (err == nil || errors.As(err, &minorFailure{})) && s.notices.Withdraw(notice.Storage, errUnsaved.Error()) {
		s.mended = true
	}
	return err
}

func (s *Saver) markSaved(r *run.Run) {
	s.behind, s.replayLate = false, false
	s.saved = progressOf(r)
	s.logged = r.World.Log.Count()
}

func (s *Saver) prepare(r *run.Run, over bool) (write, error) {
	s.markSaved(r)
	if err := s.claim.secure(s.options.Store, r.World.Seed()); err != nil {
		return nil, err
	}
	s.ended = over
	r.Referee.Settle()
	if over {
		return endWrite(s.options.Store, s.claim.name, r, s.recorder.Replay(r)), nil
	}
	return runWrite(s.options.Store, s.claim.name, r, s.recorder.Replay(r)), nil
}

func (s *Saver) await() error {
	if s.writing == nil {
		return nil
	}
	err := <-s.writing
	s.writing = nil
	return s.wrote(err)
}

// settle posts a minor failure. It returns any other, and leaves that write to be made again.
func (s *Saver) settle(err error) error {
	if errors.As(err, &minorFailure{}) {
		s.notices.Postf(notice.Storage, "%v", err)
		return nil
	}
	if err == nil || errors.Is(err, errUnsaved) {
		return err
	}
	s.ended = false
	return fmt.Errorf("%w: %w", errUnsaved, err)
}

func (s *Saver) report(err error) {
	if err := s.settle(err); err != nil {
		s.notices.Postf(notice.Storage, "%v. Play goes on, and any earlier save is whole", err)
	}
}
