package keep

import (
	"fmt"
	"slices"
	"strings"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// setup writes the part of a test that makes the scene.
type setup struct {
	*draft
	// drawn has the entity that each cell of the drawing shows, if any.
	drawn map[grid.Point]*world.Entity
	lines []string
}

func (s *setup) add(format string, args ...any) {
	s.lines = append(s.lines, fmt.Sprintf(format, args...))
}

// write comes after the checks, and itself goes backwards, since only what a later line names needs a variable.
func (s *setup) write() string {
	s.drawn = map[grid.Point]*world.Entity{}
	for _, e := range s.present {
		s.assignFields(e)
		s.assignTimes(e)
	}
	s.assignData()
	assignments := s.lines
	s.lines = nil
	for _, e := range s.present {
		if holder := e.Place().Holder; holder != nil {
			s.name(holder.ID())
		}
	}
	scene := s.scene()
	s.make(s.Before.Hero())
	for _, e := range s.present {
		if e.Place().Holder == nil && e != s.Before.Hero() {
			s.make(e)
		}
	}
	return strings.Join(slices.Concat([]string{scene}, s.lines, assignments), "\n")
}

// tile returns a cell's, or the game's plain floor or wall if its kind makes no difference.
func (s *setup) tile(p grid.Point) *catalog.Type {
	c, tile := s.Before.Catalog(), s.level().Tile(p)
	switch {
	case tile.ID == c.Game.Floor || tile.ID == c.Game.Wall:
		return tile
	case !s.IsGame && tile.Place.Mod == s.Mod || slices.Contains(s.checked, "tile "+tile.ID) ||
		!s.lacks(tile.Place.Mod) && s.has("tile %s", tile.ID):
		return tile
	case tile.Passable:
		return c.Types[c.Game.Floor]
	}
	return c.Types[c.Game.Wall]
}

func (s *setup) scene() string {
	game, hero := s.Before.Catalog().Game, s.Before.Hero().Place().At
	for _, e := range slices.Backward(s.present) {
		// A scene makes its things row by row, and those that act do so in the order that they were made.
		if at := e.Place().At; e.Place().Holder == nil && at != hero && s.tile(at).ID == game.Floor && (!e.Type().Acts() || !s.has("order of %v", e)) {
			s.drawn[at] = e
		}
	}
	marks := legend{taken: "#.@"}
	rows := make([]string, s.area.Height)
	for p := range s.area.Points() {
		mark := '.'
		switch tile, e := s.tile(p), s.drawn[p]; {
		case p == hero:
			mark = '@'
		case e != nil:
			mark = marks.mark(withFields(e.Type().ID, s.givenFields(e)), e.Type().Look.Glyph+shortID(e.Type().ID))
		case tile.ID == game.Wall:
			mark = '#'
		case tile.ID != game.Floor:
			mark = marks.mark(Quote(tile.ID), tile.Look.Glyph+shortID(tile.ID))
		}
		rows[p.Y-s.area.Y] += string(mark)
	}
	if tile := s.tile(hero); tile.ID != game.Floor {
		s.add("game.level:set_tile(%s, %s)", s.cell(hero), Quote(tile.ID))
	}
	drawing, opening := "[[\n"+indented(strings.Join(rows, "\n"))+"\n]]", s.opening()
	switch {
	case len(opening) > 0:
		return "dev.scene(\n" + indented(drawing+",\n"+around("", marks.entries, ",\n")+around("", opening, "")) + "\n)"
	case len(marks.entries) > 0:
		return "dev.scene(\n" + indented(drawing+",\n"+around("", marks.entries, "")) + "\n)"
	}
	return "dev.scene " + drawing
}

func (s *setup) opening() (entries []string) {
	w := s.Before
	if w.Seed() != 1 && s.has("seed") {
		entries = append(entries, fmt.Sprintf("seed = %d", w.Seed()))
	}
	if from := s.from(); len(from) > 0 {
		entries = append(entries, named("from", braces(from)))
	}
	var settings []string
	for _, d := range w.Catalog().All(catalog.Settings) {
		if s.lacks(d.Place.Mod) {
			continue
		}
		value := w.Setting(d.ID)
		if text, ok := Scalar(value); ok && value != nil && value != w.Catalog().Settings[d.ID].Default && s.has("setting %s", d.ID) {
			settings = append(settings, named(d.ID, text))
		}
	}
	if len(settings) > 0 {
		entries = append(entries, named("settings", braces(settings)))
	}
	_, profile := w.Profile.Whole()
	if text, ok := s.value(profile, "profile", 0); ok && text != "{}" {
		entries = append(entries, named("profile", text))
	}
	return entries
}

func (s *setup) from() (entries []string) {
	if !s.dropped[cornerDetail] && (s.area.X != 0 || s.area.Y != 0) {
		entries = append(entries, fmt.Sprintf("x = %d, y = %d", s.area.X, s.area.Y))
	}
	if at := s.level().Address(); at != (world.Address{Depth: 1}) && s.hasValue("depth") {
		entries = append(entries, fmt.Sprintf("depth = %d", at.Depth))
		if at.Branch != "" {
			entries = append(entries, named("branch", Quote(at.Branch)))
		}
	}
	if s.Before.Turn() > 0 && s.has("turn") {
		entries = append(entries, fmt.Sprintf("turn = %d", s.Before.Turn()))
	}
	return entries
}

// isSettled reports whether a new entity would have a field's value anyway, unless a script changed it.
func isSettled(e *world.Entity, name string) bool {
	rolled := slices.ContainsFunc(e.Type().Rolls, func(roll catalog.Step) bool { return roll.Name == name })
	return !rolled && sameValue(e.Field(name), e.Type().Fields.Get(name), 0)
}

func fieldPath(e *world.Entity, name string) string { return pathOf(e.String(), name) }

// givenFields are those that an entity is made with.
func (s *setup) givenFields(e *world.Entity) (entries []string) {
	for name := range e.Type().Fields.Named() {
		if path := fieldPath(e, name); !s.lacksField(name) && !isSettled(e, name) && !holdsEntity(e.Field(name), 0) && s.hasValue(path) {
			if text, ok := s.value(e.Field(name), path, 0); ok {
				entries = append(entries, named(name, text))
			}
		}
	}
	return entries
}

// make writes the line that makes or finds an entity, and then those for what it holds.
func (s *setup) make(e *world.Entity) {
	place, id := e.Place(), Quote(e.Type().ID)
	if place.Slot != "" || s.mayBeStocked(e) {
		s.name(e.ID())
	}
	call := func(method string, arguments ...string) string {
		if fields := s.givenFields(e); len(fields) > 0 {
			return around(method+"("+strings.Join(arguments, ", ")+", ", fields, ")")
		}
		return method + "(" + strings.TrimSuffix(strings.Join(arguments, ", "), ", nil") + ")"
	}
	switch {
	case e == s.Before.Hero():
		s.find(e, "game.hero")
	case place.Holder == nil && s.drawn[place.At] == e:
		s.find(e, s.finder(e))
	case place.Holder == nil:
		s.declare(e, call("game.level:spawn", id, s.cell(place.At)))
	case e.Type().Registry == catalog.Items:
		s.declare(e, call(s.name(place.Holder.ID())+":give", id))
	default:
		s.declare(e, call(s.name(place.Holder.ID())+":add_status", id, s.statusTurns(e)))
	}
	if place.Slot != "" {
		s.add("%s:move_into(%s, %s)", s.name(e.ID()), s.name(place.Holder.ID()), Quote(place.Slot))
	}
	if s.mayBeStocked(e) {
		s.add("for _, item in ipairs(%s:items()) do\n  item:remove()\nend", s.name(e.ID()))
	}
	for _, inner := range slices.Concat(e.Held(catalog.Items), e.Held(catalog.Statuses)) {
		if s.isPresent(inner.ID()) {
			s.make(inner)
		}
	}
}

// mayBeStocked reports whether what on_create gives an entity is to be taken away again.
func (s *setup) mayBeStocked(e *world.Entity) bool {
	return e != s.Before.Hero() && e.Type().OnCreate != nil && s.has("empty %v", e)
}

func (s *setup) statusTurns(status *world.Entity) string {
	if left, timed := status.TimeLeft(""); timed {
		return turns(left)
	}
	return "nil"
}

func (s *setup) declare(e *world.Entity, expression string) {
	if name, needed := s.names[e.ID()]; needed {
		expression = "local " + name + " = " + expression
	}
	s.add("%s", expression)
}

func (s *setup) find(e *world.Entity, expression string) {
	if _, needed := s.names[e.ID()]; needed {
		s.declare(e, expression)
	}
}

func (s *setup) finder(e *world.Entity) string {
	if slices.ContainsFunc(s.present, func(other *world.Entity) bool { return other != e && other.Type().Is(e.Type().ID) }) {
		return fmt.Sprintf("game.level:at(%s)[1]", s.cell(e.Place().At))
	}
	return fmt.Sprintf("game.level:find(%s)[1]", Quote(e.Type().ID))
}

// assignFields sets those that could not be given, and those that a script may have changed as the scene began.
func (s *setup) assignFields(e *world.Entity) {
	isHero := e == s.Before.Hero()
	if isHero && e.Type().ID != s.Before.Catalog().Game.Hero {
		s.add("%s:become(%s)", s.name(e.ID()), Quote(e.Type().ID))
	}
	for name := range e.Type().Fields.Named() {
		if s.lacksField(name) {
			continue
		}
		path, value := fieldPath(e, name), e.Field(name)
		if ungiven := (isHero || holdsEntity(value, 0)) && !isSettled(e, name); ungiven {
			if !s.hasValue(path) {
				continue
			}
		} else if !isHero && e.Type().OnCreate == nil || !s.has("again %s", path) {
			continue
		}
		if text, ok := s.value(value, path, 0); ok {
			s.add("%s%s = %s", s.name(e.ID()), member(name, Quote(name)), text)
		}
	}
	if e.HasOwnLight() && s.has("light of %v", e) {
		text := "false"
		if e.Light() != nil {
			text, _ = s.value(e.Light().Spec(), "", 0)
		}
		s.add("%s.light = %s", s.name(e.ID()), text)
	}
}

func (s *setup) assignTimes(e *world.Entity) {
	switch {
	case e == s.Before.Hero() || !e.Type().Acts():
	case e.Suspended() && s.has("rest of %v", e):
		s.add("%s.active = false", s.name(e.ID()))
	case !e.Suspended() && s.has("next turn of %v", e):
		if e.Type().OnCreate != nil && s.has("activity of %v", e) {
			s.add("%s.active = true", s.name(e.ID()))
		}
		s.add("dev.next_turn(%s, %s)", s.name(e.ID()), turns(e.NextTurn()))
	}
	for timer, left := range e.Timers {
		if _, err := e.Type().Callback(timer.Callback); err != nil || !s.has("timer %d", timer.Serial) {
			continue
		}
		if e.Type().OnCreate != nil && s.has("first timer %d", timer.Serial) {
			s.add("%s:cancel(%s)", s.name(e.ID()), Quote(timer.Callback))
		}
		if text, ok := s.value(timer.Data, "", 0); ok {
			s.add("%s:after(%s)", s.name(e.ID()), strings.TrimSuffix(turns(left)+", "+Quote(timer.Callback)+", "+text, ", nil"))
		}
	}
}

// store is a table of saved data that is no entity's.
type store struct {
	// expression reaches it in a test.
	expression string
	before     *data.Table
}

func (d *draft) stores() []store {
	all := []store{{"game.level.data", d.level().Data()}}
	for _, mod := range d.Before.Versions().Names() {
		if d.lacks(mod) {
			continue
		}
		expression := "dev.storage(" + Quote(mod) + ")"
		if mod == d.Mod {
			expression = "storage"
		}
		all = append(all, store{expression, d.Before.Storage(mod)})
	}
	return all
}

func (s *setup) assignData() {
	for _, store := range s.stores() {
		for _, e := range store.before.Entries() {
			path := pathOf(store.expression, e.Key)
			if !s.hasValue(path) {
				continue
			}
			key, keyOK := s.value(e.Key, "", 0)
			if text, ok := s.value(e.Value, path, 0); ok && keyOK {
				s.add("%s%s = %s", store.expression, member(e.Key, key), text)
			}
		}
	}
}
