package window

import (
	"fmt"
	"image"
	"image/draw"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Go Mono's proportions, as parts of its size.
const (
	advance    = 0.6
	capHeight  = 0.72
	dashHeight = 0.38
	smallMark  = 0.4
)

type fonts struct{ regular, bold *opentype.Font }

func loadFonts() (f fonts, err error) {
	if f.regular, err = opentype.Parse(gomono.TTF); err == nil {
		f.bold, err = opentype.Parse(gomonobold.TTF)
	}
	if err != nil {
		return f, fmt.Errorf("reading the built-in fonts: %w", err)
	}
	return f, nil
}

// A stencil turns glyphs into masks that fill a cell of one size.
type stencil struct {
	fonts
	cell image.Point
	// size is the font's, in pixels.
	size float64
	// centered puts a glyph's ink in the middle of the cell, where text would stand it on a baseline.
	centered bool
}

func textStencil(f fonts, cell image.Point) stencil {
	return stencil{fonts: f, cell: cell, size: float64(cell.X) / advance}
}

func tileStencil(f fonts, side int) stencil {
	return stencil{fonts: f, cell: image.Pt(side, side), size: float64(side) * 0.88, centered: true}
}

func (s stencil) mask(glyph string, bold bool) *image.Alpha {
	mask := image.NewAlpha(image.Rectangle{Max: s.cell})
	character, _ := utf8.DecodeRuneInString(glyph)
	if character == '▀' {
		ink(mask, image.Rect(0, 0, s.cell.X, s.cell.Y/2)) // the font's own would leave gaps
	} else if !s.drawBorder(mask, character) && !s.drawLetter(mask, character, bold) {
		s.drawStandIn(mask, character)
	}
	return mask
}

// drawLetter reports whether the font has the character.
func (s stencil) drawLetter(mask *image.Alpha, character rune, bold bool) bool {
	typeface := s.regular
	if bold {
		typeface = s.bold
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: s.size, DPI: 72})
	if err != nil {
		return false
	}
	extent, _, ok := face.GlyphBounds(character)
	if !ok {
		return false
	}
	dot := fixed.P(0, s.cell.Y*3/4)
	if s.centered {
		middle := extent.Min.Add(extent.Max).Div(fixed.I(2))
		// Only its height on the line tells a small mark such as ' or _ from , or -.
		if height := (extent.Max.Y - extent.Min.Y).Round(); float64(height) < s.size*smallMark {
			middle.Y = -fixed.Int26_6(s.size * dashHeight * 64)
		}
		dot = fixed.P((fixed.I(s.cell.X)/2 - middle.X).Round(), (fixed.I(s.cell.Y)/2 - middle.Y).Round())
	}
	(&font.Drawer{Dst: mask, Src: image.Opaque, Face: face, Dot: dot}).DrawString(string(character))
	return true
}

// borders has the sides that each line-drawing character reaches. The font's own would leave gaps between rows.
var borders = map[rune]struct{ left, right, up, down bool }{
	'─': {left: true, right: true}, '│': {up: true, down: true},
	'┌': {right: true, down: true}, '┐': {left: true, down: true},
	'└': {right: true, up: true}, '┘': {left: true, up: true},
}

func (s stencil) stroke() int { return max(s.cell.Y/rowHeight, 1) }

func (s stencil) drawBorder(mask *image.Alpha, character rune) bool {
	sides, ok := borders[character]
	if !ok {
		return false
	}
	middle := s.cell.Div(2)
	across := image.Rectangle{middle, middle.Add(image.Pt(s.stroke(), s.stroke()))}
	along := across
	if sides.left {
		across.Min.X = 0
	}
	if sides.right {
		across.Max.X = s.cell.X
	}
	if sides.up {
		along.Min.Y = 0
	}
	if sides.down {
		along.Max.Y = s.cell.Y
	}
	ink(mask, across)
	ink(mask, along)
	return true
}

// drawStandIn draws a box with a pattern of the character's bits, so that missing glyphs can still be told apart.
func (s stencil) drawStandIn(mask *image.Alpha, character rune) {
	const columns, rows = 2, 4
	size := image.Pt(int(s.size*advance)-s.stroke(), int(s.size*capHeight)+s.stroke())
	box := image.Rectangle{Max: size}.Add(s.cell.Sub(size).Div(2))
	ink(mask, box)
	draw.Draw(mask, box.Inset(s.stroke()), image.Transparent, image.Point{}, draw.Src)
	inner := box.Inset(2 * s.stroke())
	corner := func(x, y int) image.Point { return inner.Min.Add(image.Pt(inner.Dx()*x/columns, inner.Dy()*y/rows)) }
	for bit := range columns * rows {
		if x, y := bit%columns, bit/columns; character>>bit&1 == 1 {
			ink(mask, image.Rectangle{corner(x, y), corner(x+1, y+1)})
		}
	}
}

func ink(mask *image.Alpha, area image.Rectangle) {
	draw.Draw(mask, area, image.Opaque, image.Point{}, draw.Src)
}
