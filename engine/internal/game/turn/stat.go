package turn

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/schedule"
)

// Stat folds an entity's base value through its own modifiers and those of what it wears and bears.
// A modifier that faults is passed over. context goes to each as it is.
func (g *Game) Stat(owner *world.Entity, stat *catalog.Stat, context any) (float64, error) {
	if g.World.Observer != nil {
		return g.observedStat(owner, stat, context)
	}
	return g.Fold(owner, stat, context, nil)
}

// Fold is Stat, and tells each modifier's result to show unless that is nil.
func (g *Game) Fold(owner *world.Entity, stat *catalog.Stat, context any, show func(*world.Entity, *catalog.Func, float64)) (float64, error) {
	var buffer [8]*world.Entity
	type modifier struct {
		catalog.Step
		source *world.Entity
	}
	modifiers := make([]modifier, 0, 4)
	for _, e := range owner.AppendInForce(buffer[:0]) {
		if step := e.Type().Modifiers[stat.ID]; step.Func != nil {
			modifiers = append(modifiers, modifier{step, e})
		}
	}
	slices.SortFunc(modifiers, func(a, b modifier) int {
		return cmp.Or(catalog.CompareSteps(a.Step, b.Step), a.source.Type().Serial-b.source.Type().Serial, cmp.Compare(a.source.ID(), b.source.ID()))
	})
	value := data.FieldOr(owner.Type().Stats, stat.ID, stat.Default)
	for _, m := range modifiers {
		source, fn, subject := m.source, m.Func, m.source.Type().ID
		if !g.Referee.live(fn, subject) {
			continue
		}
		answer, err := g.ask(question{what: "a modifier", fn: fn, subject: subject, results: 1, check: wantNumber}, source, data.Number(value), owner, context)
		if err == nil {
			value = answer[0].(float64)
			if show != nil {
				show(source, g.Referee.standIn(fn, subject), value)
			}
		} else if err := g.Referee.absorb(err); err != nil {
			return 0, err
		}
	}
	return min(max(value, stat.Min), stat.Max), nil
}

func wantNumber(answer []any) error {
	if _, ok := answer[0].(float64); !ok {
		return fmt.Errorf("this function must return a number, not %s", data.Describe(answer[0]))
	}
	return nil
}

// speedRange is how many times faster or slower than ordinary an actor can be.
const speedRange = 64

// minDelay is the least time between an actor's turns, and the shortest timer. It keeps a turn finite.
const minDelay = schedule.Turn / speedRange

// duration converts turns into time.
func duration(turns float64) schedule.Time {
	return max(schedule.Time(math.Round(float64(turns*float64(schedule.Turn)))), minDelay)
}

// delay returns how long an actor needs for what takes so many turns at ordinary speed.
func (g *Game) delay(actor *world.Entity, turns float64) (schedule.Time, error) {
	stat := g.Catalog().Stats[g.Catalog().Game.SpeedStat]
	if stat == nil {
		return duration(turns), nil
	}
	speed, err := g.Stat(actor, stat, nil)
	speed = min(max(speed, stat.Default/speedRange), stat.Default*speedRange)
	return max(schedule.Delay(speed, stat.Default*turns), minDelay), err
}
