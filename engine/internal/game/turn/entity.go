package turn

import (
	"errors"
	"fmt"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// maxTurns bounds a timer, far inside what the clock can count.
const maxTurns = 1e9

// hook calls an optional callback as a transaction of its own.
func (g *Game) hook(fn *catalog.Func, subject string, args ...any) error {
	if !g.Referee.live(fn, subject) {
		return nil
	}
	return g.Referee.contain(func() error {
		_, err := g.call(fn, subject, 0, args...)
		return err
	})
}

// Create makes an entity in a place. The given fields are set first, and its rolls fill the rest.
func (g *Game) Create(kind *catalog.Type, place world.Place, given *data.Table) (e *world.Entity, err error) {
	if kind.Abstract {
		return nil, fmt.Errorf("%q is only a family to inherit from; name one of its kinds", kind.ID)
	}
	err = g.atomically(func() error {
		e, err = g.World.Create(kind)
		if err != nil {
			return err
		}
		if err := g.World.Move(e, place); err != nil {
			return err
		}
		return g.initialize(e, given)
	})
	return e, err
}

func (g *Game) initialize(e *world.Entity, given *data.Table) error {
	kind := e.Type()
	for _, entry := range given.Entries() {
		if err := g.SetField(e, data.Text(entry.Key), entry.Value); err != nil {
			return err
		}
	}
	for _, roll := range kind.Rolls {
		if given.Get(roll.Name) != nil || !e.Exists() || !g.Referee.live(roll.Func, kind.ID) {
			continue
		}
		err := g.Referee.Supervise(roll.Func, kind.ID, func(fn *catalog.Func) error {
			rolled, err := g.scripts.Call(fn, 1, e, given.Copy())
			if err != nil || !e.Exists() {
				return err
			}
			return faultIn(fn, g.SetField(e, roll.Name, rolled[0]))
		})
		if err != nil {
			return err
		}
	}
	if e.Exists() && e != g.World.Hero() && kind.Acts() {
		if err := g.wait(e, 1); err != nil {
			return err
		}
	}
	if !e.Exists() || !g.Referee.live(kind.OnCreate, kind.ID) {
		return nil
	}
	_, err := g.call(kind.OnCreate, kind.ID, 0, e)
	return err
}

// wait puts an actor's next turn so many of its own turns away.
func (g *Game) wait(actor *world.Entity, turns float64) error {
	delay, err := g.delay(actor, turns)
	g.World.Schedule.Delay(actor, delay)
	return err
}

// SetField checks a value against the entity's type and stores it.
func (g *Game) SetField(e *world.Entity, name string, value any) error {
	value, err := e.Type().CheckField(name, value)
	if err == nil {
		g.World.SetField(e, name, value)
	}
	return err
}

// Become changes an entity's type within its registry.
func (g *Game) Become(e *world.Entity, kind *catalog.Type) error {
	old := e.Type()
	if kind.Registry != old.Registry || kind.Abstract {
		return fmt.Errorf("%s %q can only become another %[1]s that is not abstract, which %[3]q is not", old.Registry, old.ID, kind.ID)
	}
	g.World.Become(e, kind)
	if kind.Acts() && !old.Acts() {
		return g.wait(e, 1)
	}
	return nil
}

// SetActive stops or resumes an actor's turns. A resumed one acts after one of its turns has passed.
func (g *Game) SetActive(e *world.Entity, active bool) error {
	switch {
	case e == g.World.Hero():
		return errors.New("the hero is always active; cancel its actions with `before` to hold it still")
	case e.Suspended() != active:
		return nil
	}
	g.World.Schedule.Suspend(e, !active)
	if active {
		return g.wait(e, 1)
	}
	return nil
}

// After starts a timer for one of the entity's callbacks. Without a callback, the entity is removed when it is due.
func (g *Game) After(e *world.Entity, turns float64, callback string, value any) error {
	if !(turns > 0 && turns <= maxTurns) {
		return fmt.Errorf("the number of turns must be above 0 and at most %d, not %s", int(maxTurns), data.Text(turns))
	}
	return g.World.Schedule.AddTimer(e, duration(turns), callback, value)
}

func (g *Game) fire(e *world.Entity, timer world.Timer) error {
	kind := e.Type()
	if timer.Callback != "" {
		// After a become or a reload the callback may be gone, and the timer lapses with it.
		fn, _ := kind.Callback(timer.Callback)
		return g.hook(fn, kind.ID, e, timer.Data)
	}
	err := g.hook(data.Field[*catalog.Func](kind.Spec, "on_end"), kind.ID, e, e.Place().Holder)
	if err == nil && e.Exists() {
		g.World.Remove(e)
	}
	return err
}
