package turn

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// MaxText is the most characters that a typed answer may have.
const MaxText = 200

// maxFollowUps is how many questions may follow from one answer before they are taken to have no end.
const maxFollowUps = 32

func (qs *Questions) prepareAnswer(targets []any) (func() (Result, error), error) {
	q := qs.Next()
	if q == nil {
		return func() (Result, error) { return Result{}, qs.game.Refuse(catalog.RefusedNoAnswer, nil) }, nil
	}
	if len(targets) == 0 || targets[0] == nil {
		return func() (Result, error) { return Result{}, qs.decline() }, nil
	}
	option, err := choose(q, targets[0])
	if err != nil {
		return nil, err
	}
	return qs.prepareOption(option, targets[1:])
}

// prepareOption takes the targets that the option's action still needs.
func (qs *Questions) prepareOption(option Option, rest []any) (func() (Result, error), error) {
	switch {
	case option.Disabled != "":
		return func() (Result, error) {
			return Result{}, &Refusal{Reason: catalog.RefusedDisabled, Words: option.Disabled}
		}, nil
	case option.Action == "" && len(rest) > 0:
		return nil, errors.New("an answer is one option")
	case option.Action == "":
		return func() (Result, error) { return Result{}, qs.answer(option.Value) }, nil
	}
	act, err := qs.game.NewAct(qs.game.World.Hero(), option.Action, slices.Concat(option.Targets, rest))
	if err != nil {
		return nil, err
	}
	return func() (Result, error) {
		qs.drop()
		return qs.game.performHero(act)
	}, nil
}

// Chosen returns the option that an answer stands for, which is empty if there is none.
func (qs *Questions) Chosen(answer any) (option Option) {
	if q := qs.Next(); q != nil {
		option, _ = choose(q, answer)
	}
	return option
}

// choose finds an option by its number, or else by its value, label or id. A typed answer is an option of its own.
func choose(q *world.Question, given any) (Option, error) {
	number, isNumber := whole(given)
	if n, isInt := given.(int); isInt {
		number, isNumber = n, true
	}
	if isNumber && number >= 1 && number <= len(q.Options) {
		return OptionOf(q.Options[number-1]), nil
	}
	text, isText := given.(string)
	if q.Typed && !isText {
		return Option{}, fmt.Errorf("an answer is a string, or the number of a suggestion from 1 to %d", len(q.Options))
	}
	if q.Typed {
		line, err := typedLine(text, "an answer")
		return Option{Value: line}, err
	}
	for _, stored := range q.Options {
		option := OptionOf(stored)
		if option.Value == given || text != "" && (option.Label == text || option.ID == text) {
			return option, nil
		}
	}
	return Option{}, fmt.Errorf("an answer is one of the options, or its number from 1 to %d", len(q.Options))
}

// typedLine makes text into what could have been typed on one line. Its result must not depend on the version of Unicode.
func typedLine(text, what string) (string, error) {
	if len(text) > utf8.UTFMax*MaxText || utf8.RuneCountInString(text) > MaxText {
		return "", fmt.Errorf("%s has at most %d characters", what, MaxText)
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text), nil
}

// answer gives the next question's callback a choice, which is nil to decline.
func (qs *Questions) answer(choice any) error {
	q, _, fn := qs.nextQuestion()
	qs.drop()
	if fn != nil {
		qs.opening = q.Opening
		_, err := qs.game.call(fn, q.Type, 0, q.Asker, choice, q.Data)
		qs.opening = false
		if err != nil {
			return err
		}
	}
	return qs.game.settleHero(0)
}

// drop removes the next question, and those that are passed over on the way to it.
func (qs *Questions) drop() {
	_, index, _ := qs.nextQuestion()
	for range index + 1 {
		qs.game.World.Questions.Drop(0)
	}
}

// decline makes sure that a question can always be left: an optional one whatever its callback does, and any
// other if no answer gets past it.
func (qs *Questions) decline() error {
	q, index, fn := qs.nextQuestion()
	others := len(qs.game.World.Questions.All()) - index - 1
	if !q.Optional {
		if qs.canGetPast(others) {
			return qs.game.Refuse(catalog.RefusedQuestion, nil)
		}
		qs.drop()
		return nil
	}
	spent := fn != nil && qs.game.Referee.strikes(qs.game.Referee.standIn(fn, q.Type), q.Type) >= maxStrikes
	err := qs.game.atomically(func() error { return qs.answer(nil) })
	switch refusal := asRefusal(err); {
	case refusal != nil:
		qs.drop()
		return qs.game.logRefusal(qs.game.World.Hero(), refusal)
	case err != nil && spent:
		qs.drop() // its callback cannot be switched off
		return qs.game.Referee.absorb(err)
	case err == nil && !qs.canGetPast(others):
		for len(qs.game.World.Questions.All()) > others {
			qs.game.World.Questions.Drop(others)
		}
	}
	return err
}

// canGetPast tries out whether some answer, given as often as it is asked for, leaves only so many questions waiting.
func (qs *Questions) canGetPast(others int) bool {
	isPast := func() bool { return len(qs.game.World.Questions.All()) <= others || qs.Next() == nil }
	if isPast() {
		return true
	}
	limit := qs.game.scripts.Used() + qs.game.scripts.Budget()
	for number := range len(qs.Next().Options) + 1 {
		past := false
		qs.game.rehearse(func() {
			for i := 0; i < maxFollowUps && !past && qs.game.scripts.Used() < limit && qs.tryAnswer(number); i++ {
				past = isPast()
			}
		})
		if past || qs.game.scripts.Used() >= limit {
			return past
		}
	}
	return false
}

// tryAnswer gives the answer with a number from 0, and reports whether it was taken. After the options comes declining,
// or a word to type. An option that needs aiming is not taken, since there may be nothing to aim it at.
func (qs *Questions) tryAnswer(n int) bool {
	switch q := qs.Next(); {
	case n >= len(q.Options) && q.Optional:
		return qs.answer(nil) == nil
	case n >= len(q.Options) && q.Typed:
		return qs.answer("x") == nil
	default:
		work, err := qs.prepareOption(OptionOf(q.Options[min(n, len(q.Options)-1)]), nil)
		if err == nil {
			_, err = work()
		}
		return err == nil
	}
}

// OpeningAnswer returns the command that does least about a question that the run opened with, and the mod that asked.
// It declines if it may, and otherwise takes the first option that works. It is false if no such
// question is next.
func (qs *Questions) OpeningAnswer() (answer Command, mod string, ok bool) {
	q, _, fn := qs.nextQuestion()
	if q == nil || !q.Opening {
		return Command{}, "", false
	}
	if fn != nil {
		mod = fn.Place.Mod
	} else {
		mod = qs.game.Catalog().Actions[OptionOf(q.Options[0]).Action].Place.Mod
	}
	answer = Command{Action: catalog.Answer}
	if q.Optional {
		return answer, mod, true
	}
	if q.Typed && qs.wouldTake(func() bool { return qs.answer(q.Default) == nil }) {
		answer.Targets = []any{q.Default}
		return answer, mod, true
	}
	limit := qs.game.scripts.Used() + qs.game.scripts.Budget()
	for n := 0; n < len(q.Options) && qs.game.scripts.Used() < limit && answer.Targets == nil; n++ {
		if qs.wouldTake(func() bool { return qs.tryAnswer(n) }) {
			answer.Targets = []any{float64(n + 1)}
		}
	}
	return answer, mod, true
}

func (qs *Questions) wouldTake(try func() bool) (taken bool) {
	qs.game.rehearse(func() { taken = try() })
	return taken
}
