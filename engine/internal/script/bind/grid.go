package bind

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

var cellShape = &Shape{Name: "Cell", Doc: "A place on a level, counted from 0 at the top left.", Fields: []Property{
	{Name: "x", Type: "integer"}, {Name: "y", Type: "integer"},
}}

var cellLayout = cellShape.layout()

func (r *Runtime) cell(p grid.Point) lua.LValue {
	return r.vm.NewRecord(cellLayout, sandbox.Number(float64(p.X)), sandbox.Number(float64(p.Y)))
}

var directionNames = func() (names [8]lua.LValue) {
	for _, direction := range grid.Directions() {
		names[direction] = lua.LString(direction.String())
	}
	return names
}()

const twoCells = "x1: integer, y1: integer, x2: integer, y2: integer"

func init() {
	*gridClass = Class{Name: "grid", Global: true, mostlyCalled: true, Doc: "Geometry. Directions are \"north\", \"north_east\" and so on.", Functions: []Function{
		{Name: "directions", Returns: "Direction[]", Doc: "All eight, clockwise from north.", noted: true, run: func(c call) int {
			all := grid.Directions()
			return pushList(c, all[:])
		}},
		{
			Name: "step", Params: "x: integer, y: integer, direction: Direction", Returns: "integer, integer", Doc: "The next cell in a direction.", noted: true,
			run: func(c call) int {
				next := c.point(1).Add(c.direction(3).Delta())
				return c.push(next.X, next.Y)
			},
		},
		{
			Name: "toward", Params: twoCells, Returns: "Direction?", Doc: "The direction from one cell toward another; nil if they are the same.", noted: true,
			run: func(c call) int { return pushDirection(c, c.point(1), c.point(3)) },
		},
		{
			Name: "steps", Params: twoCells, Returns: "integer", Doc: "How many 8-way steps lie between two cells on open ground.", noted: true,
			run: func(c call) int { return c.push(c.point(1).Steps(c.point(3))) },
		},
		{Name: "line", Params: twoCells, Returns: "Cell[]", Doc: "The cells of a straight line, without the start.", noted: true, run: func(c call) int {
			from, to := c.point(1), c.point(3)
			if from.Steps(to) > 2*grid.MaxSize {
				c.failf("a line is at most %d cells long", 2*grid.MaxSize)
			}
			return pushCells(c, grid.AppendLine(nil, from, to))
		}},
	}}
}

func pushDirection(c call, from, to grid.Point) int {
	if direction, ok := grid.Toward(from, to); ok {
		return c.push(direction)
	}
	return c.push(nil)
}

func pushCells(c call, cells []grid.Point) int {
	c.Charge(tableSteps + (tableSteps+2)*len(cells))
	list := sandbox.NewTable(len(cells), 0)
	for i, p := range cells {
		list.SetItem(i+1, c.r.cell(p))
	}
	return c.push(list)
}
