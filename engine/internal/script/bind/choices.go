package bind

import (
	"slices"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/view"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

var choiceShape = &Shape{Name: "Choice", Doc: "An option of a question, or a row of a screen, as the player sees it.", Fields: []Property{
	{Name: "label", Type: "string"},
	{Name: "id", Type: "string?"},
	{Name: "detail", Type: "string?", Doc: "The text at its right."},
	{Name: "about", Type: "string?", Doc: "The id of the type that is shown with it."},
	{Name: "disabled", Type: "string?", Doc: "The reason why it cannot be chosen."},
	{Name: "action", Type: "string?"},
	{Name: "targets", Type: "any[]", Doc: "The action's first targets, as a command takes them."},
}}

var askedShape = &Shape{Name: "Asked", Doc: "The waiting question, as the player sees it.", Fields: []Property{
	{Name: "title", Type: "string?"},
	{Name: "prompt", Type: "string"},
	{Name: "options", Type: "Choice[]", Doc: "For a request for text, these are its suggestions, or else only its default."},
	{Name: "optional", Type: "boolean"},
	{Name: "typed", Type: "boolean", Doc: "Any line of text is an answer."},
	{Name: "default", Type: "string?", Doc: "The initial text of a request for text."},
}}

var offeredShape = &Shape{Name: "OfferedAction", Doc: "An action that the player can choose.", Fields: []Property{
	{Name: "id", Type: "string"},
	{Name: "targets", Type: "{ kind: string, range: integer? }[]", Doc: "The targets that it asks for."},
}}

func devQuestion(c call) int { return pushQuestion(c, driverView(c).Question) }

func viewQuestion(c call) int { return pushQuestion(c, c.botView().Question) }

func pushQuestion(c call, q *view.Question) int {
	if q == nil {
		return c.push(nil)
	}
	options := sandbox.NewTable(len(q.Options), 0)
	for _, option := range q.Options {
		options.Append(choiceTable(c, option.Label, option.ID, option.Detail, option.Choice).Value())
	}
	return c.push(c.r.record("title", textOrNil(q.Title), "prompt", q.Prompt, "options", options,
		"optional", q.Optional, "typed", q.Typed, "default", textOrNil(q.Default)))
}

func devRows(c call) int {
	c.driver()
	return pushChoices(c, rowsOfPanel(c, 1))
}

func viewScreens(c call) int {
	c.botView()
	var rows []view.Row
	for _, screen := range c.catalog().Screens {
		rows = append(rows, view.PanelOf(c.r.onlooker.game, screen).Rows...)
	}
	return pushChoices(c, slices.DeleteFunc(rows, func(row view.Row) bool { return row.Action == "" }))
}

func pushChoices(c call, rows []view.Row) int {
	choices := make([]sandbox.Plain, len(rows))
	for i, row := range rows {
		choices[i] = choiceTable(c, row.Label, row.ID, row.Text, row.Choice)
	}
	return pushList(c, choices)
}

func choiceTable(c call, label, id, detail string, choice view.Choice) sandbox.Plain {
	c.Charge((2 + len(choice.Targets)) * tableSteps)
	targets := sandbox.NewTable(len(choice.Targets), 0)
	for _, target := range choice.Targets {
		if entity, isEntity := target.(data.Ref); isEntity && c.r.deciding() {
			target = c.r.record("id", int(entity)) // handles are closed to an onlooker
		}
		targets.Append(c.r.toLua(target))
	}
	var about any
	if choice.About != nil {
		about = choice.About.Type
	}
	return c.r.record(
		"label", label, "id", textOrNil(id), "detail", textOrNil(detail), "about", about,
		"disabled", textOrNil(choice.Disabled), "action", textOrNil(choice.Action), "targets", targets,
	)
}

func viewActions(c call) int {
	c.botView()
	var offered []sandbox.Plain
	for _, action := range c.catalog().Offered(catalog.Actions) {
		c.Charge((2 + len(action.Targets)) * tableSteps)
		targets := sandbox.NewTable(len(action.Targets), 0)
		for _, target := range action.Targets {
			spec := c.r.record("kind", string(target.Kind))
			if target.Range > 0 {
				spec.SetField("range", c.r.toLua(target.Range))
			}
			targets.Append(spec.Value())
		}
		offered = append(offered, c.r.record("id", action.ID, "targets", targets))
	}
	return pushList(c, offered)
}
