package modkit

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"os"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/view"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

const (
	// A cell is at most cellPixels wide, and a picture about maxPicture. Below leastGlyph a cell is only a colour.
	cellPixels, leastGlyph = 14, 9
	maxPicture             = 2400
	titleRows              = 22
)

// sheet is a picture of one level, or of several in rows.
type sheet struct {
	count    int
	pictures []*image.RGBA
}

func (s *sheet) columns() int { return int(math.Ceil(math.Sqrt(float64(s.count)))) }

func face(size int) (font.Face, error) {
	typeface, err := opentype.Parse(gomonobold.TTF)
	if err != nil {
		return nil, err
	}
	return opentype.NewFace(typeface, &opentype.FaceOptions{Size: float64(size), DPI: 72, Hinting: font.HintingFull})
}

func (s *sheet) add(level *world.Level, title string) error {
	bounds, top := level.Bounds(), min(len(title), 1)*titleRows
	size := max(min(cellPixels, maxPicture/s.columns()/max(bounds.Width, bounds.Height)), 1)
	picture := image.NewRGBA(image.Rect(0, 0, bounds.Width*size, top+bounds.Height*size))
	letters, err := face(cellPixels)
	if err != nil {
		return err
	}
	(&font.Drawer{Dst: picture, Src: image.White, Face: letters, Dot: fixed.P(4, titleRows-6)}).DrawString(title)
	letters, err = face(size)
	if err != nil {
		return err
	}
	for p := range bounds.Points() {
		cell, square := view.Truth(level, p), image.Rect(0, 0, size, size).Add(image.Pt(p.X*size, top+p.Y*size))
		look, ground := cell.Tile, cell.Background
		if cell.Top.Type != "" {
			look = cell.Top.Look
			if size < leastGlyph {
				ground = look.Color
			}
		}
		draw.Draw(picture, square, ink(ground), image.Point{}, draw.Src)
		if size >= leastGlyph {
			pen := font.Drawer{Dst: picture, Src: ink(look.Color), Face: letters, Dot: fixed.P(square.Min.X+size/5, square.Min.Y+size*5/6)}
			pen.DrawString(look.Glyph)
		}
	}
	s.pictures = append(s.pictures, picture)
	return nil
}

func (s *sheet) write(path string) error {
	const gap = 8
	var slot image.Point
	for _, picture := range s.pictures {
		slot = image.Pt(max(slot.X, picture.Rect.Dx()+gap), max(slot.Y, picture.Rect.Dy()+gap))
	}
	rows := (s.count + s.columns() - 1) / s.columns()
	whole := image.NewRGBA(image.Rect(0, 0, s.columns()*slot.X-gap, rows*slot.Y-gap))
	draw.Draw(whole, whole.Rect, image.Black, image.Point{}, draw.Src)
	for i, picture := range s.pictures {
		draw.Draw(whole, picture.Rect.Add(image.Pt(i%s.columns()*slot.X, i/s.columns()*slot.Y)), picture, image.Point{}, draw.Over)
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, whole); err != nil {
		return err
	}
	return os.WriteFile(path, encoded.Bytes(), 0o666)
}

func ink(c catalog.RGB) image.Image {
	r, g, b := c.Channels()
	return image.NewUniform(color.RGBA{R: r, G: g, B: b, A: 0xff})
}
