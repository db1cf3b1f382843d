package bind

import (
	"slices"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// A function or a property that is marked `noted` reads the game only through what is here, and its price depends on
// nothing else either. A question that uses any other is asked afresh each time.

// noting reports whether what the running script reads must be noted.
func (a *answers) noting() bool { return a.vm.Budget.Costing() }

func (a *answers) note(same read) { a.reads = append(a.reads, same) }

// noted reads a part of the game, and makes the running question's answer depend on it.
func noted[S any, T comparable](c call, source S, get func(S) T) T {
	value := get(source)
	if c.r.answers.noting() {
		c.r.answers.note(func() bool { return get(source) == value })
	}
	return value
}

// noteType notes that an entity exists and what it is.
func (a *answers) noteType(e *world.Entity) {
	switch {
	case !a.noting() || e != nil && e == a.entity:
	case e == nil:
		a.vm.Budget.SpoilCost()
	default:
		kind := e.Type()
		a.entity = e
		a.note(func() bool { return e.Type() == kind && e.Exists() })
	}
}

// notingValue is noting for a key or a value of saved data. A long text would be kept alive at no price.
func (a *answers) notingValue(value any) bool {
	if text, _ := value.(string); len(text) > ordinarySize {
		a.vm.Budget.SpoilCost()
	}
	return a.noting()
}

// contents is an entity whose holdings are read: what they are, their slots, and all that counts towards its Load.
func (c call) contents(i int) *world.Entity {
	e := c.entity(i)
	noted(c, e, (*world.Entity).ContentsRevision)
	return e
}

// occupants returns what is on a cell, and notes their types too.
func occupants(c call, level *world.Level, p grid.Point) []*world.Entity {
	here := level.At(p)
	if c.r.answers.noting() {
		were := slices.Clone(here)
		c.r.answers.note(func() bool { return slices.Equal(level.At(p), were) })
		for _, e := range here {
			c.r.answers.noteType(e)
		}
	}
	return here
}
