package modkit_test

import (
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/waydown-game/waydown/engine/modkit"
	"github.com/waydown-game/waydown/scripts"
)

// This makes a new mod, and checks and tests it as a build server would.
func Example() {
	folder, err := os.MkdirTemp("", "mods")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(folder)
	frost := filepath.Join(folder, "frost")

	setup := modkit.Setup{Packaged: scripts.Base, Out: io.Discard, Err: io.Discard}
	fmt.Println("new:", setup.New(frost))
	fmt.Println("check:", setup.Check([]string{frost}))
	fmt.Println("test:", setup.Test([]string{frost}, modkit.TestOptions{}))
	// Output:
	// new: <nil>
	// check: <nil>
	// test: <nil>
}

func ExampleSetup_Check() {
	folder, err := os.MkdirTemp("", "mods")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(folder)
	mod := filepath.Join(folder, "greet.lua")
	_ = os.WriteFile(mod, []byte(`on("started", function() if host.greet then host.greet(gam.depth) end end)`), 0o666)

	var findings strings.Builder
	err = modkit.Setup{Packaged: scripts.Base, Out: &findings, Err: io.Discard}.Check([]string{mod})
	fmt.Println(errors.Is(err, modkit.ErrFindings))
	fmt.Print(findings.String()[len(folder)+1:])
	// Output:
	// true
	// greet.lua:1: unknown global "gam" (did you mean "game"?)
}

func ExampleSetup_Console() {
	setup := modkit.Setup{Packaged: scripts.Base, Out: os.Stdout, Err: os.Stdout}
	if err := setup.Console(strings.NewReader("dev.act('wait')\ngame.turn\n"), 7); err != nil {
		log.Fatal(err)
	}
	// Output:
	// true
	// 1
}
