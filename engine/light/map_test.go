package light_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/light"
)

var white = light.Color{R: 1, G: 1, B: 1}

func anySource(board *grid.Bitboard, dice *rand.Rand) light.Source {
	color := light.Color{R: dice.Float32(), G: dice.Float32(), B: dice.Float32()}
	return light.Source{At: anyCell(board, dice), Radius: dice.IntN(1 + dice.IntN(70)), Color: color}
}

func TestMapDependsOnlyOnItsPresentState(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board, dice := drawBoard(t, 12, 33, 65, 1)
		lights, sources := light.NewMap(board), map[uint64]light.Source{}
		for range 60 {
			switch id, p := dice.Uint64N(6), anyCell(board, dice); dice.IntN(6) {
			case 0:
				lights.Remove(id)
				delete(sources, id)
			case 1:
				sources[id] = anySource(board, dice)
				lights.Put(id, sources[id])
			default:
				board.Set(p, !board.Get(p))
				lights.Changed(p)
			}
			for _, source := range sources {
				lights.At(source.At) // Casts the shadows that a later change must not leave behind.
			}
		}

		fresh, red := light.NewMap(board), map[grid.Point]float64{}
		for id, source := range sources {
			fresh.Put(id, source)
			for p := range slowView(board, source.At, source.Radius).Points() {
				fade := 0.8 * float64(p.DistanceSquared(source.At)) / float64(max(source.Radius*source.Radius, 1))
				red[p] += float64(source.Color.R) * (1 - fade)
			}
		}
		require.Empty(t, cellsWhere(board, func(p grid.Point) bool {
			want, lit := red[p]
			got := lights.At(p)
			return lights.Lit(p) != lit || got != fresh.At(p) || math.Abs(float64(got.R)-want) > 1e-3
		}))
	})
}

func TestShadowsAreKeptUntilSomethingTheyTouchChanges(t *testing.T) {
	board, marks := parse("*.a.b....c")
	lights := light.NewMap(board)
	lights.Put(1, light.Source{At: marks['*'], Radius: 5, Color: white})
	require.True(t, lights.Lit(marks['b']))

	// An unreported wall shows whether the shadows are cast again.
	board.Set(marks['a'], false)
	lights.Changed(marks['c'])
	lights.Put(1, light.Source{At: marks['*'], Radius: 5, Color: light.Color{R: 1}})
	assert.True(t, lights.Lit(marks['b']))
	assert.Equal(t, light.Color{R: 1}, lights.At(marks['*']))

	lights.Changed(marks['a'])
	assert.False(t, lights.Lit(marks['b']))
}

func TestOddSources(t *testing.T) {
	board := scattered(grid.MaxSize, grid.MaxSize, 0, seeded(1))
	lights, corner := light.NewMap(board), grid.Pt(1023, 1023)
	lights.Put(1, light.Source{At: grid.Pt(1024, 1023), Radius: 3, Color: white})
	lights.Put(2, light.Source{At: corner, Radius: -1, Color: white})
	lights.Changed(grid.Pt(-1, 5000))
	lights.Remove(9)
	assert.False(t, lights.Lit(corner))

	lights.Put(2, light.Source{Radius: math.MaxInt, Color: light.Color{R: float32(math.NaN()), G: -1, B: float32(math.Inf(1))}})
	assert.True(t, lights.Lit(corner))
	assert.Equal(t, light.Color{B: 256}, lights.At(grid.Point{}))
}

func BenchmarkMapAt(b *testing.B) {
	board, lights := litLevel(85)
	for b.Loop() {
		for p := range (grid.Rect{Width: 40, Height: 22}).Intersect(board.Bounds()).Points() {
			lights.At(p)
		}
	}
}
