package why

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/waydown-game/waydown/engine/internal/devtools/report"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/game/suggest"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// Hearers tells who hears the event or the action with an id, in order. The same id may be both.
func (q Inquiry) Hearers(id string) (*report.Line, error) {
	c, top := q.Game.Catalog(), &report.Line{Text: id}
	if action := c.Actions[id]; action != nil {
		q.addAction(top, action)
	}
	if c.Events[id] != nil {
		q.addEvent(top, id)
	}
	switch len(top.Below) {
	case 0:
		return nil, suggest.Unknown("event or action", id, append(c.IDs(catalog.Events), c.IDs(catalog.Actions)...))
	case 1:
		return top.Below[0], nil
	}
	return top, nil
}

func noSubject(string) string { return "" }

func (q Inquiry) addAction(above *report.Line, action *catalog.Action) {
	top := above.Add(report.Heading, action.Place, "action %s, in order", action.ID)
	disabled := ""
	if action.Disabled {
		disabled = "the action is " + disabler(q.Game.Catalog(), action.Definition)
	}
	own := callbacksOf(q.Game, action.Definition, noSubject)
	addOwn := func(key string) {
		for _, c := range own {
			if c.key() == key && c.path[len(c.path)-1] != "area" {
				q.add(top, c.fn, cmp.Or(c.lost, disabled), nil)
			}
		}
	}
	addOwn("ready")
	addOwn("targets")
	q.addListeners(top, catalog.Hook, action.ID, disabled)
	addOwn("perform")
}

// addListeners adds the calls of on or of before for an id. obstacle, if any, keeps all of them from counting.
func (q Inquiry) addListeners(top *report.Line, verb catalog.Verb, id, obstacle string) {
	c := q.Game.Catalog()
	// bySerial has each one with the wraps on it and what it has replaced.
	type listener struct {
		serial    int
		callbacks []callback
	}
	var all []listener
	for _, d := range c.All(catalog.Listeners) {
		if trigger := d.Layers[0].Trigger; trigger.Verb != verb || trigger.ID != id {
			continue
		}
		named := listener{d.Serial, callbacksOf(q.Game, d, noSubject)}
		for i := range named.callbacks {
			if d.Disabled {
				named.callbacks[i].lost = disabler(c, d)
			}
		}
		all = append(all, named)
	}
	for _, fn := range map[catalog.Verb]map[string][]*catalog.Func{catalog.Listen: c.Listeners, catalog.Hook: c.Hooks}[verb][id] {
		if slices.ContainsFunc(all, func(l listener) bool {
			return slices.ContainsFunc(l.callbacks, func(c callback) bool { return c.fn == fn })
		}) {
			continue
		}
		plain := callback{fn: fn}
		if q.Game.Referee.SwitchedOff(fn, "") {
			plain.lost = SwitchedOff
		}
		all = append(all, listener{fn.Serial, []callback{plain}})
	}
	slices.SortStableFunc(all, func(a, b listener) int { return a.serial - b.serial })
	for _, l := range all {
		for _, c := range l.callbacks {
			line := q.add(top, c.fn, cmp.Or(c.lost, obstacle), nil)
			if verb == catalog.Hook {
				line.Text = strings.Replace(line.Text, "listener", "hook", 1)
			}
		}
	}
}

func (q Inquiry) addEvent(above *report.Line, id string) {
	c := q.Game.Catalog()
	d := cmp.Or(c.Definition(catalog.Events, id), c.Definition(catalog.Messages, id))
	top := above.Add(report.Heading, d.Place, "event %s, in order", id)
	if message := c.Messages[id]; message != nil && message.Always {
		top.Add(report.Message, message.Place, "the player reads its message")
	} else if message != nil {
		top.Add(report.Message, message.Place, "the player reads its message, if the hero perceives it")
	}
	q.addListeners(top, catalog.Listen, id, "")

	listening := map[*catalog.Type][]callback{}
	for _, d := range c.All(catalog.Types) {
		if kind := c.Types[d.ID]; !d.Abstract {
			listening[kind] = slices.DeleteFunc(q.callbacks(kind), func(c callback) bool { return !c.under("listens", id) })
		}
	}
	present := q.addEntities(top, listening)
	absent := &report.Line{Text: "types that listen, of which none exists now"}
	for _, d := range c.All(catalog.Types) {
		if kind := c.Types[d.ID]; len(listening[kind]) > 0 && !present[kind] {
			absent.Add(report.Remark, listening[kind][0].fn.Place, "%s %s", d.Registry, d.ID)
		}
	}
	if len(top.Below) == 0 {
		top.Add(report.Idle, diag.Position{}, "nothing hears it now")
	}
	if len(absent.Below) > 0 {
		top.Below = append(top.Below, absent)
	}
}

// addEntities adds those that hear, oldest first as they do, and then those that would. It returns their types.
func (q Inquiry) addEntities(top *report.Line, listening map[*catalog.Type][]callback) map[*catalog.Type]bool {
	present := map[*catalog.Type]bool{}
	var hearing, deaf []*world.Entity
	for _, e := range q.Game.World.Entities() {
		if q.obstacle(e, "listens") == "" {
			hearing = append(hearing, e)
		} else {
			deaf = append(deaf, e)
		}
	}
	for _, e := range append(hearing, deaf...) {
		present[e.Type()] = true
		for _, c := range listening[e.Type()] {
			q.addOwn(top, e, c).Text += fmt.Sprintf(", for %v", e)
		}
	}
	return present
}
