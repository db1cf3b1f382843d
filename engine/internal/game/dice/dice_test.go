package dice_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/internal/game/dice"
)

// These are SplitMix64's published first outputs for seed 0. Replays depend on them.
func TestStreamNeverChanges(t *testing.T) {
	var stream dice.Stream
	assert.Equal(t, []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4}, []uint64{stream.Next(), stream.Next()})
	assert.NotEqual(t, dice.Derive(1, "a"), dice.Derive(1, "b"))
	assert.NotEqual(t, dice.Derive(1, "a"), dice.Derive(2, "a"))
}

func extremes(d dice.Dice) []int {
	return []int{d.Roll(func() uint64 { return 0 }), d.Roll(func() uint64 { return math.MaxUint64 })}
}

func TestNotation(t *testing.T) {
	for text, want := range map[string][]int{
		"2d4+1": {3, 9}, "d6": {1, 6}, "1D6 - 2": {-1, 4}, "7": {7, 7}, "-3": {-3, -3}, "d4+d8": {2, 12}, "0d6": {0, 0},
	} {
		parsed, err := dice.Parse(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, extremes(parsed), text)
	}
	for _, text := range []string{"", "d", "2d", "2d0", "1d6+", "1 2", "2x4", "1.5", "1001d6", "1d99999999999999999999"} {
		_, err := dice.Parse(text)
		assert.Error(t, err, text)
	}
}

func TestRollsAreEven(t *testing.T) {
	stream, counts := dice.Derive(1, "test"), make([]int, 6)
	for range 60_000 {
		counts[dice.Below(stream.Next(), 6)]++
	}
	for _, count := range counts {
		assert.InDelta(t, 10_000, count, 400)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"2d4+1", "d6 - d8", "1000d1000000", "+"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		parsed, err := dice.Parse(text)
		if err != nil {
			return
		}
		rolled := 0
		total := parsed.Roll(func() uint64 {
			rolled++
			return math.MaxUint64
		})
		require.LessOrEqual(t, rolled, 20_000)
		require.Less(t, math.Abs(float64(total)), float64(1<<53))
	})
}
