package bind

import (
	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/path"
)

// fieldBytes is about what a distance field takes for each cell of its board.
const fieldBytes = 8

// distanceField is what level:distances returns.
type distanceField struct {
	path.Field
	// unit is what a straight step costs in Field.
	unit int
	// origin is the cell of the level that is (0, 0) in Field.
	origin grid.Point
	// bytes is about the memory that it takes.
	bytes int
}

func (f *distanceField) clone() *distanceField {
	return &distanceField{*f.Clone(), f.unit, f.origin, f.bytes}
}

// crop returns the part of a board that lies within so many steps of some sources, and moves them onto it.
// A field takes memory for its whole board, however little of that it reaches.
func (f *distanceField) crop(open *grid.Bitboard, sources []grid.Point, steps int) *grid.Bitboard {
	low, high := sources[0], sources[0]
	for _, p := range sources {
		low, high = grid.Pt(min(low.X, p.X), min(low.Y, p.Y)), grid.Pt(max(high.X, p.X), max(high.Y, p.Y))
	}
	margin := steps + 1 // a diagonal step looks at the cells beside it
	box := grid.Rect{X: low.X - margin, Y: low.Y - margin, Width: high.X - low.X + 1 + 2*margin, Height: high.Y - low.Y + 1 + 2*margin}
	box = box.Intersect(open.Bounds())
	if 4*box.Width*box.Height > open.Bounds().Width*open.Bounds().Height {
		return open
	}
	f.origin = grid.Pt(box.X, box.Y)
	for i := range sources {
		sources[i] = sources[i].Sub(f.origin)
	}
	f.bytes = fieldBytes * box.Width * box.Height
	part := grid.NewBitboard(box.Width, box.Height)
	for p := range box.Points() {
		if open.Get(p) {
			part.Set(p.Sub(f.origin), true)
		}
	}
	return part
}

func distances(c call) int {
	level, options := c.level(1), c.options(3, routeShape)
	var sources []grid.Point
	for _, source := range c.table(2, copying).Entries() {
		cell, _ := source.Value.(*data.Table)
		p, ok := turn.CellOf(cell)
		if id, isEntity := source.Value.(data.Ref); isEntity && c.game().World.Entity(id) != nil {
			p, ok = c.game().World.Entity(id).Root().Place().At, true
		}
		if !ok {
			c.failf("sources must be a list of cells or entities, as in { game.hero }")
		}
		c.check(level.Contains(p))
		sources = append(sources, p)
	}
	t := terrainFor(c, level, options)
	c.Charge(area(level))
	field := &distanceField{unit: t.rules.Straight, bytes: fieldBytes * area(level)}
	steps := int(min(max(data.Field[float64](options, "limit"), 0), 1e6))
	switch costs := stepCosts(c, level, t.open, options); {
	case costs != nil:
		field.SpreadWeighted(costs, sources, t.rules, steps*field.unit)
	case steps > 0 && len(sources) > 0:
		part := field.crop(t.open, sources, steps)
		field.Spread(part, sources, t.rules, steps*field.unit)
	default:
		field.Spread(t.open, sources, t.rules, 0)
	}
	return c.push(c.r.handles.fresh(fieldClass, field))
}

func init() {
	*fieldClass = Class{
		Name: "Distances", Doc: "A distance field: for chasing, fleeing, exploring, or asking what can be reached.",
		Properties: []Property{{Name: "reached", Type: "integer", Doc: "How many cells have a distance.", get: func(c call) any {
			return self[*distanceField](c).Reached()
		}}},
		Functions: []Function{
			{Name: "at", Params: oneCell, Returns: "number?", Doc: "A cell's distance; nil if it was not reached.", run: func(c call) int {
				field := self[*distanceField](c)
				if distance, reached := field.At(c.point(2).Sub(field.origin)); reached {
					return c.push(float64(distance) / float64(field.unit))
				}
				return c.push(nil)
			}},
			{Name: "downhill", Params: oneCell, Returns: "Direction?", Doc: "The direction toward the sources; nil if no step is better than staying.", run: func(c call) int {
				field := self[*distanceField](c)
				from := c.point(2).Sub(field.origin)
				if next, ok := field.Downhill(from); ok {
					return pushDirection(c, from, next)
				}
				return c.push(nil)
			}},
			{Name: "flee", Returns: "Distances", Doc: "Inverts the field, so that downhill leads away from the sources and avoids dead ends.", run: func(c call) int {
				field := self[*distanceField](c)
				c.Charge(4 * field.Reached())
				field.Flee()
				return c.push(c.Get(1))
			}},
		},
	}
}
