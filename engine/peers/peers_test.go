package main

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/grid"
)

// pillars returns a level that is wider than a word, with walls scattered over it.
func pillars(walls int) *level {
	open, dice := grid.NewBitboard(70, 12), rand.New(rand.NewPCG(1, 0))
	for p := range open.Bounds().Points() {
		open.Set(p, dice.IntN(100) >= walls)
	}
	return newLevel("pillars", open)
}

func TestThePeersAgreeWithUs(t *testing.T) {
	for _, walls := range []int{0, 3} {
		for _, c := range contests(pillars(walls)) {
			assert.NoError(t, c.verify(), "%s on %s with %d%% walls", c.task, c.label, walls)
		}
	}
}

func TestOtherWorkIsNoticed(t *testing.T) {
	for i, c := range contests(pillars(3)) {
		c.theirs = contests(pillars(0))[i].theirs
		assert.ErrorContains(t, c.verify(), "another answer", c.task)
	}
}

var kept []int

func TestAnAllocationIsNoticed(t *testing.T) {
	c := fieldContest(pillars(3))
	run := c.ours.run
	c.ours.run = func(first, end int) {
		run(first, end)
		kept = make([]int, 1)
	}
	assert.ErrorContains(t, c.verify(), "allocates")
}

func TestTheReport(t *testing.T) {
	var out, log strings.Builder
	require.NoError(t, compare([]*level{pillars(3)}, regexp.MustCompile("^weighted"), 1, &out, &log))
	assert.Regexp(t, `^weighted-path\tpillars\tgruid\t\d+\.\d\d\n$`, out.String())
	assert.Contains(t, log.String(), "geometric mean")
}

func TestPublicLevels(t *testing.T) {
	const header = "type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n"
	read := func(text string) ([]*level, error) {
		folder := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(folder, "tiny.map"), []byte(text), 0o600))
		return publicLevels(folder, t.Output())
	}
	levels, err := read(header + ".@.\r\nTT.\r\n")
	require.NoError(t, err)
	assert.Equal(t, []grid.Point{{X: 2}, {X: 2, Y: 1}}, levels[0].cells)

	for text, want := range map[string]string{
		"":                                    "tiny.map: the header",
		header + "...\n":                      "not 2 rows of 3 cells",
		header + "@@@\n@@@\n":                 "no cell is open",
		"type octile height 1 width 2000 map": "outside 1 to 1024",
	} {
		_, err := read(text)
		assert.ErrorContains(t, err, want)
	}
}
