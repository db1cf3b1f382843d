package catalog

import "github.com/waydown-game/waydown/engine/internal/game/data"

// MarksShape is what an overlay callback returns.
var MarksShape = listOf(record(
	required("x", &Shape{Form: Integer}, ""),
	required("y", &Shape{Form: Integer}, ""),
	optional("color", color, "Tints the cell. Default: the colour of the entity."),
	optional("glyph", glyph, "Drawn on the cell, unless a creature is there."),
))

var areaKey = optional("area", query("fun(target: any, actor: Entity, ...: any): Cell[]?"),
	"Returns the cells that the action would affect. `...` is the earlier targets. While the player aims, the cells that the hero has seen are highlighted. "+
		"It must not change state.")

var overlayKey = Member{
	Name: "overlay", Shape: query("fun(self: Entity): OverlayMark[]?"), Yields: true,
	Doc: "Marks to draw on cells that the hero has seen, while the hero perceives it. It must not change state or roll dice.",
}

// overlayOf is nil in a game that has declared a key of that name for its own purpose.
func (b *builder) overlayOf(d *Definition) *Func {
	if member := b.Schema[d.Registry].Member(overlayKey.Name); member == nil || !member.Yields {
		return nil
	}
	return data.Field[*Func](d.Spec, overlayKey.Name)
}
