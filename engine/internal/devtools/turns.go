package devtools

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/waydown-game/waydown/engine/internal/devtools/report"
	"github.com/waydown-game/waydown/engine/internal/devtools/trace"
	"github.com/waydown-game/waydown/engine/internal/devtools/why"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/phrase"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/session"
	"github.com/waydown-game/waydown/engine/internal/session/history"
)

// ErrNoTurn is the error for a look at the last turn before there is one.
var ErrNoTurn = errors.New("no turn has been played yet")

// Explainer tells what happened in a turn, and which callbacks count. It changes nothing.
type Explainer struct{ session *session.Session }

// Explainer returns the one for this game.
func (t *Tools) Explainer() Explainer { return Explainer{t.session} }

// Touch keeps the run from being scored, as the player is about to read what the hero does not know.
func (e Explainer) Touch() { e.session.Touch() }

// Mods returns the ids of those that are loaded, the game's first.
func (e Explainer) Mods() (ids []string) {
	for _, mod := range e.session.Code().Program.Mods {
		ids = append(ids, mod.ID)
	}
	return ids
}

// turnAt returns the commands of the turn so many before the last.
func turnAt(s *session.Session, back int) ([]history.Entry, error) {
	turns := s.History().Turns()
	switch {
	case len(turns) == 0:
		return nil, ErrNoTurn
	case back >= len(turns):
		return nil, s.History().Explain(fmt.Errorf("that is too far back: the earliest turn that is kept is %d before the last", len(turns)-1))
	}
	return turns[len(turns)-1-back], nil
}

// Trace plays a turn again on a copy of the run, and reports all that happens. back is 0 for the last turn.
func (e Explainer) Trace(back int) (*report.Line, error) {
	commands, err := turnAt(e.session, back)
	if err != nil {
		return nil, err
	}
	var top *report.Line
	for _, entry := range commands {
		line, err := e.traceCommand(entry)
		switch {
		case err != nil:
			return nil, err
		case top == nil:
			top = line
		default:
			top.Below = append(top.Below, line)
			maps.Copy(top.Names, line.Names)
		}
	}
	return top, nil
}

// traceCommand starts from the command's own moment, since the console may have been used between two answers.
func (e Explainer) traceCommand(entry history.Entry) (*report.Line, error) {
	s := e.session
	recoded := s.Run().RecodedSince(entry.Before)
	var line *report.Line
	err := s.Aside(entry.Before, func() error {
		game := s.Game()
		game.Trace = &turn.Trace{}
		logged := game.World.Log.Count()
		var result turn.Result
		line, result = observe(s, entry.Command)
		same := slices.Equal(session.Said(game.World, logged, result), entry.Said) && sameEvents(game.Trace, entry.Trace)
		switch {
		case recoded && (same || entry.Trace == nil):
			line.Reason = "under the code as it is now"
		case same || entry.Trace == nil:
		case recoded:
			line.Reason = "under the code as it is now, which makes the turn go otherwise than it did"
		default:
			line.Reason = "it went otherwise the first time; does a script keep state in a Lua variable?"
		}
		return nil
	})
	return line, err
}

// observe gives a command to the session's game, which must be a copy, and reports what happens.
func observe(s *session.Session, command turn.Command) (*report.Line, turn.Result) {
	game := s.Game()
	line := (&report.Line{}).Remark("turn %d: %s", game.World.Turn(), trace.Command(game.World, command))
	line.Kind = report.Heading
	trace.Attach(game, trace.Scripts{Frames: s.Runtime.Frames, Owner: s.Code().Program.Owner}, line)
	before := slices.Clone(game.World.Entities())
	result, err := game.Do(command)
	game.World.Observer = nil
	line.Names = namesIn(line, slices.Concat(before, game.World.Entities()))
	if err != nil {
		result.Status = turn.Faulted
		line.Remark("the command does not fit the code as it is now: %v", err).Kind = report.Fault
	}
	return line, result
}

// namesIn names those of some entities that a trace is about.
func namesIn(top *report.Line, entities []*world.Entity) map[data.Ref]string {
	about, names := map[data.Ref]bool{}, map[data.Ref]string{}
	for line := range top.All {
		for _, id := range line.About {
			about[id] = true
		}
	}
	for _, e := range entities {
		if about[e.ID()] {
			names[e.ID()] = phrase.Line(e.String())
		}
	}
	return names
}

func sameEvents(a, b *turn.Trace) bool {
	return b == nil || slices.EqualFunc(a.Events, b.Events, func(a, b turn.TracedEvent) bool { return a.Text == b.Text })
}

func (e Explainer) inquiry() why.Inquiry {
	lastTurn, _ := e.Trace(0) // there may be none
	return why.Inquiry{Game: e.session.Game(), LastTurn: lastTurn}
}

// Why tells which of an entity's callbacks count now.
func (e Explainer) Why(entity *world.Entity) *report.Line { return e.inquiry().Entity(entity) }

// Hearers tells who hears an event or an action.
func (e Explainer) Hearers(id string) (*report.Line, error) { return e.inquiry().Hearers(id) }
