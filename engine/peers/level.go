package main

import (
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/path"
)

// rules are the only ones that both peers can follow: all eight steps cost 1, and corners may be cut.
var rules = path.Rules{CutCorners: true}

// level is a map whose open cells can be both walked on and seen through.
type level struct {
	name  string
	open  *grid.Bitboard
	costs path.Costs   // A third of the open cells cost from 2 to 5.
	cells []grid.Point // the largest connected region, where all queries start and end
	dice  *rand.Rand
}

func (l *level) anyCells(count int) []grid.Point {
	cells := make([]grid.Point, count)
	for i := range cells {
		cells[i] = l.cells[l.dice.IntN(len(l.cells))]
	}
	return cells
}

func newLevel(name string, open *grid.Bitboard) *level {
	seed := fnv.New64a()
	seed.Write([]byte(name))
	l := &level{name: name, open: open, cells: largestRegion(open), dice: rand.New(rand.NewPCG(seed.Sum64(), 0))}
	l.costs.Reset(open)
	for p := range open.Points() {
		if l.dice.IntN(3) == 0 {
			l.costs.Set(p, uint8(2+l.dice.IntN(4)))
		}
	}
	return l
}

func largestRegion(open *grid.Bitboard) (largest []grid.Point) {
	var left grid.Bitboard
	left.CopyFrom(open)
	for start := range open.Points() {
		if !left.Get(start) {
			continue
		}
		left.Set(start, false)
		region := []grid.Point{start}
		for i := 0; i < len(region); i++ {
			for p := range grid.Around(region[i], 1).Points() {
				if left.Get(p) {
					left.Set(p, false)
					region = append(region, p)
				}
			}
		}
		if len(region) > len(largest) {
			largest = region
		}
	}
	return largest
}

// parseLevel reads the Moving AI Lab's format: four lines of header, then rows in which "." is open.
func parseLevel(name, text string) (*level, error) {
	words := strings.Fields(text)
	const headerWords = 7
	var width, height int
	header := strings.Join(words[min(2, len(words)):min(headerWords, len(words))], " ")
	if _, err := fmt.Sscanf(header, "height %d width %d map", &height, &width); err != nil {
		return nil, errors.New("the header is not type, height, width and map")
	}
	if min(width, height) < 1 || max(width, height) > grid.MaxSize {
		return nil, fmt.Errorf("the size %dx%d is outside 1 to %d", width, height, grid.MaxSize)
	}
	rows := words[headerWords:]
	if len(rows) != height || slices.ContainsFunc(rows, func(row string) bool { return len(row) != width }) {
		return nil, fmt.Errorf("there are not %d rows of %d cells", height, width)
	}
	open := grid.NewBitboard(width, height)
	for p := range open.Bounds().Points() {
		open.Set(p, rows[p.Y][p.X] == '.')
	}
	if open.Count() == 0 {
		return nil, errors.New("no cell is open")
	}
	return newLevel(name, open), nil
}

func allLevels(publicFolder string, log io.Writer) ([]*level, error) {
	public, err := publicLevels(publicFolder, log)
	if err != nil {
		return nil, err
	}
	generated, err := generatedLevels(log)
	return slices.Concat(generated, public), err
}

func publicLevels(folder string, log io.Writer) (levels []*level, err error) {
	if folder == "" {
		fmt.Fprintln(log, "peers: the public maps are left out; set WAYDOWN_MAPS to a folder of .map files")
		return nil, nil
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, fmt.Errorf("WAYDOWN_MAPS: %w", err)
	}
	for _, entry := range entries {
		name, isMap := strings.CutSuffix(entry.Name(), ".map")
		if !isMap {
			continue
		}
		file := filepath.Join(folder, entry.Name())
		text, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		l, err := parseLevel(name, string(text))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		levels = append(levels, l)
	}
	if len(levels) == 0 {
		return nil, fmt.Errorf("WAYDOWN_MAPS: no .map file in %s", folder)
	}
	return levels, nil
}

// generatedLevels asks the game's binary, which keeps the game's dependencies out of this module.
func generatedLevels(log io.Writer) (levels []*level, err error) {
	home, err := os.MkdirTemp("", "peers") // An installed mod must not change the levels.
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(home)
	game := exec.Command("go", "run", "./cmd/waydown", "run", "engine/peers/levels.lua")
	game.Dir, game.Stderr, game.Env = "../..", log, append(os.Environ(), "CGO_ENABLED=0", "WAYDOWN_HOME="+home)
	printed, err := game.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", game, err)
	}
	for _, part := range strings.Split(string(printed), "level ")[1:] {
		name, text, _ := strings.Cut(part, "\n")
		l, err := parseLevel(name, text)
		if err != nil {
			return nil, fmt.Errorf("levels.lua: %s: %w", name, err)
		}
		levels = append(levels, l)
	}
	return levels, nil
}
