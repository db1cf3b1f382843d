package keep

import (
	"slices"
	"strings"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/devtools/report"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// reach is how far from the hero a test looks for those who took part.
const reach = 15

// Turn is one that has been played on a copy of the run.
type Turn struct {
	Before, After *world.World
	Commands      []Command
	// Mod is the one that the test is for. IsGame is set if that is the game itself.
	Mod    string
	IsGame bool
	// Absent are the mods that the test runs without, so the scene leaves out what is theirs.
	Absent []string
}

func (t *Turn) lacks(mod string) bool { return slices.Contains(t.Absent, mod) }

// lacksField reports whether an absent mod added a field, whose name then starts with the mod's id.
func (t *Turn) lacksField(name string) bool {
	return slices.ContainsFunc(t.Absent, func(mod string) bool { return strings.HasPrefix(name, mod+"_") })
}

// Command is one of a turn's, with what came of it.
type Command struct {
	turn.Command
	Result   turn.Result
	Messages []Message
	Trace    *report.Line
}

// cast is who a test is about.
type cast struct {
	// principals must change as they did. Of the seen, only the moves are checked, and only if the scene gives them.
	principals, seen map[data.Ref]bool
	// own are the mod's things that took part, which stay in the scene even if they made no difference.
	own map[data.Ref]bool
	// rolls is set if any of them rolled dice.
	rolls bool
}

func (t *Turn) level() *world.Level { return t.Before.Current() }

func (t *Turn) stays() bool { return t.After.Current().Address() == t.level().Address() }

// near reports whether an entity was within reach as the turn began.
func (t *Turn) near(e *world.Entity) bool {
	return e != nil && e.Level() == t.level() && e.Root().Place().At.Steps(t.Before.Hero().Place().At) <= reach
}

func (t *Turn) sees(at grid.Point) bool {
	return t.level().Visible(at) || t.stays() && t.After.Current().Visible(at) || at.Steps(t.Before.Hero().Place().At) <= 1
}

func (t *Turn) inSight(e *world.Entity) bool {
	after := t.After.Entity(e.ID())
	return t.sees(e.Root().Place().At) || after != nil && t.stays() && after.Level() == t.After.Current() && t.sees(after.Root().Place().At)
}

func (t *Turn) isOwn(line *report.Line) bool { return !t.IsGame && line.Place.Mod == t.Mod }

func (t *Turn) cast() cast {
	c := cast{principals: map[data.Ref]bool{}, seen: map[data.Ref]bool{}, own: map[data.Ref]bool{}}
	hero := t.Before.Hero()
	for _, e := range t.Before.Entities() {
		c.principals[e.ID()] = e.Root() == hero
		c.seen[e.ID()] = e.Place().Holder == nil && t.near(e) && t.inSight(e)
	}
	for _, command := range t.Commands {
		for _, target := range command.Targets {
			if id, isEntity := target.(data.Ref); isEntity {
				c.principals[id] = true
			}
		}
		for _, part := range command.Trace.Below {
			t.castPart(c, part)
		}
	}
	for _, command := range t.Commands {
		for _, part := range command.Trace.Below {
			involved := len(part.About) == 0 || c.principals[part.About[0]] || c.seen[part.About[0]]
			c.rolls = c.rolls || involved && part.Has(func(l *report.Line) bool { return l.Kind == report.Roll })
		}
	}
	return c
}

// castPart adds those who took part in the hero's action, or in another's turn that the hero noticed.
func (t *Turn) castPart(c cast, part *report.Line) {
	hero := t.Before.Hero().ID()
	noticed := part.Kind == report.Action || part.Has(func(l *report.Line) bool {
		return !l.Undone && (l.Kind == report.Message || l.Kind == report.Change && slices.Contains(l.About, hero))
	})
	var visit func(line *report.Line, own bool)
	visit = func(line *report.Line, own bool) {
		own = own || t.isOwn(line)
		speaks := slices.ContainsFunc(line.Below, func(l *report.Line) bool { return l.Kind == report.Message })
		for _, id := range line.About {
			e := t.Before.Entity(id)
			if !t.near(e) {
				continue
			}
			changed := line.Kind == report.Change && !line.Undone
			if noticed && (line == part || speaks || changed && t.inSight(e)) || own && changed {
				c.principals[id] = true
			}
			if !t.IsGame && e.Type().Place.Mod == t.Mod && t.inSight(e) {
				c.principals[id], c.own[id] = true, true
			}
		}
		for _, below := range line.Below {
			visit(below, own)
		}
	}
	visit(part, false)
}
