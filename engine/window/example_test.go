package window_test

import (
	"context"
	"fmt"
	"image"
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/engine/window"
	"github.com/waydown-game/waydown/scripts"
)

func ExampleRun() {
	game, err := engine.New(engine.Options{Game: scripts.Base, Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	if err := window.Run(context.Background(), game, window.Options{}); err != nil {
		log.Fatal(err)
	}
}

// arcade has a game in the middle of its own screen.
type arcade struct{ cabinet *window.Screen }

func (a arcade) Update() error              { return a.cabinet.Update() }
func (a arcade) Layout(int, int) (int, int) { return 1200, 800 }

func (a arcade) Draw(screen *ebiten.Image) {
	a.cabinet.Draw(screen.SubImage(image.Rect(200, 150, 1000, 650)).(*ebiten.Image))
}

func ExampleScreen() {
	game, err := engine.New(engine.Options{Game: scripts.Base, Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	cabinet, err := window.New(game, window.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if err := ebiten.RunGame(arcade{cabinet}); err != nil {
		log.Fatal(err)
	}
}

// A host can give keys of its own, with or without a display.
func ExampleScreen_Press() {
	game, err := engine.New(engine.Options{Game: scripts.Base, Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	screen, err := window.New(game, window.Options{ManualInput: true, Silent: true})
	if err != nil {
		log.Fatal(err)
	}
	screen.Press(".")
	fmt.Println("turn", game.View().Turn)
	// Output: turn 1
}
