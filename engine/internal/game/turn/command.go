package turn

import (
	"errors"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// Command is what the player asks of the hero.
type Command struct {
	// Action is an action's id, or catalog.Answer.
	Action string
	// Targets are a grid.Direction or its name, a grid.Point or a data.Ref each, as the action declares.
	// An answer has the option's number from 1, the option itself or typed text, or nothing to decline. After an option
	// come the targets that its action still needs.
	Targets []any
}

// Status is what came of a command.
type Status int

// A refused or faulted command takes no time and changes nothing. A cancelled one spends the turn.
const (
	Done Status = iota
	Refused
	Cancelled
	Faulted
)

// Result is the outcome of a command.
type Result struct {
	Status Status
	// Reason is the id of a refusal or a cancellation.
	Reason string
	Fault  *diag.Error
	// Judged is set if some callback's count of faults changed, which even a refused command can bring about.
	Judged bool
}

func asRefusal(err error) *Refusal {
	refusal, _ := errors.AsType[*Refusal](err)
	return refusal
}

// Do carries out one command of the hero's, then runs the world to the hero's next turn.
// The error is for a command that makes no sense, such as one with an unknown action; nothing has changed then.
func (g *Game) Do(command Command) (Result, error) {
	work, err := g.prepare(command)
	if err != nil {
		return Result{}, err
	}
	// Scripts pay for stale sight, so every command must start with it fresh, whether or not anyone has looked.
	g.World.Current().Sight()
	var result Result
	err = g.atomically(func() (err error) {
		result, err = work()
		return err
	})
	if refusal := asRefusal(err); refusal != nil {
		result = Result{Status: Refused, Reason: refusal.Reason}
		err = g.logRefusal(g.World.Hero(), refusal)
	}
	if fault, ok := errors.AsType[*diag.Error](err); ok {
		result = Result{Status: Faulted, Fault: fault}
		g.Referee.reportFault(fault)
	}
	// A request made outside any action would otherwise fail every command from now on.
	if result.Status == Faulted && g.World.Requested().Depth != 0 {
		g.World.Request(world.Address{})
	}
	result.Judged = len(g.Referee.pending) > 0
	g.Referee.Settle()
	return result, nil
}

func (g *Game) prepare(command Command) (func() (Result, error), error) {
	if command.Action == catalog.Answer {
		return g.Questions.prepareAnswer(command.Targets)
	}
	act, err := g.NewAct(g.World.Hero(), command.Action, command.Targets)
	if err != nil {
		return nil, err
	}
	return func() (result Result, err error) {
		switch {
		case g.World.Outcome() != nil:
			return result, g.Refuse(catalog.RefusedOver, nil)
		case g.Questions.Next() != nil:
			return result, g.Refuse(catalog.RefusedQuestion, nil)
		}
		return g.performHero(act)
	}, nil
}

func (g *Game) performHero(act *Act) (result Result, err error) {
	if err := g.Perform(act); err != nil {
		return result, err
	}
	if act.Cancelled != nil {
		result = Result{Status: Cancelled, Reason: act.Cancelled.Reason}
	}
	return result, g.afterHero(act)
}

// WouldTake tries a command out, and reports whether it was neither refused nor failed. All of it is taken back.
// Of an action it tries only the hero's own part, since nothing after that can refuse it.
func (g *Game) WouldTake(command Command) (taken bool) {
	g.World.Current().Sight()
	g.Watch(func() {
		g.rehearse(func() { taken = g.try(command) == nil })
	})
	return taken
}

func (g *Game) try(command Command) error {
	if command.Action == catalog.Answer {
		work, err := g.Questions.prepareAnswer(command.Targets)
		if err == nil {
			_, err = work()
		}
		return err
	}
	act, err := g.NewAct(g.World.Hero(), command.Action, command.Targets)
	if err != nil {
		return err
	}
	return g.Perform(act)
}
