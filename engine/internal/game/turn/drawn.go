package turn

import (
	"errors"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// build makes a level as a generator's file has it. Types that are disabled are left out.
func (m *levelMaker) build(level *world.Level, generator *catalog.Generator) error {
	drawn := generator.Drawn
	m.game.World.Store(level.Data(), "engine_file", drawn.Path)
	for _, p := range drawn.Tiles {
		if !p.Type.Disabled {
			level.Fill(p.Area, p.Type, 0)
		}
	}
	// A room is drawn over its walls too, at times.
	for _, p := range drawn.Rooms {
		for at := range p.Area.Points() {
			if level.Tile(at).Passable {
				level.SetRoom(at, p.Room)
			}
		}
	}
	for _, p := range drawn.Things {
		for at := range p.Area.Points() {
			err := m.place(level, at, p)
			if _, placed := errors.AsType[*diag.Error](err); err != nil && !placed {
				return &diag.Error{Kind: diag.Runtime, Position: generator.Place, Message: drawn.Path + ": " + err.Error()}
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func (m *levelMaker) place(level *world.Level, at grid.Point, p catalog.Placement) (err error) {
	switch {
	case p.Func != nil && m.game.Referee.live(p.Func, ""):
		_, err = m.game.call(p.Func, "", 0, level, at.X, at.Y)
	case p.Type != nil && !p.Type.Disabled:
		_, err = m.game.Create(p.Type, world.Place{Level: level, At: at}, data.Clone(p.Fields).(*data.Table))
	}
	return err
}
