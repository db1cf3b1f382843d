package session_test

import (
	"math"
	"slices"

	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/view"
	"github.com/waydown-game/waydown/engine/internal/play"
)

var statusNames = map[turn.Status]string{turn.Done: "done", turn.Refused: "refused", turn.Cancelled: "cancelled", turn.Faulted: "faulted"}

// command is the way by which every command of the endurance run goes, whoever chose it.
func (e *endurance) command(command turn.Command) (result play.Result, err error) {
	e.given++
	e.note("command", command)
	before := e.now()
	if e.oneIn(10) {
		seen := view.Glance(e.Game()).Things
		e.play.WantCues()
		result, err = e.play.Do(command)
		e.counts["cues"] += len(view.Glance(e.Game()).Cues(result.Cues, seen))
	} else {
		result, err = e.play.Do(command)
	}
	if err != nil {
		e.counts["nonsense"]++
		e.expectState(before, "a command that made no sense changed the game")
		return result, err
	}
	e.counts[statusNames[result.Status]]++
	if result.Status == turn.Refused || result.Status == turn.Faulted {
		e.expectState(before, "a refusal or a fault changed the game")
		return result, nil
	}
	if command.Action == catalog.Answer {
		e.counts["answered"]++
	}
	w := e.Game().World
	e.counts["deepest"] = max(e.counts["deepest"], w.Current().Depth())
	e.past = append(e.past[max(0, len(e.past)+1-e.history()):], before)
	if len(e.past) == e.history() {
		e.counts["full journal"]++
		require.Equal(e.t, e.past[0].mark, w.Undoable(), "the journal must hold what can be rewound, and no more")
	}
	return result, nil
}

func (e *endurance) playBot() {
	e.counts["bot"]++
	_, err := e.bot.Play(e.command)
	e.tolerate(err)
}

func (e *endurance) anyCommand() turn.Command {
	if question := e.Game().Questions.Next(); question != nil && !e.oneIn(4) {
		return turn.Command{Action: catalog.Answer, Targets: []any{1 + e.dice.IntN(len(question.Options))}}
	}
	action := pick(e, e.Code().Catalog.Offered(catalog.Actions))
	if prank := e.Code().Catalog.Actions["gremlin:prank"]; prank != nil && e.oneIn(5) {
		action = prank
	} else if e.oneIn(4) {
		action = e.Code().Catalog.Actions["move"]
	}
	command := turn.Command{Action: action.ID, Targets: e.targetsFor(action)}
	switch e.dice.IntN(40) {
	case 0:
		command.Action = pick(e, []string{"", "wiat", "gremlin:prank", "explore", catalog.Answer, catalog.Answer})
	case 1:
		command.Targets = append(command.Targets, e.junk())
	case 2, 3:
		for i := range command.Targets {
			command.Targets[i] = e.junk()
		}
	case 4:
		command = turn.Command{Action: catalog.Answer, Targets: []any{e.junk()}}
	}
	return command
}

func (e *endurance) junk() any {
	return pick(e, []any{
		nil, true, -1, 1.0, 0.5, math.NaN(), "north", "nothing", "é", []int{1}, &data.Table{}, grid.Direction(200),
		grid.Pt(-1, -1), grid.Pt(math.MaxInt, math.MinInt), data.Ref(0), data.Ref(e.dice.IntN(2000)),
	})
}

func (e *endurance) targetsFor(action *catalog.Action) (targets []any) {
	w := e.Game().World
	hero := w.Hero()
	for _, target := range slices.Concat(action.Targets, action.Optional[:e.dice.IntN(len(action.Optional)+1)]) {
		near, _ := w.Current().Within(grid.Rect{X: hero.Place().At.X - 4, Y: hero.Place().At.Y - 4, Width: 9, Height: 9})
		targets = append(targets, map[catalog.TargetKind]any{
			catalog.TargetDirection: grid.Direction(e.dice.IntN(8)),
			catalog.TargetCell:      hero.Place().At.Add(grid.Pt(e.dice.IntN(9)-4, e.dice.IntN(9)-4)),
			catalog.TargetItem:      pick(e, append(hero.Held(catalog.Items), hero)).ID(),
			catalog.TargetEntity:    pick(e, near).ID(),
		}[target.Kind])
	}
	return targets
}

func (e *endurance) routine() {
	routine := pick(e, e.Code().Catalog.Offered(catalog.Routines))
	targets := e.targetsFor(routine)
	e.note("routine", routine.ID, targets)
	_, err := e.play.Targets.Route(routine, targets)
	e.tolerate(err)
	running, err := e.play.Begin(routine, targets)
	if err == nil {
		for patience := e.dice.IntN(30); !running.Over && running.Commands <= patience; {
			err = running.Step(e.command)
		}
		e.counts["commands of routines"] += running.Commands
	}
	e.tolerate(err)
}

// look does all that an interface does between commands.
func (e *endurance) look() {
	e.note("look")
	before, v := e.now(), e.play.View()
	e.play.Messages(e.Game().World.Log.Count() - 5)
	for _, thing := range append(slices.Clip(v.Things), v.Hero) {
		if thing.Layer == catalog.Monsters && len(view.Card(e.Game(), thing)) > 0 {
			e.counts["cards"]++
		}
	}
	for _, screen := range e.Code().Catalog.Screens {
		view.PanelOf(e.Game(), screen)
	}
	_, err := e.play.HintIsDue(pick(e, e.Code().Catalog.Hints), e.play.Logged())
	e.tolerate(err)
	if action := pick(e, e.Code().Catalog.Offered(catalog.Actions)); e.play.Targets.Ready(action) {
		for i, target := range e.targetsFor(action) {
			e.play.Targets.Accepts(action.Target(i), target)
		}
	}
	e.expectState(before, "looking changed the game")
}
