// Package play is the one way to play a game. Package engine, the interface and the `dev` table of scripts all give
// their commands here, and learn here what the hero knows.
//
// Whoever shares a game with other code calls [Game.Enter] first, which turns away a second caller.
package play

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/view"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/script/bind"
	"github.com/waydown-game/waydown/engine/internal/session"
	"github.com/waydown-game/waydown/engine/internal/session/notice"
)

// The reasons why a caller is turned away. Package engine exports them.
var (
	ErrBusy   = errors.New("engine: the game is in the middle of another call")
	ErrClosed = errors.New("engine: the game is closed")
)

// Command is an action's id with its targets.
type Command = turn.Command

// Cue is an event that has a sound or an animation.
type Cue = turn.Cue

// What can come of a command.
const (
	Done      = turn.Done
	Refused   = turn.Refused
	Cancelled = turn.Cancelled
	Faulted   = turn.Faulted
)

// Result is what came of a command.
type Result struct {
	turn.Result
	// FirstEvent counts the events that were logged before it.
	FirstEvent int
	// Cues is empty unless they have been asked for.
	Cues []Cue
}

// Game is loaded scripts with at most one run.
type Game struct {
	Runs    *Runs
	Scripts *Scripts
	Targets *Targets
	Notices *notice.Board

	session *session.Session
	busy    atomic.Bool
	closed  bool
	// wantsCues is set by an interface. Others are spared the work.
	wantsCues bool
	cueLists  []*CueList
	// lastCommand has the session's epoch at the last command, and how many events there were before it.
	lastCommand struct{ epoch, firstEvent int }
	// lastRoutine is the one that FollowLast was last given.
	lastRoutine *Routine
	// shown is the last view that was made, with the state and the revision of the world that it is of.
	shown         *view.View
	shownAt       State
	shownRevision uint64
}

// New makes a session playable.
func New(s *session.Session) *Game {
	g := &Game{session: s, Notices: s.Notices, Runs: &Runs{s}, Scripts: &Scripts{session: s}, Targets: &Targets{s}}
	s.Runtime.ShareView(g.currentView)
	return g
}

// Enter claims the game for one caller, until Exit. Scripts then stop once ctx is done. It fails while another
// goroutine has the game, and inside a callback of the caller's own.
func (g *Game) Enter(ctx context.Context) error {
	if g == nil {
		return ErrClosed
	}
	if !g.busy.CompareAndSwap(false, true) {
		return ErrBusy
	}
	if g.closed {
		g.busy.Store(false)
		return ErrClosed
	}
	g.session.SetContext(ctx)
	return nil
}

// Exit ends what Enter began.
func (g *Game) Exit() {
	g.session.Runtime.ClearContext()
	g.session.Runtime.Rest()
	g.busy.Store(false)
}

// Close saves the run if it saves itself. Nobody can enter afterwards.
func (g *Game) Close() error {
	g.closed = true
	return g.session.Close()
}

// WantCues makes results carry their cues from here on.
func (g *Game) WantCues() { g.wantsCues = true }

// Do carries out one command of the hero's. The error is for a command that makes no sense.
func (g *Game) Do(command Command) (Result, error) {
	game := g.session.Game()
	if game == nil {
		return Result{}, session.ErrNotStarted
	}
	result := Result{FirstEvent: game.World.Log.Count()}
	gathers := g.wantsCues || len(g.cueLists) > 0
	if gathers {
		game.Cues = &turn.Cues{}
		defer func() { game.Cues = nil }()
	}
	var err error
	result.Result, err = g.session.Do(command)
	if gathers {
		result.Cues = slices.Clone(game.Cues.List)
	}
	for _, list := range g.cueLists {
		list.add(result.Cues)
	}
	if err == nil {
		g.lastCommand.epoch, g.lastCommand.firstEvent = g.session.Epoch(), result.FirstEvent
	}
	return result, err
}

