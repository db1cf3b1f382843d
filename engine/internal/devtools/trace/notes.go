package trace

import (
	"errors"
	"fmt"
	"slices"

	"github.com/waydown-game/waydown/engine/internal/devtools/report"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/view"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/schedule"
)

// Note implements [world.Observer].
func (t *Tracer) Note(what any) {
	switch what := what.(type) {
	case turn.Passed:
		t.notePassed(what)
	case turn.Returned:
		t.current().results = what
	case *turn.Refusal:
		t.failure = what
		t.refusal(report.Refusal, "refused", what)
	case turn.Cancellation:
		t.refusal(report.Cancellation, "cancelled", what.Refusal)
	case turn.Notice:
		t.noteNotice(what)
	case turn.SwitchedOff:
		t.switchedOff(what.Func)
	case turn.Upkeep:
		t.noteHeld(what.Actor, func(kind *catalog.Type) *catalog.Func { return kind.OnTurn })
	case turn.Printed:
		t.add(report.Message, t.here(), "print: %s", what)
	case *world.Event:
		for _, message := range view.Messages(t.game.World, t.game.World.Log.Count()-1) {
			line := t.add(report.Message, diag.Position{}, "says %q", message.Text)
			t.game.World.OnUndo(func() { line.Undone = true })
		}
	default:
		// The making of a level rolls and changes thousands of times.
		if t.levels == 0 && t.lines < MaxLines {
			t.noteChange(what)
		}
	}
}

func (t *Tracer) notePassed(arguments turn.Passed) {
	s := t.current()
	s.About = refsIn(arguments)
	// The event and the act are on the line above.
	shown := slices.DeleteFunc(slices.Clone(arguments), func(value any) bool {
		switch value.(type) {
		case *world.Event, *turn.Act:
			return true
		}
		return false
	})
	if list := t.names.list(shown); list != "" {
		s.Text += " (" + list + ")"
	}
}

// noteNotice adds what the player would be told, unless that is a fault which has its line.
func (t *Tracer) noteNotice(notice turn.Notice) {
	last, isFault := errors.AsType[*diag.Error](t.failure)
	switch {
	case !notice.Fault:
		t.add(report.Fault, notice.Position, "%s", notice.Message)
	case !isFault || last.Message != notice.Message:
		t.fault(notice.Position, notice.Message)
	}
}

func (t *Tracer) noteChange(what any) {
	change := func(e *world.Entity, format string, args ...any) { t.effect(report.Change, refsOf(e), format, args...) }
	switch what := what.(type) {
	case turn.Rolled:
		t.effect(report.Roll, nil, "%s(%s) = %s", what.Function, what.Arguments, t.names.value(what.Result))
	case world.Stored:
		if path, owner, saved := t.names.path(what.Table, what.Key); saved {
			change(owner, "%s = %s, was %s", path, t.names.value(what.New), t.names.value(what.Old))
		}
	case world.Moved:
		t.effect(report.Change, refsOf(what.Entity, what.From.Holder, what.To.Holder), "%v %s", what.Entity, t.names.move(what))
	case world.Became:
		change(what.Entity, "%v becomes %s", what.Entity, what.Type)
	case world.Timed:
		change(what.Entity, "%s %s", timerName(what.Entity, what.Callback), due(what.After))
	case world.Suspended:
		change(what.Entity, "%v.active = %t", what.Entity, !what.Suspended)
	case world.Relit:
		change(what.Entity, "%v.light = %s", what.Entity, lightName(what.Light))
	case world.Retiled:
		change(nil, "%s", tilesName(what))
	case world.Question:
		change(t.game.World.Entity(what.Asker), "the player is asked %q", what.Prompt)
	case world.Outcome:
		change(nil, "the run ends: %s%s", what.Result, prefixed(", ", what.Cause))
	case world.Address:
		if what.Depth != 0 {
			change(nil, "the hero is to go to %s", what)
		}
	}
}

func timerName(e *world.Entity, callback string) string {
	if callback == "" {
		return fmt.Sprintf("the end of %v", e)
	}
	return fmt.Sprintf("timer %s of %v", callback, e)
}

func due(after schedule.Time) string {
	if after == 0 {
		return "is called off"
	}
	return "is due in " + report.Turns(after)
}

func lightName(own *world.OwnLight) string {
	if own == nil {
		return "its type's"
	}
	return own.String()
}

func tilesName(change world.Retiled) string {
	area := change.Area
	if area.Width*area.Height == 1 {
		return fmt.Sprintf("tile at (%d, %d) = %s, was %s", area.X, area.Y, change.Tile.ID, change.Level.Tile(area.Center()).ID)
	}
	return fmt.Sprintf("%d by %d tiles from (%d, %d) = %s", area.Width, area.Height, area.X, area.Y, change.Tile.ID)
}

func refsOf(entities ...*world.Entity) (refs []data.Ref) {
	for _, e := range entities {
		if e != nil {
			refs = append(refs, e.ID())
		}
	}
	return refs
}

// refsIn returns the entities among some values, and those of an event or an act.
func refsIn(values []any) (refs []data.Ref) {
	for _, value := range values {
		switch value := value.(type) {
		case data.Ref:
			refs = append(refs, value)
		case *turn.Act:
			refs = append(append(refs, value.Actor.ID()), refsIn(value.Targets)...)
		case *world.Event:
			for _, party := range []*world.Descriptor{value.Actor, value.Target, value.Helper} {
				if party != nil {
					refs = append(refs, party.ID)
				}
			}
		}
	}
	return refs
}
