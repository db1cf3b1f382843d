package ui

import (
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/words"
	"github.com/waydown-game/waydown/engine/internal/ui/draw"
	"github.com/waydown-game/waydown/engine/internal/ui/hud"
	"github.com/waydown-game/waydown/engine/internal/ui/input"
	"github.com/waydown-game/waydown/engine/internal/ui/mapview"
	"github.com/waydown-game/waydown/engine/internal/ui/widget"
)

// lookScreen describes the cell under the cursor, and travels there.
type lookScreen struct {
	widget.Cursor
	stack *widget.Stack
	model *hud.Model
	keys  *input.Keymap
	// travel is the routine that perform is given, or nil if there is no travelling.
	travel  *catalog.Action
	perform func(*catalog.Action, ...any)
}

// lookAt starts on the cell that a finger is on, and keeps the map where it is.
func lookAt(p *prompter, at input.Pointer) {
	p.model.Camera.Pin(p.model.Camera.Shown)
	look(p, p.game.Scripts.Catalog().Game.Travel).Follow(at)
}

func look(p *prompter, travel *catalog.Action) *lookScreen {
	things := p.model.View.InSight()
	l := &lookScreen{widget.NewCursor(p.keymap, p.model.View.Hero.At, p.model.View.Bounds, things), p.stack, p.model, p.keymap, travel, p.perform}
	if len(things) > 0 && things[0].Threat {
		l.Cycle()
	}
	p.stack.Open(l)
	return l
}

func (l *lookScreen) canTravel() bool { return l.travel != nil && l.At != l.model.View.Hero.At }

func (l *lookScreen) Press(key input.Key) {
	switch {
	case key == input.Enter && l.canTravel():
		l.perform(l.travel, l.At)
	case key == input.Escape || key == input.Enter || l.keys.Gives(key, "look"):
		l.stack.Back()
	case key == widget.ReadOnKey:
		hud.ShowCard(l.stack, l.model, l.At)
	default:
		l.Move(key)
	}
}

func (l *lookScreen) Marks() (marks []mapview.Mark) {
	if l.canTravel() {
		marks = l.model.RouteMarks(l.travel, l.At)
	}
	return append(marks, mapview.Mark{At: l.At, Kind: mapview.MarkCursor})
}

func (l *lookScreen) Draw(p *draw.Page) {
	hud.DrawCard(p, l.model, l.At)
	hints := []input.Hint{draw.Hint("Esc", p.Word(words.KeyDone)), draw.Hint("Tab", p.Word(words.KeyNextThing))}
	if l.canTravel() {
		hints = append(hints, draw.Hint("Enter", p.Word(words.KeyGoThere)))
	}
	p.Hints(append(hints, draw.Hint("←↑↓→", p.Word(words.KeyMove)))...)
}

func (l *lookScreen) Point(p input.Pointer) {
	if key := l.Follow(p); key != "" {
		l.Press(key)
	}
}
