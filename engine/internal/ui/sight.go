package ui

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/catalog"
	"github.com/waydown-game/waydown/engine/internal/turn"
	"github.com/waydown-game/waydown/engine/internal/view"
)

const mostNoteRows = 2

// inSight returns all but the hero: threats, other creatures, then items, then features, and each kind nearest first.
func (u *UI) inSight() []view.Thing {
	hero := u.view.Hero
	things := slices.DeleteFunc(slices.Clone(u.view.Things), func(t view.Thing) bool { return t.ID == hero.ID })
	slices.SortStableFunc(things, func(a, b view.Thing) int {
		if a.Threat != b.Threat {
			return map[bool]int{true: -1, false: 1}[a.Threat]
		}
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
func (s sighting) lines(u *UI, width, spare int) []line {
	name := append(u.emblem(s.thing.Look, panelColor), plain(s.thing.Name, textColor))
	if s.thing.Gauged {
		name[len(name)-1].color = white
	}
	if s.count > 1 {
		name = append(name, plain(fmt.Sprintf(" ×%d", s.count), brightColor))
	}
	if s.thing.Note == "" {
		return []line{name}
	}
	note := plain(" ("+s.thing.Note+")", dimColor)
	if spare > 0 && (s.thing.Gauged || name.width()+widthOf(note.text) > width) {
		below := hanging(line{plain(padded("", name[:2].width()), 0)}, plain(s.thing.Note, dimColor), width)
		return append([]line{name}, below[:min(len(below), spare, mostNoteRows)]...)
	}
	if s.thing.Gauged {
		note.color = white
	}
	return []line{append(name, note)}
}

func (u *UI) drawSightList(frame *Frame, area grid.Rect) {
	all := u.sightings()
	if len(all) == 0 || area.Height < 2 {
		return
	}
	frame.write(area, 0, line{strong("In sight", headingColor)})
	_, area = splitTop(area, 1)
	for i, s := range all {
		if area.Height == 1 && i < len(all)-1 {
			frame.write(area, 0, line{plain(fmt.Sprintf("and %d more", len(all)-i), dimColor)})
			return
		}
		// A creature's state matters more than the end of the list.
		spare := area.Height - (len(all) - i)
		if s.thing.Gauged {
			spare = max(spare, min(area.Height-2, 1))
		}
		lines := s.lines(u, area.Width, spare)
		var rows grid.Rect
		if rows, area = splitTop(area, len(lines)); u.hover != nil && *u.hover == s.thing.At {
			frame.pick(rows)
		}
		if margin := lines[0][:2].width(); s.thing.Gauged {
			drawBar(frame.Picture, grid.Rect{X: rows.X + margin, Y: rows.Y, Width: rows.Width - margin, Height: 1}, float64(s.thing.Gauge), gaugeColor)
		}
		frame.writeAll(rows, lines)
		frame.hotspots = append(frame.hotspots, hotspot{area: rows, cell: &s.thing.At})
	}
}

// emblem is a thing's sprite or glyph, and the gap after it, as two spans.
func (u *UI) emblem(look catalog.Look, background Color) line {
	mark := strong(look.Glyph, legible(look.Color, background))
	if !u.window || u.options.Glyphs {
		return line{mark, plain(" ", 0)}
	}
	if look.Sprite != "" {
		mark.icon = &Icon{look.Sprite, look.Color}
	}
	return line{mark, plain(padded("", 3-widthOf(look.Glyph)), 0)}
}
