package engine_test

import (
	"fmt"
	"io/fs"
	"log"
	"testing/fstest"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/scripts"
)

func Example() {
	mod := fstest.MapFS{"shout.lua": {Data: []byte(`
		define.action("shout:shout", { perform = function() game.say("Hello, dungeon!") end })
	`)}}
	game, err := engine.New(engine.Options{Game: scripts.Base, Mods: []fs.FS{mod}, Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	for _, action := range []string{"shout:shout", "remove_left_ring"} {
		result, err := game.Do(engine.Command{Action: action})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("turn %d: %q %s\n", game.View().Turn, result.Reason, result.Messages[0])
	}
	// Output:
	// turn 1: "" Hello, dungeon!
	// turn 1: "bare_hand" There is no ring on that hand.
}
