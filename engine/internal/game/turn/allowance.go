package turn

import (
	"fmt"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
)

// Each callback has a budget, but a mod may have any number of callbacks. These bound them all together, during one
// command or one look by an interface.
const (
	budgetsPerMod = 8
	changesPerMod = 256 << 20 // bytes of the journal
	// Steps of making a level count for so many times less, since it may take many attempts.
	buildingDiscount = 4
	// A call of fewer steps is not worth counting.
	lightSteps = 500
)

// effort is what a mod's callbacks have taken.
type effort struct{ steps, bytes int64 }

// allowed runs a callback that no other has called, unless its mod has had its share.
func (r *Referee) allowed(fn *catalog.Func, run func(*catalog.Func) error) error {
	mod := fn.Place.Mod
	if r.game.calls > 0 {
		return r.nested(fn, run)
	}
	if problem := r.spent[mod].excess(r.game.scripts.Budget()); problem != "" {
		return &diag.Error{Kind: diag.OutOfSteps, Position: fn.Place, Message: fmt.Sprintf("the callbacks of %q together %s in one command", mod, problem)}
	}
	start, mark := r.game.scripts.Used(), r.world.Mark()
	err := r.nested(fn, run)
	steps, bytes := r.game.scripts.Used()-start, r.world.BytesSince(mark)
	if steps < lightSteps {
		return err
	}
	if r.game.levels.building != nil {
		steps /= buildingDiscount
	}
	if r.spent == nil {
		r.spent = map[string]effort{}
	}
	before := r.spent[mod]
	r.spent[mod] = effort{before.steps + steps, before.bytes + bytes}
	if bytes > 0 {
		// What is undone takes no memory.
		r.world.OnUndo(func() { r.refund(mod, bytes) })
	}
	return err
}

func (r *Referee) refund(mod string, bytes int64) {
	if spent, ok := r.spent[mod]; ok {
		r.spent[mod] = effort{spent.steps, max(spent.bytes-bytes, 0)}
	}
}

func (e effort) excess(budget int64) string {
	switch {
	case e.steps/budgetsPerMod > budget:
		return fmt.Sprintf("took over %d steps", budgetsPerMod*budget)
	case e.bytes > changesPerMod:
		return fmt.Sprintf("made over %d MB of changes", changesPerMod>>20)
	}
	return ""
}
