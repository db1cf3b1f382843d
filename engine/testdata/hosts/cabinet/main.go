package main

import (
	"fmt"
	"image"
	"image/color"
	"log"
	"os"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/engine/window"
	"github.com/waydown-game/waydown/scripts"
)

// glass is the part of the cabinet that shows the game.
var glass = image.Rect(150, 60, 950, 560)

var buttons = map[ebiten.Key]string{ebiten.KeyW: "up", ebiten.KeyA: "left", ebiten.KeyS: "down", ebiten.KeyD: "right"}

type cabinet struct {
	game   *engine.Game
	screen *window.Screen
}

func (c *cabinet) Update() error {
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		switch key {
		case ebiten.KeyEscape:
			return ebiten.Termination
		case ebiten.KeyBackspace:
			if err := c.game.Rewind(1); err != nil {
				log.Print(err)
			}
		default:
			c.screen.Press(buttons[key])
		}
		ebiten.SetWindowTitle(fmt.Sprint("Cabinet, turn ", c.game.View().Turn))
	}
	cursor := image.Pt(ebiten.CursorPosition())
	c.screen.Point(cursor)
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		c.screen.Click(cursor, ebiten.MouseButtonLeft)
	}
	return c.screen.Update()
}

func (c *cabinet) Draw(target *ebiten.Image) {
	target.Fill(color.RGBA{0x70, 0x20, 0x20, 0xff})
	c.screen.Draw(target.SubImage(glass).(*ebiten.Image))
}

func (c *cabinet) Layout(int, int) (int, int) { return 1000, 600 }

func main() {
	options := engine.Options{Game: scripts.Base, Seed: 7}
	for _, folder := range os.Args[1:] {
		options.Mods = append(options.Mods, os.DirFS(folder))
	}
	game, err := engine.New(options)
	if err != nil {
		log.Fatal(err)
	}
	screen, err := window.New(game, window.Options{ManualInput: true, Silent: true})
	if err != nil {
		log.Fatal(err)
	}
	ebiten.SetWindowTitle("Cabinet")
	ebiten.SetWindowSize(1000, 600)
	if err := ebiten.RunGame(&cabinet{game, screen}); err != nil {
		log.Fatal(err)
	}
	screen.Close()
	fmt.Println("turns played:", game.View().Turn)
}
