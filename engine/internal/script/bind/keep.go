package bind

import (
	"math"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/schedule"
)

var originShape = &Shape{Name: "SceneOrigin", Doc: "The place and the time that a scene is taken from.", Fields: []Property{
	{Name: "x", Type: "integer?", Doc: "The position of the drawing's top left corner. The cells above it and to its left are wall. Default 0."},
	{Name: "y", Type: "integer?"},
	{Name: "depth", Type: "integer?", Doc: "Default 1."},
	{Name: "branch", Type: "string?", Doc: "Default: the main line."},
	{Name: "turn", Type: "integer?", Doc: "What `game.turn` starts at. Default 0."},
}}

// keepingFunctions are the part of dev that writes tests and vaults, and what those tests need.
func keepingFunctions() []Function {
	return []Function{
		{
			Name: "keep_test", Params: "name?: string, mod?: string", Returns: "string", run: keepTest,
			Doc: "Writes the last turn into a mod as a test, and returns the file's path. It overwrites nothing. A test cannot call it.",
		},
		{
			Name: "keep_vault", Params: "name: string, x: integer, y: integer, width: integer, height: integer, mod?: string", Returns: "string",
			run: keepVault, Doc: "Writes a part of the level into a mod as a vault, and returns the file's path.",
		},
		{
			Name: "dice", Params: "rolls: integer", Doc: "Sets the random number generator to its state after `rolls` rolls from this run's seed.",
			run: edits(func(c call, g *turn.Game) error {
				rolls := c.number(1)
				if rolls < 0 || rolls > 1<<53 || rolls != math.Trunc(rolls) {
					c.wrong(1, "a whole number that is not negative")
				}
				g.World.Dice.SetRolls(uint64(rolls))
				return nil
			}),
		},
		{
			Name: "next_turn", Params: "actor: Entity, turns: number", run: edits(nextTurn),
			Doc: "Schedules the next turn of a monster or a feature, `turns` world turns from now. By default, a new one acts after one of its own turns has passed.",
		},
	}
}

func nextTurn(c call, g *turn.Game) error {
	actor, turns := c.entity(1), c.number(2)
	if actor == g.World.Hero() || !actor.Type().Acts() {
		c.wrong(1, "a monster or a feature that takes turns, other than the hero")
	}
	if turns < 0 || turns > 1e9 {
		c.wrong(2, "from 0 to 1000000000")
	}
	g.World.Schedule.Delay(actor, schedule.Time(math.Round(turns*float64(schedule.Turn))))
	return nil
}

// readOrigin reads the `from` of a scene's opening.
func readOrigin(c call, opening *data.Table) turn.Origin {
	from := data.Field[*data.Table](opening, "from")
	c.checkFields(from, originShape)
	whole := func(name string, least, most float64) int {
		n := data.FieldOr(from, name, least)
		if n < least || n > most {
			c.failf("from.%s must be from %s to %s", name, data.Text(least), data.Text(most))
		}
		return int(n)
	}
	at := world.Address{Depth: whole("depth", 1, catalog.MaxDepth), Branch: data.Field[string](from, "branch")}
	if at.Branch != "" {
		c.check(c.catalog().ExpectLevel(at.Depth, at.Branch))
	}
	return turn.Origin{Level: at, Corner: grid.Pt(whole("x", 0, grid.MaxSize), whole("y", 0, grid.MaxSize)), Turn: whole("turn", 0, 1e9)}
}

// mayWriteFiles keeps a mod's tests, which anyone may have written, from leaving files behind.
func mayWriteFiles(c call) {
	if c.driver().scope.mod != nil {
		c.failf("a test cannot write files; use the console or a `run` script")
	}
	c.game()
	c.Charge(startSteps)
}

func keepTest(c call) int {
	mayWriteFiles(c)
	path, err := c.r.controls.KeepTest(c.optionalText(1), c.optionalText(2))
	c.check(err)
	return c.push(path)
}

func keepVault(c call) int {
	mayWriteFiles(c)
	area := grid.Rect{X: c.integer(2), Y: c.integer(3), Width: c.integer(4), Height: c.integer(5)}
	path, err := c.r.controls.KeepVault(c.text(1), c.optionalText(6), area)
	c.check(err)
	return c.push(path)
}
