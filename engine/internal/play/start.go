package play

import (
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/script/bind"
)

// StartWith is Start with some settings changed for that run alone.
func (r *Runs) StartWith(seed uint64, settings *data.Table) error {
	return r.session.Runs.Start(bind.Opening{Seed: seed, Depth: 1, Settings: settings})
}

// Reseed gives the run other dice. It counts as the use of a tool.
func (r *Runs) Reseed(seed uint64) error {
	return r.session.Edit(func() error {
		r.session.Game().World.Dice.Reseed(seed)
		return nil
	})
}
