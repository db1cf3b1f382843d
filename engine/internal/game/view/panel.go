package view

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/phrase"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
)

// maxRows bounds one panel or card.
const maxRows = 500

// Panel is a group of rows beside the map.
type Panel struct {
	Title string
	Rows  []Row
}

// Row is a label with a value, or with a bar.
type Row struct {
	// ID is empty unless the script gave one.
	ID, Label, Text string
	// Detail goes before Text, Short stands for Label where room is scarce, and Icon is a sprite's id. Each may be empty.
	Detail, Short, Icon string
	Facts               catalog.Facts
	// Bar is set if Fraction, from 0 to 1, is to be drawn.
	Bar      bool
	Fraction float64
	// Value and Max are the numbers behind the text or the bar, or nil.
	Value, Max any
	// Color is zero if the interface is to choose.
	Color   catalog.RGB
	Heading bool
	Choice
}

// FullText is the detail and the text together.
func (r Row) FullText() string {
	if r.Detail == "" {
		return r.Text
	}
	return strings.TrimSpace(r.Detail + " " + r.Text)
}

// FindRow returns the row with an id, or nil. For scripts whose rows have no ids, it falls back to the row with that
// label, and then to one without an id whose label spells it, as "Small keys" spells small_keys.
func FindRow(panels iter.Seq[Panel], id string) *Row {
	var labelled, spelt *Row
	spaced := strings.ReplaceAll(id, "_", " ")
	for panel := range panels {
		for i := range panel.Rows {
			switch row := &panel.Rows[i]; {
			case row.ID == id && id != "":
				return row
			case row.Label == id && labelled == nil:
				labelled = row
			case row.ID == "" && spelt == nil && id == strings.ToLower(id) && strings.EqualFold(row.Label, spaced):
				spelt = row
			}
		}
	}
	return cmp.Or(labelled, spelt)
}

// Panels leaves out those that have no rows now.
func Panels(g *turn.Game) []Panel { return panelsOf(g, g.Catalog().Panels) }

func panelsOf(g *turn.Game, definitions []*catalog.Panel) (all []Panel) {
	for _, definition := range definitions {
		if panel := PanelOf(g, definition); len(panel.Rows) > 0 {
			all = append(all, panel)
		}
	}
	return all
}

// PanelOf asks one panel what it shows.
func PanelOf(g *turn.Game, definition *catalog.Panel) Panel {
	panel := Panel{Title: phrase.Line(definition.Title)}
	g.Watch(func() { panel.Rows = rowsOf(g, g.Display.Rows(definition)) })
	return panel
}

// Card returns what the game has to say of a thing in sight or in the pack. One that passes for another type
// has nothing, since its own card would give it away.
func Card(g *turn.Game, thing Thing) (rows []Row) {
	if e := g.World.Entity(thing.ID); e != nil && e.Type().ID == thing.Type {
		g.Watch(func() { rows = rowsOf(g, g.Display.Card(e)) })
	}
	return rows
}

func rowsOf(g *turn.Game, specs []*data.Table) (rows []Row) {
	specs = specs[:min(len(specs), maxRows)]
	rows = slices.Grow(rows, len(specs))
	for _, spec := range specs {
		rows = append(rows, rowOf(g, spec))
	}
	return rows
}

func rowOf(g *turn.Game, spec *data.Table) Row {
	row := Row{Label: phrase.Line(data.Field[string](spec, "label")), Text: data.Text(spec.At("value"))}
	row.Heading, row.Choice = data.Field[bool](spec, "heading"), choiceOf(g, turn.ChoiceOf(spec))
	if row.Label == "" && row.About != nil {
		row.Label = row.About.Label()
	}
	row.ID, row.Facts = data.Field[string](spec, "id"), catalog.FactsOf(spec)
	row.Detail, row.Short = phrase.Line(data.Field[string](spec, "detail")), phrase.Line(data.Field[string](spec, "short"))
	row.Icon = data.Field[string](spec, "icon")
	value, isNumber := spec.At("value").(float64)
	if isNumber {
		row.Value, row.Max = value, spec.At("max")
	}
	if most := data.Field[float64](spec, "max"); isNumber && most > 0 {
		row.Bar, row.Text = true, row.Text+"/"+data.Text(most)
		if value > 0 {
			row.Fraction = 1
			if value < most {
				row.Fraction = value / most
			}
		}
	}
	row.Text = phrase.Line(data.FieldOr(spec, "text", row.Text))
	if color, ok := catalog.ParseColor(data.Field[string](spec, "color")); ok {
		row.Color = color
	}
	return row
}
