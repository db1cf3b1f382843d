package catalog

import (
	"strings"
	"unicode/utf8"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/data"
)

// DrawingLines splits a text drawing into rows, without blank lines around it or common indentation.
func DrawingLines(drawing string) []string {
	lines := strings.Split(strings.TrimRight(drawing, " \t\r\n"), "\n")
	for len(lines) > 0 && strings.TrimSpace(lines[0]) == "" {
		lines = lines[1:]
	}
	indent := len(drawing)
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t\r")
		if lines[i] != "" {
			indent = min(indent, len(line)-len(strings.TrimLeft(line, " \t")))
		}
	}
	for i, line := range lines {
		lines[i] = line[min(indent, len(line)):]
	}
	return lines
}

// compileVaults checks each drawing against its legend, and adds to its spec the id, size and rows that
// generators read. Where a vault goes is for them to say.
func (b *builder) compileVaults() {
	for _, d := range b.All(Vaults) {
		b.checkLegend(d)
		if d.Abstract || d.Disabled {
			continue
		}
		vault := d.Spec.Copy()
		var rows [][]string
		if !sets(d.Spec, "file") {
			rows = b.vaultRows(d)
		} else if m := b.maps.read(d); m != nil {
			rows = b.maps.vault(d, m, vault)
		}
		if len(rows) == 0 {
			continue
		}
		list := &data.Table{}
		for y, marks := range rows {
			list.Set(float64(y+1), data.List(marks...))
		}
		vault.Set("id", d.ID)
		vault.Set("width", float64(len(rows[0])))
		vault.Set("height", float64(len(rows)))
		vault.Set("rows", list)
		b.Vaults = append(b.Vaults, vault)
	}
}

func (b *builder) checkLegend(d *Definition) {
	// An abstract one may be for vaults from files, whose classes are any words.
	byCharacter := d.Registry == Vaults && !d.Abstract && !sets(d.Spec, "file")
	for mark, meaning := range data.Field[*data.Table](d.Spec, "legend").Named() {
		if byCharacter && utf8.RuneCountInString(mark) != 1 && !b.inheritsMark(d, mark) {
			b.problem(d.Place, mark, "vault %q: a key of the legend is one character, not %q", d.ID, mark)
		}
		if fields, ok := meaning.(*data.Table); ok {
			meaning = fields.Get(1.0)
		}
		if _, isFunc := meaning.(*Func); isFunc {
			continue
		}
		if err := b.Expect(Types, data.Text(meaning)); err != nil {
			b.problem(d.Place, mark, "%s %q: legend: %v", d.Registry, d.ID, err)
		}
	}
}

func (b *builder) inheritsMark(d *Definition, mark string) bool {
	return len(d.Lineage) > 1 && data.Field[*data.Table](b.Definition(Vaults, d.Lineage[1]).Spec, "legend").Get(mark) != nil
}

// vaultRows returns the marks of a vault that is drawn as text, or nil if there is a mistake.
func (b *builder) vaultRows(d *Definition) (rows [][]string) {
	legend, lines, width := data.Field[*data.Table](d.Spec, "legend"), DrawingLines(data.Field[string](d.Spec, "map")), 0
	for _, line := range lines {
		width = max(width, utf8.RuneCountInString(line))
	}
	if width == 0 || width > grid.MaxSize || len(lines) > grid.MaxSize {
		b.problem(d.Place, "map", "vault %q: its map must be from 1 to %d cells each way", d.ID, grid.MaxSize)
		return nil
	}
	b.count(d.Place, width*len(lines))
	for y, line := range lines {
		marks := strings.Split(line+strings.Repeat(" ", width-utf8.RuneCountInString(line)), "")
		for x, mark := range marks {
			if mark != " " && legend.Get(mark) == nil {
				b.problem(d.Place, "map", "vault %q has %q at (%d, %d), which its legend lacks", d.ID, mark, x, y)
				return nil
			}
		}
		rows = append(rows, marks)
	}
	return rows
}
