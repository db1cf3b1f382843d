package hud

import (
	"fmt"
	"math"
	"slices"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/phrase"
	"github.com/waydown-game/waydown/engine/internal/game/view"
	"github.com/waydown-game/waydown/engine/internal/game/words"
	"github.com/waydown-game/waydown/engine/internal/play"
	"github.com/waydown-game/waydown/engine/internal/ui/draw"
	"github.com/waydown-game/waydown/engine/internal/ui/input"
	"github.com/waydown-game/waydown/engine/internal/ui/widget"
)

// maxMessages is more than one turn can log, so that the history always has the whole of the last.
const maxMessages = 2500

// Older messages fade far where the latest must catch the eye, and little where they are to be read.
const (
	glanceFade  = 0.65
	ReadingFade = 0.25
)

// Log has the game's messages and the interface's own, oldest first.
type Log struct {
	game    *play.Game
	keymap  *input.Keymap
	entries []message
	// next is the index of the first event that has not been read.
	next int
	// askedForKey is set if the next reason for stopping has the player's keys in it already.
	askedForKey bool
	// turn counts the player's commands, refused ones too.
	turn int
	// Added counts the entries ever made.
	Added int
}

type message struct {
	text        string
	color       draw.Color
	times, turn int
}

// NewLog returns an empty log.
func NewLog(game *play.Game, keys *input.Keymap) *Log {
	return &Log{game: game, keymap: keys}
}

// Say gives a message of the interface's own, as the answer to a key.
func (l *Log) Say(text string) {
	l.BeginTurn()
	l.Add(text, draw.RefusalColor)
}

// SayWhyStopped adds a script's reason for stopping a routine or a held key, if there is one.
func (l *Log) SayWhyStopped(reason string) {
	reason = phrase.Line(reason)
	if !l.askedForKey {
		reason = l.keymap.Follow(reason)
	}
	l.askedForKey = false
	if reason != "" {
		l.Add(reason, draw.RefusalColor)
	}
}

// KeyOf gives a routine the player's key for a command, to put in its reason for stopping.
func (l *Log) KeyOf(id string) string {
	l.askedForKey = true
	return l.keymap.WayTo(id)
}

// BeginTurn makes the messages so far old.
func (l *Log) BeginTurn() { l.turn++ }

func (l *Log) Read() {
	l.take(l.game.Messages(l.next))
}

// Reread starts over from the game's own history, which a rewind or a load has changed.
func (l *Log) Reread() {
	*l = Log{game: l.game, keymap: l.keymap, Added: l.Added}
	messages := l.game.Messages(0)
	for i, m := range messages {
		if i > 0 && m.Turn != messages[i-1].Turn {
			l.BeginTurn()
		}
		l.take(messages[i : i+1])
	}
}

func (l *Log) take(messages []view.Message) {
	for _, m := range messages {
		color := draw.BrightColor
		if m.Refusal {
			color = draw.RefusalColor
		}
		text := l.keymap.Follow(m.Text)
		if m.Keyed != "" {
			text = l.keymap.Expand(m.Keyed)
		}
		l.Add(text, draw.OrElse(m.Color, color))
		l.next = m.Index + 1
	}
}

// Add appends a message, or counts it if it repeats the last.
func (l *Log) Add(text string, color draw.Color) {
	if last := len(l.entries) - 1; last >= 0 && l.entries[last].text == text {
		l.entries[last].times++
		l.entries[last].turn = l.turn
		return
	}
	l.Added++
	l.entries = append(l.entries[max(0, len(l.entries)+1-maxMessages):], message{text, color, 1, l.turn})
}

// Tail returns at most so many of the last rows, and how many rows the latest turn has in all.
// The colours of earlier turns fade by a part.
func (l *Log) Tail(width, limit int, fade float32) (lines []draw.Line, latest int) {
	for _, m := range slices.Backward(l.entries) {
		text, faded := m.text, float32(0)
		if m.times > 1 {
			text += fmt.Sprintf(" (×%d)", m.times)
		}
		if m.turn != l.turn {
			if len(lines) >= limit {
				break
			}
			faded = fade
		}
		rows := draw.Paragraphs(text, m.color, width)
		for _, row := range rows {
			row[0].Fade = faded
		}
		slices.Reverse(rows)
		lines = append(lines, rows...)
		if m.turn == l.turn {
			latest = len(lines)
		}
	}
	lines = lines[:min(len(lines), max(limit, 0))]
	slices.Reverse(lines)
	return lines, latest
}

// Story returns a copy to read, with the last messages that tell what happened: no hints, and no refusals.
func (l *Log) Story() *Log {
	const enough = 50
	last := slices.Clone(l.entries[max(len(l.entries)-enough, 0):])
	return &Log{turn: l.turn, entries: slices.DeleteFunc(last, func(m message) bool { return m.color == draw.AdviceColor || m.color == draw.RefusalColor })}
}

// Draw grows down over the map when a turn has much to say, but stops short of the hero and of any threat.
func (l *Log) Draw(p *draw.Page, area grid.Rect, m *Model, crawl float32, click func()) {
	most := area.Height + max(min(p.MapArea.Height/2-3, rowsAboveThreats(m, p.MapArea.Height)), 0)
	lines, latest := l.Tail(area.Width-2, most, glanceFade)
	area.Height = min(max(area.Height, latest), most)
	lines = lines[max(0, len(lines)-area.Height):]
	if latest > area.Height && len(lines) > 0 {
		lines[0] = draw.Keyed(p.Theme.Words, words.MoreLines, keyOrTap(l.keymap, "messages"), latest-area.Height+1)
	}
	p.Clear(area, draw.PanelColor)
	text, _ := draw.SplitBottom(draw.Inset(area, 1, 0), len(lines))
	p.WriteAll(text, lines)
	p.MessageArea, p.Crawl = area, crawl*float32(min(max(latest, 1), area.Height))
	p.Hotspots = append(p.Hotspots, draw.Hotspot{Area: area, Choose: click})
	_, p.Body = draw.SplitTop(p.Body, area.Y+area.Height-p.Body.Y)
}

// rowsAboveThreats counts the rows of text at the top of the map that hide no threat. Cells need not be a row high.
func rowsAboveThreats(m *Model, rows int) int {
	free, cells := rows, max(m.Camera.count(rows, m.Camera.Rows), 1)
	camera := m.Camera
	camera.Middle, camera.Focus, camera.Level = m.View.Hero.At, m.View.Hero.At, m.View.Bounds
	top := camera.Area(1, cells).Y
	for _, thing := range m.View.Things {
		if above := thing.At.Y - top; thing.Threat && above >= 0 {
			free = min(free, (above-1)*rows/cells)
		}
	}
	return free
}

// ShowAll opens the earlier messages.
func (l *Log) ShowAll(s *widget.Stack) {
	s.Open(&widget.Reader{Stack: s, Title: s.Word(words.Messages), FromEnd: true, Text: func(width int) []draw.Line {
		if len(l.entries) == 0 {
			return draw.Paragraphs(s.Word(words.NoMessages), draw.DimColor, width)
		}
		lines, _ := l.Tail(width, math.MaxInt16, ReadingFade)
		return lines
	}})
}
