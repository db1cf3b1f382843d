package bind

import (
	"math"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/path"
)

var routeShape = &Shape{Name: "RouteOptions", Doc: "Options for path finding. By default only tiles block a path, each step costs 1 and no corner is cut.", Fields: []Property{
	{Name: "features", Type: "boolean?", Doc: "Impassable features and items block the path as walls do, so it does not cut their corners. " +
		"The goal never blocks it."},
	{Name: "creatures", Type: "boolean?", Doc: "Monsters and the hero block the path."},
	{Name: "through", Type: "string[]?", Doc: "Types or families that never block the path."},
	{Name: "costs", Type: "table<string, integer>?", Doc: "By tile or entity id, what entering its cell costs, from 1 to 255; 0 blocks it."},
	{Name: "cut_corners", Type: "boolean?", Doc: "A diagonal step needs no free cells beside it."},
	{Name: "diagonal", Type: "number?", Doc: "What a diagonal step costs, from 1 to 2; 0 forbids them."},
	{Name: "limit", Type: "integer?", Doc: "For `distances`: go no farther than this."},
}}

func routeMethods() []Function {
	return []Function{
		{
			Name: "path", Params: twoCells + ", options?: RouteOptions", Returns: "Cell[]?", Doc: "A shortest path, without its first cell; nil if there is none.",
			run: func(c call) int {
				if steps, found := findPath(c); found {
					return pushCells(c, steps)
				}
				return c.push(nil)
			},
		},
		{
			Name: "first_step", Params: twoCells + ", options?: RouteOptions", Returns: "Direction?", Doc: "The direction in which `path` starts, without making the list.",
			run: func(c call) int {
				if steps, found := findPath(c); found && len(steps) > 0 {
					return pushDirection(c, c.point(2), steps[0])
				}
				return c.push(nil)
			},
		},
		{
			Name: "distances", Params: "sources: (Cell|Entity)[], options?: RouteOptions", Returns: "Distances", run: distances,
			Doc: "How far each cell is from the nearest of some sources, as the level is now.",
		},
	}
}

// fineStep is what a straight step costs when a diagonal costs a fraction more.
const fineStep = 100

// search is the memory that one search after another uses.
type search struct {
	finder path.Finder
	costs  *path.Costs
	steps  []grid.Point
}

// terrain is what a search runs over.
type terrain struct {
	open  *grid.Bitboard
	rules path.Rules
}

// terrainFor applies route options to a level, but for the costs.
func terrainFor(c call, level *world.Level, options *data.Table) terrain {
	c.Charge(eventSteps + area(level)/8)
	t := terrain{rules: path.Rules{CutCorners: data.Field[bool](options, "cut_corners"), Straight: 1}}
	switch diagonal := data.FieldOr(options, "diagonal", 1.0); {
	case diagonal == 0:
		t.rules.Diagonal = -1
	case diagonal < 1 || diagonal > 2:
		c.failf("diagonal must be 0, or from 1 to 2")
	case diagonal != 1:
		t.rules.Straight, t.rules.Diagonal = fineStep, int(math.Round(diagonal*fineStep))
	}
	features, creatures := data.Field[bool](options, "features"), data.Field[bool](options, "creatures")
	through := data.Values[string](data.Field[*data.Table](options, "through"))
	for _, id := range through {
		c.check(c.catalog().Expect(catalog.Types, id))
	}
	if features || creatures {
		c.Charge(len(level.Placed()) * (1 + len(through)))
	}
	t.open = level.Open(world.Obstacles{Features: features, Creatures: creatures, Through: through})
	return t
}

// stepCosts applies the option `costs`. It returns nil if all steps cost the same.
func stepCosts(c call, level *world.Level, open *grid.Bitboard, options *data.Table) *path.Costs {
	byID := data.Field[*data.Table](options, "costs")
	if byID == nil {
		return nil
	}
	for _, entry := range byID.Entries() {
		c.check(c.catalog().Expect(catalog.Types, data.Text(entry.Key)))
		if cost, _ := entry.Value.(float64); !fits(entry.Value, "integer") || cost < 0 || cost > math.MaxUint8 {
			c.failf("the cost of %q must be a whole number from 0 to 255", entry.Key)
		}
	}
	c.Charge(2*area(level) + len(level.Placed()))
	costs := c.r.search.costs
	costs.Reset(open)
	var (
		last  *catalog.Type // tiles come in runs
		cost  float64
		given bool
	)
	apply := func(p grid.Point, kind *catalog.Type) {
		if kind != last {
			last, given = kind, false
			for i := 0; i < len(kind.Lineage) && !given; i++ {
				cost, given = byID.At(kind.Lineage[i]).(float64)
			}
		}
		if given {
			costs.Set(p, uint8(cost))
		}
	}
	// Every cell, so that a cost can open a tile that is not passable, as for a carver that digs through rock.
	for p := range level.Bounds().Points() {
		if open.Get(p) == level.Passable().Get(p) {
			apply(p, level.Tile(p))
		}
	}
	for _, e := range level.Placed() {
		apply(e.Place().At, e.Type())
	}
	return costs
}

// findPath's result is valid until the next search.
func findPath(c call) (steps []grid.Point, found bool) {
	level, from, to := c.level(1), c.point(2), c.point(4)
	options := c.options(6, routeShape)
	t := terrainFor(c, level, options)
	if level.Passable().Get(to) && !t.open.Get(to) {
		t.open.Set(to, true) // nothing on the goal is in the way
		defer t.open.Set(to, false)
	}
	costs := stepCosts(c, level, t.open, options)
	if !from.In(level.Bounds()) {
		return nil, false
	}
	if costs != nil {
		steps, found = c.r.search.finder.WeightedPath(c.r.search.steps[:0], costs, from, to, t.rules)
	} else {
		steps, found = c.r.search.finder.Path(c.r.search.steps[:0], t.open, from, to, t.rules)
	}
	c.r.search.steps = steps
	return steps, found
}
