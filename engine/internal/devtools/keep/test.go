package keep

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/devtools/report"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

const (
	// A scene starts with the widest margin, and ends with the first of the narrow ones that will do.
	widestMargin = 8
	// So many places of the dice are tried for a turn with all that was seen, and then for its principals alone.
	fewDice, manyDice = 300, 2000
	// mostRuns bounds the work of shortening a test.
	mostRuns = 400
)

var narrowMargins = []int{1, 2, 4}

// Runner runs the one test of a file as `waydown test` would, and returns what that printed.
type Runner func(source string) (printed []string, err error)

// writer looks for the shortest test that passes.
type writer struct {
	*Turn
	cast  cast
	title string
	run   Runner
	runs  int
}

// Test writes a turn as a test that it has seen to pass, or says why it cannot.
//
// It starts from all that was around the hero, and leaves out each detail that the test passes without.
func Test(t *Turn, title string, run Runner) (string, error) {
	if err := t.obstacle(); err != nil {
		return "", err
	}
	w := &writer{Turn: t, cast: t.cast(), title: title, run: run}
	p, err := w.firstPlan()
	if err != nil {
		return "", err
	}
	return w.write(w.shortened(p), wholeTest).text, nil
}

func (t *Turn) obstacle() error {
	if t.Commands[0].Action == catalog.Answer || len(t.Before.Questions.All()) > 0 {
		return errors.New("a question was waiting as the turn began, and a scene cannot hold one")
	}
	if t.Before.Outcome() != nil {
		return errors.New("the run was over before this turn")
	}
	for _, command := range t.Commands {
		for line := range command.Trace.All {
			if line.Kind == report.Fault {
				return fmt.Errorf("%s; mend that first, as any fault fails a test", line.Place.Prefix(line.Text))
			}
		}
	}
	return nil
}

// Title names a turn by its command.
func (t *Turn) Title() string {
	words := []string{shortID(t.Commands[0].Action)}
	for _, target := range t.Commands[0].Targets {
		switch target := target.(type) {
		case data.Ref:
			if e := t.Before.Entity(target); e != nil {
				words = append(words, shortID(e.Type().ID))
			}
		case string, grid.Direction:
			words = append(words, fmt.Sprint(target))
		}
	}
	return strings.ReplaceAll(strings.Join(words, " "), "_", " ")
}

// firstPlan finds a test that passes. Those who are not in the scene rolled dice too, so other dice may be needed.
func (w *writer) firstPlan() (plan, error) {
	var failure error
	for _, moves := range []bool{true, false} {
		for _, bystanders := range []bool{false, true} {
			p := plan{margin: widestMargin, bystanders: bystanders, moves: moves, dice: w.Before.Dice.Rolls() % (1 << 50)}
			failure = w.try(p)
			if failure == nil {
				return p, nil
			}
			if dice, found := w.searchDice(p); found {
				p.dice = dice
				if w.try(p) == nil {
					return p, nil
				}
			}
		}
	}
	return plan{}, fmt.Errorf("the turn depends on more than a scene of its surroundings holds, where it fails with: %w", failure)
}

func (w *writer) searchDice(p plan) (dice uint64, found bool) {
	if !w.cast.rolls {
		return 0, false
	}
	printed, err := w.run(w.write(p, diceSearch).text)
	if err != nil || len(printed) == 0 {
		return 0, false
	}
	dice, err = strconv.ParseUint(printed[len(printed)-1], 10, 64)
	return dice, err == nil
}

func (w *writer) try(p plan) error {
	written := w.write(p, wholeTest)
	if written.err != nil {
		return written.err
	}
	w.runs++
	_, err := w.run(written.text)
	return err
}

func (w *writer) shortened(p plan) plan {
	p = w.without(p, w.write(p, wholeTest).details)
	for _, margin := range narrowMargins {
		narrow := p
		narrow.margin = margin
		if w.try(narrow) == nil {
			p = narrow
			break
		}
	}
	// What has gone may have been all that another detail was needed for.
	p = w.without(p, w.write(p, wholeTest).details)
	if !w.write(p, wholeTest).hasCell {
		p = w.without(p, []string{cornerDetail})
	}
	return p
}

