package bind

import (
	"slices"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/view"
)

func interfaceFunctions() []Function {
	return []Function{
		{
			Name: "routine", Params: "routine: string, ...: any", Returns: "string, integer", run: devRoutine,
			Doc: "Runs a routine to its end. Returns the message that says why it stopped, which may be empty, and how many commands it gave.",
		},
		{Name: "route", Params: "routine: string, ...: any", Returns: "Direction[]?", run: devRoute, Doc: "The steps that the map would show for a routine."},
		{Name: "card", Params: "entity: Entity", Returns: "table<string, string>", Doc: "The text of each row on an entity's card, by its label.", run: func(c call) int {
			c.driver()
			return pushRows(c, view.Card(c.game(), view.ThingOf(c.game(), c.entity(1))))
		}},
		{Name: "panel", Params: "panel?: string", Returns: "table<string, string>", run: devPanel, Doc: "The text of each row of a panel, or of all those beside the map, by its label."},
		{Name: "hints", Returns: "string[]", Doc: "The ids of the hints that apply now.", run: devHints},
	}
}

// readRoutine reads a routine's id and its targets.
func readRoutine(c call) (*catalog.Action, []any) {
	routine, targets := c.catalog().Routines[c.id(1, catalog.Routines)], c.targets(2)
	if routine.Step == nil || len(targets) != len(routine.Targets) {
		c.failf("routine %q takes %d targets, and cannot be a family", routine.ID, len(routine.Targets))
	}
	var err error
	for i, target := range routine.Targets {
		targets[i], err = c.game().ReadTarget(target.Kind, targets[i])
		c.check(err)
	}
	return routine, targets
}

func devRoute(c call) int {
	c.driver()
	routine, targets := readRoutine(c)
	route, err := c.r.controls.Route(routine, targets)
	c.check(err)
	if route == nil {
		return c.push(nil)
	}
	return pushList(c, route)
}

func devRoutine(c call) int {
	c.driver().logged = c.game().World.Log.Count()
	routine, targets := readRoutine(c)
	passOpening(c)
	reason, commands, err := c.r.controls.RunRoutine(routine, targets, func() { c.Charge(commandSteps) })
	c.check(err)
	return c.push(reason, commands)
}

func autoplay(c call) int {
	d, commands, played := c.driver(), c.integerIn(1, 0, 1e9), 0
	d.logged = c.game().World.Log.Count()
	for ; played < commands && c.game().World.Outcome() == nil; played++ {
		c.Charge(commandSteps)
		c.check(c.r.controls.PlayBot())
	}
	return c.push(played)
}

func devPanel(c call) int {
	var rows []view.Row
	c.driver()
	if c.GetTop() == 0 {
		for _, shown := range view.Panels(c.game()) {
			rows = append(rows, shown.Rows...)
		}
		return pushRows(c, rows)
	}
	return pushRows(c, rowsOfPanel(c, 1))
}

func rowsOfPanel(c call, i int) []view.Row {
	id := c.id(i, catalog.Panels)
	for _, panel := range slices.Concat(c.catalog().Panels, c.catalog().Screens, c.catalog().SlotBars, c.catalog().EndPanels) {
		if panel.ID == id {
			return view.PanelOf(c.game(), panel).Rows
		}
	}
	return nil
}

func pushRows(c call, rows []view.Row) int {
	var pairs []any
	for _, row := range rows {
		pairs = append(pairs, row.Label, row.Text)
	}
	return c.push(c.r.record(pairs...))
}

func devHints(c call) int {
	logged := c.driver().logged
	c.game() // it fails if there is none
	var ids []string
	for _, hint := range c.catalog().Hints {
		due, err := c.r.controls.HintIsDue(hint, logged)
		c.check(err)
		if due {
			ids = append(ids, hint.ID)
		}
	}
	return pushList(c, ids)
}
