package turn

import (
	"iter"
	"slices"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/catalog"
	"github.com/waydown-game/waydown/engine/internal/data"
	"github.com/waydown-game/waydown/engine/internal/world"
)

// Look returns how an entity appears to the hero now.
func (g *Game) Look(e *world.Entity) (catalog.Look, error) {
	kind := e.Type()
	if !g.live(kind.Appearance, kind.ID) {
		return kind.Look, nil
	}
	check := func(answer []any) error {
		if answer[0] == nil {
			return nil
		}
		return g.Catalog().Conform(answer[0], catalog.AppearanceShape, "appearance")
	}
	answer, err := g.ask(question{what: "appearance", fn: kind.Appearance, subject: kind.ID, results: 1, check: check}, e)
	if err != nil {
		return kind.Look, g.absorb(err)
	}
	changes, _ := answer[0].(*data.Table)
	if apparent := g.Catalog().Types[data.Field[string](changes, "like")]; apparent != nil {
		kind = apparent
	}
	return kind.Look.With(changes), nil
}

// inView reports whether the hero sees the cell that an entity is on, or is held on.
func (g *Game) inView(e *world.Entity) bool {
	place := e.Root().Place()
	return place.Level != nil && place.Level.Visible(place.At)
}

// sketch records what an entity is now, without asking any script how it looks.
func (g *Game) sketch(e *world.Entity) *world.Descriptor {
	kind := e.Type()
	d := &world.Descriptor{
		ID: e.ID(), Type: kind.ID, Look: kind.Look, Passable: kind.Passable, Transparent: kind.Transparent,
		At: e.Root().Place().At, Hero: e == g.World.Hero(),
	}
	d.Look.Description = "" // no message shows it, and the log is saved
	return d
}

// Describe records an entity as it is now, and as it appears if the hero perceives it.
func (g *Game) Describe(e *world.Entity) (*world.Descriptor, error) {
	d, root := g.sketch(e), e.Root()
	if root != g.World.Hero() && !g.inView(e) {
		return d, nil
	}
	look, err := g.Look(e)
	look.Description, look.Badge, look.Gauge, look.Gauged = "", "", 0, false
	d.Look = look
	if d.Perceived = root == g.World.Hero() || !look.Hidden; err == nil && d.Perceived && root != e && root != g.World.Hero() {
		look, err = g.Look(root)
		d.Perceived = !look.Hidden
	}
	return d, err
}

// Sighting is an entity that the hero perceives on a cell.
type Sighting struct {
	Entity *world.Entity
	Look   catalog.Look
	// Layer is the registry of what it appears to be.
	Layer catalog.Registry
}

var layers = []catalog.Registry{catalog.Features, catalog.Items, catalog.Monsters}

// CompareLayers orders registries as they are drawn, bottom first.
func CompareLayers(a, b catalog.Registry) int {
	return slices.Index(layers, a) - slices.Index(layers, b)
}

// Survey returns what the hero would make of a cell: the tile that something there passes for, if any, and the
// entities that show, bottom first.
func (g *Game) Survey(level *world.Level, p grid.Point) (tile *catalog.Type, things []Sighting, err error) {
	for _, e := range level.At(p) {
		look, err := g.Look(e)
		if err != nil {
			return nil, nil, err
		}
		switch apparent := g.Catalog().Types[look.Type]; {
		case look.Hidden && e != g.World.Hero():
		case apparent.Registry == catalog.Tiles:
			tile = apparent
		default:
			things = append(things, Sighting{e, look, apparent.Registry})
		}
	}
	slices.SortStableFunc(things, func(a, b Sighting) int { return CompareLayers(a.Layer, b.Layer) })
	return tile, things, nil
}

// remember commits what the hero sees to memory. Monsters move, so they are left out.
func (g *Game) remember() error {
	level := g.World.Current()
	return g.memorize(level, level.Sight().Points())
}

func (g *Game) memorize(level *world.Level, cells iter.Seq[grid.Point]) error {
	for p := range cells {
		tile, things, err := g.Survey(level, p)
		if err != nil {
			return err
		}
		var top catalog.Look
		for _, thing := range things {
			if thing.Layer != catalog.Monsters {
				top = thing.Look
			}
		}
		level.Memorize(p, tile, top)
	}
	return nil
}
