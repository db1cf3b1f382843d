// Package ui is all of the player's interface that front ends share: keys, prompts, screens and their layout.
//
// A front end feeds keys to [UI.Press] and [UI.Repeat], and then shows three pictures: the text from [UI.Draw],
// and in the areas that it leaves open, [UI.Map] and [UI.Minimap]. Those two are asked for in the front end's own
// cells, which need not be the size of a character. Between keys it calls [UI.Tick], and need draw only
// when that says so.
//
// The package knows no game. It learns of the world only through package view, and its keys, prompts and help
// follow from the actions that scripts define.
package ui

import (
	"math/rand/v2"
	"time"

	"github.com/waydown-game/waydown/engine/internal/bind"
	"github.com/waydown-game/waydown/engine/internal/phrase"
	"github.com/waydown-game/waydown/engine/internal/runner"
	"github.com/waydown-game/waydown/engine/internal/turn"
	"github.com/waydown-game/waydown/engine/internal/view"
)

// seedLimit keeps fresh seeds short enough to copy from the screen.
const seedLimit = 1_000_000_000

// A mode is a screen or a prompt. Modes stack, and only the top one takes keys and is drawn.
type mode interface {
	press(u *UI, key Key)
	draw(u *UI, page *page)
}

// UI is the interface to one session. It is for one goroutine at a time.
type UI struct {
	session *runner.Session
	view    *view.View
	keymap  keymap
	letters letters
	log     messageLog
	modes   []mode
	// pressed is the last key that went down, and pressedIn the mode that took it.
	pressed   Key
	pressedIn mode
	// noticesSeen counts the notices that the player has read or waved away.
	noticesSeen int
	finished    bool
	// epoch is the session's as of the last refresh.
	epoch int

	// program is the code that the notices were counted under.
	program *bind.Program

	console console
	// printed is what scripts have printed since the last refresh, with the console closed.
	printed []string
	// comparison is what Again last changed. playback is set while a replay is watched.
	comparison []string
	playback   *watching
}

// New returns an interface to a session. If no run has started, it opens on the title screen.
func New(session *runner.Session) *UI {
	u := &UI{session: session}
	if session.Dev() {
		session.TapPrint(u.hearPrint)
	}
	u.refresh()
	return u
}

// Title is the game's name.
func (u *UI) Title() string { return phrase.Line(u.session.Catalog().Game.Name) }

// Finished reports whether the player has quit.
func (u *UI) Finished() bool { return u.finished }

// Press takes a key that has just gone down.
func (u *UI) Press(key Key) {
	if !u.finished {
		if u.pressed, u.pressedIn = key, u.top(); !u.pressLive(key) {
			u.top().press(u, key)
		}
	}
}

// Tick lets time pass, and reports whether there is anything new to draw.
func (u *UI) Tick(now time.Time) bool {
	if u.playback != nil {
		return u.playback.tick(u, now)
	}
	return u.poll()
}

// Repeat takes a key that is being held. It counts only in the mode where the key went down, so that holding a
// key never answers a prompt or leaves a screen that the player has yet to see.
func (u *UI) Repeat(key Key) {
	if key == u.pressed && u.pressedIn == u.top() {
		u.Press(key)
	}
}

func (u *UI) top() mode   { return u.modes[len(u.modes)-1] }
func (u *UI) open(m mode) { u.modes = append(u.modes, m) }

// back leaves the top mode. The bottom one follows from the game's state, and stays.
func (u *UI) back() { u.modes = u.modes[:max(1, len(u.modes)-1)] }

func (u *UI) backToGame() { u.modes = u.modes[:1] }

// refresh catches up with the session, and drops every open screen.
func (u *UI) refresh() {
	if u.program != u.session.Program() {
		u.program, u.noticesSeen = u.session.Program(), 0
	}
	u.noticesSeen, u.comparison = min(u.noticesSeen, len(u.session.Notices())), nil
	if u.session.Game() == nil {
		u.view, u.modes = nil, []mode{u.titleMenu()}
		return
	}
	if u.epoch != u.session.Epoch() {
		u.epoch = u.session.Epoch()
		u.log.reread(u.session)
	}
	u.view = u.session.View()
	u.keymap = newKeymap(u.session.Actions())
	u.letters.assign(u.view.Pack)
	u.log.read(u.session)
	u.showPrinted()
	switch {
	case u.playback != nil:
		u.modes = []mode{u.playback}
	case u.view.Outcome != nil:
		u.modes = []mode{endScreen{}}
	case u.view.Question != nil:
		u.modes = []mode{questionMenu(u)}
	default:
		u.modes = []mode{playing{}}
	}
}

func (u *UI) do(command turn.Command) {
	u.log.beginTurn()
	result, err := u.session.Do(command)
	u.refresh()
	switch {
	case err != nil:
		u.log.add(phrase.Line(err.Error()), alarmColor)
	case result.Status == turn.Faulted:
		// A fault is posted as a notice only the first time, but each time needs an answer.
		u.log.add("A script failed, so nothing happened. Press ! to read why.", alarmColor)
	}
}

// say gives a message of the interface's own.
func (u *UI) say(text string) {
	u.log.beginTurn()
	u.log.add(text, refusalColor)
}

func (u *UI) startAgain() {
	if err := u.session.Start(rand.Uint64N(seedLimit)); err != nil {
		u.session.Caution(err)
		u.tell("A new game could not be started", err.Error())
		return
	}
	u.letters = letters{}
	u.refresh()
}

func (u *UI) leaveToTitle() {
	if err := u.session.Leave(); err != nil {
		u.session.Caution(err)
	}
	u.refresh()
}
