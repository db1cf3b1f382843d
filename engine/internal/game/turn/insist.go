package turn

import (
	"errors"
	"fmt"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
)

// everyType is the subject under which an inherited callback is switched off for all of its heirs.
const everyType = "every type"

// obstacle is a callback that made some work fail, and that the game can do without.
type obstacle struct {
	err     error
	fn      *catalog.Func
	subject string
}

// noteObstacle is told of each callback that a fault or a refusal passes through, and keeps the innermost that
// can be switched off.
func (r *Referee) noteObstacle(err error, fn *catalog.Func, subject string) {
	if !errors.Is(err, r.obstacle.err) && (!fn.Essential || fn.Previous != nil) {
		r.obstacle = obstacle{err, fn, subject}
	}
}

// insist is the last resort for work that a game cannot go on without. A callback that makes it fail, even once
// and even by refusing, is switched off, and the work is repeated.
func (r *Referee) insist(work func() error) error {
	heirs := map[*catalog.Func]int{}
	for {
		err := r.game.atomically(work)
		found := r.obstacle
		if err == nil || !errors.Is(err, found.err) || isBackstop(err) || heirs[found.fn] >= maxStrikes {
			return err
		}
		if fault, ok := errors.AsType[*diag.Error](err); ok && fault.Cancelled {
			return err
		}
		if refusal := asRefusal(err); refusal != nil {
			err = faultIn(found.fn, fmt.Errorf("%s refuses (%s), which stops a level or the hero from being made", found.fn.Name, refusal.Reason))
		}
		if err := r.absorb(err); err != nil {
			return err
		}
		heirs[found.fn]++
		if heirs[found.fn] == maxStrikes {
			found.subject = everyType
		}
		r.switchOff(found.fn, found.subject)
	}
}

// maxTries is enough for several broken callbacks to be switched off, one after another.
const maxTries = 10 * maxStrikes

// persist repeats work that a game cannot go on without, so that what fails in it is switched off.
func (r *Referee) persist(work func() error) error {
	for tries := 1; ; tries++ {
		err := r.game.atomically(work)
		if err == nil || tries == maxTries || r.hopeless(err) || r.absorb(err) != nil {
			return err
		}
	}
}

// require is persist for work that may not even be refused.
func (r *Referee) require(work func() error) error {
	err := r.persist(work)
	if err == nil || isBackstop(err) {
		return err
	}
	return r.insist(work)
}
