package turn

import (
	"cmp"
	"iter"
	"slices"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// Sighting is an entity that the hero perceives on a cell.
type Sighting struct {
	Entity *world.Entity
	Look   catalog.Look
	// Layer is the registry of what it appears to be, which may be a tile.
	Layer catalog.Registry
}

// Light returns what it seems to shine with. What passes for another type shows that type's light.
func (s Sighting) Light(c *catalog.Catalog) *catalog.Light {
	if s.Look.Type != s.Entity.Type().ID {
		return c.Types[s.Look.Type].Light
	}
	return s.Entity.Light()
}

var layers = []catalog.Registry{catalog.Tiles, catalog.Features, catalog.Items, catalog.Monsters}

// CompareLayers orders registries as they are drawn, bottom first.
func CompareLayers(a, b catalog.Registry) int {
	return slices.Index(layers, a) - slices.Index(layers, b)
}

// Sight works out what the hero sees, and commits it to the hero's memory.
type Sight struct {
	game *Game
	last survey
}

// survey is what the hero saw as the last command ended.
type survey struct {
	sightings []Sighting
	// It holds for as long as the world has not changed and no script has run.
	revision uint64
	used     int64
}

// Sightings returns what the hero makes of the entities in sight, row by row and bottom first. It is for an
// interface, inside Watch, and is valid until the next command.
func (s *Sight) Sightings() []Sighting {
	if last := &s.last; last.sightings != nil && last.revision == s.game.World.Revision() && last.used == s.game.scripts.Used() && len(s.game.Referee.muted) == 0 {
		return last.sightings
	}
	level, sightings := s.game.World.Current(), []Sighting(nil)
	for p := range level.Sight().Points() {
		// What fails while being drawn is reported by the game and left out here.
		sightings, _ = s.appendSightings(sightings, level.At(p))
	}
	return sightings
}

// appendSightings adds those of one cell's entities that show, bottom first.
func (s *Sight) appendSightings(all []Sighting, here []*world.Entity) ([]Sighting, error) {
	first := len(all)
	for _, e := range here {
		look, err := s.Look(e)
		if err != nil {
			return all[:first], err
		}
		if !look.Hidden || e == s.game.World.Hero() {
			all = append(all, Sighting{e, look, s.game.Catalog().Types[look.Type].Registry})
		}
	}
	if len(all) > first+1 {
		slices.SortStableFunc(all[first:], func(a, b Sighting) int {
			return cmp.Or(CompareLayers(a.Layer, b.Layer), s.prominence(a)-s.prominence(b))
		})
	}
	return all, nil
}

// prominence keeps another monster on the cell from covering the hero.
func (s *Sight) prominence(sighting Sighting) int {
	if sighting.Entity == s.game.World.Hero() {
		return 1
	}
	return 0
}

// remember commits what the hero sees to memory.
func (s *Sight) remember() error { return world.Observe(s.game.World, Looking{}, s.lookAround) }

func (s *Sight) lookAround() error {
	level, spare := s.game.World.Current(), s.last.sightings[:0]
	s.last = survey{}
	sightings, err := s.memorize(spare, level, level.Sight().Points())
	if err == nil && len(s.game.Referee.pending) == 0 {
		s.last = survey{sightings, s.game.World.Revision(), s.game.scripts.Used()}
	}
	return err
}

// memorize commits cells to memory, and appends what shows on them. Monsters move, so they are not remembered.
func (s *Sight) memorize(all []Sighting, level *world.Level, cells iter.Seq[grid.Point]) (_ []Sighting, err error) {
	for p := range cells {
		first, here := len(all), level.At(p)
		if len(here) == 0 {
			level.MemorizeBare(p)
			continue
		}
		all, err = s.appendSightings(all, here)
		if err != nil {
			return nil, err
		}
		s.memorizeThings(level, p, all[first:])
	}
	return all, nil
}

func (s *Sight) memorizeThings(level *world.Level, p grid.Point, things []Sighting) {
	var (
		tile *catalog.Type
		top  catalog.Look
	)
	for i := range things {
		if thing := &things[i]; thing.Layer == catalog.Tiles {
			tile = s.game.Catalog().Types[thing.Look.Type]
		} else if thing.Layer != catalog.Monsters {
			top = thing.Look
		}
	}
	level.Memorize(p, tile, top)
}

// reveal commits a whole level to memory.
func (s *Sight) reveal(level *world.Level) error {
	_, err := s.memorize(nil, level, level.Bounds().Points())
	return err
}
