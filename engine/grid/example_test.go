package grid_test

import (
	"fmt"
	"log"

	"github.com/waydown-game/waydown/engine/grid"
)

func Example() {
	var kinds grid.Registry
	wall := kinds.Register(grid.Kind{ID: "wall"})
	floor := kinds.Register(grid.Kind{ID: "floor", Passable: true, Transparent: true})

	level, err := grid.New(20, 10, &kinds, wall)
	if err != nil {
		log.Fatal(err)
	}
	room := grid.Rect{X: 2, Y: 2, Width: 5, Height: 3}
	for p := range room.Points() {
		level.Set(p, floor)
		level.SetRoom(p, 1)
	}

	fmt.Println(kinds.Kind(level.At(room.Center())).ID, "in room", level.Room(room.Center()))
	fmt.Println(level.Passable().Count(), "cells to walk on")
	// Output:
	// floor in room 1
	// 15 cells to walk on
}

func ExampleAppendLine() {
	fmt.Println(grid.AppendLine(nil, grid.Pt(0, 0), grid.Pt(5, 2)))
	// Output: [{1 0} {2 1} {3 1} {4 2} {5 2}]
}

func ExampleToward() {
	direction, _ := grid.Toward(grid.Pt(3, 3), grid.Pt(9, 2))
	fmt.Println(direction, direction.Delta())
	// Output: north_east {1 -1}
}

func ExampleBitboard_Neighbors() {
	walls := grid.NewBitboard(3, 3)
	walls.Set(grid.Pt(1, 0), true)
	walls.Set(grid.Pt(2, 1), true)

	middle := grid.Pt(1, 1)
	around := walls.Neighbors()[middle.Y*walls.Bounds().Width+middle.X]
	for _, d := range grid.Directions() {
		if around&(1<<d) != 0 {
			fmt.Println("a wall to the", d)
		}
	}
	// Output:
	// a wall to the north
	// a wall to the east
}

func ExampleLines_Bits() {
	board := grid.NewBitboard(10, 10)
	board.Set(grid.Pt(4, 2), true)
	board.Set(grid.Pt(4, 5), true)
	fmt.Printf("%b\n", board.Columns().Bits(4, 2))
	// Output: 1001
}
