package widget

import (
	"cmp"
	"slices"
	"strings"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/view"
	"github.com/waydown-game/waydown/engine/internal/game/words"
	"github.com/waydown-game/waydown/engine/internal/ui/draw"
	"github.com/waydown-game/waydown/engine/internal/ui/input"
)

// The sizes of menus, in columns.
const (
	leastMenuWidth = 40
	MostMenuWidth  = 72
	// leastPreviewWidth holds a card's two columns.
	leastPreviewWidth = 30
	// CardWidth is that of the text about one thing.
	CardWidth = 44
	// MostKeyWidth stops an action with many keys from pushing every label aside.
	MostKeyWidth = 12
	// mostReasonRows bounds the room for why an entry is disabled.
	mostReasonRows = 3
	// leastSearchable is how many entries make a list long.
	leastSearchable = 10
	// none is what is selected while no entry is.
	none = -1

	searchKey input.Key = "/"
	// ReadOnKey opens the whole of a text that is cut.
	ReadOnKey input.Key = "ctrl+o"
)

// Menu is a list to choose from, by an entry's key or with the arrows and Enter.
type Menu struct {
	Stack *Stack
	Title string
	// Intro is shown above the entries.
	Intro string
	// Card follows the introduction, as on a card.
	Card    []view.Row
	Entries []Entry
	// Footer is shown under the entries.
	Footer []draw.Line
	// Cancel is what Escape does in place of going back. Other takes the keys that the menu has no use for.
	Cancel      func()
	CancelLabel string
	Other       func(input.Key)
	// More are hints for the keys that other takes.
	More []input.Hint
	// Centered is for where there is no map to keep in view.
	Centered bool
	// Preview tells more of the entry with an index, to be shown while it is selected.
	Preview func(index, width int) []draw.Line
	// Searchable lets the player search it, if it is long.
	Searchable bool
	// On a touch screen, an entry that has a preview takes a tap to show it and another to be chosen. In a Direct menu
	// none does, and in a Careful one all do.
	Direct, Careful bool

	Selected, First, Rows int

	// field is drawn above the entries, and sizedFor are those that set the width, while a Finder shows the menu.
	field    *Field
	sizedFor []Entry
	sheet    sheet
}

// Entry is one line of a menu. Without Choose it is only text, which the selection passes over.
type Entry struct {
	// Group is shown at the left of the first of the entries that share it.
	Group  string
	Keys   []input.Key
	Label  draw.Line
	Remark string
	Choose func()
	// Disabled is the reason why it cannot be chosen, if there is one.
	Disabled string
	// Adjust, if set, gives it buttons for less and more on a touch screen.
	Adjust func(by int)
}

// IsSelectable is false of text between the entries.
func (e Entry) IsSelectable() bool { return e.Choose != nil }

// AddText puts lines after the entries so far, and a blank line after those if spaced is set.
func (m *Menu) AddText(lines []draw.Line, spaced bool) {
	for _, line := range lines {
		if line != nil || len(m.Entries) > 0 {
			m.Entries = append(m.Entries, Entry{Label: line})
		}
	}
	if spaced {
		m.Entries = append(m.Entries, Entry{})
	}
}

// Press implements [Screen].
func (m *Menu) Press(key input.Key) {
	chosen := slices.IndexFunc(m.Entries, func(e Entry) bool { return slices.Contains(e.Keys, key) })
	step, scrolls := input.ScrollStep(key, m.Rows)
	switch {
	case key == input.Enter && len(m.Entries) > 0:
		m.choose(m.Selected)
	case chosen >= 0:
		m.choose(chosen)
	case scrolls:
		m.move(step)
		m.sheet.marked, m.sheet.follow = true, true
	case key == searchKey && m.isLong():
		m.Stack.Open(newSearch(m))
	case key == ReadOnKey && m.Intro != "":
		m.Stack.Tell(m.Title, m.Intro)
	case key == input.Escape && m.Cancel != nil:
		m.Cancel()
	case key == input.Escape || key == input.Enter:
		m.Stack.Back()
	case m.Other != nil:
		m.Other(key)
	}
}

