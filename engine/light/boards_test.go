package light_test

import (
	"math/rand/v2"
	"strings"

	"pgregory.net/rapid"

	"github.com/waydown-game/waydown/engine/grid"
)

// scattered returns a board on which about walls in 1,000 cells are opaque.
func scattered(width, height, walls int, dice *rand.Rand) *grid.Bitboard {
	board := grid.NewBitboard(width, height)
	for p := range board.Bounds().Points() {
		board.Set(p, dice.IntN(1000) >= walls)
	}
	return board
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// drawBoard returns a random board, and dice for placing things on it.
func drawBoard(t *rapid.T, sides ...int) (*grid.Bitboard, *rand.Rand) {
	dice := seeded(rapid.Uint64().Draw(t, "seed"))
	width, height := rapid.SampledFrom(sides).Draw(t, "width"), rapid.SampledFrom(sides).Draw(t, "height")
	return scattered(width, height, rapid.SampledFrom([]int{30, 3, 100, 300, 0}).Draw(t, "walls"), dice), dice
}

func anyCell(board *grid.Bitboard, dice *rand.Rand) grid.Point {
	return grid.Pt(dice.IntN(board.Bounds().Width), dice.IntN(board.Bounds().Height))
}

// parse reads a drawing in which # is opaque, and returns where each character was last found.
func parse(drawing string) (*grid.Bitboard, map[rune]grid.Point) {
	rows := strings.Fields(drawing)
	board, marks := grid.NewBitboard(len(rows[0]), len(rows)), map[rune]grid.Point{}
	for y, row := range rows {
		for x, mark := range row {
			board.Set(grid.Pt(x, y), mark != '#')
			marks[mark] = grid.Pt(x, y)
		}
	}
	return board, marks
}

// render draws the cells that are shown, and ? for the rest.
func render(board *grid.Bitboard, shown func(grid.Point) bool) string {
	var out strings.Builder
	for p := range board.Bounds().Points() {
		switch {
		case !shown(p):
			out.WriteByte('?')
		case board.Get(p):
			out.WriteByte('.')
		default:
			out.WriteByte('#')
		}
		if p.X == board.Bounds().Width-1 {
			out.WriteByte('\n')
		}
	}
	return out.String()
}

// cellsWhere lists, in row order, the cells on and just around a board that pass a test.
func cellsWhere(board *grid.Bitboard, test func(grid.Point) bool) []grid.Point {
	var cells []grid.Point
	for p := range (grid.Rect{X: -1, Y: -1, Width: board.Bounds().Width + 2, Height: board.Bounds().Height + 2}).Points() {
		if test(p) {
			cells = append(cells, p)
		}
	}
	return cells
}
