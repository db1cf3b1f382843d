// Package session keeps a run, its code and its files in step. Each of those is a part with its own state, in a package
// below this one. The session tells the parts when a command is done, when one is undone and when the code has changed.
//
// Games are played through package play, not through this one.
package session

import (
	"context"
	"errors"
	"slices"

	"github.com/waydown-game/waydown/engine/internal/files/save"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/phrase"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/view"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/script/bind"
	"github.com/waydown-game/waydown/engine/internal/session/autosave"
	"github.com/waydown-game/waydown/engine/internal/session/code"
	"github.com/waydown-game/waydown/engine/internal/session/history"
	"github.com/waydown-game/waydown/engine/internal/session/notice"
	"github.com/waydown-game/waydown/engine/internal/session/recorder"
	"github.com/waydown-game/waydown/engine/internal/session/run"
)

// ErrNotStarted is the error for a command before there is a run.
var ErrNotStarted = errors.New("no game has started")

// Session is loaded scripts with at most one run. It is for one goroutine at a time.
type Session struct {
	Config   Config
	Runtime  *bind.Runtime
	Notices  *notice.Board
	Settings *Settings
	Output   *Output
	Runs     *Runs

	code     *code.Code
	history  history.History
	recorder recorder.Recorder
	saver    *autosave.Saver

	// run is nil until one has started.
	run *run.Run
	// epoch counts the changes to the run that were not commands.
	epoch int
	// checkpoints are those that have not ended, outermost first.
	checkpoints []*Checkpoint
	// aside is set while the run is a copy that will be thrown away.
	aside bool
}

// Open loads a game and its mods, and starts no run. Cancelling ctx stops the load.
func Open(ctx context.Context, config Config) (*Session, error) {
	s := newSession(config.withDefaults().withLockedRead())
	if config.Debugger != nil {
		config.Debugger.Attach(s)
	}
	s.SetContext(ctx)
	defer s.Runtime.ClearContext()
	if err := s.code.Reload(false); err != nil {
		return nil, err
	}
	if err := s.Settings.read(s.Notices); err != nil {
		return nil, err
	}
	return s, nil
}

// newSession returns one with no code.
func newSession(config Config) *Session {
	s := &Session{Config: config, history: history.New(config.History)}
	s.Output = &Output{print: config.Print, keepsBacklog: config.Dev}
	s.Runtime = bind.New(scriptHost{s}, config.Limits, config.Dev)
	s.Runtime.Provide(config.Functions)
	s.Runtime.SetYield(config.Yield)
	s.Notices = notice.NewBoard(config.Notify, func() bool { return s.Cancellation() != nil })
	s.code = code.New(config.Read, s.Runtime, s.Notices)
	s.Settings = &Settings{code: s.code, given: config.Settings}
	s.Runs = &Runs{s}
	s.recorder = recorder.New(config.recording(), s.code)
	s.saver = autosave.New(autosave.Options{Store: config.Store, Enabled: config.Autosave, Rewindable: config.Dev}, &s.recorder, s.Notices)
	return s
}

// Close saves the run if it saves itself, and frees what the session holds.
func (s *Session) Close() error {
	defer s.Runtime.Rest()
	if s.Config.Stop != nil {
		s.Config.Stop()
	}
	return s.Runs.Leave()
}

// SetContext makes scripts stop once ctx is done. What they were part of is then undone, and fails with Cancellation.
func (s *Session) SetContext(ctx context.Context) {
	// Scripts are faster with no context, and nobody could tell that this one is missing.
	if ctx == nil || ctx.Done() == nil && s.Config.Functions == nil {
		s.Runtime.ClearContext()
		return
	}
	s.Runtime.SetContext(ctx)
}

// Cancellation returns the failure if a script has been stopped since SetContext, and otherwise nil.
func (s *Session) Cancellation() error {
	if failure := s.Runtime.Cancellation(); failure != nil {
		return failure
	}
	return nil
}

// Code returns the code in force.
func (s *Session) Code() *code.Version { return s.code.Version }

// Run returns the run, or nil if there is none.
func (s *Session) Run() *run.Run { return s.run }

// Game returns the run's game, or nil if there is none.
func (s *Session) Game() *turn.Game {
	if s.run == nil {
		return nil
	}
	return s.run.Game
}

// History returns what can be rewound.
func (s *Session) History() *history.History { return &s.history }

// Replay returns the run so far, or nil if it has none.
func (s *Session) Replay() *save.Replay { return s.recorder.Replay(s.run) }

// Epoch changes whenever the run or its code has changed by other means than a command.
func (s *Session) Epoch() int { return s.epoch }

// setRun is the one place where the run is swapped. It returns the one before.
func (s *Session) setRun(r *run.Run) (previous *run.Run) {
	previous = s.run
	s.run = r
	return previous
}

// Touch notes that a developer tool has been used on the run.
func (s *Session) Touch() {
	s.run.Touched = true
	s.saver.Changed()
	s.epoch++
}

