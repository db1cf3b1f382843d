package modkit

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/devtools/report"
	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/files/store"
	"github.com/waydown-game/waydown/engine/internal/game/phrase"
	"github.com/waydown-game/waydown/engine/internal/game/view"
	"github.com/waydown-game/waydown/engine/internal/script/bind"
	"github.com/waydown-game/waydown/engine/internal/session"
	"github.com/waydown-game/waydown/engine/internal/session/notice"
)

const (
	// testSteps ends a test that loops forever, while leaving room for one that walks hundreds of levels.
	testSteps = 500_000_000
	// What a failure shows: the cells around the hero, and the last events.
	shownRadius = 12
	shownEvents = 8
	// A game's own test concerns all of a turn, so its trace is cut short.
	shownTrace = 60
)

// TestOptions choose which tests run and what is written.
type TestOptions struct {
	// Filter keeps the tests whose name or file has this text, in any letter case.
	Filter string
	// Verbose names the tests that pass, too.
	Verbose bool
}

type tester struct {
	Setup
	TestOptions
	*workspace
	skip                    string
	passed, failed, skipped int
	// faults are those of the test now running.
	faults int
	// mod is the one whose tests are running.
	mod    *mods.Mod
	warned map[string]bool
}

// Test runs the tests of the mods at paths, or else those of ModPaths, or else the game's. Each starts with no game.
// A path may also be a script in a mod's tests folder, to run only that.
func (s Setup) Test(paths []string, options TestOptions) error {
	return s.TestExcept(paths, "", options)
}

// TestExcept is [Setup.Test] without the tests whose name or file has the text skip, unless that is empty.
// The summary counts them.
func (s Setup) TestExcept(paths []string, skip string, options TestOptions) (err error) {
	s.remind(paths)
	selected := selectTests(paths)
	s = s.about(selected.mods)
	t := &tester{Setup: s, TestOptions: options, skip: skip, warned: map[string]bool{}}
	// What tests save must not turn up among the player's runs.
	scratch, err := os.MkdirTemp("", "waydown-test")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	t.workspace, err = s.open(session.Config{Dev: true, Notify: t.hear, Store: store.Store(scratch)})
	if err != nil {
		return err
	}
	files := 0
	for _, mod := range t.subjects {
		kept, err := mod.KeptTests()
		if err != nil {
			return notice.Explain(err)
		}
		for _, file := range append(mod.Tests(), kept...) {
			if selected.has(mod, file) {
				files++
				t.runFile(mod, file)
			}
		}
	}
	fmt.Fprintln(s.Out, t.summary())
	switch {
	case t.failed > 0:
		return ErrFindings
	case t.passed > 0:
		return nil
	case t.skipped > 0:
		return fmt.Errorf("every test has %q in its name or file, so none was run", skip)
	case files > 0 && options.Filter != "":
		return fmt.Errorf("no test has %q in its name or file", options.Filter)
	}
	if files > 0 && len(selected.files) > 0 {
		return fmt.Errorf("%s has no tests: write test(name, function) in it", phrase.Line(paths[0]))
	}
	subject, folder := t.subjects[0], "its tests folder"
	if kept := subject.KeptFolder(); kept != "" {
		folder = filepath.Join(kept, testsFolder)
	}
	return fmt.Errorf("%s has no tests: write test(name, function) in a file in %s", phrase.Line(subject.Origin), phrase.Line(folder))
}

func (t *tester) summary() string {
	text := fmt.Sprintf("%d passed, %d failed", t.passed, t.failed)
	if t.skipped > 0 {
		text += fmt.Sprintf(", %d skipped", t.skipped)
	}
	return text
}

func (t *tester) hear(n notice.Notice) {
	if n.Kind == notice.Fault {
		t.faults++
	} else if t.warned[n.Summary()] {
		return
	}
	t.warned[n.Summary()] = true
	t.printNotice(n)
}

func (t *tester) runFile(mod *mods.Mod, file mods.File) {
	t.mod = mod
	driver := t.Runtime.NewDriver(mod)
	if !t.attempt(0, file.Name, func() error { return driver.Run(file, testSteps) }) {
		return
	}
	declared := t.Code().Declared()
	for _, test := range driver.Tests {
		if !mentions(test, file, t.Filter) {
			continue
		}
		if t.skip != "" && mentions(test, file, t.skip) {
			t.skipped++
			continue
		}
		title := fmt.Sprintf("%s (%s:%d)", phrase.Line(test.Name), test.Place.File, test.Place.Line)
		if t.attempt(declared, title, func() error { return driver.RunTest(test, testSteps) }) {
			t.passed++
			if t.Verbose {
				fmt.Fprintln(t.Out, "ok  ", title)
			}
		}
	}
}

func mentions(test bind.Test, file mods.File, text string) bool {
	return strings.Contains(strings.ToLower(test.Name+"\n"+file.Path), strings.ToLower(text))
}

// attempt runs a file or a test from a clean start, and reports it if it fails.
func (t *tester) attempt(declared int, title string, run func() error) bool {
	t.faults = 0
	err := t.Reset(declared)
	if err == nil {
		err = run()
	}
	if err == nil && t.Game() != nil {
		err = t.Game().World.Verify()
	}
	if err == nil && t.faults == 0 {
		return true
	}
	t.failed++
	fmt.Fprintln(t.Out, "FAIL", title)
	for _, n := range t.Notices.All() {
		if n.Kind == notice.Fault {
			t.indent("a script faulted: " + n.Summary())
		}
	}
	if err != nil {
		t.indent(notice.Explain(err).Error())
	}
	if t.Game() != nil {
		t.showGame()
		t.showTrace()
	}
	fmt.Fprintln(t.Out)
	return false
}

func (t *tester) indent(text string) {
	fmt.Fprintln(t.Out, "    "+strings.ReplaceAll(text, "\n", "\n    "))
}

func (t *tester) showGame() {
	w := t.Game().World
	around := grid.Around(w.Hero().Place().At, shownRadius).Intersect(w.Current().Bounds())
	t.indent(fmt.Sprintf("\nmap from (%d, %d), at %s on turn %d:", around.X, around.Y, w.Current().Address(), w.Turn()))
	t.indent(view.Draw(around, func(p grid.Point) view.Cell { return view.Truth(w.Current(), p) }))
	if messages := view.Messages(w, w.Log.Count()-shownEvents); len(messages) > 0 {
		t.indent("\nrecent events:")
		for _, message := range messages {
			t.indent(fmt.Sprintf("turn %d  %s: %s", message.Turn, message.Kind, message.Text))
		}
	}
}

// showTrace tells what the mod did in the last turn.
func (t *tester) showTrace() {
	whole, err := t.tools.Explainer().Trace(0)
	if err != nil {
		return // most often, the test has played no turn
	}
	part := report.Filter{Mod: t.mod.ID}.Apply(whole)
	if len(part.Below) == 0 {
		t.indent(fmt.Sprintf("\nno code of %s ran in the last turn; print(dev.why(entity)) tells which of its hooks count", t.mod.ID))
		return
	}
	lines := strings.Split(part.String(), "\n")
	if more := len(lines) - shownTrace; more > 0 {
		lines = append(lines[:shownTrace], fmt.Sprintf("and %d more lines; print(dev.trace()) has them all", more))
	}
	t.indent(fmt.Sprintf("\nwhat %s did in the last turn:\n%s", t.mod.ID, strings.Join(lines, "\n")))
}
