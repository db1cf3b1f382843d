// Command verify is `waydown replay --verify` without the window, which needs a browser when it is built for wasm.
package main

import (
	"log"
	"os"

	"github.com/waydown-game/waydown/engine/modkit"
)

func main() {
	if err := (modkit.Setup{Out: os.Stdout, Err: os.Stderr}).Verify(os.Args[1], false); err != nil {
		log.Fatal(err)
	}
}
