package catalog

import (
	"slices"
	"unicode/utf8"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
)

const (
	// MaxSprite is the most pixels each way for each cell that a sprite covers, and maxSpan the most such cells.
	MaxSprite = 64
	maxSpan   = 4
	// MaxDrawings is the most variants or frames.
	MaxDrawings = 32
	// MaxSheet is the most pixels that a sheet has each way.
	MaxSheet = 4096
)

// Sprite is a picture as it was declared. Package art paints it.
type Sprite struct {
	*Definition
	// Drawings are variants, or frames if there is a Rate. A File takes their place.
	Drawings []Drawing
	File     Asset
	// Cut says where in the File it is, if that is a sheet.
	Cut *Cut
	// Span is how many cells of the map it covers each way.
	Span grid.Point
	Rate float64
	// Edges are laid over it on each side where the next cell's sprite has other Joins.
	Edges [8][]Drawing
	Joins string

	Palette         map[rune]RGB
	Tinted, Glowing string
	// Glyphs stand for its variants where there are no pictures.
	Glyphs []string
}

// Drawing has a line of marks for each row of pixels.
type Drawing []string

// Asset is a file of a mod's, with the place that names it. Its Path is empty if there is none.
type Asset struct {
	Path  string
	Place diag.Position
}

func spriteShape() *Shape {
	drawings := &Shape{Form: List, Element: text, Shorthand: "text"}
	var edges []Member
	for _, direction := range grid.Directions() {
		edges = append(edges, optional(direction.String(), drawings, ""))
	}
	return record(append(family(Sprites),
		optional("pixels", drawings, "A character for each pixel, 16 each way to fill a cell, or 32 or 64. A dot or a space is transparent. "+
			"Several drawings are variants, and each map cell always shows the same one. With `rate`, they are animation frames."),
		optional("palette", mapOf("", color), "The colour of each character."),
		optional("file", text, "A PNG in the mod, in place of `pixels`. Square images side by side are separate drawings. "+
			"When it replaces a picture, that picture's `edges` and `size` are dropped."),
		optional("sheet", record(
			required("width", between(Integer, 1, maxSpan*MaxSprite), "The width of one cell, in pixels."),
			optional("height", between(Integer, 1, maxSpan*MaxSprite), "Default: the width."),
			optional("margin", between(Integer, 0, MaxSheet), "The pixels around all the cells. Default 0."),
			optional("spacing", between(Integer, 0, MaxSheet), "The pixels between two cells. Default 0."),
		), "Makes the `file` a grid of cells, as a tileset is in Tiled. Set it on an abstract sprite that the others inherit from."),
		optional("cell", record(
			required("x", between(Integer, 0, MaxSheet), "Its column, from 0."),
			required("y", between(Integer, 0, MaxSheet), "Its row, from 0."),
			optional("width", between(Integer, 1, maxSpan), "How many cells of the sheet make one picture, across. Default 1."),
			optional("height", between(Integer, 1, maxSpan), "How many cells of the sheet make one picture, vertically. Default 1."),
			optional("count", between(Integer, 1, MaxDrawings), "How many consecutive drawings to take, starting at this cell. Default 1."),
		), "Its place in the `sheet`."),
		optional("size", record(
			optional("width", between(Integer, 1, maxSpan), ""), optional("height", between(Integer, 1, maxSpan), ""),
		), "How many map cells the picture covers. It stands on the middle of the thing's cell. Default: its size in sheet cells, or 1."),
		optional("glyphs", listOf(glyph), "A glyph for each `variant`, for displays without pictures. The first must be the thing's own glyph."),
		optional("rate", between(Number, 0, 30), "Plays the drawings as an animation, at this many frames per second."),
		optional("tinted", text, "The characters that take the thing's `color`, or a tile's `background`: mid grey is that colour, and other greys its shades and highlights."),
		optional("glowing", text, "The characters that need no light."),
		optional("joins", text, "Any name. Cells whose sprites share it have no edges between them. Default: its id."),
		optional("edges", record(edges...), "Drawings laid over a tile on each side where its neighbour has a different `joins`. "+
			"A corner is drawn only if the tile joins its neighbours on both sides of that corner."),
	)...)
}

func (b *builder) compileSprite(d *Definition) *Sprite {
	if d.Abstract {
		return nil
	}
	s := &Sprite{
		Definition: d, File: b.asset(d, "file"), Rate: data.Field[float64](d.Spec, "rate"), Joins: data.FieldOr(d.Spec, "joins", d.ID),
		Palette: map[rune]RGB{}, Tinted: data.Field[string](d.Spec, "tinted"), Glowing: data.Field[string](d.Spec, "glowing"),
		Glyphs: data.Values[string](data.Field[*data.Table](d.Spec, "glyphs")),
	}
	b.placeSprite(s)
	for mark, color := range data.Field[*data.Table](d.Spec, "palette").Named() {
		character, size := utf8.DecodeRuneInString(mark)
		s.Palette[character], _ = ParseColor(data.Text(color))
		if size != len(mark) {
			b.problem(d.Place, mark, "sprite %q: a key of the palette is one character, not %q", d.ID, mark)
		}
	}
	s.Drawings = b.drawings(s, d.Spec, "pixels")
	if len(s.Drawings) == 0 && s.File.Path == "" {
		b.problem(d.Place, "", "sprite %q needs pixels or a file", d.ID)
	}
	if edges := b.edgesOf(d); edges != nil {
		for _, direction := range grid.Directions() {
			s.Edges[direction] = b.drawings(s, edges, direction.String())
		}
	}
	return s
}

