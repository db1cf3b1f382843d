package path_test

import (
	"fmt"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/path"
)

func ExampleFinder_Path() {
	open := grid.NewBitboard(3, 2)
	open.Fill(true)
	open.Set(grid.Pt(1, 0), false)

	var finder path.Finder
	fmt.Println(finder.Path(nil, open, grid.Pt(0, 0), grid.Pt(2, 0), path.Rules{}))
	fmt.Println(finder.Path(nil, open, grid.Pt(0, 0), grid.Pt(2, 0), path.Rules{CutCorners: true}))
	fmt.Println(finder.Path(nil, open, grid.Pt(0, 0), grid.Pt(1, 0), path.Rules{}))
	// Output:
	// [{0 1} {1 1} {2 1} {2 0}] true
	// [{1 1} {2 0}] true
	// [] false
}

func ExampleFinder_WeightedPath() {
	open := grid.NewBitboard(3, 2)
	open.Fill(true)
	var costs path.Costs
	costs.Reset(open)
	costs.Set(grid.Pt(1, 0), 5) // mud

	var finder path.Finder
	fmt.Println(finder.WeightedPath(nil, &costs, grid.Pt(0, 0), grid.Pt(2, 0), path.Rules{}))
	// Output: [{1 1} {2 0}] true
}

func ExampleField() {
	open := grid.NewBitboard(10, 1)
	open.Fill(true)
	hero, monster := grid.Pt(0, 0), grid.Pt(4, 0)

	var field path.Field
	field.Spread(open, []grid.Point{hero}, path.Rules{}, 0)
	distance, _ := field.At(monster)
	chase, _ := field.Downhill(monster)
	field.Flee()
	escape, _ := field.Downhill(monster)
	fmt.Println(distance, chase, escape)
	// Output: 4 {3 0} {5 0}
}

func ExampleRules() {
	open := grid.NewBitboard(4, 3)
	open.Fill(true)

	var field path.Field
	for _, rules := range []path.Rules{{}, {Diagonal: -1}, {Straight: 70, Diagonal: 99}} {
		field.Spread(open, []grid.Point{{X: 0, Y: 0}}, rules, 0)
		fmt.Println(field.At(grid.Pt(3, 2)))
	}
	// Output:
	// 3 true
	// 5 true
	// 268 true
}
