package bind

import (
	"slices"
	"unicode/utf8"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/view"
)

// What a command and a new game cost a driver, so that an endless loop of them ends too.
const commandSteps, startSteps = 1000, 20_000

var openingShape = &Shape{Name: "Opening", Doc: "How a new game begins.", Fields: []Property{
	{Name: "seed", Type: "integer?", Doc: "Default 1."},
	{Name: "depth", Type: "integer?", Doc: "Default 1. A scene ignores it and `branch`, and takes them from `from`."},
	{Name: "branch", Type: "string?", Doc: "Default: the main line. With one, the depth defaults to its first."},
	{Name: "profile", Type: "table<string, table>?", Doc: "By a mod's id, the `profile` that the mod starts with. " +
		"Default: the profile left by this script's earlier games."},
	{Name: "from", Type: "table?", Doc: "For a scene, a [SceneOrigin](#sceneorigin)."},
	{Name: "settings", Type: "table<string, any>?", Doc: "Values of settings, by id."},
}}

func init() {
	*devClass = Class{Name: "dev", Global: true, Drivers: true, Doc: "Drives the game from a test, a `run` script or the console.", Functions: []Function{
		{Name: "start", Params: "opening?: Opening", Doc: "Begins a new game on a generated level.", run: func(c call) int { return startGame(c, readOpening(c, 1)) }},
		{
			Name: "scene", Params: "map: string, legend?: table<string, string|table>, opening?: Opening", run: scene,
			Doc: "Begins a new game on a level drawn as text, which `check_level` does not check: `#` is wall, `.` floor and `@` a hero with an empty pack. " +
				"The legend maps more characters to ids, or to an id with fields as in `{ \"rat\", health = 1 }`. Common indentation is ignored. " +
				"`started` is emitted as in any game, so what its listeners spawn is there too.",
		},
		{
			Name: "act", Params: "action: ActionId, ...: any", Returns: "boolean, string?", run: devAct,
			Doc: "Gives the hero one command, and runs the world to the hero's next turn. Returns `true`, or `false` and the reason, which is " +
				"\"fault\" for a script's error. The action \"answer\" answers a question with an option's number, value or label, and then " +
				"any targets that its action needs; or with typed text.",
		},
		{
			Name: "autoplay", Params: "commands: integer", Returns: "integer", run: autoplay,
			Doc: "Lets the game's bot give that many commands, or play until the run ends. Returns how many it gave.",
		},
		{Name: "messages", Returns: "string[]", Doc: "The messages shown since the last command began.", run: messages},
		{Name: "label", Params: "entity: Entity", Returns: "string", Doc: "The entity's label, as shown in a list.", run: func(c call) int {
			c.driver()
			return c.push(view.ThingOf(c.game(), c.entity(1)).Label())
		}},
		{Name: "map", Returns: "string", Doc: "The level as the hero knows it, as text.", run: func(c call) int {
			v := driverView(c)
			return c.push(view.Draw(v.Bounds, v.Cell))
		}},
		{Name: "options", Returns: "string[]?", Doc: "The labels of the waiting question's options.", run: options},
		{Name: "question", Returns: "Asked?", Doc: "The waiting question, in full.", run: devQuestion},
		{Name: "rows", Params: "panel: string", Returns: "Choice[]", Doc: "The rows of a panel or a screen, in order.", run: devRows},
		{
			Name: "area", Params: "action: ActionId, ...: any", Returns: "Cell[]", run: devArea,
			Doc: "The cells that are highlighted while the player aims at the last of these targets. The list is empty if that target would not be accepted.",
		},
		{Name: "overlay", Returns: "OverlayMark[]", Doc: "The marks that are on the map.", run: devOverlay},
	}}
	devClass.Functions = slices.Concat(devClass.Functions, interfaceFunctions(), liveFunctions(), explainingFunctions(), keepingFunctions())
}

func driverView(c call) *view.View {
	c.driver()
	return view.New(c.game())
}

func readOpening(c call, i int) Opening {
	spec := c.options(i, openingShape)
	branch := data.Field[string](spec, "branch")
	seed, depth := data.FieldOr(spec, "seed", 1.0), data.FieldOr(spec, "depth", float64(c.catalog().FirstDepth(branch)))
	if seed < 0 || depth < 1 || depth > catalog.MaxDepth {
		c.failf("the seed cannot be negative, and the depth is from 1 to %d", catalog.MaxDepth)
	}
	return Opening{
		Seed: uint64(seed), Depth: int(depth), Branch: branch,
		Settings: data.Field[*data.Table](spec, "settings"), Profile: givenProfile(c, spec),
	}
}

func startGame(c call, opening Opening) int {
	c.driver().logged = 0
	c.Charge(startSteps)
	c.check(c.r.controls.Start(opening))
	if c.driver().testing && passOpening(c) && opening.Scene != nil {
		c.game().EmptyPack()
	}
	return 0
}

func scene(c call) int {
	legend := map[rune]turn.Prop{}
	for _, entry := range c.table(2, copying).Entries() {
		mark, _ := entry.Key.(string)
		if utf8.RuneCountInString(mark) != 1 {
			c.failf(`a key of the legend is one character in quotes, as in { [">"] = "id" }, not %s`, data.Describe(entry.Key))
		}
		var prop turn.Prop
		id := entry.Value
		if fields, ok := id.(*data.Table); ok {
			id, prop.Fields = fields.Set(1.0, nil), fields
		}
		c.check(c.catalog().Expect(catalog.Types, data.Text(id)))
		prop.Type = c.catalog().Types[data.Text(id)]
		legend[[]rune(mark)[0]] = prop
	}
	opening := readOpening(c, 3)
	var err error
	opening.Scene, err = turn.ParseScene(c.text(1), legend)
	c.check(err)
	opening.Scene.From = readOrigin(c, c.table(3, copying))
	return startGame(c, opening)
}

// giveCommand does what the arguments from an index on say.
func giveCommand(c call, from int) turn.Result {
	c.driver().logged = c.game().World.Log.Count()
	c.Charge(commandSteps)
	command := turn.Command{Action: c.text(from), Targets: c.targets(from + 1)}
	if command.Action != catalog.Answer {
		passOpening(c)
	}
	result, err := c.r.controls.Do(command)
	c.check(err)
	if command.Action == catalog.Answer && c.driver().testing {
		passOpening(c) // another mod's question may have waited behind this one
	}
	if result.Status == turn.Faulted {
		result.Reason = "fault"
	}
	return result
}

func devAct(c call) int {
	if result := giveCommand(c, 1); result.Status != turn.Done {
		return c.push(false, result.Reason)
	}
	return c.push(true)
}

func messages(c call) int {
	var lines []string
	for _, message := range view.Messages(c.game().World, c.driver().logged) {
		lines = append(lines, message.Text)
	}
	return pushList(c, lines)
}

func options(c call) int {
	c.driver()
	question := view.QuestionOf(c.game())
	if question == nil {
		return c.push(nil)
	}
	var labels []string
	for _, option := range question.Options {
		labels = append(labels, option.Label)
	}
	return pushList(c, labels)
}
