package ui

import (
	"fmt"
	"strings"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/catalog"
	"github.com/waydown-game/waydown/engine/internal/phrase"
)

func (u *UI) showWorkbench() {
	m := &menu{title: "Workbench"}
	add := func(key Key, label, remark string, choose func()) {
		m.entries = append(m.entries, entry{[]Key{key}, line{plain(label, brightColor)}, remark, func() { u.backToGame(); choose() }})
	}
	command := func(key Key, label, lua string) { add(key, label, lua, func() { u.eval(lua) }) }
	add("g", "Give or spawn anything", "", func() { u.open(newPicker(u)) })
	add("i", "Inspect", "dev.inspect(e)", u.inspect)
	command("m", "Reveal the map", "dev.reveal()")
	add("t", "Go to a depth", "dev.go(depth)", func() {
		u.open(&numberPrompt{title: "Go to which depth?", answer: func(depth int) { u.eval(fmt.Sprintf("dev.go(%d)", depth)) }})
	})
	command("r", "Make this level again", "dev.regenerate()")
	add("s", "Step through its stages", "", u.showStages)
	command("a", "Make this level an arena", "dev.arena()")
	add("p", "The slowest callbacks", "dev.slowest()", func() { u.showVerbatim("Slowest callbacks", u.session.Slowest()) })
	if comparison := u.comparison; comparison != nil {
		add("d", "All that Again changed", "", func() { u.showVerbatim("Again: - before, + now", strings.Join(comparison, "\n")) })
	}
	u.backToGame()
	u.open(m)
}

// eval runs a line as the console would, where it can then be read and learnt from.
func (u *UI) eval(lua string) {
	u.console.print("> "+lua, dimColor)
	_, err := u.session.Eval(lua)
	if u.refresh(); err != nil {
		u.console.print(err.Error(), alarmColor)
		u.log.add(phrase.Line(err.Error()), alarmColor)
	} else {
		u.log.add(phrase.Line(lua), liveColor)
	}
}

func (u *UI) showVerbatim(title, text string) {
	u.open(&reader{title: title, text: func(width int) (lines []line) {
		for row := range strings.SplitSeq(text, "\n") {
			lines = append(lines, verbatim(plain(row, textColor), width)...)
		}
		return lines
	}})
}

// pointing is the mode that picks any cell of the level.
type pointing struct {
	cursor
	question string
	choose   func(grid.Point)
}

func (u *UI) point(start grid.Point, question string, choose func(grid.Point)) {
	if !start.In(u.view.Bounds) {
		start = u.view.Hero.At
	}
	u.open(&pointing{newCursor(start, u.view.Bounds, u.inSight()), question, choose})
}

func (m *pointing) press(u *UI, key Key) {
	switch key {
	case Escape:
		u.back()
	case Enter, Space, ".":
		m.choose(m.at)
	default:
		m.move(key)
	}
}

func (m *pointing) mark(_ *UI, marks marks) { marks.cursor(m.at) }

func (m *pointing) draw(_ *UI, p *page) {
	p.prompt(fmt.Sprintf("%s (%d, %d)", m.question, m.at.X, m.at.Y))
	p.hints(hint{"←↑↓→", "move"}, hint{"Tab", "next thing"}, hint{"Enter", "choose"}, hint{"Esc", "done"})
}

func (u *UI) inspect() {
	u.point(u.view.Hero.At, "Inspect what?", func(at grid.Point) { u.showVerbatim("Inspect", u.session.Inspect(at)) })
}

// picker is a list of every type, narrowed by what is typed.
type picker struct {
	search field
	list   menu
}

func newPicker(u *UI) *picker {
	p := &picker{}
	p.narrow(u)
	return p
}

func (p *picker) narrow(u *UI) {
	p.list = menu{}
	words := strings.Fields(strings.ToLower(p.search.String()))
	for _, registry := range []catalog.Registry{catalog.Items, catalog.Monsters, catalog.Features, catalog.Statuses, catalog.Tiles} {
		kinds := u.session.Catalog().Usable[registry]
		for i := range kinds {
			kind := kinds[len(kinds)-1-i] // a mod's come last in load order, and are the ones wanted
			about, matches := strings.ToLower(kind.ID+" "+kind.Look.Name+" "+string(registry)), true
			for _, word := range words {
				matches = matches && strings.Contains(about, word)
			}
			if matches {
				label := line{strong(kind.Look.Glyph+" ", legible(Color(kind.Look.Color), popupColor)), plain(kind.ID, brightColor)}
				p.list.entries = append(p.list.entries, entry{label: label, remark: string(registry), choose: func() { u.bring(kind) }})
			}
		}
	}
}

func (u *UI) bring(kind *catalog.Type) {
	place := func(lua func(at grid.Point) string) {
		u.backToGame()
		u.point(u.view.Hero.At.Add(grid.East.Delta()), "Put "+kind.ID+" where?", func(at grid.Point) { u.eval(lua(at)) })
	}
	switch kind.Registry {
	case catalog.Items:
		u.eval(fmt.Sprintf("game.hero:give(%q)", kind.ID))
	case catalog.Statuses:
		u.eval(fmt.Sprintf("game.hero:add_status(%q, 20)", kind.ID))
	case catalog.Tiles:
		place(func(at grid.Point) string { return fmt.Sprintf("game.level:set_tile(%d, %d, %q)", at.X, at.Y, kind.ID) })
	default:
		place(func(at grid.Point) string { return fmt.Sprintf("game.level:spawn(%q, %d, %d)", kind.ID, at.X, at.Y) })
	}
}

func (p *picker) press(u *UI, key Key) {
	if p.search.edit(key) {
		p.narrow(u)
	} else if key != Enter || len(p.list.entries) > 0 {
		p.list.press(u, key)
	}
}

func (p *picker) draw(_ *UI, page *page) {
	search, list := splitTop(page.cornerPopup("Give or spawn", page.textWidth(cardWidth), page.body.Height), 2)
	p.search.draw(page, rowOf(search, 0), "Search: ")
	p.list.drawEntries(page, list, -2)
	page.hints(hint{"↑↓", "select"}, hint{"Enter", "choose"}, hint{"Esc", "back"})
}
