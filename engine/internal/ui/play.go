package ui

import (
	"github.com/waydown-game/waydown/engine/internal/catalog"
	"github.com/waydown-game/waydown/engine/internal/phrase"
)

// playing is the mode in which keys are commands.
type playing struct{}

func (playing) press(u *UI, key Key) {
	direction, isDirection := directionKeys[key]
	own, isOwn := shortcutFor(key)
	switch action := u.keymap.action(key); {
	case isDirection:
		if step := u.stepAction(); step != nil {
			u.perform(step, direction)
		}
	case isOwn:
		own.open(u)
	case action != nil:
		u.perform(action)
	case key == Enter:
		u.showActions()
	case key == Escape:
		u.markNoticesSeen()
		u.comparison = nil
	}
}

func (playing) draw(u *UI, p *page) {
	hints := []hint{{"?", "help"}, {"i", "inventory"}, {"x", "look"}, {u.keymap.menuKey().label(), "actions"}, {"M", "messages"}}
	if u.session.Dev() {
		hints = []hint{{"?", "help"}, {"i", "inventory"}, {"F1", "console"}, {"F2", "workbench"}, {"F5", "again"}, {"F6", "rewind"}}
	}
	if len(u.session.Notices()) > 0 {
		hints = append(hints, hint{"!", "notices"})
	}
	p.hints(append(hints, hint{"Q", "quit"})...)
}

// stepAction returns what the direction keys perform, or nil.
func (u *UI) stepAction() *catalog.Action {
	for _, action := range u.keymap.actions {
		if action.ID == u.session.Catalog().Game.StepAction && startsWith(action, catalog.TargetDirection) {
			return action
		}
	}
	return nil
}

func startsWith(action *catalog.Action, kind catalog.TargetKind) bool {
	return len(action.Targets) > 0 && action.Targets[0].Kind == kind
}

func nameOf(action *catalog.Action) string { return phrase.Capitalize(phrase.Line(action.Name)) }

func (u *UI) actionEntry(action *catalog.Action, targets ...any) entry {
	return entry{
		keys:   u.keymap.keysOf(action),
		label:  line{plain(nameOf(action), brightColor)},
		choose: func() { u.perform(action, targets...) },
	}
}

// showActions offers everything that can be done, since an action may have no key or have lost it.
func (u *UI) showActions() {
	m := &menu{title: "Actions"}
	for _, action := range u.keymap.actions {
		m.entries = append(m.entries, u.actionEntry(action))
	}
	screen := func(name string, open func(*UI), keys ...Key) {
		m.entries = append(m.entries, entry{keys: keys, label: line{plain(phrase.Capitalize(name), headingColor)}, choose: func() {
			u.backToGame()
			open(u)
		}})
	}
	screen("attributes", (*UI).showAttributes)
	for _, s := range shortcuts() {
		if s.key != actionsKey {
			screen(s.name, s.open, s.key)
		}
	}
	u.open(m)
}
