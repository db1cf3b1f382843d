package modkit

import (
	"slices"

	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/phrase"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/play"
)

// tally is what the bot did in one game.
type tally struct {
	// uses counts commands by action and item, and actions by action alone.
	uses, actions map[string]int
	// options has the id of each option that a question offered, and whether it was ever chosen.
	options map[string]bool
}

func newTally() tally {
	return tally{uses: map[string]int{}, actions: map[string]int{}, options: map[string]bool{}}
}

// do gives a command, and counts it if it takes effect. Items count as what they really are.
func (t tally) do(game *play.Game, rules *turn.Game, command play.Command) (play.Result, error) {
	var uses []string
	for _, target := range command.Targets {
		id, _ := target.(data.Ref)
		if item := rules.World.Entity(id); item != nil && item.Place().Holder != nil {
			uses = append(uses, phrase.Line(command.Action+" "+item.Type().ID))
		}
	}
	question := rules.Questions.Next()
	var chosen turn.Option
	if question != nil && len(command.Targets) > 0 {
		chosen = rules.Questions.Chosen(command.Targets[0])
	}

	result, err := game.Do(command)
	if err != nil || result.Status != play.Done {
		return result, err
	}
	for _, use := range slices.Compact(uses) {
		t.uses[use]++
	}
	if question == nil {
		t.actions[phrase.Line(command.Action)]++
		return result, nil
	}
	if chosen.Action != "" {
		t.actions[phrase.Line(chosen.Action)]++
	}
	for _, stored := range question.Options {
		if option := turn.OptionOf(stored); option.ID != "" && option.Disabled == "" {
			id := phrase.Line(option.ID)
			t.options[id] = t.options[id] || option.ID == chosen.ID
		}
	}
	return result, nil
}

// facesThreat reports whether the hero sees a threat that takes turns, as a sleeper does not.
func facesThreat(rules *turn.Game) (found bool) {
	level := rules.World.Current()
	rules.Watch(func() {
		found = slices.ContainsFunc(level.Monsters(), func(monster *world.Entity) bool {
			if monster == rules.World.Hero() || monster.Suspended() || !level.Visible(monster.Place().At) {
				return false
			}
			look, _ := rules.Sight.Look(monster)
			return look.Threat && !look.Hidden
		})
	})
	return found
}
