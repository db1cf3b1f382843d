package light_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/light"
)

func TestWhichWallsAreVisible(t *testing.T) {
	for name, c := range map[string]struct {
		lamp        int
		scene, want string
	}{
		"lit from behind":                       {-1, "*.... ##### ..... @....", "????? ????? ????? .????"},
		"lit from behind, just beyond the lamp": {1, "..*.. ##### ..... ..@..", "????? ????? ??.?? ?...?"},
		"a lit room has corners":                {-1, "##### #*..# #..@# #####", "##### #...# #...# #####"},
		"a doorway shows its lit jamb":          {-1, "*.... ##.## ..... .@...", "??..? ??.#? ????? ?.???"},
	} {
		t.Run(name, func(t *testing.T) {
			board, marks := parse(c.scene)
			lights := light.NewMap(board)
			lights.Put(1, light.Source{At: marks['*'], Radius: 9, Color: white})
			lights.Put(2, light.Source{At: marks['@'], Radius: c.lamp, Color: white})
			var sight light.Sight
			sight.Look(lights, marks['@'], 30)
			assert.Equal(t, strings.Fields(c.want), strings.Fields(render(board, sight.Visible)))
		})
	}
}

// slowSideFaces tries every neighbor of a wall for one that is bare and on the way to both the source and the eye.
func slowSideFaces(board *grid.Bitboard, wall, source, eye grid.Point) bool {
	leadsTo := func(step, target grid.Point) bool {
		way := target.Sub(wall)
		return (step.X == 0 || step.X*way.X > 0) && (step.Y == 0 || step.Y*way.Y > 0)
	}
	for _, d := range grid.Directions() {
		beside := wall.Add(d.Delta())
		if (board.Get(beside) || beside == eye) && leadsTo(d.Delta(), source) && leadsTo(d.Delta(), eye) {
			return true
		}
	}
	return wall == source
}

func TestSightMatchesACellByCellCheck(t *testing.T) {
	var sight light.Sight
	rapid.Check(t, func(t *rapid.T) {
		board, dice := drawBoard(t, 12, 63, 64, 65, 128, 1)
		eye, reach := anyCell(board, dice), dice.IntN(80)
		lights, inLine := light.NewMap(board), slowView(board, eye, reach)
		want := map[grid.Point]bool{eye: true}
		for id := range dice.Uint64N(8) {
			source := anySource(board, dice)
			if id == 3 {
				source.At = eye
			}
			lights.Put(id, source)
			for p := range slowView(board, source.At, source.Radius).Points() {
				if inLine.Get(p) && (board.Get(p) || source.At == eye || slowSideFaces(board, p, source.At, eye)) {
					want[p] = true
				}
			}
		}
		sight.Look(lights, eye, reach)
		require.Empty(t, cellsWhere(board, func(p grid.Point) bool {
			return sight.Visible(p) != want[p] || sight.InLine(p) != inLine.Get(p)
		}))
		require.Equal(t, cellsWhere(board, sight.Visible), slices.Collect(sight.Points()))

		seen := scattered(board.Bounds().Width, board.Bounds().Height, 500, dice)
		known, fresh := seen.Count(), cellsWhere(board, func(p grid.Point) bool { return want[p] && !seen.Get(p) })
		require.Equal(t, fresh, sight.Remember(seen, nil))
		require.Equal(t, known+len(fresh), seen.Count())
		require.Empty(t, sight.Remember(seen, nil))
	})
}

func TestAnEyeOutsideSeesNothing(t *testing.T) {
	board, lights := litLevel(85)
	var sight light.Sight
	assert.Empty(t, sight.Remember(board, nil))
	sight.Look(lights, grid.Pt(-1, 0), 30)
	assert.Empty(t, slices.Collect(sight.Points()))
}

// litLevel returns a board with pillars, and a torch every 16 cells.
func litLevel(side int) (*grid.Bitboard, *light.Map) {
	board := scattered(side, side, 50, seeded(1))
	lights := light.NewMap(board)
	for p := range (grid.Rect{Width: side / 16, Height: side / 16}).Points() {
		lights.Put(uint64(1+p.Y*side+p.X), light.Source{At: grid.Pt(16*p.X+8, 16*p.Y+8), Radius: 6, Color: white})
	}
	return board, lights
}

// walker returns a function that plays one turn of a hero who carries a lamp.
func walker(side int) func() {
	_, lights := litLevel(side)
	seen, turn := grid.NewBitboard(side, side), 0
	var sight light.Sight
	var fresh []grid.Point
	return func() {
		turn++
		eye := grid.Pt(32+turn%16, 32+turn/16%16)
		lights.Changed(eye)
		lights.Remove(0)
		lights.Put(0, light.Source{At: eye, Radius: 8, Color: white})
		sight.Look(lights, eye, 30)
		fresh = sight.Remember(seen, fresh[:0])
	}
}

func TestATurnDoesNotAllocate(t *testing.T) {
	walk := walker(85)
	// The count is the whole process's, so one run alone could be blamed for the runtime's own.
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		for range 256 {
			walk()
		}
	}))
}

func BenchmarkTurn(b *testing.B) {
	for _, side := range []int{85, grid.MaxSize} {
		b.Run(fmt.Sprintf("side=%d", side), func(b *testing.B) {
			walk := walker(side)
			for b.Loop() {
				walk()
			}
		})
	}
}
