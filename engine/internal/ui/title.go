package ui

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/waydown-game/waydown/engine/internal/phrase"
	"github.com/waydown-game/waydown/engine/internal/runner"
	"github.com/waydown-game/waydown/engine/internal/save"
)

const (
	titleRows     = 5
	titleMenuRows = 10
	goalWidth     = 64
	dateLayout    = "2 Jan 2006"
	timeLayout    = "2 Jan 15:04"
)

// drawTitle is the backdrop of every screen while no run is under way.
func (u *UI) drawTitle(frame *Frame) {
	p := &page{Frame: frame}
	p.bar, p.body = splitBottom(frame.bounds(), 1)
	u.drawNoticeBanner(p)
	heading, body := splitTop(p.body, max(p.body.Height/3, min(titleRows, p.body.Height/2)))
	name := strings.Join(strings.Split(strings.ToUpper(u.Title()), ""), " ")
	p.write(heading, heading.Height-2, centered(line{strong(name, keyColor)}, heading.Width))
	p.write(heading, heading.Height-1, centered(line{plain(strings.Repeat("─", widthOf(name)+4), borderColor)}, heading.Width))
	if p.body = body; len(u.modes) == 1 {
		u.drawGoal(p)
	}
	u.top().draw(u, p)
}

// drawGoal says what the game is about, under the title menu, if all of that fits.
func (u *UI) drawGoal(p *page) {
	_, area := splitTop(p.body, min(titleMenuRows, p.body.Height))
	goal := paragraphs(phrase.Printable(u.session.Catalog().Game.Goal), dimColor, p.textWidth(goalWidth))
	if len(goal) > area.Height {
		return
	}
	for row, l := range goal {
		p.write(area, row, centered(l, area.Width))
	}
}

func centered(l line, width int) line {
	return append(line{plain(padded("", (width-l.width())/2), 0)}, l...)
}

func (u *UI) titleMenu() *menu {
	m := &menu{centered: true, cancel: u.markNoticesSeen, other: u.pressAnytime}
	add := func(key Key, label, remark string, choose func()) {
		m.entries = append(m.entries, entry{[]Key{key}, line{plain(label, brightColor)}, remark, choose})
	}
	if len(u.session.Notices()) > 0 {
		m.more = []hint{{"!", "notices"}}
	}
	runs := u.session.SavedRuns()
	if len(runs) > 0 {
		add("c", "Continue", progressOf(runs[0]), func() { u.continueRun(runs[0]) })
	}
	add("n", "New game", "", u.startAgain)
	if len(runs) > 0 {
		add("r", "Saved runs", fmt.Sprint(len(runs)), func() { u.showRuns(runs) })
	}
	if u.session.Keeps() {
		add("s", "Scores", "", u.showScores)
	}
	add("q", "Quit", "", func() { u.finished = true })
	return m
}

func progressOf(run runner.SavedRun) string {
	if run.Problem != nil {
		return "cannot be read"
	}
	return fmt.Sprintf("depth %d, turn %d", run.Depth, run.Turn)
}

func (u *UI) tell(title, text string) {
	u.open(&reader{title: title, text: func(width int) []line { return paragraphs(phrase.Printable(text), textColor, width) }})
}

func (u *UI) continueRun(run runner.SavedRun) {
	if err := u.session.Continue(run.Name); err != nil {
		u.tell("This run cannot be continued", phrase.Capitalize(err.Error())+".\n\nNothing has been changed.")
		return
	}
	u.letters = letters{}
	u.refresh()
}

func (u *UI) showRuns(runs []runner.SavedRun) {
	m := &menu{title: "Saved runs", centered: true, more: []hint{{"Delete", "give up"}}}
	for _, run := range runs {
		label := line{plain(phrase.Capitalize(progressOf(run)), alarmColor)}
		if run.Problem == nil {
			label = line{plain(padded(phrase.Capitalize(progressOf(run)), 21), brightColor), plain(run.Saved.Local().Format(timeLayout), textColor)}
		}
		m.entries = append(m.entries, entry{label: label, remark: phrase.Line(run.Name), choose: func() { u.continueRun(run) }})
	}
	m.other = func(key Key) {
		if run := runs[m.selected]; key == Delete || key == Backspace {
			u.open(&confirmation{title: "Give up", question: "Delete " + phrase.Line(run.Name) + " for good?", yes: "delete", do: func() {
				err := u.session.Discard(run.Name)
				if u.refresh(); err != nil {
					u.tell("This run cannot be deleted", phrase.Capitalize(err.Error()))
				}
			}})
		}
	}
	u.open(m)
}

func (u *UI) showScores() {
	m := &menu{title: "Scores", centered: true}
	for _, score := range u.session.Scores() {
		m.entries = append(m.entries, entry{
			label:  line{strong(fmt.Sprintf("%6d  ", score.Score), keyColor), plain(endingOf(score.Outcome, score.Cause), brightColor)},
			remark: fmt.Sprintf("depth %d, %s", score.Depth, score.Ended.Local().Format(dateLayout)),
			choose: func() { u.showScore(score) },
		})
	}
	if len(m.entries) == 0 {
		m.intro = "No run has ended yet."
	}
	u.open(m)
}

func (u *UI) showScore(score save.Score) {
	text := fmt.Sprintf("%s\nDepth %d, turn %d, seed %s\nPlayed with %s\n\n%s", endingOf(score.Outcome, score.Cause),
		score.Depth, score.Turns, score.Seed, strings.Join(score.Mods, ", "), strings.TrimSpace(score.Summary))
	if score.Replay != "" {
		text += "\n\nIts replay is " + score.Replay
	}
	u.tell(fmt.Sprint("Score ", score.Score), text)
}

func endingOf(outcome, cause string) string {
	return phrase.Capitalize(phrase.Line(cmp.Or(cause, outcome)))
}