func (m *Menu) isLong() bool { return m.Searchable && len(m.Entries) >= leastSearchable }

func (m *Menu) choose(index int) {
	m.Selected = index
	if e := m.Entries[index]; e.IsSelectable() && e.Disabled == "" {
		e.Choose()
	}
}

// move passes over text. It stops on text only to scroll to what lies beyond the last entry, or before the first.
func (m *Menu) move(step int) {
	if len(m.Entries) == 0 {
		return
	}
	to := max(min(m.Selected+step, len(m.Entries)-1), 0)
	onward := max(min(step, 1), -1)
	for next := to; next >= 0 && next < len(m.Entries); next += onward {
		if m.Entries[next].IsSelectable() && (next == to || max(next-to, to-next) < m.Rows) {
			m.Selected = next
			return
		}
	}
	if m.Rows < len(m.Entries) {
		m.Selected = to
		return
	}
	for to >= 0 && to < len(m.Entries) && !m.Entries[to].IsSelectable() {
		to -= onward
	}
	m.Selected = to
}

// Draw implements [Screen].
func (m *Menu) Draw(p *draw.Page) {
	m.drawBox(p)
	hints := m.Hints()
	if p.Touch {
		// A tap chooses, and the keys that act on the selection wait for one.
		hints = slices.DeleteFunc(hints, func(h input.Hint) bool {
			return !m.sheet.marked && (h.Key == input.Enter.Label() || m.Careful && slices.Contains(m.More, h))
		})
	}
	p.Hints(hints...)
}

// Scroll implements [Scroller].
func (m *Menu) Scroll(rows int) { m.sheet.scrolled += rows }

// DrawTiles is DrawEntries for a touch screen.
func (m *Menu) DrawTiles(p *draw.Page, list grid.Rect) {
	m.sheet.notePad(m)
	m.sheet.drawList(p, m, list, false)
}

// TilesHeight is how many rows DrawTiles needs. It uses more columns to stay within the most.
func (m *Menu) TilesHeight(width, most int) int {
	_, height := tileEntries(m.Entries, width, most)
	return min(height, most)
}

// text is the introduction and the card.
func (m *Menu) text(width int) []draw.Line {
	lines := append(draw.Paragraphs(m.Intro, draw.TextColor, width), RowLines(m.Card, width)...)
	if len(lines) > 0 && lines[0] == nil {
		return lines[1:]
	}
	return lines
}

func (m *Menu) tellsOf(index int) bool {
	return m.Preview != nil && m.Entries[index].IsSelectable() && len(m.Preview(index, CardWidth)) > 0
}

// previews reports whether a tap on some entry would show its preview.
func (m *Menu) previews() bool {
	for i := 0; !m.Direct && i < len(m.Entries); i++ {
		if m.tellsOf(i) {
			return true
		}
	}
	return false
}

// Hints returns those for the bottom row.
func (m *Menu) Hints() (hints []input.Hint) {
	if len(m.Entries) > 0 {
		hints = []input.Hint{draw.Hint("↑↓", m.Stack.Word(words.KeySelect)), draw.Hint("Enter", m.Stack.Word(words.KeyChoose))}
	}
	if m.Stack.keymap.Pad != nil && m.Rows < len(m.Entries) {
		hints = append(hints, draw.Hint("PgDn", m.Stack.Word(words.PadMore)))
	}
	if m.isLong() {
		hints = append(hints, draw.Hint(searchKey.Label(), m.Stack.Word(words.KeySearch)))
	}
	hints = append(hints, m.More...)
	if m.Cancel != nil && m.CancelLabel == "" {
		return hints
	}
	return append(hints, draw.Hint("Esc", cmp.Or(m.CancelLabel, m.Stack.Word(words.KeyBack))))
}

// Ask makes a question the menu's title if it is short, and otherwise its introduction.
func (m *Menu) Ask(question, title string) {
	m.Title = question
	if draw.Width(question) > leastMenuWidth || strings.Contains(question, "\n") {
		m.Title, m.Intro = title, question
	}
}
