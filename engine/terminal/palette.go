package terminal

import (
	"github.com/gdamore/tcell/v3/color"

	"github.com/waydown-game/waydown/engine/internal/ui"
)

// cubeLevels are the strengths that a channel has among the 256 colours.
var cubeLevels = [...]int{0, 95, 135, 175, 215, 255}

// nearest picks from the colour cube and the greys, which no theme changes. The cube has no dark shades, and tcell's
// own choice for one is a garish neighbour, so those become grey and keep their brightness.
func nearest(c ui.Color) color.Color {
	const cubeStart, greysStart, greys = 16, 232, 24
	r8, g8, b8 := c.Channels()
	r, g, b := int(r8), int(g8), int(b8)
	brightness, peak := (299*r+587*g+114*b)/1000, max(r, g, b)
	switch {
	case peak < 6:
		return color.PaletteColor(cubeStart)
	case peak < 85 || peak-min(r, g, b) < 24:
		return color.PaletteColor(greysStart + min(max(brightness-3, 0)/10, greys-1))
	}
	level := func(channel int) (i int) {
		for i < len(cubeLevels)-1 && channel > (cubeLevels[i]+cubeLevels[i+1])/2 {
			i++
		}
		return i
	}
	return color.PaletteColor(cubeStart + 36*level(r) + 6*level(g) + level(b))
}

// basic picks one of the six hues, or for a pale colour the terminal's own, which shows on any theme.
func basic(c ui.Color) color.Color {
	r, g, b := c.Channels()
	peak, least := max(r, g, b), min(r, g, b)
	if peak-least < 60 {
		return color.Default
	}
	index := 0
	for bit, channel := range []uint8{r, g, b} {
		if channel > least+(peak-least)/2 {
			index |= 1 << bit
		}
	}
	return color.PaletteColor(index)
}
