package view

import (
	"fmt"
	"strings"

	"github.com/waydown-game/waydown/engine/internal/catalog"
	"github.com/waydown-game/waydown/engine/internal/data"
	"github.com/waydown-game/waydown/engine/internal/phrase"
	"github.com/waydown-game/waydown/engine/internal/turn"
	"github.com/waydown-game/waydown/engine/internal/world"
)

// Inspect tells a modder all about an entity: its fields, what it holds, and how each stat comes about.
func Inspect(g *turn.Game, e *world.Entity) string {
	var lines []string
	add := func(format string, args ...any) { lines = append(lines, phrase.Line(fmt.Sprintf(format, args...))) }
	kind := e.Type()
	add("%v %v", e, e.Place())
	add("defined at %v", kind.Place)
	if len(kind.Lineage) > 1 {
		add("like %s", strings.Join(kind.Lineage[1:], ", "))
	}
	for name := range kind.Fields.Named() {
		add("  %s = %s", name, brief(e.Field(name), 0))
	}
	for _, inner := range append(e.Held(catalog.Items), e.Held(catalog.Statuses)...) {
		add("holds %v %s", inner, inner.Place().Slot)
	}
	for _, d := range g.Catalog().All(catalog.Stats) {
		stat := g.Catalog().Stats[d.ID]
		base := data.FieldOr(kind.Stats, d.ID, stat.Default)
		var steps []string
		g.Watch(func() {
			before := base
			value, _ := g.Fold(e, stat, nil, func(source *world.Entity, fn *catalog.Func, after float64) {
				steps = append(steps, fmt.Sprintf("  %+.4g by %v, %v", after-before+0, source, fn.Place))
				before = after
			})
			if kind.Registry == catalog.Monsters || kind.Stats.Get(d.ID) != nil {
				add("%s %s (base %s)", d.ID, data.Text(value), data.Text(base))
				for _, step := range steps {
					add("%s", step)
				}
			} else if modifier := kind.Modifiers[d.ID].Func; modifier != nil {
				add("modifies %s, %v", d.ID, modifier.Place)
			}
		})
	}
	return strings.Join(lines, "\n")
}

func brief(value any, depth int) string {
	const deepest, longest = 2, 8
	t, isTable := value.(*data.Table)
	if !isTable || depth == deepest {
		return world.Show(value)
	}
	var parts []string
	for _, entry := range t.Entries()[:min(t.Size(), longest)] {
		part := brief(entry.Value, depth+1)
		if !t.IsList() {
			part = strings.Trim(world.Show(entry.Key), `"`) + " = " + part
		}
		parts = append(parts, part)
	}
	if t.Size() > longest {
		parts = append(parts, "...")
	}
	return "{ " + strings.Join(parts, ", ") + " }"
}
