//go:build e2e

package window

import (
	"flag"
	"image"
	"log"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/scripts"
)

// TestMain runs benchmarks inside Ebitengine's loop, since only there is anything drawn. They need a display.
func TestMain(m *testing.M) {
	flag.Parse()
	if flag.Lookup("test.bench").Value.String() == "" {
		os.Exit(m.Run())
	}
	host := &benchHost{m: m}
	if err := ebiten.RunGame(host); err != nil {
		log.Fatal(err)
	}
	os.Exit(host.status)
}

type benchHost struct {
	m      *testing.M
	status int
}

func (h *benchHost) Update() error {
	h.status = h.m.Run()
	return ebiten.Termination
}

func (*benchHost) Draw(*ebiten.Image)         {}
func (*benchHost) Layout(w, h int) (int, int) { return w, h }

// BenchmarkFrame draws the whole window anew, and waits until the graphics driver has done it.
func BenchmarkFrame(b *testing.B) {
	game, err := engine.New(engine.Options{Game: scripts.Base, Seed: 3})
	require.NoError(b, err)
	_, err = game.Eval(b.Context(), "dev.autoplay(150) dev.reveal()")
	require.NoError(b, err)
	screen, err := New(game, Options{ManualInput: true, Silent: true})
	require.NoError(b, err)
	target, probe, pixel := ebiten.NewImage(standardWidth, standardHeight), ebiten.NewImage(1, 1), make([]byte, 4)
	for b.Loop() {
		screen.touch(true)
		screen.paint(target)
		probe.DrawImage(part(target, image.Rect(0, 0, 1, 1)), nil)
		probe.ReadPixels(pixel)
	}
	require.NotZero(b, pixel[3])
}
