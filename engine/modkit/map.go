package modkit

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/bind"
	"github.com/waydown-game/waydown/engine/internal/catalog"
	"github.com/waydown-game/waydown/engine/internal/runner"
	"github.com/waydown-game/waydown/engine/internal/view"
	"github.com/waydown-game/waydown/engine/internal/world"
)

// A picture has cells of this many pixels, or fewer if it would be wider or higher than maxPicture.
const (
	cellPixels = 14
	maxPicture = 4096
)

// Map generates one level and shows it as it is, secrets too: as text on Out, or as a picture if pngPath is given.
func (s Setup) Map(seed uint64, depth int, pngPath string) error {
	if depth < 1 || depth > world.MaxDepth {
		return UsageError{fmt.Errorf("the depth must be from 1 to %d, not %d", world.MaxDepth, depth)}
	}
	w, err := s.open(false, s.printNotice)
	if err != nil {
		return err
	}
	if err := w.StartWith(bind.Opening{Seed: seed, Depth: depth}); err != nil {
		return runner.Explain(err)
	}
	bounds := w.Game().World.Current().Bounds()
	cell := func(p grid.Point) view.Cell { return view.Truth(w.Game().World.Current(), p) }
	if pngPath == "" {
		// Every row is kept, so that a line's number is its y.
		for y := range bounds.Height {
			fmt.Fprintln(s.Out, view.Draw(grid.Rect{Y: y, Width: bounds.Width, Height: 1}, cell))
		}
		return nil
	}
	picture, err := paint(bounds, cell)
	if err != nil {
		return err
	}
	return os.WriteFile(pngPath, picture, 0o666)
}

func paint(bounds grid.Rect, cellAt func(grid.Point) view.Cell) ([]byte, error) {
	size := min(cellPixels, maxPicture/max(bounds.Width, bounds.Height))
	typeface, err := opentype.Parse(gomonobold.TTF)
	if err != nil {
		return nil, err
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: float64(size), DPI: 72, Hinting: font.HintingFull})
	if err != nil {
		return nil, err
	}
	picture := image.NewRGBA(image.Rect(0, 0, bounds.Width*size, bounds.Height*size))
	for p := range bounds.Points() {
		cell := cellAt(p)
		draw.Draw(picture, image.Rect(p.X*size, p.Y*size, (p.X+1)*size, (p.Y+1)*size), ink(cell.Background), image.Point{}, draw.Src)
		look := cell.Tile
		if cell.Top.Type != "" {
			look = cell.Top.Look
		}
		pen := font.Drawer{Dst: picture, Src: ink(look.Color), Face: face, Dot: fixed.P(p.X*size+size/5, p.Y*size+size*5/6)}
		pen.DrawString(look.Glyph)
	}
	var encoded bytes.Buffer
	err = png.Encode(&encoded, picture)
	return encoded.Bytes(), err
}

func ink(c catalog.RGB) image.Image {
	r, g, b := c.Channels()
	return image.NewUniform(color.RGBA{R: r, G: g, B: b, A: 0xff})
}
