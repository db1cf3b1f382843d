package modkit

import (
	"fmt"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/view"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/script/bind"
	"github.com/waydown-game/waydown/engine/internal/session"
	"github.com/waydown-game/waydown/engine/internal/session/notice"
)

// maxMaps bounds a contact sheet.
const maxMaps = 400

// MapOptions say which levels to show.
type MapOptions struct {
	FirstSeed, LastSeed uint64
	Depth               int
	// PNG is the file for a picture, which for several seeds is a contact sheet. Without it, text goes to Out.
	PNG string
}

// Map generates a level for each seed and shows it as it is, secrets too.
func (s Setup) Map(options MapOptions) error { return s.MapBranch("", options) }

// MapBranch is [Setup.Map] for the branch with an id, where a Depth of 0 is its first. An empty id means the main line.
func (s Setup) MapBranch(branch string, options MapOptions) error {
	count := options.LastSeed - options.FirstSeed + 1
	if options.LastSeed < options.FirstSeed || count > maxMaps {
		return UsageError{fmt.Errorf("the seeds must be a rising range of at most %d", maxMaps)}
	}
	w, err := s.open(session.Config{Notify: s.printNotice})
	if err != nil {
		return err
	}
	if options.Depth == 0 && branch != "" {
		options.Depth = w.Code().Catalog.FirstDepth(branch)
	}
	if err := w.Code().Catalog.ExpectLevel(options.Depth, branch); err != nil {
		return UsageError{err}
	}
	sheet := &sheet{count: int(count)}
	for seed := options.FirstSeed; seed <= options.LastSeed; seed++ {
		if err := w.Runs.Start(bind.Opening{Seed: seed, Depth: options.Depth, Branch: branch}); err != nil {
			return notice.Explain(err)
		}
		level, title := w.Game().World.Current(), ""
		if count > 1 {
			title = fmt.Sprint("seed ", seed)
		}
		if options.PNG == "" {
			s.printLevel(level, title)
		} else if err := sheet.add(level, title); err != nil {
			return err
		}
	}
	if options.PNG == "" {
		return nil
	}
	return sheet.write(options.PNG)
}

// printLevel keeps every row, so that a line's number is its y.
func (s Setup) printLevel(level *world.Level, title string) {
	if title != "" {
		fmt.Fprintln(s.Out, title)
	}
	for y := range level.Bounds().Height {
		row := grid.Rect{Y: y, Width: level.Bounds().Width, Height: 1}
		fmt.Fprintln(s.Out, view.Draw(row, func(p grid.Point) view.Cell { return view.Truth(level, p) }))
	}
}
