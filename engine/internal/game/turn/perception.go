package turn

import (
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// Look returns how an entity appears to the hero now.
func (s *Sight) Look(e *world.Entity) (catalog.Look, error) {
	kind := e.Type()
	if !s.game.Referee.live(kind.Appearance, kind.ID) {
		return kind.Look, nil
	}
	check := func(answer []any) error {
		if answer[0] == nil {
			return nil
		}
		if err := s.game.Catalog().Conform(answer[0], catalog.AppearanceShape, "appearance"); err != nil {
			return err
		}
		changes, _ := answer[0].(*data.Table)
		return catalog.CheckFacts(changes)
	}
	answer, err := s.game.answer(question{what: "appearance", fn: kind.Appearance, subject: kind.ID, results: 1, check: check}, e)
	if err != nil {
		return kind.Look, s.game.Referee.absorb(err)
	}
	if answer.look == nil || answer.kind != kind {
		changes, _ := answer.Values[0].(*data.Table)
		answer.kind, answer.look = kind, new(s.changedLook(kind, changes))
	}
	return *answer.look, nil
}

func (s *Sight) changedLook(kind *catalog.Type, changes *data.Table) catalog.Look {
	if apparent := s.game.Catalog().Types[data.Field[string](changes, "like")]; apparent != nil {
		kind = apparent
	}
	look := kind.Look.With(changes)
	look.Facts = catalog.FactsOf(changes)
	return look
}

// inView reports whether the hero sees the cell that an entity is on, or is held on.
func (s *Sight) inView(e *world.Entity) bool {
	place := e.Root().Place()
	return place.Level != nil && place.Level.Visible(place.At)
}

// sketch records what an entity is now, without asking any script how it looks.
func (s *Sight) sketch(e *world.Entity) *world.Descriptor {
	kind := e.Type()
	d := &world.Descriptor{
		ID: e.ID(), Type: kind.ID, Look: kind.Look, Passable: kind.Passable, Transparent: kind.Transparent,
		At: e.Root().Place().At, Hero: e == s.game.World.Hero(),
	}
	d.Look.Description = "" // no message shows it, and the log is saved
	return d
}

// Describe records an entity as it is now, and as it appears if the hero perceives it.
func (s *Sight) Describe(e *world.Entity) (*world.Descriptor, error) {
	d, root := s.sketch(e), e.Root()
	if root != s.game.World.Hero() && !s.inView(e) {
		return d, nil
	}
	look, err := s.Look(e)
	look.Description, look.Badge, look.Gauge, look.Gauged, look.Facts = "", "", 0, false, ""
	d.Look = look
	d.Perceived = root == s.game.World.Hero() || !look.Hidden
	if err == nil && d.Perceived && root != e && root != s.game.World.Hero() {
		look, err = s.Look(root)
		d.Perceived = !look.Hidden
	}
	return d, err
}
