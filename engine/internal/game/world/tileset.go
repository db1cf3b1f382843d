package world

import (
	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
)

// tileset numbers the kinds of tile that the run has known.
type tileset struct {
	kinds grid.Registry
	// types has the type of each of kinds; nil for a dormant one, for which floor or wall stands in.
	types       []*catalog.Type
	floor, wall *catalog.Type
}

// bind registers a catalog's tiles. One that is gone keeps the properties that it last had.
func (t *tileset) bind(c *catalog.Catalog) {
	for _, d := range c.All(catalog.Tiles) {
		kind := c.Types[d.ID]
		t.kinds.Register(grid.Kind{ID: d.ID, Passable: kind.Passable, Transparent: kind.Transparent})
	}
	t.types = make([]*catalog.Type, t.kinds.Len())
	for i := range t.types {
		if id := t.kinds.Kind(grid.Tile(i)).ID; c.Definition(catalog.Tiles, id) != nil {
			t.types[i] = c.Types[id]
		}
	}
	t.floor, t.wall = c.Types[c.Game.Floor], c.Types[c.Game.Wall]
}

func (t *tileset) clone() tileset {
	copied := tileset{types: t.types, floor: t.floor, wall: t.wall}
	for i := range t.kinds.Len() {
		copied.kinds.Register(t.kinds.Kind(grid.Tile(i)))
	}
	return copied
}

func (t *tileset) tileOf(kind *catalog.Type) grid.Tile {
	tile, _ := t.kinds.Lookup(kind.ID)
	return tile
}

func (t *tileset) typeOf(tile grid.Tile) *catalog.Type {
	switch {
	case t.types[tile] != nil:
		return t.types[tile]
	case t.kinds.Kind(tile).Passable:
		return t.floor
	}
	return t.wall
}
