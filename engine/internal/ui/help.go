package ui

import (
	"slices"
	"strings"

	"github.com/waydown-game/waydown/engine/internal/phrase"
)

// leastHelpColumn is the narrowest that a column of keys may be for two to stand side by side.
const leastHelpColumn = 42

var directionDiagram = [...]string{
	"y k u    7 8 9    Home  ↑  PgUp",
	"h   l    4   6     ←        →",
	"b j n    1 2 3    End   ↓  PgDn",
}

func (u *UI) showHelp() { u.open(&reader{title: u.Title(), text: u.help}) }

func (u *UI) help(width int) []line {
	lines := paragraphs(phrase.Printable(strings.TrimSpace(u.session.Catalog().Game.Goal)), brightColor, width)
	if len(lines) > 0 {
		lines = append(lines, nil)
	}
	const gap = 3
	own := (width - gap) * 9 / 20
	if width < 2*leastHelpColumn {
		return slices.Concat(lines, u.directionHelp(width), u.actionHelp(width), []line{nil}, u.screenHelp(width))
	}
	return append(lines, sideBySide(append(u.directionHelp(own), u.screenHelp(own)...), u.actionHelp(width-own-gap), own+gap)...)
}

func sideBySide(left, right []line, offset int) []line {
	lines := make([]line, max(len(left), len(right)))
	copy(lines, left)
	for i, text := range right {
		lines[i] = slices.Concat(lines[i], line{plain(padded("", offset-lines[i].width()), 0)}, text)
	}
	return lines
}

func (u *UI) directionHelp(width int) []line {
	lines := []line{{strong("Directions", headingColor)}}
	if step := u.stepAction(); step != nil {
		lines = append(lines, paragraphs(phrase.Capitalize(phrase.Line(step.Help)), textColor, width)...)
	}
	lines = append(lines, nil)
	for _, row := range directionDiagram {
		lines = append(lines, line{strong("  "+row, keyColor)})
	}
	return append(lines, nil)
}

func (u *UI) actionHelp(width int) []line {
	var hints []hint
	var keyless []line
	step := u.stepAction()
	for _, action := range u.keymap.actions {
		keys := u.keymap.keysOf(action)
		if slices.Contains(keys, centerKey) {
			keys = append(keys, padCenter)
		}
		switch text := phrase.Capitalize(phrase.Line(action.Help)); {
		case len(keys) > 0:
			hints = append(hints, hint{keyLabels(keys), text})
		case action != step:
			keyless = append(keyless, paragraphs(text, textColor, width)...)
		}
	}
	lines := keyTable("Actions", hints, width)
	if len(keyless) > 0 {
		lines = append(lines, nil, line{strong("Only in the menu of actions", headingColor)})
	}
	return append(lines, keyless...)
}

func (u *UI) screenHelp(width int) []line {
	var hints []hint
	for _, s := range shortcuts() {
		keys := []Key{s.key}
		if s.key == actionsKey {
			keys = slices.Compact([]Key{u.keymap.menuKey(), actionsKey})
		}
		hints = append(hints, hint{keyLabels(keys), s.help})
	}
	for _, tool := range liveTools() {
		if u.session.Dev() && tool.help != "" {
			hints = append(hints, hint{tool.key.label(), tool.help})
		}
	}
	return keyTable("Screens", append(hints, hint{Escape.label(), "Cancel, or go back"}), width)
}

func keyTable(heading string, hints []hint, width int) []line {
	keyWidth := 0
	for _, h := range hints {
		keyWidth = min(max(keyWidth, widthOf(h.key)), mostKeyWidth)
	}
	lines := []line{{strong(heading, headingColor)}}
	for _, h := range hints {
		if widthOf(h.key) > keyWidth {
			lines, h.key = append(lines, hanging(nil, strong(h.key, keyColor), width)...), ""
		}
		lines = append(lines, hanging(line{strong(padded(h.key, keyWidth+2), keyColor)}, plain(h.does, textColor), width)...)
	}
	return lines
}
