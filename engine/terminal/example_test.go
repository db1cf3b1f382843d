package terminal_test

import (
	"context"
	"log"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/engine/terminal"
	"github.com/waydown-game/waydown/scripts"
)

func ExampleRun() {
	game, err := engine.New(engine.Options{Game: scripts.Base, Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	if err := terminal.Run(context.Background(), game, terminal.Options{}); err != nil {
		log.Fatal(err)
	}
}
