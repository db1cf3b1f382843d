package catalog

import (
	"image"
	"unicode/utf8"

	"github.com/waydown-game/waydown/engine/internal/data"
)

// maxSprite is the most pixels that a sprite has each way.
const maxSprite = 64

// compileSprite paints a drawing with its palette. A space or a dot that the palette lacks is clear.
func (b *builder) compileSprite(d *Definition) *image.NRGBA {
	lines, width := DrawingLines(data.Field[string](d.Spec, "pixels")), 0
	for _, line := range lines {
		width = max(width, utf8.RuneCountInString(line))
	}
	if d.Abstract {
		return nil
	}
	if width == 0 || width > maxSprite || len(lines) > maxSprite {
		b.problem(d.Place, "pixels", "sprite %q must be from 1 to %d pixels each way", d.ID, maxSprite)
		return nil
	}
	sprite, palette := image.NewNRGBA(image.Rect(0, 0, width, len(lines))), data.Field[*data.Table](d.Spec, "palette")
	for y, line := range lines {
		for x, mark := range []rune(line) {
			if ink, ok := ParseColor(data.Field[string](palette, string(mark))); ok {
				red, green, blue := ink.Channels()
				copy(sprite.Pix[sprite.PixOffset(x, y):], []uint8{red, green, blue, 0xff})
			} else if mark != ' ' && mark != '.' {
				b.problem(d.Place, "pixels", "sprite %q has %q at (%d, %d), which its palette lacks", d.ID, mark, x, y)
				return nil
			}
		}
	}
	return sprite
}
