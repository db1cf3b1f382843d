package window

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"

	"github.com/waydown-game/waydown/engine/internal/ui"
)

// painter draws the interface's pictures at one set of sizes.
type painter struct {
	metrics
	text, tiles, dots *layer
}

func newPainter(f fonts, m metrics) *painter {
	return &painter{
		metrics: m,
		text:    newLayer(textStencil(f, m.character)),
		tiles:   newLayer(tileStencil(f, m.tile)),
		dots:    newLayer(tileStencil(f, m.dot)),
	}
}

func (p *painter) paint(screen *ebiten.Image, from *ui.UI) {
	margin, characters := p.page(screen.Bounds().Size())
	frame := from.Draw(characters.X, characters.Y)
	if len(frame.Cells) == 0 {
		return
	}
	screen.Fill(rgba(frame.Cells[0].Background))

	if !frame.MapArea.Empty() {
		area := p.pixels(frame.MapArea).Add(margin)
		corner, count := p.tiling(area)
		p.tiles.draw(screen.SubImage(area).(*ebiten.Image), from.Map(count.X, count.Y), corner)
		p.paintMinimap(screen, from, p.pixels(frame.MinimapArea).Add(margin))
	}
	p.text.draw(screen, frame.Picture, margin)
}

func (p *painter) paintMinimap(screen *ebiten.Image, from *ui.UI, area image.Rectangle) {
	count := area.Size().Div(p.dot)
	minimap := from.Minimap(count.X, count.Y)
	if len(minimap.Cells) == 0 {
		return
	}
	p.dots.draw(screen, minimap.Picture, area.Min)
	// One dot is too small to find at a glance.
	hero := image.Rect(0, 0, p.dot, p.dot).Add(area.Min.Add(image.Pt(minimap.Hero.X, minimap.Hero.Y).Mul(p.dot)))
	outline := max(p.dot/3, 1)
	screen.SubImage(hero.Inset(-2 * outline)).(*ebiten.Image).Fill(color.Black)
	screen.SubImage(hero.Inset(-outline)).(*ebiten.Image).Fill(color.White)
}

// A layer draws pictures whose cells have one size.
type layer struct {
	stencil
	glyphs  map[glyphStyle]*ebiten.Image
	sprites map[*image.NRGBA]*ebiten.Image
	// backgrounds has a pixel for each cell, so that one stretched draw colours them all.
	backgrounds *ebiten.Image
}

type glyphStyle struct {
	glyph string
	bold  bool
}

func newLayer(s stencil) *layer { return &layer{stencil: s, glyphs: map[glyphStyle]*ebiten.Image{}} }

func (l *layer) draw(target *ebiten.Image, picture ui.Picture, corner image.Point) {
	if len(picture.Cells) == 0 {
		return
	}
	l.drawBackgrounds(target, picture, corner)
	for i, cell := range picture.Cells {
		stamp := func(picked *ebiten.Image, tint ui.Color) {
			var options ebiten.DrawImageOptions
			options.GeoM.Translate(float64(corner.X+i%picture.Width*l.cell.X), float64(corner.Y+i/picture.Width*l.cell.Y))
			options.ColorScale.ScaleWithColor(rgba(tint))
			target.DrawImage(picked, &options)
		}
		if cell.Ground != nil {
			stamp(l.sprite(cell.Ground), cell.Tint)
		}
		if cell.Sprite != nil {
			stamp(l.sprite(cell.Sprite), cell.Tint)
		} else if cell.Glyph != "" && cell.Glyph != " " {
			stamp(l.glyph(glyphStyle{cell.Glyph, cell.Bold}), cell.Foreground)
		}
	}
}

func (l *layer) drawBackgrounds(target *ebiten.Image, picture ui.Picture, corner image.Point) {
	if l.backgrounds == nil || l.backgrounds.Bounds().Size() != image.Pt(picture.Width, picture.Height) {
		l.backgrounds = ebiten.NewImage(picture.Width, picture.Height)
	}
	pixels := make([]byte, 0, 4*len(picture.Cells))
	for _, cell := range picture.Cells {
		var c color.RGBA
		if !cell.Open {
			c = rgba(cell.Background)
		}
		pixels = append(pixels, c.R, c.G, c.B, c.A)
	}
	l.backgrounds.WritePixels(pixels)
	var options ebiten.DrawImageOptions
	options.GeoM.Scale(float64(l.cell.X), float64(l.cell.Y))
	options.GeoM.Translate(float64(corner.X), float64(corner.Y))
	target.DrawImage(l.backgrounds, &options)
}

func (l *layer) glyph(style glyphStyle) *ebiten.Image {
	if l.glyphs[style] == nil {
		l.glyphs[style] = ebiten.NewImageFromImage(l.mask(style.glyph, style.bold))
	}
	return l.glyphs[style]
}

// sprite returns a sprite at the size of a cell.
func (l *layer) sprite(source *image.NRGBA) *ebiten.Image {
	// Each reload makes all sprites anew, so the old ones must go at some point.
	const mostKept = 2048
	if l.sprites == nil || len(l.sprites) > mostKept {
		l.sprites = map[*image.NRGBA]*ebiten.Image{}
	}
	if l.sprites[source] == nil {
		side := max(source.Rect.Dx(), source.Rect.Dy())
		size := image.Pt(source.Rect.Dx()*l.cell.X/side, source.Rect.Dy()*l.cell.Y/side)
		scaled := image.NewNRGBA(image.Rectangle{Max: l.cell})
		draw.NearestNeighbor.Scale(scaled, image.Rectangle{Max: size}.Add(l.cell.Sub(size).Div(2)), source, source.Rect, draw.Src, nil)
		l.sprites[source] = ebiten.NewImageFromImage(scaled)
	}
	return l.sprites[source]
}

func rgba(c ui.Color) color.RGBA {
	r, g, b := c.Channels()
	return color.RGBA{r, g, b, 0xff}
}
