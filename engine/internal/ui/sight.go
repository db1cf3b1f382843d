package ui

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/turn"
	"github.com/waydown-game/waydown/engine/internal/view"
)

const mostNoteRows = 2

// inSight returns all but the hero: creatures, then items, then features, and each kind nearest first.
func (u *UI) inSight() []view.Thing {
	hero := u.view.Hero
	things := slices.DeleteFunc(slices.Clone(u.view.Things), func(t view.Thing) bool { return t.ID == hero.ID })
	slices.SortStableFunc(things, func(a, b view.Thing) int {
		return cmp.Or(turn.CompareLayers(b.Layer, a.Layer), a.At.DistanceSquared(hero.At)-b.At.DistanceSquared(hero.At))
	})
	return things
}

// A sighting is all the things in sight that look alike.
type sighting struct {
	thing view.Thing
	count int
}

func (u *UI) sightings() (all []sighting) {
	type likeness struct {
		name, note, glyph string
		color             Color
	}
	index := map[likeness]int{}
	for _, thing := range u.inSight() {
		like := likeness{thing.Name, thing.Note, thing.Glyph, thing.Color}
		if _, listed := index[like]; !listed {
			index[like], all = len(all), append(all, sighting{thing: thing})
		}
		all[index[like]].count++
	}
	return all
}

// lines moves the note under the name if it does not fit beside it, as far as there are rows to spare.
func (s sighting) lines(width, spare int) []line {
	name := line{glyphOf(s.thing, panelColor), plain(" "+s.thing.Name, textColor)}
	if s.count > 1 {
		name = append(name, plain(fmt.Sprintf(" ×%d", s.count), brightColor))
	}
	if s.thing.Note == "" {
		return []line{name}
	}
	note := plain(" ("+s.thing.Note+")", dimColor)
	if spare > 0 && name.width()+widthOf(note.text) > width {
		below := paragraphs("  "+s.thing.Note, dimColor, width)
		return append([]line{name}, below[:min(len(below), spare, mostNoteRows)]...)
	}
	return []line{append(name, note)}
}

func (u *UI) drawSightList(p Picture, area grid.Rect) {
	all := u.sightings()
	if len(all) == 0 || area.Height < 2 {
		return
	}
	p.write(area, 0, line{strong("In sight", headingColor)})
	_, area = splitTop(area, 1)
	area.X, area.Width = area.X+1, area.Width-1
	var lines []line
	for i, s := range all {
		lines = append(lines, s.lines(area.Width, area.Height-len(lines)-(len(all)-i))...)
	}
	if len(lines) > area.Height {
		lines[area.Height-1] = line{plain(fmt.Sprintf("and %d more", len(lines)-area.Height+1), dimColor)}
	}
	p.writeAll(area, lines)
}

func glyphOf(thing view.Thing, background Color) span {
	return strong(thing.Glyph, legible(thing.Color, background))
}