// Do carries out one command of the hero's. The error is for a command that makes no sense.
func (s *Session) Do(command turn.Command) (turn.Result, error) {
	r := s.run
	if r == nil {
		return turn.Result{}, ErrNotStarted
	}
	// What the console has defined is in force in any run that comes after.
	r.Touched = r.Touched || len(s.code.Entries()) > 0
	recording := len(s.checkpoints) == 0 && s.recorder.BeforeCommand(r)
	entry := history.Entry{Command: command, Before: r.World.Mark()}
	logged := r.World.Log.Count()
	if s.Config.Dev {
		entry.Trace = &turn.Trace{}
	}
	r.Trace = entry.Trace
	result, err := s.perform(command)
	r.Trace = nil
	if err != nil {
		return result, err
	}
	if err := s.Cancellation(); err != nil {
		r.World.Undo(entry.Before) // with the strikes against whatever failed before that
		return turn.Result{}, err
	}
	if s.Config.Dev {
		entry.Said = Said(r.World, logged, result)
	}
	if recording {
		s.recorder.CommandDone(r.World, command, result)
	}
	s.remember(entry, result)
	if result.Status != turn.Refused {
		s.Autosave()
	}
	s.Runtime.Tidy()
	return result, nil
}

// Said returns the messages from an event on, and the fault that a command ended in.
func Said(w *world.World, logged int, result turn.Result) (lines []string) {
	for _, message := range view.Messages(w, logged) {
		lines = append(lines, `"`+message.Text+`"`)
	}
	if result.Status == turn.Faulted {
		lines = append(lines, "fault: "+phrase.Line(notice.Explain(result.Fault).Summary()))
	}
	return lines
}

func (s *Session) remember(entry history.Entry, result turn.Result) {
	s.history.CommandDone(entry, result)
	s.run.World.ReleaseTypes()
	s.trim()
}

// trim forgets what is too old to be rewound, unless a checkpoint may yet need it.
func (s *Session) trim() {
	if s.run != nil && len(s.checkpoints) == 0 && s.history.Trim(s.run.World) {
		s.Notices.Postf(notice.Warning, "turns change so much state that the history is cut short at %d MB, so fewer of them can be rewound", history.MaxBytes>>20)
	}
}

// Autosave saves the run if that is due, unless a checkpoint may yet take its last commands back.
func (s *Session) Autosave() {
	s.saver.Changed()
	if len(s.checkpoints) == 0 {
		s.saver.CommandDone(s.run)
	}
}

// Unrecorded runs work that adds at most a message, for which the replay needs no step.
func (s *Session) Unrecorded(work func()) {
	before := s.run.World.Mark()
	work()
	s.recorder.Skipped(before, s.run.World.Mark())
}

// Undo takes the run back to a mark. It restores state, never code.
func (s *Session) Undo(to world.Mark) {
	for _, checkpoint := range slices.Backward(s.checkpoints) {
		checkpoint.beforeUndo(to)
	}
	s.history.Undone(to)
	s.recorder.Undone(to)
	s.run.Undo(to)
}

// Rewind is Undo at the request of a developer tool or a host.
func (s *Session) Rewind(to world.Mark) {
	s.Undo(to)
	s.history.SetFailed(nil)
	s.Touch()
}

// Reload reads and loads all mods afresh, and swaps them in under the run. If anything fails, nothing changes.
func (s *Session) Reload() error {
	if err := s.code.Reload(s.run != nil); err != nil {
		return err
	}
	s.Settings.codeChanged()
	if s.run != nil {
		s.run.CodeChanged()
		s.run.World.ReleaseTypes()
		s.reportMissing()
		s.reportNotes()
		s.recorder.Invalidate()
		s.Touch()
	}
	return nil
}

// reportNotes tells an author who plays or tests, and no player, of what may not do what was meant.
func (s *Session) reportNotes() {
	if !s.Config.Dev {
		return
	}
	for _, note := range s.code.Catalog.Notes {
		s.Notices.Post(notice.Notice{Kind: notice.Warning, Position: note.Place, Message: note.Message})
	}
}

func (s *Session) reportMissing() {
	for _, n := range s.run.Missing() {
		if n.Mod == "" || !s.Config.ModsComeAndGo {
			s.Notices.Post(n)
		}
	}
}

// Declare adds a driver's declaration after all the mods'. With replace, a definition takes the place of an earlier
// one of the same id. If it is wrong, nothing changes.
func (s *Session) Declare(d *catalog.Declaration, replace bool) error {
	if err := s.code.Declare(d, replace); err != nil {
		return err
	}
	if s.run != nil {
		s.run.CatalogChanged()
	}
	return nil
}

// AddEntries notes entries of the console that a replay needs if anything is defined there.
func (s *Session) AddEntries(entries ...string) {
	if s.code.AddEntries(entries...) {
		s.recorder.Invalidate()
	}
}

// SetEntries takes the console's entries of a replay, which have been run again.
func (s *Session) SetEntries(entries []string) { s.code.SetEntries(entries) }

// Reset drops the run unsaved, with the notices and what drivers have defined after the first so many declarations.
func (s *Session) Reset(declarations int) error {
	s.Runs.begin(nil)
	s.Notices.CodeChanged(s.code.Program)
	return s.code.Undeclare(declarations)
}

// ReloadAfresh is Reload that drops all that drivers have defined. The run is left as it is, for the caller to replace.
func (s *Session) ReloadAfresh() error {
	before := s.code.Version
	s.code.Restore(&code.Version{Program: before.Program, Catalog: before.Catalog})
	err := s.code.Reload(false)
	if err != nil {
		s.code.Restore(before)
	}
	return err
}