// GlyphOf returns the character with which to draw a look.
func (c *Catalog) GlyphOf(look Look) string {
	if look.Variant == 0 {
		return look.Glyph
	}
	if s := c.Sprites[look.Sprite]; s != nil && len(s.Glyphs) > 0 && s.Glyphs[0] == look.Glyph {
		return s.Glyphs[(look.Variant-1)%uint32(len(s.Glyphs))]
	}
	return look.Glyph
}

// Large reports whether it covers more than its own cell.
func (s *Sprite) Large() bool { return s.Span != grid.Pt(1, 1) }

// Allows reports whether a picture of so many pixels is within the sprite's limit.
func (s *Sprite) Allows(width, height int) bool {
	return width <= MaxSprite*s.Span.X && height <= MaxSprite*s.Span.Y
}

func (b *builder) drawings(s *Sprite, spec *data.Table, key string) (all []Drawing) {
	texts := data.Values[string](data.Field[*data.Table](spec, key))
	if len(texts) > MaxDrawings {
		b.problem(s.Place, key, "sprite %q may have at most %d drawings", s.ID, MaxDrawings)
		return nil
	}
	for _, text := range texts {
		drawing := Drawing(DrawingLines(text))
		if width, height := drawing.Size(); width == 0 || !s.Allows(width, height) {
			b.problem(s.Place, key, "sprite %q must be from 1 to %d pixels each way, for each cell of its `size`", s.ID, MaxSprite)
		} else if mark, at, found := s.strayMark(drawing); found {
			b.problem(s.Place, key, "sprite %q has %q at (%d, %d), which its palette lacks", s.ID, mark, at.X, at.Y)
		}
		all = append(all, drawing)
	}
	return all
}

func (s *Sprite) strayMark(drawing Drawing) (mark rune, at grid.Point, found bool) {
	for y, line := range drawing {
		x, known := 0, ' '
		for _, mark := range line {
			if mark != known && mark != '.' && mark != ' ' {
				if _, found := s.Palette[mark]; !found {
					return mark, grid.Pt(x, y), true
				}
			}
			x, known = x+1, mark
		}
	}
	return 0, at, false
}

// Size is in pixels.
func (d Drawing) Size() (width, height int) {
	for _, line := range d {
		width = max(width, utf8.RuneCountInString(line))
	}
	return width, len(d)
}

// spriteOf finds a type's sprite at the nearest of its lineage that says how it looks.
func (b *builder) spriteOf(d *Definition) string {
	for _, id := range d.Lineage {
		var named, glyph any
		layers := b.layers[b.Definition(Types, id)]
		if id == d.ID {
			layers = slices.Concat(layers, b.late[d])
		}
		for _, layer := range layers {
			named, glyph = either(layer.spec.Get("sprite"), named), either(layer.spec.Get("glyph"), glyph)
		}
		switch own := b.Definition(Sprites, id); {
		case named != nil:
			sprite, _ := named.(string) // false takes it away
			return sprite
		case own != nil && !own.Abstract:
			return id
		case glyph != nil && !b.inheritsGlyph(id, glyph):
			return ""
		}
	}
	return ""
}

func (b *builder) inheritsGlyph(id string, glyph any) bool {
	lineage := b.Definition(Types, id).Lineage
	return len(lineage) > 1 && b.Definition(Types, lineage[1]).Spec.Get("glyph") == glyph
}

func either(value, fallback any) any {
	if value != nil {
		return value
	}
	return fallback
}

// asset returns the file that a key names. It is in the mod that set the key, which need not be the definition's.
func (b *builder) asset(d *Definition, key string) Asset {
	if source := b.layerThatSets(d, key); source != nil {
		return Asset{data.Field[string](d.Spec, key), source.Place}
	}
	return Asset{}
}

// layerThatSets returns the define or patch that gave a key its text, or nil if it has none.
func (b *builder) layerThatSets(d *Definition, key string) *layer {
	text, isSet := d.Spec.Get(key).(string)
	for _, id := range d.Lineage {
		for _, l := range slices.Backward(b.layers[b.Definition(d.Registry, id)]) {
			if isSet && l.spec.Get(key) == text {
				return l
			}
		}
	}
	return nil
}
