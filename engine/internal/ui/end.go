package ui

import (
	"fmt"

	"github.com/waydown-game/waydown/engine/internal/phrase"
)

const (
	endWidth       = 56
	endMessageRows = 6
	endCauseRows   = 3
)

// endScreen sums up a run. No key of the fight that ended it, still held or pressed late, can leave it.
type endScreen struct{}

func (endScreen) press(u *UI, key Key) {
	if key == Enter {
		u.startAgain()
	} else {
		u.pressAnytime(key)
	}
}

func (endScreen) draw(u *UI, p *page) {
	v, width := u.view, p.textWidth(endWidth)
	centered := func(l line) line { return append(line{plain(padded("", (width-l.width())/2), 0)}, l...) }
	figure := func(label string, value any) line {
		return centered(line{plain(padded(label, 7), dimColor), plain(fmt.Sprintf("%12d", value), brightColor)})
	}
	lines := []line{nil, centered(line{strong(phrase.Capitalize(v.Outcome.Result), keyColor)})}
	cause := paragraphs(phrase.Capitalize(v.Outcome.Cause), brightColor, width)
	for _, row := range cause[:min(len(cause), endCauseRows)] {
		lines = append(lines, centered(row))
	}
	lines = append(lines, nil, figure("Score", v.Outcome.Score), figure("Depth", v.Depth), figure("Turns", v.Turn), figure("Seed", v.Seed), nil)

	keys := []hint{{"Enter", "new game"}, {"M", "messages"}, {"Q", "quit"}}
	room := p.body.Height - 2*popupMarginY - len(lines) - 2
	if last, _ := u.log.tail(width, min(room, endMessageRows), readingFade); len(last) > 0 {
		lines = append(append(lines, last...), nil)
	}
	lines = append(lines, centered(hintLine(keys, width)))
	p.writeAll(p.popup("The end", width, len(lines)), lines)
	if len(u.session.Notices()) > 0 {
		keys = append(keys, hint{"!", "notices"})
	}
	p.hints(keys...)
}
