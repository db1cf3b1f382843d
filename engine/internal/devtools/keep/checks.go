package keep

import (
	"fmt"
	"slices"
	"strings"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/phrase"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// mostOfAKind bounds the checks of new things, of tiles and of saved data, each.
const mostOfAKind = 6

// checks writes the part of a test that gives the commands and says what changed.
type checks struct {
	*draft
	lines []string
}

func (c *checks) equal(got, want string) {
	c.lines = append(c.lines, fmt.Sprintf("expect.equal(%s, %s)", got, want))
}

func (c *checks) write() (string, error) {
	for _, command := range c.Commands {
		if err := c.command(command); err != nil {
			return "", err
		}
	}
	for _, e := range c.present {
		if c.principals[e.ID()] || c.moves && c.seen[e.ID()] {
			c.entity(e)
		}
	}
	c.atMost(c.newcomers)
	c.atMost(c.tiles)
	c.atMost(c.savedData)
	c.run()
	return strings.Join(c.lines, "\n"), nil
}

func (c *checks) atMost(add func()) {
	limit := len(c.lines) + mostOfAKind
	add()
	c.lines = c.lines[:min(len(c.lines), limit)]
}

func (c *checks) command(command Command) error {
	arguments := []string{Quote(command.Action)}
	for _, target := range command.Targets {
		text, ok := c.target(target)
		if !ok {
			return fmt.Errorf("a scene cannot name its target %s, which was made during the turn or is on another level", world.Show(target))
		}
		arguments = append(arguments, text)
	}
	list, reason := strings.Join(arguments, ", "), Quote(command.Result.Reason)
	switch command.Result.Status {
	case turn.Refused:
		c.lines = append(c.lines, "expect.refused("+reason+", "+list+")")
	case turn.Cancelled:
		c.equal("{ dev.act("+list+") }", "{ false, "+reason+" }")
	default:
		c.lines = append(c.lines, "assert(dev.act("+list+"))")
	}
	c.lines = append(c.lines, messageChecks(command.Messages)...)
	return nil
}

// aimedAt returns the cell that a target is, if it is one.
func aimedAt(target any) (grid.Point, bool) {
	if t, isTable := target.(*data.Table); isTable {
		return turn.CellOf(t)
	}
	at, isCell := target.(grid.Point)
	return at, isCell
}

func (c *checks) target(target any) (string, bool) {
	if at, isCell := aimedAt(target); isCell {
		return fmt.Sprintf("{ x = %d, y = %d }", c.local(at).X, c.local(at).Y), true
	}
	if direction, isDirection := target.(grid.Direction); isDirection {
		target = direction.String()
	}
	return c.value(target, "", 0)
}

// differs reports whether an entity has any check.
func (d *draft) differs(e *world.Entity) bool {
	after := d.After.Entity(e.ID())
	if after == nil || after.Type() != e.Type() || after.Place().String() != e.Place().String() {
		return true
	}
	return len(d.changedFields(e, after)) > 0
}

// changedFields leaves out tables of another mod's types, which are its own bookkeeping.
func (d *draft) changedFields(e, after *world.Entity) (names []string) {
	for name := range after.Type().Fields.Named() {
		_, isTable := after.Field(name).(*data.Table)
		own := !d.IsGame && (after.Type().Place.Mod == d.Mod || catalog.Carries(name, d.Mod))
		if d.principals[e.ID()] && (own || !isTable) && !sameValue(e.Field(name), after.Field(name), 0) {
			names = append(names, name)
		}
	}
	return names
}

func (c *checks) entity(e *world.Entity) {
	after := c.After.Entity(e.ID())
	if after == nil {
		c.lines = append(c.lines, "assert(not "+c.name(e.ID())+".exists)")
		return
	}
	if after.Type() != e.Type() {
		c.equal(c.name(e.ID())+".type", Quote(after.Type().ID))
	}
	c.place(e, after.Place())
	for _, name := range c.changedFields(e, after) {
		if want, ok := c.value(after.Field(name), "", 0); ok {
			c.checked = append(c.checked, fieldPath(e, name))
			c.equal(c.name(e.ID())+member(name, Quote(name)), want)
		}
	}
}

func (c *checks) place(e *world.Entity, to world.Place) {
	switch from := e.Place(); {
	case to.String() == from.String():
	case to.Holder == nil && to.Level.Address() == c.level().Address():
		c.equal(fmt.Sprintf("{ %s.x, %[1]s.y }", c.name(e.ID())), "{ "+c.cell(to.At)+" }")
	case to.Holder != nil && c.isPresent(to.Holder.ID()):
		if from.Holder == nil || from.Holder.ID() != to.Holder.ID() {
			c.equal(c.name(e.ID())+".holder", c.name(to.Holder.ID()))
		}
		if to.Slot != from.Slot {
			c.equal(c.name(e.ID())+".slot", map[bool]string{true: "nil", false: Quote(to.Slot)}[to.Slot == ""])
		}
	}
}

func (t *Turn) isNew(e *world.Entity) bool { return t.Before.Entity(e.ID()) == nil }

// appears reports whether an entity of the end of the turn is new, and on a cell that the hero sees.
func (t *Turn) appears(e *world.Entity) bool {
	return t.isNew(e) && t.stays() && e.Place().Level == t.After.Current() && t.sees(e.Place().At)
}

func (c *checks) newcomers() {
	// index counts from 1 among those of a list that the test has too.
	index := func(e *world.Entity, among []*world.Entity) int {
		among = slices.DeleteFunc(slices.Clone(among), func(other *world.Entity) bool { return !c.isNew(other) && !c.isPresent(other.ID()) })
		return 1 + slices.Index(among, e)
	}
	for _, e := range c.After.Entities() {
		id, place := Quote(e.Type().ID), e.Place()
		switch {
		case c.appears(e):
			c.equal(fmt.Sprintf("game.level:at(%s)[%d].type", c.cell(place.At), index(e, place.Level.At(place.At))), id)
		case !c.isNew(e) || place.Holder == nil || !c.principals[place.Holder.ID()] || !c.isPresent(place.Holder.ID()):
		case e.Type().Registry == catalog.Statuses:
			c.lines = append(c.lines, fmt.Sprintf("assert(%s:status(%s))", c.name(place.Holder.ID()), id))
		default:
			c.equal(fmt.Sprintf("%s:items()[%d].type", c.name(place.Holder.ID()), index(e, place.Holder.Held(catalog.Items))), id)
		}
	}
}

// changedTiles returns the cells in sight whose tile has changed.
func (t *Turn) changedTiles() (cells []grid.Point) {
	after := t.After.Level(t.level().Address())
	for p := range grid.Around(t.Before.Hero().Place().At, reach).Intersect(t.level().Bounds()).Points() {
		if t.stays() && after.Tile(p) != t.level().Tile(p) && t.sees(p) {
			cells = append(cells, p)
		}
	}
	return cells
}

func (c *checks) tiles() {
	for _, p := range c.changedTiles() {
		c.checked = append(c.checked, "tile "+c.level().Tile(p).ID)
		c.equal(fmt.Sprintf("game.level:tile(%s)", c.cell(p)), Quote(c.After.Current().Tile(p).ID))
	}
}

// savedData checks the mod's own.
func (c *checks) savedData() {
	c.changes("storage", "storage", c.Before.Storage(c.Mod), c.After.Storage(c.Mod), 0)
	c.changes("profile", pathOf("profile", c.Mod), c.Before.Profile.Of(c.Mod), c.After.Profile.Of(c.Mod), 0)
}

func (c *checks) changes(expression, path string, before, after any, depth int) {
	old, wasTable := before.(*data.Table)
	now, isTable := after.(*data.Table)
	if sameValue(before, after, depth) {
		return
	}
	if !wasTable || !isTable || depth > 0 && (old.IsList() || now.IsList()) {
		if want, ok := c.value(after, "", 0); ok {
			c.checked = append(c.checked, path)
			c.equal(expression, want)
		}
		return
	}
	gone := slices.DeleteFunc(slices.Clone(old.Entries()), func(e data.Entry) bool { return now.Get(e.Key) != nil })
	for _, e := range slices.Concat(now.Entries(), gone) {
		if sameValue(old.Get(e.Key), now.Get(e.Key), depth+1) {
			continue // before its key is written, which may need a variable
		}
		if key, ok := c.value(e.Key, "", 0); ok {
			c.changes(expression+member(e.Key, key), pathOf(path, e.Key), old.Get(e.Key), now.Get(e.Key), depth+1)
		}
	}
}

func (c *checks) run() {
	if at := c.After.Current().Address(); !c.stays() {
		c.checked = append(c.checked, "depth")
		c.equal("game.depth", fmt.Sprint(at.Depth))
		if at.Branch != "" {
			c.equal("game.branch", Quote(at.Branch))
		}
	}
	if outcome := c.After.Outcome(); outcome != nil {
		c.equal("game.outcome", Quote(outcome.Result))
	} else if questions := c.After.Questions.All(); len(questions) > 0 {
		c.equal("dev.question().prompt", Quote(phrase.Paragraphs(questions[0].Prompt)))
	}
}
