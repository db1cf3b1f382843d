package turn

import (
	"errors"
	"fmt"
	"slices"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

const (
	maxQuestions = 16
	maxOptions   = 2000
)

// Questions puts the scripts' questions to the player, and takes the answers. Those that wait are in the world.
type Questions struct {
	game *Game
	// opening is set while the run begins, or while a question from then is answered.
	opening bool
}

// Ask leaves a question for the player, to be answered by the next command.
func (qs *Questions) Ask(q world.Question) error {
	q.Opening = qs.opening
	if q.Typed {
		if err := prepareSuggestions(&q); err != nil {
			return err
		}
	}
	if err := qs.checkQuestion(q); err != nil {
		return err
	}
	if waiting := qs.game.World.Questions.All(); len(waiting) >= maxQuestions {
		// Those that cannot be answered must not keep all others out for good.
		stale := slices.IndexFunc(waiting, func(old world.Question) bool {
			_, ok := qs.answerer(&old)
			return !ok
		})
		if stale < 0 {
			return fmt.Errorf("at most %d questions can wait at once", maxQuestions)
		}
		qs.game.World.Questions.Drop(stale)
	}
	qs.game.World.Questions.Add(q)
	return nil
}

// prepareSuggestions leaves a request for text with at least one option, so that a number answers every question.
func prepareSuggestions(q *world.Question) (err error) {
	q.Default, err = typedLine(q.Default, "default")
	if err != nil {
		return err
	}
	for i, suggestion := range q.Options {
		text, isText := suggestion.(string)
		if !isText {
			return fmt.Errorf("a suggestion must be a string, not %s", data.Describe(suggestion))
		}
		q.Options[i], err = typedLine(text, "a suggestion")
		if err != nil {
			return err
		}
	}
	if len(q.Options) == 0 {
		q.Options = []any{q.Default}
	}
	return nil
}

func (qs *Questions) checkQuestion(q world.Question) error {
	if len(q.Options) == 0 || len(q.Options) > maxOptions {
		return fmt.Errorf("a question needs from 1 to %d options, not %d", maxOptions, len(q.Options))
	}
	for i, option := range q.Options {
		if err := qs.checkOption(option); err != nil {
			return fmt.Errorf("options[%d]: %w", i+1, err)
		}
		if q.Callback == "" && OptionOf(option).Action == "" {
			return errors.New("callback is missing")
		}
	}
	if q.Callback == "" {
		return nil
	}
	_, err := qs.game.Catalog().Types[q.Type].Callback(q.Callback)
	return err
}

// Next returns the question that the player must answer next, with the options that still exist, or nil.
func (qs *Questions) Next() *world.Question {
	q, _, _ := qs.nextQuestion()
	return q
}

// nextQuestion passes over those that cannot be answered.
func (qs *Questions) nextQuestion() (*world.Question, int, *catalog.Func) {
	for i, q := range qs.game.World.Questions.All() {
		if fn, ok := qs.answerer(&q); ok {
			return &q, i, fn
		}
	}
	return nil, 0, nil
}

// answerer leaves a question the options that still exist, and returns its callback, if it needs one.
// It is false if that or they are gone.
func (qs *Questions) answerer(q *world.Question) (*catalog.Func, bool) {
	kind := qs.game.Catalog().Types[q.Type]
	if kind == nil || qs.game.World.Outcome() != nil {
		return nil, false
	}
	q.Options = slices.DeleteFunc(slices.Clone(q.Options), qs.isGone)
	if q.Callback == "" {
		return nil, len(q.Options) > 0 && OptionOf(q.Options[0]).Action != ""
	}
	fn, _ := kind.Callback(q.Callback)
	return fn, len(q.Options) > 0 && qs.game.Referee.live(fn, q.Type)
}

// checkOption says what is wrong with an option that a script has given.
func (qs *Questions) checkOption(stored any) error {
	switch stored.(type) {
	case string, data.Ref:
		return nil
	case *data.Table:
	default:
		return fmt.Errorf("an option must be a string, an entity or a table with a label, not %s", data.Describe(stored))
	}
	if err := qs.game.Catalog().Conform(stored, catalog.OptionShape, "option"); err != nil {
		return err
	}
	option := OptionOf(stored)
	if option.Label == "" && option.About == nil {
		return errors.New("label is missing")
	}
	if option.Action != "" {
		if _, err := qs.game.action(option.Action); err != nil {
			return err
		}
	}
	return qs.game.checkChoice(option.Choice)
}

// isGone reports whether an option has lost its meaning: it stands for an entity or an action that no longer exists.
func (qs *Questions) isGone(stored any) bool {
	removed := func(value any) bool {
		id, isEntity := value.(data.Ref)
		return isEntity && qs.game.World.Entity(id) == nil
	}
	option := OptionOf(stored)
	if removed(option.Value) || option.Label == "" && removed(option.About) || slices.ContainsFunc(option.Targets, removed) {
		return true
	}
	if option.Action == "" {
		return false
	}
	_, err := qs.game.FirstTargets(option.Action, option.Targets)
	return err != nil
}
