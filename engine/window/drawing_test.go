package window

import (
	"image"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/internal/ui"
)

func TestEveryGlyphShowsSomethingOfItsOwn(t *testing.T) {
	fonts, err := loadFonts()
	require.NoError(t, err)
	for _, s := range []stencil{textStencil(fonts, image.Pt(columnWidth, rowHeight)), tileStencil(fonts, tileSize)} {
		drawn := map[string]string{}
		for _, glyph := range []string{"@", "·", "_", "-", "─", "┌", "語", "日", "🐉"} {
			mask := s.mask(glyph, false)
			assert.Greater(t, slices.Max(mask.Pix), uint8(128), glyph)
			assert.Empty(t, drawn[string(mask.Pix)], glyph)
			drawn[string(mask.Pix)] = glyph
		}
	}
}

func TestTheLeastLayoutFitsAnyWindow(t *testing.T) {
	for _, deviceScale := range []float64{1, 1.25, 1.5, 2, 3} {
		for _, screen := range []image.Point{{640, 400}, {800, 500}, {1000, 625}, {1366, 691}, {700, 1400}, {3840, 2160}} {
			_, count := metricsFor(screen, deviceScale).page(screen)
			assert.True(t, count.X >= ui.MinColumns && count.Y >= ui.MinRows, "%v at %v has %v", screen, deviceScale, count)
		}
	}
}

func TestADenseMonitorGetsLargerGlyphs(t *testing.T) {
	assert.Equal(t, metrics{image.Pt(20, 40), 52, 6}, metricsFor(image.Pt(2000, 1200), 2))
}

func TestTilesCoverTheMapWithOneInTheMiddle(t *testing.T) {
	area, m := image.Rect(280, 90, 1280, 770), metricsFor(image.Pt(standardWidth, standardHeight), 1)
	corner, count := m.tiling(area)
	assert.True(t, area.In(image.Rectangle{corner, corner.Add(count.Mul(m.tile))}))
	assert.Equal(t, image.Pt(780, 430), corner.Add(count.Div(2).Mul(m.tile)).Add(image.Pt(m.tile/2, m.tile/2)))
}
