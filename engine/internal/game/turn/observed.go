package turn

import (
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// What a [world.Observer] sees begin and end, besides each *Act and Occurrence.
type (
	// Call is a callback that runs. Func stands in for Wanted if that is switched off.
	Call struct {
		Func, Wanted *catalog.Func
	}
	// Asked is a stat that is worked out. Its value is noted as Returned.
	Asked struct {
		Owner *world.Entity
		Stat  *catalog.Stat
	}
	// Turn is that of a monster or a feature.
	Turn struct{ Actor *world.Entity }
	// Due is a timer that fires.
	Due struct {
		Entity *world.Entity
		Timer  world.Timer
	}
	// Looking is the hero's look around, after which what is in sight is remembered.
	Looking struct{}
	// Making is a level that is generated.
	Making struct{ At world.Address }
)

// What a [world.Observer] is given to note, besides each *Refusal as it is made and each Notice.
type (
	// Passed has the arguments of the Call that has just begun: values of package data, an *Act, a *world.Event,
	// or a Shown.
	Passed []any
	// Returned has the results of what is about to end, of the same kinds.
	Returned []any
	// Shown is any other value of a script's, in words.
	Shown string
	// SwitchedOff is a callback that is passed over, since it kept failing.
	SwitchedOff struct{ Func *catalog.Func }
	// Upkeep comes before the on_turn of an actor and of what it has.
	Upkeep struct{ Actor *world.Entity }
	// Cancellation is a hook's call of cancel.
	Cancellation struct{ *Refusal }
	// Rolled is a throw of the game's dice: a call of Function, with its arguments as text.
	Rolled struct {
		Function, Arguments string
		Result              float64
	}
	// Printed is a line of print.
	Printed string
)

// Twin puts a copy of the game's world under the same rules. What it reports goes to the copy's observer alone.
func (g *Game) Twin(w *world.World) *Game {
	twin := New(w, g.scripts, func(n Notice) { world.Note(w, n) })
	twin.Migrator.missingMods = g.Migrator.missingMods
	return twin
}

func (g *Game) observedStat(owner *world.Entity, stat *catalog.Stat, context any) (value float64, err error) {
	err = world.Observe(g.World, Asked{owner, stat}, func() error {
		value, err = g.Fold(owner, stat, context, nil)
		world.Note(g.World, Returned{value})
		return err
	})
	return value, err
}
