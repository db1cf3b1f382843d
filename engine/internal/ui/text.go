package ui

import (
	"iter"
	"strings"

	"github.com/rivo/uniseg"
)

// A span is text in one style, and a line is a row of them.
type (
	span struct {
		text  string
		color Color
		bold  bool
		// icon stands for its one character in a window, and press for a click on it.
		icon  *Icon
		press Key
	}
	line []span
)

func plain(text string, color Color) span  { return span{text: text, color: color} }
func strong(text string, color Color) span { return span{text: text, color: color, bold: true} }

func (l line) width() (columns int) {
	for _, s := range l {
		columns += widthOf(s.text)
	}
	return columns
}

// characters yields what a reader takes for one character, with the columns that it fills.
func characters(text string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		if isPlain(text) {
			for i := 0; i < len(text) && yield(text[i:i+1], 1); {
				i++
			}
			return
		}
		for state := -1; text != ""; {
			var character string
			var width int
			character, text, width, state = uniseg.FirstGraphemeClusterInString(text, state)
			if width > 0 && !yield(character, width) {
				return
			}
		}
	}
}

// isPlain reports whether each byte is a character one column wide, which spares most text the rules of Unicode.
func isPlain(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' })
}

func widthOf(text string) int {
	if isPlain(text) {
		return len(text)
	}
	return uniseg.StringWidth(text)
}

func padded(text string, width int) string {
	return text + strings.Repeat(" ", max(0, width-widthOf(text)))
}

// wrap breaks a paragraph between words, and inside those too long for a row. It keeps the indentation.
func wrap(text string, width int) []string {
	width = max(width, 2)
	indent := strings.Repeat(" ", min(len(text)-len(strings.TrimLeft(text, " ")), width/4))
	var rows []string
	row, used := indent, len(indent)
	breakRow := func() { rows, row, used = append(rows, row), indent, len(indent) }
	for word := range strings.FieldsSeq(text) {
		switch {
		case used == len(indent):
		case used+1+widthOf(word) > width:
			breakRow()
		default:
			row, used = row+" ", used+1
		}
		for character, columns := range characters(word) {
			if used+columns > width && used > len(indent) {
				breakRow()
			}
			row, used = row+character, used+columns
		}
	}
	return append(rows, row)
}

// paragraphs wraps text that may have line breaks of its own. Empty text takes no row.
func paragraphs(text string, color Color, width int) (lines []line) {
	for paragraph := range strings.Lines(text) {
		for _, row := range wrap(strings.ReplaceAll(paragraph, "\t", "  "), width) {
			lines = append(lines, line{plain(row, color)})
		}
	}
	return lines
}

// hanging wraps text to the right of a lead.
func hanging(lead line, text span, width int) (lines []line) {
	margin := lead.width()
	for _, row := range wrap(text.text, width-margin) {
		lines = append(lines, append(lead[:len(lead):len(lead)], span{text: row, color: text.color, bold: text.bold}))
		lead = line{plain(strings.Repeat(" ", margin), 0)}
	}
	return lines
}

// A hint tells what a key does now. If it is one key, a click on the hint is that key.
type hint struct{ key, does string }

var arrowNames = strings.NewReplacer("←", string(Left), "→", string(Right), "↑", string(Up), "↓", string(Down))

func (h hint) clickable(spans ...span) line {
	if key, single := ParseKey(arrowNames.Replace(h.key)); single {
		for i := range spans {
			spans[i].press = key
		}
	}
	return spans
}

// hintLine leaves out the hints that there is no room for.
func hintLine(hints []hint, width int) (l line) {
	const roomy = 70
	for _, h := range hints {
		next := h.clickable(strong(h.key, keyColor), plain(" "+h.does, dimColor))
		if len(l) > 0 {
			next = append(line{plain(padded("", min(2+width/roomy, 3)), 0)}, next...)
		}
		if l.width()+next.width() > width {
			continue
		}
		l = append(l, next...)
	}
	return l
}
