package light_test

import (
	"fmt"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/light"
)

func ExampleView() {
	transparent := grid.NewBitboard(9, 3)
	transparent.Fill(true)
	transparent.Set(grid.Pt(2, 1), false)

	var view light.View
	view.Compute(transparent, grid.Pt(0, 1), 8)
	fmt.Println("the pillar:", view.Has(grid.Pt(2, 1)))
	fmt.Println("behind it:", view.Has(grid.Pt(3, 1)))
	// Output:
	// the pillar: true
	// behind it: false
}

func ExampleMap() {
	transparent := grid.NewBitboard(9, 1)
	transparent.Fill(true)
	lights := light.NewMap(transparent)
	lights.Put(1, light.Source{At: grid.Pt(0, 0), Radius: 4, Color: light.Color{R: 1}})
	lights.Put(2, light.Source{At: grid.Pt(6, 0), Radius: 4, Color: light.Color{B: 1}})
	fmt.Printf("%.1f\n", lights.At(grid.Pt(4, 0)))

	door := grid.Pt(2, 0)
	transparent.Set(door, false)
	lights.Changed(door)
	fmt.Printf("%.1f\n", lights.At(grid.Pt(4, 0)))
	// Output:
	// {0.2 0.0 0.8}
	// {0.0 0.0 0.8}
}

func ExampleSight() {
	transparent, seen := grid.NewBitboard(20, 1), grid.NewBitboard(20, 1)
	transparent.Fill(true)
	lights := light.NewMap(transparent)
	lights.Put(1, light.Source{At: grid.Pt(15, 0), Radius: 1, Color: light.Color{R: 1, G: 0.6}})

	var sight light.Sight
	sight.Look(lights, grid.Pt(0, 0), 30)
	fmt.Println("newly seen:", sight.Remember(seen, nil))
	fmt.Println("in the dark:", sight.InLine(grid.Pt(5, 0)), sight.Visible(grid.Pt(5, 0)))
	// Output:
	// newly seen: [{0 0} {14 0} {15 0} {16 0}]
	// in the dark: true false
}
