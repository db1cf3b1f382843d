package ui

import "github.com/waydown-game/waydown/engine/internal/phrase"

// confirmation takes only y for an answer, so that Enter pressed once too often loses nothing.
type confirmation struct {
	title, question, yes string
	do                   func()
}

func (c *confirmation) press(u *UI, key Key) {
	if u.back(); key == "y" || key == "Y" {
		c.do()
	}
}

func (c *confirmation) draw(_ *UI, p *page) {
	width := p.textWidth(min(widthOf(c.question), mostMenuWidth))
	lines := append(paragraphs(c.question, brightColor, width), nil, hintLine([]hint{{"y", c.yes}, {"n", "no"}}, width))
	p.writeAll(p.popup(c.title, width, len(lines)), lines)
}

func (u *UI) confirmQuit() {
	question := "Quit, and give up this run?"
	switch {
	case u.view == nil || u.view.Outcome != nil || u.playback != nil:
		question = "Quit the game now?"
	case u.session.Keeps():
		question = "Save this run and quit?"
	}
	u.open(&confirmation{"Quit", question, "quit", u.quit})
}

// quit gives the player the chance to free the disk if the run cannot be saved.
func (u *UI) quit() {
	err := u.session.Flush()
	if u.finished = err == nil; err != nil {
		question := phrase.Capitalize(phrase.Line(err.Error())) + ". Quit anyway, and lose what came after the last save?"
		u.open(&confirmation{"Not saved", question, "quit anyway", func() { u.finished = true }})
	}
}
