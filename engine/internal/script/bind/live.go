package bind

import (
	"encoding/base64"

	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/view"
)

// edits makes a function that changes the game from outside.
func edits(edit func(c call, game *turn.Game) error) func(call) int {
	return func(c call) int {
		d := c.driver()
		c.Charge(commandSteps)
		c.check(edit(c, c.game()))
		d.logged = min(d.logged, c.game().World.Log.Count())
		return 0
	}
}

// liveFunctions are the part of dev that moves through time, code and saves, and the workbench.
func liveFunctions() []Function {
	return []Function{
		{
			Name: "rewind", Params: "commands: integer", Doc: "Undoes the last commands that took effect, up to 1,000. It restores state, never code.",
			run: edits(func(c call, _ *turn.Game) error { return c.r.controls.Rewind(c.integerIn(1, 0, 1e9)) }),
		},
		{
			Name: "again", Returns: "string[]", run: again,
			Doc: "Undoes the last turn and repeats it, with its answers and its dice, with the current code. Returns what differs.",
		},
		{Name: "reload", Doc: "Reads and loads all mods again, and keeps the state. If that fails, the old code stays.", run: func(c call) int {
			c.driver()
			c.Charge(startSteps)
			c.check(c.r.controls.Reload())
			return 0
		}},
		{
			Name: "trial", Params: "count: integer, attempt: fun(): any", Returns: "Summary", run: trial,
			Doc: "Runs `attempt` `count` times from the current state, and summarises its results. Each attempt gets different dice, and is undone.",
		},
		{
			Name: "save", Params: "name: string", Doc: "Writes `saves/NAME.save` and `replays/NAME.replay` in the user's folder; a test writes its save to a scratch folder.",
			run: edits(func(c call, _ *turn.Game) error { return c.r.controls.Save(c.text(1)) }),
		},
		{Name: "load", Params: "name: string", Doc: "Replaces the game with a save.", run: func(c call) int { return replaceGame(c, c.r.controls.Load) }},
		{Name: "restore", Params: "save: string", Doc: "Replaces the game with a save file in Base64, as tests made from replays do.", run: func(c call) int {
			return replaceGame(c, func(text string) error {
				file, err := base64.StdEncoding.DecodeString(text)
				if err != nil {
					return err
				}
				return c.r.controls.Restore(file)
			})
		}},
		{Name: "entity", Params: "id: integer", Returns: "Entity", Doc: "The entity with an id.", run: func(c call) int {
			c.driver()
			c.game()
			return c.push(data.Ref(c.integerIn(1, 1, 1e9)))
		}},
		{
			Name: "inspect", Params: "entity: Entity", Returns: "string", Doc: "Its fields, and each stat broken down by modifier, with file and line.",
			run: func(c call) int {
				c.driver()
				return c.push(view.Inspect(c.game(), c.entity(1)))
			},
		},
		{Name: "slowest", Returns: "string", Doc: "The callbacks that took longest over the last 20 commands.", run: func(c call) int {
			c.driver()
			return c.push(c.r.controls.Slowest())
		}},
		{Name: "reveal", Doc: "Makes the hero remember the whole level.", run: edits(func(_ call, g *turn.Game) error { return g.Workbench.Reveal() })},
		{
			Name: "go", Params: "depth: integer, branch?: BranchId", Doc: "Takes the hero to a level at once.",
			run: edits(func(c call, g *turn.Game) error { return g.Workbench.Jump(destination(c, 1)) }),
		},
		{
			Name: "regenerate", Doc: "Makes this level again from its seed, with the current code.",
			run: edits(func(_ call, g *turn.Game) error { return g.Workbench.Regenerate() }),
		},
		{Name: "arena", Doc: "Replaces this level with an empty room.", run: edits(func(_ call, g *turn.Game) error { return g.Workbench.Arena() })},
	}
}

func again(c call) int {
	d := c.driver()
	c.game() // it fails if there is none
	c.Charge(commandSteps)
	differences, err := c.r.controls.Again()
	c.check(err)
	d.logged = min(d.logged, c.game().World.Log.Count())
	return pushList(c, differences)
}

func replaceGame(c call, with func(string) error) int {
	d := c.driver()
	c.Charge(startSteps)
	c.check(with(c.text(1)))
	d.logged = c.game().World.Log.Count()
	return 0
}
