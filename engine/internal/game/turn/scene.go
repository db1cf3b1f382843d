package turn

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// Prop is what a character of a scene stands for: a tile, or an entity on the floor.
type Prop struct {
	Type   *catalog.Type
	Fields *data.Table
}

// Scene is a level drawn as text.
type Scene struct {
	rows   [][]rune
	width  int
	hero   grid.Point
	legend map[rune]Prop
	From   Origin
}

// Origin is the place and the time that a scene is taken from.
type Origin struct {
	Level world.Address
	// Corner is the cell of the drawing's top left.
	Corner grid.Point
	Turn   int
}

// ParseScene reads a drawing. Blank lines around it and common indentation are ignored.
// Spaces, and what short rows leave out, are wall.
func ParseScene(drawing string, legend map[rune]Prop) (*Scene, error) {
	scene, heroes := &Scene{legend: legend, From: Origin{Level: world.Address{Depth: 1}}}, 0
	for y, line := range catalog.DrawingLines(drawing) {
		if y >= grid.MaxSize || utf8.RuneCountInString(line) > grid.MaxSize {
			return nil, fmt.Errorf("a scene is at most %d by %[1]d cells", grid.MaxSize)
		}
		row := []rune(line)
		for x, mark := range row {
			if _, known := legend[mark]; !known && !strings.ContainsRune("#.@ ", mark) {
				return nil, fmt.Errorf("the scene has %q at (%d, %d), which the legend lacks", mark, x, y)
			}
			if mark == '@' {
				scene.hero, heroes = grid.Pt(x, y), heroes+1
			}
		}
		scene.rows, scene.width = append(scene.rows, row), max(scene.width, len(row))
	}
	if heroes != 1 {
		return nil, errors.New("a scene needs exactly one @ for the hero")
	}
	return scene, nil
}

// StartScene begins a new world on a drawn level, with a hero who carries nothing.
func (g *Game) StartScene(scene *Scene) error {
	return g.begin(func() error { return g.stage(scene) }, g.EmptyPack)
}

// EmptyPack removes all that the hero carries.
func (g *Game) EmptyPack() {
	for _, item := range g.World.Hero().Held(catalog.Items) {
		g.World.Remove(item)
	}
}

func (g *Game) stage(scene *Scene) error {
	c, corner := g.Catalog(), scene.From.Corner
	g.World.Schedule.SetTurn(scene.From.Turn)
	level, err := g.World.NewLevel(scene.From.Level, corner.X+scene.width, corner.Y+len(scene.rows), c.Types[c.Game.Wall])
	if err != nil {
		return err
	}
	g.World.Enter(level)
	var props []grid.Point
	for y, row := range scene.rows {
		for x, mark := range row {
			prop, inLegend := scene.legend[mark]
			switch {
			case inLegend && prop.Type.Registry == catalog.Tiles:
				level.SetTile(corner.Add(grid.Pt(x, y)), prop.Type)
			case inLegend:
				props = append(props, grid.Pt(x, y))
				fallthrough
			case mark == '.' || mark == '@':
				level.SetTile(corner.Add(grid.Pt(x, y)), c.Types[c.Game.Floor])
			}
		}
	}
	if err := g.World.Move(g.World.Hero(), world.Place{Level: level, At: corner.Add(scene.hero)}); err != nil {
		return err
	}
	for _, p := range props {
		prop := scene.legend[scene.rows[p.Y][p.X]]
		if _, err := g.Create(prop.Type, world.Place{Level: level, At: corner.Add(p)}, data.Clone(prop.Fields).(*data.Table)); err != nil {
			return err
		}
	}
	return nil
}
