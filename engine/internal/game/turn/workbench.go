package turn

import (
	"maps"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// The size of the arena, walls included.
const arenaWidth, arenaHeight = 27, 19

// Workbench has the changes that only a developer tool can make.
type Workbench struct{ game *Game }

// edit changes the game from outside any action, all or nothing, and lets the hero see the result.
func (b *Workbench) edit(work func() error) error {
	defer b.game.Referee.Settle()
	return b.game.atomically(func() error {
		if err := work(); err != nil {
			return err
		}
		return b.game.Sight.remember()
	})
}

// Reveal makes the hero remember the whole of the current level as it is now.
func (b *Workbench) Reveal() error {
	level := b.game.World.Current()
	return b.edit(func() error { return b.game.Sight.reveal(level) })
}

// Jump takes the hero to a level at once.
func (b *Workbench) Jump(to world.Address) error {
	return b.edit(func() error { return b.game.changeLevel(to) })
}

// Regenerate makes the current level again from its seed, under the code in force now.
func (b *Workbench) Regenerate() error {
	level := b.game.World.Current()
	return b.edit(func() error {
		b.game.World.Discard(level)
		return b.game.enter(level.Address(), nil)
	})
}

// Arena replaces the current level with an empty room.
func (b *Workbench) Arena() error {
	w, c := b.game.World, b.game.Catalog()
	return b.edit(func() error {
		w.Discard(w.Current())
		level, err := w.NewLevel(w.Current().Address(), arenaWidth, arenaHeight, c.Types[c.Game.Wall])
		if err != nil {
			return err
		}
		level.Fill(grid.Rect{X: 1, Y: 1, Width: arenaWidth - 2, Height: arenaHeight - 2}, c.Types[c.Game.Floor], 1)
		w.Enter(level)
		if err := w.Move(w.Hero(), world.Place{Level: level, At: level.Bounds().Center()}); err != nil {
			return err
		}
		return b.game.Sight.reveal(level)
	})
}

// Rehearse makes the current level again, shows it after each stage of each attempt, and then takes it all back.
func (b *Workbench) Rehearse(show func(level *world.Level, attempt int, stage string)) (err error) {
	mark, at := b.game.World.Mark(), b.game.World.Current().Address()
	b.game.Watch(func() {
		muted := maps.Clone(b.game.Referee.muted)
		b.game.levels.afterStage = show
		b.game.World.Discard(b.game.World.Current())
		_, err = b.game.levels.generate(at, nil)
		// A stage that failed is not switched off for a rehearsal.
		b.game.levels.afterStage, b.game.Referee.muted, b.game.Referee.verdicts = nil, muted, nil
	})
	b.game.World.Undo(mark)
	return err
}