// State is enough of a game to notice that it has changed. States can be compared.
type State struct {
	Running bool
	// Epoch changes when the run does by other means than a command: a start, a load, a rewind or a developer tool.
	Epoch int

	program *bind.Program
	mark    world.Mark
	logged  int
}

// SameCode is false if the mods have been loaded again between two states.
func (s State) SameCode(other State) bool { return s.program == other.program }

// State returns the present one.
func (g *Game) State() State {
	state := State{Epoch: g.session.Epoch(), program: g.session.Code().Program}
	if game := g.session.Game(); game != nil {
		state.Running = true
		state.mark = game.World.Mark()
		state.logged = game.World.Log.Count()
	}
	return state
}

// View returns what the hero knows of a run that has started. It is valid until the game changes.
func (g *Game) View() *view.View {
	g.shown = view.New(g.session.Game())
	g.shownAt = g.State()
	g.shownRevision = g.session.Game().World.Revision()
	return g.shown
}

// currentView returns the last view if nothing has changed since, which spares routines and hints making their own.
func (g *Game) currentView() *view.View {
	if g.shown != nil && (g.shownAt != g.State() || g.shownRevision != g.session.Game().World.Revision()) {
		g.shown = nil
	}
	return g.shown
}

// Waiting reports whether the run is over or a question waits, so that no action can be taken.
func (g *Game) Waiting() bool {
	return g.session.Run().Over() || g.session.Game().Questions.Next() != nil
}

// Hash digests all the state that rules can read.
func (g *Game) Hash() string { return g.session.Game().World.Hash() }

// Score returns what the run would score as things stand.
func (g *Game) Score() int { return view.Score(g.session.Game()) }

// Logged counts the events that the hero has perceived in this run.
func (g *Game) Logged() int { return g.session.Game().World.Log.Count() }

// Messages words the run's events from an index on.
func (g *Game) Messages(from int) []view.Message { return view.Messages(g.session.Game().World, from) }

// Events returns the run's events from an index on.
func (g *Game) Events(from int) []view.Event { return view.Events(g.session.Game().World, from) }

// Card returns what the game says about a thing.
func (g *Game) Card(thing view.Thing) []view.Row { return view.Card(g.session.Game(), thing) }

// Panel fills in a panel or a screen.
func (g *Game) Panel(panel *catalog.Panel) view.Panel { return view.PanelOf(g.session.Game(), panel) }

// Letters returns the item that has each letter of the inventory. They are saved with the run.
func (g *Game) Letters() []data.Ref { return g.session.Run().Letters }

// SetLetters sets what Letters returns.
func (g *Game) SetLetters(letters []data.Ref) { g.session.Run().Letters = slices.Clone(letters) }

// Rewind undoes the last so many commands that took effect. It restores state, never code.
func (g *Game) Rewind(commands int) error {
	if commands == 0 {
		return nil
	}
	to, err := g.session.History().Before(commands)
	if err == nil {
		g.session.Rewind(to)
	}
	return err
}

// Attempt runs work that may replace the run or its code. If it is cancelled, all is as before.
func (g *Game) Attempt(work func() error) error {
	checkpoint := g.session.Checkpoint(session.Everything)
	err := work()
	cancelled := g.session.Cancellation()
	checkpoint.End(cancelled == nil)
	return cmp.Or(cancelled, err)
}

// Blame explains an error as notices that name the mod at fault. An error that is no script's gives none.
// The game may be nil.
func (g *Game) Blame(err error) []notice.Notice {
	notices := notice.ExplainEach(err)
	fault, isFault := errors.AsType[*diag.Error](err)
	switch n := &notices[0]; {
	case !isFault && n.File == "" && n.Mod == "" && !errors.As(err, &catalog.Problems{}):
		return nil
	case isFault && g != nil && n.Mod == "":
		report := turn.Notice{Position: fault.Position, Traceback: fault.Traceback}
		if game := g.session.Game(); game != nil {
			report = game.Referee.NoticeOf(fault)
		}
		n.Mod = g.Notices.Culprit(report)
	}
	return notices
}
