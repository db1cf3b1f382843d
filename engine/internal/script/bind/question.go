package bind

import (
	"slices"

	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

var (
	promptField = Property{Name: "prompt", Type: "string", Doc: "Its line breaks are kept."}
	titleField  = Property{Name: "title", Type: "string?", Doc: "A heading above the prompt."}
	dataField   = Property{Name: "data", Type: "any?", Doc: "Plain data for the callback."}
)

var questionShape = &Shape{Name: "Question", Doc: "A choice for the player.", Fields: []Property{
	promptField,
	titleField,
	{Name: "options", Type: "any[]", Doc: "Up to 2,000 strings, entities or [options](#option). " +
		"An option is dropped if its entity is removed before the answer."},
	{Name: "from", Type: "Entity?", Doc: "The entity whose type has the callback. It may be removed before the answer comes."},
	{Name: "callback", Type: "string?", Doc: "The name in `callbacks` that is called with `from`, the chosen option and `data`. Neither is needed if every option has an `action`."},
	dataField,
	{Name: "optional", Type: "boolean?", Doc: "The player may decline, and the choice is then nil. " +
		"Without this, the player can decline only if no answer can end the question."},
}}

var textQuestionShape = &Shape{Name: "TextQuestion", Doc: "A request for a line of text.", Fields: []Property{
	promptField,
	titleField,
	{Name: "from", Type: "Entity", Doc: "The entity whose type has the callback."},
	{Name: "callback", Type: "string", Doc: "The name in `callbacks` that is called with `from`, the text and `data`. If it refuses, the player can try again."},
	dataField,
	{Name: "default", Type: "string?", Doc: "The initial text."},
	{Name: "suggestions", Type: "string[]?", Doc: "Up to 2,000. Typing narrows them, and the player may still answer with anything."},
	{Name: "optional", Type: "boolean?", Doc: "The player may decline, and the text is then nil."},
}}

func requestChoice(c call) int {
	spec := c.options(1, questionShape)
	return askQuestion(c, spec, world.Question{Options: listField(spec, "options")})
}

func requestText(c call) int {
	spec := c.options(1, textQuestionShape)
	return askQuestion(c, spec, world.Question{Typed: true, Default: data.Field[string](spec, "default"), Options: listField(spec, "suggestions")})
}

func listField(spec *data.Table, name string) []any {
	return data.Values[any](data.Field[*data.Table](spec, name))
}

// askQuestion fills in what both kinds of question have.
func askQuestion(c call, spec *data.Table, q world.Question) int {
	game := c.writableGame()
	q.Title, q.Prompt = data.Field[string](spec, "title"), data.Field[string](spec, "prompt")
	q.Optional, q.Callback, q.Data = data.Field[bool](spec, "optional"), data.Field[string](spec, "callback"), spec.Get("data")
	asker := game.World.Hero()
	switch {
	case spec.Get("from") != nil:
		asker = takeParty(c, spec, "from")
	case q.Callback != "":
		c.failf("from is missing")
	}
	q.Asker, q.Type = asker.ID(), asker.Type().ID
	c.Charge(changeSteps * len(q.Options) / 8)
	c.check(game.Questions.Ask(q))
	return 0
}

// passOpening gets a driver past the questions that the run opened with. A test keeps those that it can expect: the
// game's, its own mod's, and those of the mods that this depends on. It reports whether there were any to pass.
func passOpening(c call) bool {
	d, program := c.driver(), c.r.host.Program()
	passed, err := c.r.controls.PassOpening(func(mod string) bool {
		return d.testing && (mod == program.Mods[0].ID || mod == d.scope.id || reliesOn(program.Mods, d.scope.mod, mod))
	})
	c.check(err)
	return passed
}

// reliesOn reports whether a mod depends on another, perhaps by way of a third.
func reliesOn(loaded []*mods.Mod, mod *mods.Mod, id string) bool {
	if mod == nil {
		return false
	}
	needed := slices.Concat(mod.Depends, mod.Optional)
	isNeeded := func(id string) bool {
		return slices.ContainsFunc(needed, func(d mods.Dependency) bool { return d.ID == id })
	}
	// A mod is loaded after all that it depends on.
	for _, other := range slices.Backward(loaded) {
		if isNeeded(other.ID) {
			needed = slices.Concat(needed, other.Depends)
		}
	}
	return isNeeded(id)
}
