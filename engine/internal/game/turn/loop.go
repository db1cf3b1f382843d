package turn

import (
	"fmt"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/schedule"
)

const (
	// budgetsPerCommand is how many calls' worth of steps the whole world may take between two turns of the hero.
	budgetsPerCommand = 4
	// jobSteps is what a turn or a timer counts for besides its scripts.
	jobSteps = 100
	// maxTargets is how many an on_act may return.
	maxTargets = 4
)

// afterHero does all that follows an action of the hero's.
func (g *Game) afterHero(act *Act) error {
	hero := act.Actor
	if act.Action.Time == 0 {
		return g.settleHero(0)
	}
	if err := g.announce(catalog.EventActed, hero, "action", act.Action.ID); err != nil {
		return err
	}
	if err := g.upkeep(hero); err != nil {
		return err
	}
	if g.World.Outcome() == nil {
		if err := g.announce(catalog.EventTurn, hero, "", nil); err != nil {
			return err
		}
	}
	delay, err := g.delay(hero, act.Action.Time)
	if err != nil {
		return err
	}
	return g.settleHero(delay)
}

// settleHero lets the time of the hero's action pass, and makes a level change that was asked for.
func (g *Game) settleHero(delay schedule.Time) (err error) {
	switch requested := g.World.Requested(); {
	case g.World.Outcome() != nil:
		return g.Sight.remember()
	case requested.Depth != 0 && requested != g.World.Current().Address():
		// On the way to another level, nobody else moves.
		err = g.Sight.remember()
		g.World.Schedule.PassAlone(g.World.Hero(), delay)
		g.World.Schedule.Delay(g.World.Hero(), 0)
	default:
		// The hero may lose sight of something while others move. If none does, one look at the end is enough.
		g.World.Schedule.Delay(g.World.Hero(), delay)
		if !g.World.Schedule.HeroIsNext() {
			err = g.Sight.remember()
		}
		if err == nil {
			err = g.runWorld()
		}
	}
	if to := g.World.Requested(); err == nil && to.Depth != 0 && g.World.Outcome() == nil {
		err = g.changeLevel(to)
	}
	if err != nil {
		return err
	}
	return g.Sight.remember()
}

// runWorld gives every timer and actor its turn until the hero's is next.
func (g *Game) runWorld() error {
	limit := g.scripts.Used() + budgetsPerCommand*g.scripts.Budget()
	overrun := false
	for g.World.Outcome() == nil {
		job := g.World.Schedule.Advance()
		e := g.World.Entity(job.Entity)
		limit -= jobSteps
		if g.scripts.Used() > limit && !overrun {
			overrun = true
			g.reportOverrun(e.Type())
		}
		var err error
		switch {
		case job.Timer != 0:
			if timer := g.World.Schedule.TakeTimer(e, job.Timer); !overrun || timer.Callback == "" {
				err = world.Observe(g.World, Due{e, timer}, func() error { return g.fire(e, timer) })
			}
		case e == g.World.Hero():
			return nil
		case overrun:
			g.World.Schedule.Delay(e, schedule.Turn)
		default:
			err = world.Observe(g.World, Turn{e}, func() error { return g.takeTurn(e) })
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (g *Game) reportOverrun(kind *catalog.Type) {
	g.report(Notice{Position: kind.Place, Fault: true, Message: fmt.Sprintf(
		"the world's turn took too many steps, and ran out at %s %q; the turns and timers still due are passed over", kind.Registry, kind.ID)})
}

// takeTurn lets a monster or a feature act. If its action is refused or faults, it loses the turn.
func (g *Game) takeTurn(actor *world.Entity) error {
	act, err := g.decide(actor)
	if err != nil {
		return err
	}
	turns := 1.0
	if act != nil && actor.Exists() {
		err := g.Perform(act)
		if err == nil {
			turns = act.Action.Time
			err = g.announce(catalog.EventActed, living(actor), "action", act.Action.ID)
		}
		err = g.Referee.absorb(err)
		if err != nil {
			return err
		}
	}
	if err := g.upkeep(actor); err != nil || !actor.Exists() {
		return err
	}
	return g.wait(actor, turns)
}

func living(e *world.Entity) *world.Entity {
	if e.Exists() {
		return e
	}
	return nil
}

// decide asks a monster what it does. What it notes while deciding stands even if the action is then refused.
func (g *Game) decide(actor *world.Entity) (act *Act, err error) {
	kind := actor.Type()
	if !g.Referee.live(kind.OnAct, kind.ID) {
		return nil, nil
	}
	err = g.Referee.contain(func() error {
		return g.Referee.Supervise(kind.OnAct, kind.ID, func(fn *catalog.Func) error {
			choice, err := g.scripts.Call(fn, 1+maxTargets, actor)
			if err != nil || !truthy(choice[0]) {
				return err
			}
			id, named := choice[0].(string)
			if !named {
				return faultIn(fn, fmt.Errorf("on_act must return an action's id and its targets, not %s", data.Describe(choice[0])))
			}
			act, err = g.NewAct(actor, id, choice[1:])
			return faultIn(fn, err)
		})
	})
	return act, err
}

// upkeep calls on_turn of an actor, then of what it wears and bears.
func (g *Game) upkeep(actor *world.Entity) error {
	world.Note(g.World, Upkeep{actor})
	var buffer [8]*world.Entity
	for _, e := range actor.AppendInForce(buffer[:0]) {
		if !e.Exists() || !e.InForce() || e != actor && e.Place().Holder != actor || g.World.Outcome() != nil {
			continue
		}
		if err := g.hook(e.Type().OnTurn, e.Type().ID, e, actor); err != nil {
			return err
		}
	}
	return nil
}
