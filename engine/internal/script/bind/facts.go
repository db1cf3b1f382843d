package bind

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/view"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

// factsTable makes a new table of them.
func factsTable(c call, packed catalog.Facts) lua.LValue {
	facts := c.r.unpack(packed)
	c.Charge(tableSteps + len(facts.values) + len(packed)/8)
	return c.r.vm.NewRecord(facts.layout, facts.values...)
}

type unpackedFacts struct {
	layout *sandbox.Layout
	values []lua.LValue
}

func (r *Runtime) unpack(packed catalog.Facts) unpackedFacts {
	facts, known := r.recent.facts[packed]
	if known {
		return facts
	}
	table := packed.Table()
	facts.layout = sandbox.NewLayout(table.Names()...)
	for _, value := range table.Named() {
		facts.values = append(facts.values, r.toLua(value))
	}
	if r.recent.facts == nil || len(r.recent.facts) == ordinarySize {
		r.recent.facts = map[catalog.Facts]unpackedFacts{}
	}
	r.recent.facts[packed] = facts
	return facts
}

func viewRow(c call) int {
	c.botView()
	row := findRow(c, c.text(2))
	switch {
	case row == nil:
		return c.push(nil)
	case row.Facts == "":
		return c.push(row.Text, row.Value, row.Max)
	}
	return c.push(row.Text, row.Value, row.Max, factsTable(c, row.Facts))
}

func findRow(c call, id string) *view.Row {
	onlooker := c.r.onlooker
	// A mod that knows nothing of ids may have labelled a row of its own with what is the id of one of the game's.
	if id == strings.ToLower(id) && !isGameCalling(c) {
		for panel := range onlooker.eachPanel {
			if i := slices.IndexFunc(panel.Rows, func(row view.Row) bool { return row.ID == "" && row.Label == id }); i >= 0 {
				return &panel.Rows[i]
			}
		}
	}
	return view.FindRow(onlooker.eachPanel, id)
}

// isGameCalling reports whether the innermost script is one of the game's own, or of the standard library.
func isGameCalling(c call) bool {
	program := c.r.host.Program()
	for frame := range c.r.vm.Stack.Frames {
		return program.library.files[frame.File] || program.Owner(frame.File) == program.Mods[0].ID
	}
	return false
}