// without drops as many of some details as it can: all at once, or else those of each half.
func (w *writer) without(p plan, details []string) plan {
	if len(details) == 0 || w.runs >= mostRuns {
		return p
	}
	shorter := p
	shorter.dropped = map[string]bool{}
	maps.Copy(shorter.dropped, p.dropped)
	for _, detail := range details {
		shorter.dropped[detail] = true
	}
	switch half := len(details) / 2; {
	case w.try(shorter) == nil:
		return shorter
	case half > 0:
		return w.without(w.without(p, details[:half]), details[half:])
	}
	return p
}

// written is a test with what its draft came to.
type written struct {
	text    string
	err     error
	details []string
	hasCell bool
}

// form puts the parts of a test together.
type form func(d *draft, setup, checks string) string

func wholeTest(d *draft, setup, checks string) string {
	if d.has("dice") {
		setup += fmt.Sprintf("\ndev.dice(%d)", d.dice)
	}
	if !d.moves {
		checks += "\n-- Others in sight moved too, for reasons outside this scene."
	}
	return setup + "\n\n" + checks
}

// diceSearch prints the first place of the dice at which the checks hold. A pcall that fails is undone.
func diceSearch(d *draft, setup, checks string) string {
	tries := manyDice
	if d.moves {
		tries = fewDice
	}
	return fmt.Sprintf("%s\nfor rolls = %d, %d do\nif pcall(function()\ndev.dice(rolls)\n%s\nend) then return print(('%%d'):format(rolls)) end\nend",
		setup, d.dice+1, d.dice+uint64(tries), checks)
}

func (w *writer) write(p plan, form form) written {
	d := &draft{Turn: w.Turn, cast: w.cast, plan: p, names: map[data.Ref]string{}}
	d.populate()
	after, err := (&checks{draft: d}).write()
	body := form(d, (&setup{draft: d}).write(), after)
	var details []string
	met := map[string]bool{}
	for _, detail := range d.details {
		if !met[detail] {
			met[detail] = true
			details = append(details, detail)
		}
	}
	return written{fmt.Sprintf("test(%s, function()\n%s\nend)\n", Quote(w.title), indented(body)), err, details, d.hasCell}
}

// populate chooses the scene's area and who is in it.
func (d *draft) populate() {
	hero := d.Before.Hero()
	cells := append(d.changedTiles(), hero.Place().At)
	d.needed = map[data.Ref]bool{}
	for _, e := range d.Before.Entities() {
		if e.Level() != d.level() || !d.isNeeded(e) {
			continue
		}
		for outer := e; outer != nil; outer = outer.Place().Holder {
			d.needed[outer.ID()] = true
		}
		cells = append(cells, e.Root().Place().At)
	}
	for _, e := range d.After.Entities() {
		if d.appears(e) || d.needed[e.ID()] && e.Place().Level.Address() == d.level().Address() {
			cells = append(cells, e.Place().At)
		}
	}
	for _, command := range d.Commands {
		for _, target := range command.Targets {
			if at, isCell := aimedAt(target); isCell {
				cells = append(cells, at)
			}
		}
	}
	d.area = enclosing(cells, d.margin).Intersect(d.level().Bounds())
	for _, e := range d.level().Placed() {
		if e.Place().At.In(d.area) && (d.bystanders || !e.Type().Acts() || d.needed[e.ID()] || d.principals[e.ID()]) {
			d.admit(e)
		}
	}
}

// isNeeded reports whether the test names an entity, whatever it leaves out.
func (d *draft) isNeeded(e *world.Entity) bool {
	id := e.ID()
	aimed := slices.ContainsFunc(d.Commands, func(c Command) bool { return slices.Contains(c.Targets, any(id)) })
	return e == d.Before.Hero() || aimed || d.own[id] || (d.principals[id] || d.moves && d.seen[id]) && d.differs(e)
}

func (d *draft) admit(e *world.Entity) {
	if !d.needed[e.ID()] && (d.lacks(e.Type().Place.Mod) || !d.has("%v", e)) {
		return
	}
	d.present = append(d.present, e)
	for _, inner := range slices.Concat(e.Held(catalog.Items), e.Held(catalog.Statuses)) {
		d.admit(inner)
	}
}

func enclosing(cells []grid.Point, margin int) grid.Rect {
	low, high := cells[0], cells[0]
	for _, p := range cells {
		low, high = grid.Pt(min(low.X, p.X), min(low.Y, p.Y)), grid.Pt(max(high.X, p.X), max(high.Y, p.Y))
	}
	return grid.Rect{X: low.X - margin, Y: low.Y - margin, Width: high.X - low.X + 1 + 2*margin, Height: high.Y - low.Y + 1 + 2*margin}
}
