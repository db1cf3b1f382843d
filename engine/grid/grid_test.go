package grid_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/waydown-game/waydown/engine/grid"
)

func TestRegistryKeepsTheTileOfAKnownID(t *testing.T) {
	var kinds grid.Registry
	_, known := kinds.Lookup("door")
	assert.False(t, known)
	kinds.Register(grid.Kind{ID: "wall"})
	door, opened := kinds.Register(grid.Kind{ID: "door"}), grid.Kind{ID: "door", Passable: true}

	assert.Equal(t, door, kinds.Register(opened))
	found, known := kinds.Lookup("door")
	assert.True(t, known)
	assert.Equal(t, opened, kinds.Kind(found))
	assert.Equal(t, 2, kinds.Len())
	assert.Zero(t, kinds.Kind(2))
}

func TestFullRegistryDoesNotWrapAround(t *testing.T) {
	var kinds grid.Registry
	for i := range 1 << 16 {
		kinds.Register(grid.Kind{ID: strconv.Itoa(i)})
	}
	assert.Equal(t, grid.Tile(65535), kinds.Register(grid.Kind{ID: "65535"}))
	assert.Panics(t, func() { kinds.Register(grid.Kind{ID: "one more"}) })
}

func TestNewChecksItsArguments(t *testing.T) {
	var kinds grid.Registry
	wall := kinds.Register(grid.Kind{ID: "wall"})
	_, err := grid.New(0, 5, &kinds, wall)
	require.EqualError(t, err, "grid: size 0x5 is outside 1 to 1024")
	_, err = grid.New(5, grid.MaxSize+1, &kinds, wall)
	require.Error(t, err)
	_, err = grid.New(5, 5, nil, wall)
	require.Error(t, err)
	_, err = grid.New(5, 5, &kinds, wall+1)
	require.Error(t, err)
	_, err = grid.New(grid.MaxSize, grid.MaxSize, &kinds, wall)
	require.NoError(t, err)
}

func TestBitboardsFollowTiles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var kinds grid.Registry
		register := func() grid.Tile {
			return kinds.Register(grid.Kind{
				ID:          rapid.SampledFrom([]string{"a", "b", "c"}).Draw(t, "id"),
				Passable:    rapid.Bool().Draw(t, "passable"),
				Transparent: rapid.Bool().Draw(t, "transparent"),
			})
		}
		level, err := grid.New(5, 3, &kinds, register())
		require.NoError(t, err)
		tiles := map[grid.Point]grid.Tile{}
		t.Repeat(map[string]func(*rapid.T){
			"set": func(t *rapid.T) {
				p, tile := points.Draw(t, "p"), grid.Tile(rapid.IntRange(0, 3).Draw(t, "tile"))
				level.Set(p, tile)
				tiles[p] = tile
			},
			"redefine": func(*rapid.T) {
				register()
				level.Refresh()
			},
			"": func(t *rapid.T) {
				for p := range level.Bounds().Points() {
					require.Equal(t, tiles[p], level.At(p))
					require.Equal(t, kinds.Kind(tiles[p]).Passable, level.Passable().Get(p))
					require.Equal(t, kinds.Kind(tiles[p]).Transparent, level.Transparent().Get(p))
				}
				require.Zero(t, level.At(grid.Pt(5, 0)))
			},
		})
	})
}

func TestRooms(t *testing.T) {
	var kinds grid.Registry
	level, err := grid.New(3, 3, &kinds, kinds.Register(grid.Kind{ID: "wall"}))
	require.NoError(t, err)
	inside, outside := grid.Pt(0, 1), grid.Pt(3, 0)
	level.SetRoom(inside, 65535)
	level.SetRoom(inside, 65536)
	level.SetRoom(inside, -2)
	level.SetRoom(outside, 7)
	assert.Equal(t, 65535, level.Room(inside))
	assert.Zero(t, level.Room(outside))
}
