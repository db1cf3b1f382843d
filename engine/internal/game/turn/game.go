// Package turn runs a game: actions, events, stats, level changes and the loop that gives each actor its turn.
//
// It knows no rules and no Lua. It calls the catalog's callbacks through [Scripts], each inside a transaction of
// the world, and decides what a refusal or a fault takes back.
package turn

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// Scripts runs callbacks.
type Scripts interface {
	// Call runs fn and returns its first so many results as plain data, padded with nils.
	// The error is a *Refusal or a *diag.Error.
	Call(fn *catalog.Func, results int, args ...any) ([]any, error)
	// Ask is Call for a callback that changes nothing. The answer is never nil, and may be one given before.
	Ask(fn *catalog.Func, results int, args ...any) (*Answer, error)
	// Scratch makes a table for callbacks to share, which is no part of the state.
	Scratch() any
	// Used is a running total of steps, and Budget how many one outermost call may take.
	Used() int64
	Budget() int64
}

// Answer is what a question returned. Nobody may change its values, since they may be used again.
type Answer struct {
	Values []any
	// look is what an appearance makes of kind, once that has been checked and worked out.
	kind *catalog.Type
	look *catalog.Look
}

// Game is a world under the rules of its catalog.
type Game struct {
	World *world.World

	Referee   Referee
	Sight     Sight
	Display   Display
	Questions Questions
	Migrator  Migrator
	Workbench Workbench
	levels    levelMaker

	// Trace, if set, is filled in as scripts run.
	Trace *Trace
	// Cues, if set, gathers what an interface can play.
	Cues    *Cues
	scripts Scripts
	report  func(Notice)
	// asking names the kind of callback now running if it must change nothing.
	asking string
	// calls counts the callbacks now running.
	calls int
}

// New puts a world under rules. report hears of each fault and of what is switched off.
func New(w *world.World, scripts Scripts, report func(Notice)) *Game {
	g := &Game{World: w, scripts: scripts, report: report}
	g.Referee = Referee{game: g, world: w}
	g.Sight.game, g.Display.game, g.Questions.game = g, g, g
	g.Migrator.game, g.Workbench.game, g.levels.game = g, g, g
	return g
}

// Inherit takes over what a game on the same state knows besides its world.
func (g *Game) Inherit(from *Game) {
	g.Migrator.missingMods, g.Referee.muted = slices.Clone(from.Migrator.missingMods), maps.Clone(from.Referee.muted)
}

// Catalog returns the definitions in force.
func (g *Game) Catalog() *catalog.Catalog { return g.World.Catalog() }

// Level returns the level that scripts see: the one being generated, or else the current one.
func (g *Game) Level() *world.Level {
	if g.levels.building != nil {
		return g.levels.building
	}
	return g.World.Current()
}

// Busy reports whether a callback is running.
func (g *Game) Busy() bool { return g.calls > 0 }

// Ordinary reports whether questions may be answered from memory: no callback has a fault against it, which would
// decide who is asked, and nobody follows the calls that are made.
func (g *Game) Ordinary() bool {
	return g.Referee.faultless() && g.Trace == nil && g.World.Observer == nil && g.levels.building == nil
}

// Writable returns nil if scripts may change the state now, and otherwise says why not.
func (g *Game) Writable() error {
	if g.asking != "" {
		return fmt.Errorf("%s only answers a question: %s", g.asking, ReadOnlyRule)
	}
	return nil
}

// ReadOnlyRule ends the error of [Game.Writable].
const ReadOnlyRule = "it cannot change the game or roll dice"

// Freeze forbids scripts to change the state until thaw is called. what names the callback for messages.
func (g *Game) Freeze(what string) (thaw func()) {
	outer := g.asking
	g.asking = what
	return func() { g.asking = outer }
}

// Refusal is an action's way of not happening.
type Refusal struct {
	Reason string
	// Subject is what it is about, if anything.
	Subject *world.Descriptor
	// Words, if any, are shown as they are in place of the reason's message.
	Words string
}

func (r *Refusal) Error() string { return "refused: " + r.Reason }

// Refuse makes a refusal about an entity, which may be nil.
func (g *Game) Refuse(reason string, subject *world.Entity) error {
	refusal := &Refusal{Reason: reason}
	if subject != nil {
		var err error
		refusal.Subject, err = g.Sight.Describe(subject)
		if err != nil {
			return err
		}
	}
	world.Note(g.World, refusal)
	return refusal
}

// atomically runs work, and takes back all of it if it fails.
func (g *Game) atomically(work func() error) error {
	mark := g.World.Mark()
	err := work()
	if err != nil {
		g.World.Undo(mark)
	}
	return err
}

// call runs a callback under the referee. subject is the type that it runs for, if it has one.
func (g *Game) call(fn *catalog.Func, subject string, results int, args ...any) (values []any, err error) {
	err = g.Referee.Supervise(fn, subject, func(fn *catalog.Func) error {
		values, err = g.scripts.Call(fn, results, args...)
		return err
	})
	return values, err
}

// question describes a call that must change nothing.
type question struct {
	// what names the kind of callback for messages.
	what    string
	fn      *catalog.Func
	subject string
	results int
	// check, if any, makes a fault of an answer of the wrong shape.
	check     func(answer []any) error
	mayRefuse bool
}

// ask runs a callback that must change nothing.
func (g *Game) ask(q question, args ...any) ([]any, error) {
	answer, err := g.answer(q, args...)
	if err != nil {
		return nil, err
	}
	return answer.Values, nil
}

func (g *Game) answer(q question, args ...any) (answer *Answer, err error) {
	outer := g.asking
	g.asking = q.what
	defer func() { g.asking = outer }()
	err = g.Referee.Supervise(q.fn, q.subject, func(fn *catalog.Func) error {
		answer, err = g.scripts.Ask(fn, q.results, args...)
		if asRefusal(err) != nil && !q.mayRefuse {
			return faultIn(fn, fmt.Errorf("%s only answers a question: it cannot refuse", q.what))
		}
		if err == nil && q.check != nil && answer.look == nil {
			return faultIn(fn, q.check(answer.Values))
		}
		return err
	})
	return answer, err
}

// faultIn places an error that the engine found at the callback that caused it.
func faultIn(fn *catalog.Func, err error) error {
	if err == nil {
		return nil
	}
	return &diag.Error{Kind: diag.Runtime, Position: fn.Place, Message: err.Error()}
}

func truthy(value any) bool { return value != nil && value != false }

// Rollable returns nil if scripts may roll the game's dice now, and otherwise says why not.
func (g *Game) Rollable() error {
	if g.Display.inCard {
		return errors.New("a card cannot roll dice, or it would tell the player what comes next")
	}
	return g.Writable()
}
