// Package view turns a game into what the hero knows of it: cells, things, panels and words.
//
// Interfaces read nothing else, so nothing hidden can leak to the screen. Looking changes nothing and rolls no
// dice, and all text is free of control characters.
package view

import (
	"slices"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/phrase"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/light"
)

// View is the game as the hero knows it. It is valid until the game next changes.
type View struct {
	Seed        uint64
	Turn, Depth int
	// Branch is the id of the level's branch, and BranchName what the player calls it. The main line has neither.
	Branch, BranchName string
	Bounds             grid.Rect
	Hero               Thing
	// Things are those in sight, the hero too, row by row and bottom first.
	Things []Thing
	// Pack is what the hero carries, oldest first.
	Pack    []Thing
	Panels  []Panel
	Overlay []Mark
	Slots   []Slot
	Ending  Ending
	// Question is set while the next command must be an answer, and Outcome once the run is over.
	Question *Question
	Outcome  *Outcome
	// KeyOf may be set by an interface whose player can move keys. It gives the key of a command.
	KeyOf func(id string) string

	level   *world.Level
	catalog *catalog.Catalog
	// tops has the index in Things of the uppermost on each cell, and masks the tiles that things there pass for.
	tops  map[grid.Point]int
	masks map[grid.Point]*catalog.Type
	// uncovered is set in a tool's view, which hides nothing.
	uncovered bool
}

// Address names the level.
func (v *View) Address() world.Address { return world.Address{Depth: v.Depth, Branch: v.Branch} }

// Thing is an entity as it appears.
type Thing struct {
	// ID is zero for a remembered thing.
	ID data.Ref
	catalog.Look
	// Layer is Features, Items or Monsters.
	Layer catalog.Registry
	At    grid.Point
	// Slot has the words for where a carried item is worn, or nothing. SlotName is that slot's name for scripts.
	Slot, SlotName string
	// Light is what a thing in sight on a cell seems to shine with, or nil.
	Light *catalog.Light
}

// Label is the thing's name for a list, such as "a jade ring (+2)".
func (t Thing) Label() string {
	label := noun(t.Look).Indefinite()
	if t.Note != "" {
		label += " (" + t.Note + ")"
	}
	return label
}

// Cell is one cell as the hero sees or remembers it.
type Cell struct {
	Seen, Visible bool
	Tile          catalog.Look
	Background    catalog.RGB
	Passable      bool
	// Top is the uppermost thing on it; its Type is empty if there is none.
	Top Thing
	// Light may exceed 1 where lights overlap. It is zero unless the cell is visible.
	Light light.Color
}

// Outcome is how the run ended.
type Outcome struct {
	Result, Cause string
	Score         int
}

// New looks at a game.
func New(g *turn.Game) *View {
	v := Glance(g)
	v.Pack, v.Panels, v.Overlay = Pack(g), Panels(g), Overlay(g)
	v.Slots, v.Ending = Slots(g), EndingOf(g)
	return v
}

// Pack returns what the hero carries, oldest first.
func Pack(g *turn.Game) (pack []Thing) {
	items := g.World.Hero().Held(catalog.Items)
	pack = slices.Grow(pack, len(items))
	for _, item := range items {
		pack = append(pack, ThingOf(g, item))
	}
	return pack
}

// Glance is New without the pack, the panels and the overlay, which are most of the work.
func Glance(g *turn.Game) *View {
	w, at := g.World, g.World.Current().Address()
	v := &View{
		Seed: w.Seed(), Turn: w.Turn(), Bounds: w.Current().Bounds(),
		Depth: at.Depth, Branch: at.Branch, BranchName: phrase.Line(w.Catalog().BranchName(at.Branch)),
		catalog: w.Catalog(), level: w.Current(), tops: map[grid.Point]int{}, masks: map[grid.Point]*catalog.Type{},
	}
	g.Watch(func() {
		v.add(g.Sight.Sightings())
		v.Hero = ThingOf(g, w.Hero())
		v.Question = question(g)
		if outcome := w.Outcome(); outcome != nil {
			v.Outcome = &Outcome{phrase.Line(outcome.Result), phrase.Line(outcome.Cause), Score(g)}
		}
	})
	return v
}

// Score returns what the run would score as things stand.
func Score(g *turn.Game) (score int) {
	g.Watch(func() { score = int(max(min(g.Display.Score(), 1e15), -1e15)) })
	return score
}

func (v *View) add(sightings []turn.Sighting) {
	v.Things = make([]Thing, 0, len(sightings))
	for _, sighting := range sightings {
		p := sighting.Entity.Place().At
		if sighting.Layer == catalog.Tiles {
			v.masks[p] = v.catalog.Types[sighting.Look.Type]
			continue
		}
		v.tops[p] = len(v.Things)
		v.Things = append(v.Things, Thing{ID: sighting.Entity.ID(), Look: printable(sighting.Look), Layer: sighting.Layer, At: p, Light: sighting.Light(v.catalog)})
	}
}

// ThingOf returns how an entity appears, whether or not it is in sight.
func ThingOf(g *turn.Game, e *world.Entity) (thing Thing) {
	g.Watch(func() {
		look, _ := g.Sight.Look(e)
		thing = Thing{ID: e.ID(), Look: printable(look), Layer: g.Catalog().Types[look.Type].Registry, At: e.Root().Place().At}
	})
	if place := e.Place(); place.Slot != "" {
		thing.SlotName = place.Slot
		thing.Slot = phrase.Line(data.Field[string](place.Holder.Type().Slots, place.Slot))
	}
	return thing
}

// Key returns the player's key for a command.
func (v *View) Key(id string) string {
	if v.KeyOf != nil {
		return v.KeyOf(id)
	}
	return v.catalog.UsualKey(id)
}

// Cell returns what is known of a cell, which is nothing outside the bounds.
func (v *View) Cell(p grid.Point) Cell {
	if v.uncovered && p.In(v.Bounds) {
		cell := Truth(v.level, p)
		cell.Visible, cell.Light = true, evenLight
		return cell
	}
	seen := v.seenCell(p)
	if seen.Tile == nil {
		return Cell{}
	}
	cell := cellOf(seen.Tile, Thing{})
	cell.Visible, cell.Light = seen.Visible, seen.Light
	if seen.Top != nil {
		cell.Top = *seen.Top
	}
	return cell
}

func cellOf(tile *catalog.Type, top Thing) Cell {
	return Cell{Seen: true, Tile: printable(tile.Look), Background: tile.Background, Passable: tile.Passable, Top: top}
}

func noun(look catalog.Look) phrase.Noun {
	return phrase.Noun{Name: look.Name, Article: look.Article, Proper: look.Proper}
}

func printable(look catalog.Look) catalog.Look {
	look.Name, look.Article, look.Note, look.Description = phrase.Line(look.Name), phrase.Line(look.Article), phrase.Line(look.Note), phrase.Line(look.Description)
	return look
}
