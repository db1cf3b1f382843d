package turn

import (
	"errors"
	"fmt"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
)

// Choice is what a row of a screen and an option of a question have in common.
type Choice struct {
	// Action is an id or nothing, and Targets are its first ones.
	Action  string
	Targets []any
	// About is an entity, a type's id or nil.
	About any
	// Disabled is the reason why it cannot be chosen, or nothing.
	Disabled string
}

// ChoiceOf reads a row or an option.
func ChoiceOf(spec *data.Table) Choice {
	choice := Choice{
		Action: data.Field[string](spec, "action"), Targets: data.Values[any](data.Field[*data.Table](spec, "targets")),
		About: spec.At("about"), Disabled: data.Field[string](spec, "disabled"),
	}
	if choice.About == false {
		choice.About = nil
	}
	return choice
}

// checkChoice says what is wrong with a row or an option that conforms to its shape.
func (g *Game) checkChoice(choice Choice) error {
	switch about := choice.About.(type) {
	case nil, data.Ref:
	case string:
		if err := g.Catalog().Expect(catalog.Types, about); err != nil {
			return fmt.Errorf("about names an %w", err)
		}
	default:
		return fmt.Errorf("about must be an entity or a type's id, not %s", data.Describe(about))
	}
	if len(choice.Targets) == 0 {
		return nil
	}
	if choice.Action == "" {
		return errors.New("targets are given, but no action")
	}
	_, err := g.FirstTargets(choice.Action, choice.Targets)
	return err
}

// FirstTargets checks that an action takes these targets, and perhaps more after them. It returns them as an Act
// holds them.
func (g *Game) FirstTargets(id string, targets []any) ([]any, error) {
	action, err := g.action(id)
	if err != nil {
		return nil, err
	}
	if len(targets) > len(action.Targets)+len(action.Optional) {
		return nil, wrongCount(action, len(targets))
	}
	return g.readTargets(action, targets)
}

// Option is one answer to a question.
type Option struct {
	// Label is empty if it is to be the name of About.
	Label, ID, Detail string
	// Value is what the callback gets.
	Value any
	Choice
}

// OptionOf reads an option as a question holds it: a string, an entity or a table.
func OptionOf(stored any) Option {
	spec, isTable := stored.(*data.Table)
	if !isTable {
		label, _ := stored.(string)
		if entity, isEntity := stored.(data.Ref); isEntity {
			return Option{Value: entity, Choice: Choice{About: entity}}
		}
		return Option{Label: label, Value: stored}
	}
	option := Option{
		Label: data.Field[string](spec, "label"), ID: data.Field[string](spec, "id"), Detail: data.Field[string](spec, "detail"),
		Value: spec.At("value"), Choice: ChoiceOf(spec),
	}
	switch {
	case option.Value != nil:
	case option.ID != "":
		option.Value = option.ID
	case option.Label != "":
		option.Value = option.Label
	default:
		option.Value = option.About
	}
	return option
}
