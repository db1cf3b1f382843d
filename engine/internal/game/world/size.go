package world

import (
	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
)

// A save may take 128 MB once read back, which Size counts. The state is kept below that as it is written.
const (
	// MaxSize is how far a mod may fill the state. The game's own scripts may go on to MaxGameSize, so that a run
	// which a mod has filled can still be played.
	MaxSize     = 108 << 20
	MaxGameSize = 119 << 20
	// Beyond this the hero remembers no more cells. The rest is for the log, the outcome and the strikes.
	maxMemorySize = 121 << 20
	maxLogSize    = 4 << 20
)

// What the parts of a Snapshot take, without their strings and values.
const (
	entityBytes   = 200
	timerBytes    = 128
	questionBytes = 256
	levelBytes    = 4096 // with an ordinary palette
	runBytes      = 8
	lookBytes     = 256
	eventBytes    = 128
)

// Size is about how many bytes the state would take once saved and read back, and never too few. It leaves out
// the log, which has a bound of its own.
func (w *World) Size() int { return w.size.tally.Bytes }

// Fits reports whether Size is within a limit.
func (w *World) Fits(limit int) bool {
	if w.Size() > limit {
		w.recount() // tables that only hold each other are no part of the state
	}
	return w.Size() <= limit
}

// Holds reports whether a table is part of the state.
func (w *World) Holds(t *data.Table) bool { return w.size.tally.Counts(t) }

// Work is a running total, in steps of a script, of what changes have cost beyond their usual price.
func (w *World) Work() int { return w.work + w.size.tally.Visited/2 }

// recount works Size out afresh. Whatever it counts must also be counted where it is added and removed.
func (w *World) recount() {
	w.size.tally.Reset()
	for _, t := range w.storage {
		w.size.countStorage(t)
	}
	w.size.countProfile(&w.Profile)
	for _, e := range w.entities {
		w.size.countEntity(e, 1)
	}
	for _, l := range w.levels {
		w.size.countLevel(l, 1)
	}
	w.size.countQuestions(w.Questions.waiting, 1)
	w.work += len(w.entities)
}

// countMap notes a change in what a level's layers and remembered things take.
func (l *Level) countMap(bytes int) {
	l.mapBytes += bytes
	l.world.size.tally.Bytes += bytes
}

// countRuns is for a cell that is about to change in a layer, which a save holds as runs of like cells.
func countRuns[T comparable](l *Level, p grid.Point, value T, at func(grid.Point) T) {
	bounds, old, runs := l.Bounds(), at(p), 0
	if old == value {
		return
	}
	before, after := grid.Pt(p.X-1, p.Y), grid.Pt(p.X+1, p.Y)
	if p.X == 0 {
		before = grid.Pt(bounds.Width-1, p.Y-1)
	}
	if after.X == bounds.Width {
		after = grid.Pt(0, p.Y+1)
	}
	for _, beside := range [...]grid.Point{before, after} {
		if !beside.In(bounds) {
			continue
		}
		switch at(beside) {
		case old:
			runs++
		case value:
			runs--
		}
	}
	l.countMap(runs * runBytes)
}

func sizeOfLook(look catalog.Look) int {
	if look.Type == "" {
		return 0
	}
	bytes := lookBytes
	for _, text := range [...]string{look.Type, look.Name, look.Glyph, look.Article, look.Note, look.Description, look.Sprite, look.Badge, string(look.Facts)} {
		bytes += data.TextBytes(text)
	}
	return bytes
}

// sizeOfEvent leaves out the details.
func sizeOfEvent(event *Event) int {
	bytes := eventBytes + data.TextBytes(event.Kind)
	for _, d := range [...]*Descriptor{event.Actor, event.Target, event.Helper} {
		if d != nil {
			bytes += data.TextBytes(d.Type) + sizeOfLook(d.Look)
		}
	}
	return bytes
}
