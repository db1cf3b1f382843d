package main

import (
	"os"

	"github.com/spf13/cobra"
)

func (a *app) consoleCommand() *cobra.Command {
	command := a.addLoadFlags(&cobra.Command{Use: "console", Short: "Type or pipe Lua to a game with no display", Args: onlyFlags})
	chosen := addSeedFlag(command, 1, "start the game with this seed")
	command.RunE = func(*cobra.Command, []string) error {
		openConsole()
		a.setup.Out, a.setup.Err = os.Stdout, os.Stderr
		return a.setup.Console(os.Stdin, uint64(*chosen))
	}
	return command
}
