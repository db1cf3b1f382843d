// Package window plays a game in a window, with Ebitengine. Only running it needs a display.
package window

import (
	"context"
	"fmt"
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/engine/internal/runner"
	"github.com/waydown-game/waydown/engine/internal/ui"
	"github.com/waydown-game/waydown/engine/modkit"
)

// Run opens a window and plays until the player quits or closes it, or ctx ends. Call it, or [Watch], once, from
// the main goroutine.
func Run(ctx context.Context, game *engine.Game) error {
	return show(ctx, ui.New((*runner.Session)(game)))
}

// Watch is [Run] for a replay.
func Watch(ctx context.Context, playback *modkit.Playback) error {
	return show(ctx, ui.Watch((*runner.Playback)(playback)))
}

func show(ctx context.Context, screens *ui.UI) error {
	fonts, err := loadFonts()
	if err != nil {
		return err
	}
	w := &window{stop: ctx.Done(), ui: screens, fonts: fonts}
	ebiten.SetWindowTitle(w.ui.Title())
	ebiten.SetWindowSize(openingSize())
	ebiten.SetWindowSizeLimits(leastWidth, leastHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	err = ebiten.RunGame(w)
	if err != nil && w.painter == nil {
		return fmt.Errorf("cannot open a window: %w\nPlaying needs a desktop with OpenGL, DirectX or Metal. "+
			"On Linux, start it from a graphical session, or set DISPLAY to one (over SSH, use ssh -X)", err)
	}
	return err
}

// openingSize leaves room on a small monitor for the title bar and the desktop's own bars.
func openingSize() (width, height int) {
	width, height = standardWidth, standardHeight
	if monitor := ebiten.Monitor(); monitor != nil {
		if w, h := monitor.Size(); w > 0 && h > 0 {
			width, height = min(width, w), min(height, h*9/10)
		}
	}
	return width, height
}

// window is the ebiten.Game.
type window struct {
	stop     <-chan struct{}
	ui       *ui.UI
	fonts    fonts
	keyboard keyboard
	painter  *painter
	// deviceScale is how many pixels the monitor has for one of the desktop's units.
	deviceScale float64
	// drawn is the size of the picture on the screen, or zero if that is out of date.
	drawn image.Point
}

func (w *window) Update() error {
	for _, stroke := range w.keyboard.read() {
		if w.drawn = (image.Point{}); stroke.repeat {
			w.ui.Repeat(stroke.key)
		} else {
			w.ui.Press(stroke.key)
		}
	}
	if w.ui.Tick(time.Now()) {
		w.drawn = image.Point{}
	}
	select {
	case <-w.stop:
	default:
		if !w.ui.Finished() {
			return nil
		}
	}
	return ebiten.Termination
}

func (w *window) Draw(screen *ebiten.Image) {
	size := screen.Bounds().Size()
	if size == w.drawn {
		return
	}
	if m := metricsFor(size, w.deviceScale); w.painter == nil || w.painter.metrics != m {
		w.painter = newPainter(w.fonts, m)
	}
	w.painter.paint(screen, w.ui)
	w.drawn = size
}

// Layout asks for one pixel for each of the monitor's, so that nothing is scaled and blurred.
func (w *window) Layout(width, height int) (int, int) {
	exactWidth, exactHeight := w.LayoutF(float64(width), float64(height))
	return int(exactWidth), int(exactHeight)
}

func (w *window) LayoutF(width, height float64) (float64, float64) {
	w.deviceScale = 1
	if monitor := ebiten.Monitor(); monitor != nil {
		w.deviceScale = monitor.DeviceScaleFactor()
	}
	return max(math.Round(width*w.deviceScale), 1), max(math.Round(height*w.deviceScale), 1)
}
