package main

import (
	"fmt"
	"log"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/scripts"
)

func main() {
	game, err := engine.New(engine.Options{Game: scripts.Base, Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	defer game.Close()
	for _, action := range []string{"wait", "remove_left_ring", "wait"} {
		result, err := game.Do(engine.Command{Action: action})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(action, result.Status, result.Messages)
	}
	view := game.View()
	fmt.Printf("%s\nturn %d\n", view.Map(), view.Turn)
}
