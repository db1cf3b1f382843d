package bind

import (
	"maps"
	"math"
	"slices"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

var roomShape = &Shape{Name: "Room", Doc: "The smallest rectangle around the cells of one room number.", Fields: []Property{
	{Name: "number", Type: "integer"}, {Name: "x", Type: "integer"}, {Name: "y", Type: "integer"},
	{Name: "width", Type: "integer"}, {Name: "height", Type: "integer"},
}}

var roomLayout = roomShape.layout()

var cellFilterShape = &Shape{Name: "CellFilter", Doc: "Which cells to list.", Fields: []Property{
	{Name: "tile", Type: "string?", Doc: "Only cells with this tile, or a tile that inherits from it."},
	{Name: "room", Type: "integer?", Doc: "Only cells in this room. 0 selects the cells that are in no room."},
	{Name: "passable", Type: "boolean?", Doc: "Only cells whose tile is passable (true) or impassable (false)."},
}}

func terrainMethods() []Function {
	return []Function{
		cellQuery("contains", "boolean", "Whether the cell is on the level.", false, func(*world.Level, grid.Point) any { return true }),
		cellQuery("tile", "TileId", "The id of a cell's tile.", nil, func(l *world.Level, p grid.Point) any { return l.Tile(p).ID }),
		cellQuery("passable", "boolean", "Whether the tile can be walked on, whatever stands there.", false, func(l *world.Level, p grid.Point) any {
			return l.Passable().Get(p)
		}),
		cellQuery("room_at", "integer?", "The number of the cell's room.", nil, func(l *world.Level, p grid.Point) any {
			if l.Room(p) == 0 {
				return nil
			}
			return l.Room(p)
		}),
		{Name: "set_tile", Params: oneCell + ", id: TileId", Doc: "Changes a cell's tile. Its room number is kept.", run: func(c call) int {
			level, p := cellToChange(c)
			level.SetTile(p, c.tile(4))
			return 0
		}},
		{Name: "set_room", Params: oneCell + ", room?: integer", Doc: "Puts a cell in a room, or in none.", run: func(c call) int {
			level, p := cellToChange(c)
			level.SetRoom(p, c.room(4))
			return 0
		}},
		{
			Name: "fill", Params: oneCell + ", width: integer, height: integer, id: TileId, room?: integer", run: fill,
			Doc: "Sets the tiles of a rectangle, and their room number if one is given.",
		},
		{
			Name: "outline", Params: "from: TileId, to: TileId", run: outline,
			Doc: "Turns each `from` tile that touches a passable one, diagonally too, into a `to` tile.",
		},
		{Name: "cells", Params: "filter?: CellFilter", Returns: "Cell[]", run: cells, Doc: "The cells that match, row by row."},
		{Name: "rooms", Returns: "Room[]", run: rooms, Doc: "The rooms, lowest number first."},
	}
}

func (c call) tile(i int) *catalog.Type {
	kind := c.kind(i, catalog.Tiles)
	if kind.Abstract {
		c.failf("%q is only a family to inherit from", kind.ID)
	}
	return kind
}

func (c call) room(i int) int {
	if !c.has(i) {
		return 0
	}
	return c.integerIn(i, 1, math.MaxUint16)
}

func cellToChange(c call) (*world.Level, grid.Point) {
	c.writableGame()
	level, p := c.level(1), c.point(2)
	c.check(level.Contains(p))
	return level, p
}

func fill(c call) int {
	level, corner := cellToChange(c)
	rect := grid.Rect{X: corner.X, Y: corner.Y, Width: c.integerIn(4, 1, grid.MaxSize), Height: c.integerIn(5, 1, grid.MaxSize)}
	c.check(level.Contains(corner.Add(grid.Pt(rect.Width-1, rect.Height-1))))
	tile, room := c.tile(6), c.room(7)
	c.Charge(2 * rect.Width * rect.Height)
	level.Fill(rect, tile, room)
	return 0
}

func outline(c call) int {
	c.writableGame()
	level, from, to := c.level(1), c.tile(2), c.tile(3)
	c.Charge(area(level)/8 + 2*level.Passable().Count())
	level.Outline(from, to)
	return 0
}

func cells(c call) int {
	level, filter := c.level(1), c.options(2, cellFilterShape)
	tile, byTile := filter.Get("tile").(string)
	if byTile {
		c.check(c.catalog().Expect(catalog.Tiles, tile))
	}
	room, passable := int(data.FieldOr(filter, "room", -1.0)), filter.Get("passable")
	c.Charge(area(level) / 2)
	found, candidates := c.r.search.steps[:0], level.Bounds().Points()
	if passable == true {
		candidates = level.Passable().Points()
	}
	for p := range candidates {
		if (room < 0 || level.Room(p) == room) && (passable != false || !level.Passable().Get(p)) && (!byTile || level.Tile(p).Is(tile)) {
			found = append(found, p)
		}
	}
	c.r.search.steps = found
	return pushCells(c, found)
}

func rooms(c call) int {
	level := c.level(1)
	c.Charge(area(level) / 2)
	type corners struct{ low, high grid.Point }
	found := map[int]corners{}
	level.EachRoomRun(func(room int, first, last grid.Point) {
		box, met := found[room]
		if !met {
			box = corners{first, last}
		}
		found[room] = corners{grid.Pt(min(box.low.X, first.X), box.low.Y), grid.Pt(max(box.high.X, last.X), last.Y)}
	})
	c.Charge(2 * tableSteps * len(found))
	var list []any
	for _, room := range slices.Sorted(maps.Keys(found)) {
		low, high := found[room].low, found[room].high
		list = append(list, c.r.shaped(roomLayout, room, low.X, low.Y, high.X-low.X+1, high.Y-low.Y+1))
	}
	return pushList(c, list)
}
