package ui

import (
	"slices"
	"strings"
	"unicode"

	"github.com/waydown-game/waydown/engine/grid"
)

// maxField bounds a line that is being typed.
const maxField = 2000

// field is a line of text that is being typed.
type field struct {
	text   []rune
	cursor int
}

func (f *field) String() string { return string(f.text) }

func (f *field) set(text string) {
	f.text = []rune(text)
	f.cursor = len(f.text)
}

// replace puts text in place of what lies between from and the cursor.
func (f *field) replace(from int, text string) {
	if typed := []rune(text); len(f.text)+len(typed) <= maxField {
		f.text, f.cursor = slices.Replace(f.text, from, f.cursor, typed...), from+len(typed)
	}
}

// edit reports whether the key was one for editing.
func (f *field) edit(key Key) bool {
	switch key {
	case Left:
		f.cursor = max(f.cursor-1, 0)
	case Right:
		f.cursor = min(f.cursor+1, len(f.text))
	case Home, "ctrl+a":
		f.cursor = 0
	case End, "ctrl+e":
		f.cursor = len(f.text)
	case Backspace:
		f.replace(max(f.cursor-1, 0), "")
	case Delete:
		f.text = slices.Delete(f.text, f.cursor, min(f.cursor+1, len(f.text)))
	case "ctrl+u":
		f.replace(0, "")
	case "ctrl+w":
		before := strings.TrimRightFunc(string(f.text[:f.cursor]), unicode.IsSpace)
		f.replace(len([]rune(strings.TrimRightFunc(before, func(r rune) bool { return !unicode.IsSpace(r) }))), "")
	case Space:
		f.replace(f.cursor, " ")
	default:
		if len([]rune(key)) != 1 {
			return false
		}
		f.replace(f.cursor, string(key))
	}
	return true
}

// draw scrolls the text sideways to keep the cursor in view.
func (f *field) draw(p *page, row grid.Rect, prompt string) {
	first := 0
	for first < f.cursor && widthOf(prompt+string(f.text[first:f.cursor])) > row.Width-3 {
		first++
	}
	p.write(row, 0, line{strong(prompt, keyColor), plain(string(f.text[first:]), brightColor)})
	cell := p.at(grid.Pt(row.X+widthOf(prompt+string(f.text[first:f.cursor])), row.Y))
	cell.Foreground, cell.Background = black, keyColor
}

// numberPrompt asks for a whole number.
type numberPrompt struct {
	field
	title  string
	answer func(int)
}

func (n *numberPrompt) press(u *UI, key Key) {
	const mostDigits = 9
	switch {
	case key == Escape:
		u.back()
	case key == Enter && len(n.text) > 0:
		number := 0
		for _, digit := range n.text {
			number = number*10 + int(digit-'0')
		}
		u.back()
		n.answer(number)
	case len(key) == 1 && key >= "0" && key <= "9" && len(n.text) < mostDigits, key == Backspace:
		n.edit(key)
	}
}

func (n *numberPrompt) draw(_ *UI, p *page) {
	n.field.draw(p, p.popup(n.title, p.textWidth(leastMenuWidth), 1), "")
	p.hints(hint{"Enter", "go"}, hint{"Esc", "back"})
}
