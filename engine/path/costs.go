package path

import (
	"math"
	"math/bits"

	"github.com/waydown-game/waydown/engine/grid"
)

const maxMultiplier = math.MaxUint8

// Costs is weighted ground. Each cell holds 0 if it is blocked, or else what the cost of a step into it is
// multiplied by. The zero value has no cells until [Costs.Reset].
type Costs struct {
	open        grid.Bitboard
	multipliers []uint8
}

// NewCosts returns ground with every cell blocked. Like [grid.NewBitboard], it panics on an impossible size.
func NewCosts(width, height int) *Costs {
	return &Costs{open: *grid.NewBitboard(width, height), multipliers: make([]uint8, width*height)}
}

// At returns the multiplier of a cell. Cells outside are blocked.
func (c *Costs) At(p grid.Point) uint8 {
	if bounds := c.open.Bounds(); p.In(bounds) {
		return c.multipliers[p.Y*bounds.Width+p.X]
	}
	return 0
}

// Set changes the multiplier of a cell. It ignores cells outside.
func (c *Costs) Set(p grid.Point, multiplier uint8) {
	if bounds := c.open.Bounds(); p.In(bounds) {
		c.multipliers[p.Y*bounds.Width+p.X] = multiplier
		c.open.Set(p, multiplier != 0)
	}
}

// Reset takes the size of a board, with 1 in its open cells and 0 in the rest.
func (c *Costs) Reset(open *grid.Bitboard) {
	c.open.CopyFrom(open)
	bounds := open.Bounds()
	c.multipliers = atLeast(c.multipliers, bounds.Width*bounds.Height)
	for y := range bounds.Height {
		row := c.multipliers[y*bounds.Width:][:bounds.Width]
		clear(row)
		for x := 0; x < bounds.Width; x += 64 {
			for word := open.Rows().Bits(y, x); word != 0; word &= word - 1 {
				row[x+bits.TrailingZeros64(word)] = 1
			}
		}
	}
}

// ground is what a search walks on: a board, and a multiplier for each cell unless all are 1.
type ground struct {
	open        *grid.Bitboard
	multipliers []uint8
}

func (c *Costs) ground() ground { return ground{&c.open, c.multipliers} }

func (g *ground) multiplier(index int) int64 {
	if index < len(g.multipliers) {
		return int64(g.multipliers[index])
	}
	return 1
}
