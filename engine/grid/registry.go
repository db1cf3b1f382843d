package grid

import "math"

// Tile stands for a [Kind] in one [Registry]. It depends on the order of registration, so save the kind's ID instead.
type Tile uint16

// Kind is a type of tile.
type Kind struct {
	ID                    string
	Passable, Transparent bool
}

// Registry numbers kinds from 0 in the order that they arrive. The zero value is empty and ready to use.
type Registry struct {
	kinds []Kind
	tiles map[string]Tile
}

// Register adds a kind. A known ID is updated and keeps its Tile; grids follow after [Grid.Refresh].
// It panics if the kind is new and the registry already holds 65,536.
func (r *Registry) Register(kind Kind) Tile {
	if tile, known := r.tiles[kind.ID]; known {
		r.kinds[tile] = kind
		return tile
	}
	if len(r.kinds) > math.MaxUint16 {
		panic("grid: a registry holds at most 65536 kinds")
	}
	if r.tiles == nil {
		r.tiles = map[string]Tile{}
	}
	tile := Tile(len(r.kinds))
	r.kinds = append(r.kinds, kind)
	r.tiles[kind.ID] = tile
	return tile
}

// Lookup finds the tile of a kind by its ID.
func (r *Registry) Lookup(id string) (Tile, bool) {
	tile, known := r.tiles[id]
	return tile, known
}

// Kind returns what a tile stands for. An unregistered tile gives the zero Kind, which is solid and opaque.
func (r *Registry) Kind(tile Tile) Kind {
	if int(tile) >= len(r.kinds) {
		return Kind{}
	}
	return r.kinds[tile]
}

// Len returns the number of kinds.
func (r *Registry) Len() int { return len(r.kinds) }
