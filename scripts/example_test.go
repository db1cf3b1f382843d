package scripts_test

import (
	"fmt"
	"io/fs"
	"log"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/scripts"
)

// Base is a mod's folder like any other: it can be played, and its files can be read.
func Example() {
	game, err := engine.New(engine.Options{Game: scripts.Base, Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	defer game.Close()
	fmt.Println(game.View().Hero.Glyph, "is at depth", game.View().Depth)

	manifests, _ := fs.Glob(scripts.Base, "*.toml")
	fmt.Println(manifests)
	// Output:
	// @ is at depth 1
	// [mod.toml]
}
